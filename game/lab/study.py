"""A record as the Lab shows it: at any step, its marks, its frontier and what just happened."""

from dataclasses import replace
from itertools import islice
from typing import NamedTuple

import numpy as np

from game.lab.tally import Tally
from game.language import _, translatable
from game.maze.algorithm import Algorithm, FrontierKind, Moment, Script
from game.maze.build import carve
from game.maze.dice import Dice
from game.maze.directions import SIDES, Direction, Order
from game.maze.footprints import Footprints
from game.maze.generators import GENERATORS
from game.maze.grid import FLOOR, WALL, Maze
from game.maze.layer import Layer, Values, Window
from game.maze.recipe import Recipe
from game.maze.record import NEVER, Record
from game.maze.rules import Refusal, Rules
from game.maze.rules.plain import Plain
from game.maze.rules.situation import Situation
from game.maze.search import Search, needs_diagonals
from game.maze.space import NOWHERE
from game.maze.tilings.square import SquareTiling
from game.scene import Ground, Marks, Scene, links_along, links_by_depth

LOOK_AHEAD = 2**16  # steps at a time
Figures = list[tuple[str, str]]
REFUSALS = {
    Refusal.WALL: translatable("{way} from {tile} is a wall."),
    Refusal.MONSTER: translatable("{way} from {tile} stands a monster, so that side is blocked."),
    Refusal.BRIDGE: translatable("Nobody turns on a bridge or under one."),
    Refusal.DOOR: translatable("{way} from {tile} is a door, and its key is not held."),
    Refusal.ARROW: translatable("{way} from {tile} goes against an arrow."),
    Refusal.THREAD: translatable("{way} from {tile} is marked: it is on the stack."),
    Refusal.SHUT: translatable("{way} from {tile} is an exit, shut while a bead is missing."),
    Refusal.CAUGHT: translatable("{way}: the Minotaur would catch you."),
}


class Waiting(NamedTuple):
    """One entry of the frontier."""

    state: int
    way: Direction | None = None  # taken from it, where the frontier is a path
    priority: int | None = None


class Study:
    """Making one does all the slow work, so that no later jump has any."""

    legend = ""  # for marks that do not explain themselves

    def __init__(
        self, record: Record, rules: Rules, algorithm: Algorithm, ways: Order, base: int
    ) -> None:
        self.record, self.rules, self.algorithm, self.base = record, rules, algorithm, base
        self.tiling, self.ways = rules.tiling, ways
        self.last_step = record.last_step
        self.stacked = algorithm.frontier is FrontierKind.STACK
        self._ground = Ground(self.tiling)
        self.came = self._lay_out()
        self._tally = Tally(record, self.came)
        self.plot = self._tally.plot

    def _lay_out(self) -> Values:
        """Prepare the marks. Returns the step at which each state first came."""
        self.footprints = Footprints(self.record, self.rules, with_depths=self.algorithm.backtracks)
        return self.footprints.came.values

    @property
    def title(self) -> str:
        return _(self.algorithm.title)

    def scene(self, step: int) -> Scene:
        return Scene(self._ground, lambda window: self._marks(step, window))

    def _marks(self, step: int, window: Window) -> Marks:
        return self._frontier_marks(step, window)

    def _frontier_marks(self, step: int, window: Window) -> Marks:
        waiting, done = self.footprints.at(step, window)
        if not self.algorithm.backtracks:
            return Marks(ring=waiting, speck=done)
        line = waiting.view(np.uint8)
        if not window.level:
            line = links_by_depth(waiting * self.footprints.depths_in(window), self.ways)
        return Marks(line=line, dot=waiting, cross=done)

    def next_turn(self, step: int) -> int:
        """The next step at which advancing gives way to turning back, or the other way round."""
        for first in range(step, self.last_step, LOOK_AHEAD):
            turns = np.diff(self.record.log[first : self.last_step][: LOOK_AHEAD + 1] > 0)
            if turns.any():
                return first + int(turns.argmax()) + 1
        return self.last_step

    @property
    def opening_step(self) -> int:
        """Where to start watching: at 0, or once a queue that is filled beforehand is full."""
        return self.next_turn(0) if self.moment(1) is Moment.ENTER_WALL else 0

    def _head(self, step: int, most: int) -> list[int]:
        return [*islice(self.record.waiting(step), max(0, most))]

    def rows(self, step: int, most: int) -> list[Waiting]:
        """The first few entries of the frontier, starting with the one that leaves next."""
        states = [*map(self.record.state, self._head(step, most))]
        if self.algorithm.backtracks:
            return [*map(Waiting, states, [None, *map(self.rules.way, states[1:], states)])]
        return [*map(Waiting, states)]

    def _subject(self, step: int) -> int:
        """The state that came or left."""
        return self.record.state(self.record.entry_at(step))

    def focus(self, step: int) -> int | None:
        """The node that the algorithm is working at."""
        return self._subject(step) if step else None

    def place(self, state: int) -> str:
        row, col = self.tiling.position(self.rules.node(state))
        return f"{row + self.base},{col + self.base}"

    def situation(self, state: int) -> Situation:
        return Situation.of(self.rules, state, self.base)

    def name(self, state: int) -> str:
        """Its place, and whatever else tells it from other states."""
        return self.place(state)

    def moment(self, step: int) -> Moment:
        if step == 0:
            return Moment.READY
        if step == self.last_step:
            return Moment.DONE
        if step == 1:
            return Moment.START
        return Moment.ENTER if self.record.is_push(step) else Moment.LEAVE

    def caption(self, step: int, script: Script) -> tuple[int, str]:
        """The line of pseudocode that has just run, and a sentence about it."""
        line, sentence = script.captions[self.moment(step)]
        return line, _(sentence).format_map(self._facts(step) if step else {})

    def _facts(self, step: int) -> dict[str, str]:
        return {"tile": self.name(self._subject(step))}

    def counts(self, step: int) -> Figures:
        pushes = self.record.pushes_by(step)
        names = (_("Pushes"), _("Pops")) if self.stacked else (_("Put in"), _("Taken"))
        return [(names[0], str(pushes)), (names[1], str(step - pushes))]


class SolverStudy(Study):
    unmarks = False
    visits = translatable("Tiles visited")

    def __init__(self, found: Search, base: int) -> None:
        self.diagonals = len(found.order) == 8
        self.needs_diagonals = not (found.solved or self.diagonals) and needs_diagonals(found.rules)
        super().__init__(found.record, found.rules, found.solver, found.order, base)
        self.found, self._priorities = found, found.outcome.priorities
        self._route = links_along(self.tiling, self.rules.passed(found.route))

    def scene(self, step: int) -> Scene:
        start, exits = self.rules.node(self.found.start), self.rules.exits
        return replace(super().scene(step), start=start, exits=exits, diagonals=self.diagonals)

    def caption(self, step: int, script: Script) -> tuple[int, str]:
        if self.needs_diagonals and self.moment(step) is Moment.STUCK:
            sentence = _("No way out, but there would be one with diagonal moves.")
            return script.captions[Moment.STUCK].line, sentence
        return super().caption(step, script)

    def _marks(self, step: int, window: Window) -> Marks:
        marks = super()._marks(step, window)
        if step == self.last_step and not self.found.gave_up:
            return marks._replace(line=self._route.seen_through(window))
        return marks

    def rows(self, step: int, most: int) -> list[Waiting]:
        if not self._priorities:
            return super().rows(step, most)
        head = self._head(step, most)
        pairs = zip(map(self.record.state, head), map(self.found.parent, head), strict=True)
        return [Waiting(state, None, self._priorities.of(state, parent)) for state, parent in pairs]

    def focus(self, step: int) -> int | None:
        state = self.found.start if step == 1 else self.found.working_at(step)
        return None if state == NOWHERE else self.rules.node(state)

    def moment(self, step: int) -> Moment:
        moment = super().moment(step)
        if moment is Moment.DONE and not self.found.solved:
            return Moment.STUCK
        if self._priorities and moment in (Moment.ENTER, Moment.LEAVE):
            entry, state = self.record.entry_at(step), self._subject(step)
            if moment is Moment.ENTER and self.came[state] < step:
                return Moment.ENTER_AGAIN
            if entry < step and self._priorities.is_outdated(state, self.found.parent(entry)):
                return Moment.LEAVE_AGAIN
        return moment

    def _facts(self, step: int) -> dict[str, str]:
        facts, parent = super()._facts(step), self.found.parent(self.record.entry_at(step))
        if parent != NOWHERE:
            way = self.rules.way(parent, self._subject(step))
            facts |= {"parent": self.place(parent), "way": way.word}
        return facts

    def refusal(self, state: int, way: Direction) -> str:
        """Why a move cannot be made, or "" if it can."""
        refusal = self.rules.refusal(state, way)
        if refusal is Refusal.BRIDGE and way not in SIDES:
            return _("No diagonal leads onto a bridge or off one.")
        return _(REFUSALS[refusal]).format(way=way.word, tile=self.place(state)) if refusal else ""

    def sides_tried(self, step: int) -> int:
        """How many sides of the stack's top have been tried, in the search's order."""
        top = self.found.working_at(step)
        if top == NOWHERE or self.record.is_push(step):
            return 0
        return self.ways.index(self.rules.way(top, self._subject(step))) + 1

    def _length_at(self, step: int) -> str:
        route = "…" if step < self.last_step else self.found.steps
        return "–" if route is None else str(route)

    def standings(self, step: int) -> Figures:
        return [
            (_(self.visits), str(self._tally.visited(step))),
            (_("Peak frontier"), str(self._tally.peak(step))),
            (_("Route length"), self._length_at(step)),
        ]


class AllPathsStudy(SolverStudy):
    """What is popped is unmarked, so nothing is crossed. The best route so far is a thread."""

    unmarks = True

    def __init__(self, found: Search, base: int) -> None:
        super().__init__(found, base)
        arrivals = found.outcome.arrivals
        assert arrivals, "a search for all paths notes them"
        self._arrivals, self._shortest = arrivals, np.minimum.accumulate(arrivals.lengths)
        self._best = -1, self._route  # the arrival that was drawn last, and its links

    def gave_up_at(self, step: int) -> bool:
        return step == self.last_step and self.found.gave_up

    def _routes_by(self, step: int) -> int:
        return int(np.searchsorted(self._arrivals.steps, np.int32(step), side="right"))

    def _marks(self, step: int, window: Window) -> Marks:
        marks, routes = self._frontier_marks(step, window)._replace(cross=0), self._routes_by(step)
        if not routes:
            return marks
        if (best := int(self._shortest[:routes].argmin())) != self._best[0]:
            route = self.record.frontier(int(self._arrivals.steps[best]))
            self._best = best, links_along(self.tiling, self.rules.passed(route))
        thread = self._best[1].seen_through(window)
        return marks._replace(thread=thread, broad=thread > 0)

    def moment(self, step: int) -> Moment:
        moment, won = super().moment(step), step and self.found.rules.won(self._subject(step))
        if step == self.last_step:
            return Moment.GAVE_UP if self.found.gave_up else moment
        if won:
            return Moment.ROUTE if self.record.is_push(step) else Moment.LEAVE_EXIT
        return moment

    def _length_at(self, step: int) -> str:
        routes = self._routes_by(step)
        return "≤" * self.gave_up_at(step) + str(self._shortest[routes - 1]) if routes else "–"

    def routes_at(self, step: int) -> str:
        return "≥" * self.gave_up_at(step) + str(self._routes_by(step))

    def counts(self, step: int) -> Figures:
        return [(_("Routes"), self.routes_at(step)), (_("Shortest"), self._length_at(step))]


class GeneratorStudy(Study):
    def __init__(self, recipe: Recipe, finished: Maze, base: int = 0) -> None:
        """`finished` is the recipe's maze, whose loops appear at the last step."""
        tiling, self._rooms, record = carve(recipe, Dice(recipe.seed))
        assert record, "carve records unless it is told not to"
        generator = GENERATORS[recipe.algorithm]
        super().__init__(record, Plain(tiling, 0, []), generator, SIDES, base)
        # The step at which each tile is dug. Rooms that the record leaves out are open from 0.
        dug = (self.footprints.came if generator.backtracks else self.footprints.left).values
        dug = np.where(tiling.tiles == WALL, NEVER, np.where(dug == NEVER, 0, dug))
        self._dug = Layer(tiling, dug, np.minimum)
        self._finished = Ground(SquareTiling(finished.tiles))

    def scene(self, step: int) -> Scene:
        return Scene(self._finished) if step == self.last_step else super().scene(step)

    def _marks(self, step: int, window: Window) -> Marks:
        marks = super()._marks(step, window)
        return marks._replace(cross=0, speck=0, rock=self._dug.seen_through(window) > step)

    def moment(self, step: int) -> Moment:
        moment = super().moment(step)
        if moment in (Moment.READY, Moment.DONE) or self._rooms[self._subject(step)]:
            return moment
        if self.record.is_push(step):
            return Moment.ENTER_WALL
        opened = self.tiling.tile(self._subject(step)) == FLOOR
        return Moment.LEAVE_WALL if opened else Moment.KEEP_WALL
