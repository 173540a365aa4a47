"""A game: a level and the walk through it, with its clock, hints and score."""

from itertools import count
from typing import NamedTuple

from game.catalogue.level import Level
from game.maze.directions import Direction
from game.maze.layer import Values, Window
from game.maze.rules import Rules
from game.maze.rules.plain import Plain
from game.maze.search import search
from game.play.hint import Hint
from game.play.rooms import Rooms
from game.play.sight import Sight
from game.play.walk import Walk
from game.scene import Ground, Marks, Scene

LONGEST_UNDO = 2000  # moves; more at one go would hold up the window


class Score(NamedTuple):
    stars: int
    steps: int
    seconds: float

    def best_with(self, other: "Score") -> "Score":
        return Score(
            max(self.stars, other.stars),
            min(self.steps, other.steps),
            min(self.seconds, other.seconds),
        )


def stars_for(steps: int, par: int, hints: int) -> int:
    """Three for a near-perfect walk with no hint; two for a fair one with at most one."""
    if hints == 0 and steps <= par * 1.25 + 4:
        return 3
    return 2 if hints <= 1 and steps <= par * 2.5 + 8 else 1


class Game:
    """Making one solves the maze, for its par, so a large one is made in a job."""

    def __init__(self, level: Level, seen: Values | None = None) -> None:
        self.level = level
        self.rules: Rules = Plain.of(level.maze)
        self.tiling = tiling = self.rules.tiling
        self.start, self.exits = self.rules.start, self.rules.goals
        self.par = search(self.rules, "bfs").steps
        self.walk = Walk(self.rules)
        self.sight = Sight(tiling, seen) if level.dark else None
        self._ground, self._rooms = Ground(tiling), Rooms(level.maze)
        self.seconds = 0.0
        self.hints = 0
        self.hint: Hint | None = None
        self.nudge: Direction | None = None  # the next move, once it was asked for
        self.look()

    @property
    def scene(self) -> Scene:
        """Made anew each time. It refers to the game, so keeping it here would make a cycle."""
        return Scene(self._ground, self._marks, self.start, self.exits, self.seen)

    @property
    def steps(self) -> int:
        return len(self.walk.moves)

    @property
    def won(self) -> bool:
        return self.rules.won(self.walk.here)

    @property
    def score(self) -> Score:
        stars = stars_for(self.steps, self.par or 0, self.hints)
        return Score(stars, self.steps, int(self.seconds * 10) / 10)  # down, as the clock shows it

    @property
    def under_way(self) -> bool:
        return bool(self.steps) and not self.won

    def is_doorway(self, node: int) -> bool:
        """Whether a node is only passed through, on the way from one room to the next."""
        return not self.rules.won(node) and self._rooms.is_doorway(self.tiling.position(node))

    @property
    def between_rooms(self) -> bool:
        return bool(self.steps) and self.is_doorway(self.walk.here)

    def advance(self, seconds: float) -> None:
        if (self.steps or self.seconds) and not self.won:
            self.seconds += seconds
        if self.hint:
            self.hint.advance(seconds)

    def move(self, direction: Direction) -> bool:
        left = self.walk.here
        if self.won or not self.walk.step(direction):
            return False
        self._moved_from(left)
        self.look()
        return True

    def undo(self) -> None:
        """Go back to the last junction. In the dark that is a walk, or scouting would be free."""
        walk, walks_back = self.walk, self.level.dark and not self.won
        for moves in count(1):
            left = walk.here
            if walks_back and len(walk.thread) > 1:
                walk.step(self.tiling.direction(left, walk.thread[-2]))
            elif self.steps and not walks_back:
                walk.take_back()
            else:
                break
            self._moved_from(left)
            if len(walk.choices()) > 2 or (moves >= LONGEST_UNDO and not self.between_rooms):
                break
        self.look()

    def _moved_from(self, left: int) -> None:
        self.nudge = None
        if self.hint:
            self.hint.follow(left, self.walk.here)

    def look(self) -> None:
        if self.sight:
            self.sight.look_from(self.walk.here)

    def find_hint(self) -> Hint:
        return Hint(self.rules, self.walk.here)

    def show_hint(self, hint: Hint) -> None:
        self.hint, self.nudge = hint, None
        self.hints += 1

    def find_next_move(self) -> Direction | None:
        route = search(self.rules, "bfs", start=self.walk.here).route
        return self.tiling.direction(route[0], route[1]) if len(route) > 1 else None

    def show_next_move(self, direction: Direction | None) -> None:
        self.hints += self.nudge is None
        self.hint, self.nudge = None, direction

    def seen(self, nodes: Values) -> Values:
        return nodes[self.sight.light.values[nodes] > 0] if self.sight else nodes

    def _marks(self, window: Window) -> Marks:
        marks = self.walk.marks(window)
        if self.hint:
            hinted = self.hint.marks(window)
            crossed = (marks.cross | hinted.cross) & (marks.thread == 0) & ~hinted.dot
            marks = marks._replace(dot=hinted.dot, cross=crossed, trail=marks.trail & ~crossed)
        if self.sight:
            light = self.sight.seen_through(window)
            marks = marks._replace(light=light, cross=marks.cross & (light > 0))
        return marks
