"""Turns taps, held keys and the pointer into moves, one glide at a time."""

from collections import deque
from enum import Enum, auto
from typing import NamedTuple

from game.maze.directions import Direction
from game.maze.grid import Position
from game.maze.rules import Refusal
from game.maze.space import NOWHERE
from game.play.game import Game
from game.play.pointing import plan_a_click, plan_a_drag

WALK_SPEED, RUN_SPEED = 11.0, 32.0  # tiles a second
HOLD_DELAY = 0.22  # seconds before a tap becomes a hold
EARLY_TILES, EARLY_SECONDS = 2, 0.25  # how far before an opening a turn may be pressed
FRIGHT = 0.9  # seconds in front of a monster


class Happening(Enum):
    STEP = auto()
    WIND = auto()
    DOT = auto()
    BUMP = auto()
    MONSTER = auto()


class Tap(NamedTuple):
    direction: Direction
    run: bool = False
    early: bool = False  # pressed while the hero was under way, so perhaps meant for an opening
    pointed: bool = False  # one tap of the way to where the pointer was


class Steering:
    """Taps wait in a queue, so none is lost. The longer the queue, the faster the glide."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.facing = game.walk.last_move or Direction.DOWN
        self.came_from = game.walk.here
        self.glide = 1.0  # how far the hero is from `came_from` to where the walk stands
        self.fright = 0.0
        self.run_held = False  # whether a held direction runs
        self._taps: deque[Tap] = deque()
        self._held: list[Direction] = []
        self._held_for = 0.0
        self._running_from: int | None = None
        self._cruising = 0.0  # counts down after a move that was no tap
        self._happenings: list[Happening] = []

    @property
    def moving(self) -> bool:
        under_way = self.glide < 1 or self._running_from is not None or self.game.between_rooms
        return bool(self._taps or self.fright or under_way)

    def press(self, direction: Direction, run: bool) -> None:
        self._taps.append(Tap(direction, run, early=self._cruising > 0))
        self.release(direction)
        self._held.append(direction)
        if not self._cruising:
            self._held_for = 0

    def release(self, direction: Direction) -> None:
        if direction in self._held:
            self._held.remove(direction)

    def settle(self) -> None:
        """Stand still: let go of the keys, end any run, and take the taps that are waiting."""
        self._held.clear()
        self._taps = deque(Tap(tap.direction) for tap in self._taps if not tap.pointed)
        self._running_from = None
        while self.moving:
            self.advance(1)
        self._cruising = 0
        self.came_from = self.game.walk.here

    def head_for(self, target: Position, partly: bool) -> bool:
        """Walk to a tile whose way is plain to see, or `partly`, as far as goes towards it."""
        game, start = self.game, self.game.walk.here
        if game.between_rooms and (way := game.walk.last_move):
            start = game.rules.move(start, way) or start
        plan = (plan_a_drag if partly else plan_a_click)(game, start, target)
        if plan is None:
            return False
        if not self.fright:
            self._taps = deque(Tap(way, pointed=True) for way in plan.taps)
            self._running_from = None
        return True

    def advance(self, seconds: float) -> list[Happening]:
        self._happenings = []
        self._held_for += seconds
        self._cruising = max(0, self._cruising - seconds)
        if self.fright:
            self.fright = max(0, self.fright - seconds * (1 + len(self._taps)))
            if not self.fright and (way := self.game.walk.last_move):
                self._go(way.opposite)
            return self._happenings
        while not self.fright:
            speed = WALK_SPEED if self._running_from is None else RUN_SPEED
            speed *= 1 + min(len(self._taps), 8) / 2
            needed = (1 - self.glide) / speed
            if seconds < needed:
                self.glide += seconds * speed
                break
            self.glide, seconds = 1, seconds - needed
            if not self._next_move():
                break
        return self._happenings

    def _next_move(self) -> bool:
        """Out of a doorway first, then on with a run, a waiting tap or a held key, if any."""
        if self.game.won:
            self._taps.clear()
            self._running_from = None
            return False
        if self.game.between_rooms and (way := self.game.walk.last_move):
            self._go(way)
            return True
        choices = self.game.walk.choices()
        return self._run_on(choices) or self._take_a_tap(choices) or self._walk_on(choices)

    def _run_on(self, choices: list[Direction]) -> bool:
        if self._running_from is None:
            return False
        onward = [way for way in choices if way != self.facing.opposite]
        if len(onward) != 1 or self.game.walk.here == self._running_from:
            self._running_from, self._held_for = None, 0  # a pause at the junction, to choose
            return False
        self._go(onward[0])
        return True

    def _take_a_tap(self, choices: list[Direction]) -> bool:
        if not self._taps:
            return False
        tap = self._taps[0]
        if tap.early and tap.direction not in choices and self._opens_soon(tap.direction):
            self._go(self.facing)  # the tap waits for its opening
        else:
            self._go(self._taps.popleft().direction, tap.run)
        return True

    def _walk_on(self, choices: list[Direction]) -> bool:
        held = [way for way in self._held if way in choices]
        if not held or self._held_for < HOLD_DELAY:
            return False
        self._cruising = EARLY_SECONDS
        self._go(held[-1], self.run_held)
        return True

    def _opens_soon(self, turn: Direction) -> bool:
        rules, state = self.game.rules, self.game.walk.here
        for _ in range(EARLY_TILES):
            state = rules.move(state, self.facing)
            if state == NOWHERE:
                return False
            if rules.move(state, turn) != NOWHERE:
                return True
        return False

    def _go(self, direction: Direction, run: bool = False) -> None:
        game = self.game
        here, length = game.walk.here, len(game.walk.thread)
        there = game.rules.move(here, direction)
        eats = game.hint is not None and game.hint.next_node == there
        self.facing = direction
        if game.move(direction):
            self.came_from, self.glide = here, 0
            if run:
                self._running_from = here
            winds = len(game.walk.thread) < length
            happening = Happening.DOT if eats else Happening.WIND if winds else Happening.STEP
        elif game.rules.refusal(here, direction) is Refusal.MONSTER:
            self.fright, self._running_from, happening = FRIGHT, None, Happening.MONSTER
            self._held.clear()
        else:
            happening = Happening.BUMP
        self._happenings.append(happening)
