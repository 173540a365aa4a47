"""A record as the Lab shows it: at any step, its marks, its frontier and what just happened."""

from dataclasses import replace
from itertools import repeat
from typing import NamedTuple

import numpy as np

from game.lab.lineup import Lineup
from game.language import _
from game.maze.algorithm import Algorithm, Frontier, Moment, Script
from game.maze.build import Carving, carve
from game.maze.dice import Dice
from game.maze.graph import Graph
from game.maze.grid import FLOOR, Direction, Maze
from game.maze.layer import Layer, Window
from game.maze.recipe import Recipe
from game.maze.record import Record, Stamps
from game.maze.search import Search, solve
from game.scene import Footprints, Ground, Marks, Scene, links_along

PLOT_POINTS = 400
LOOK_AHEAD = 2**16  # steps at a time


class Waiting(NamedTuple):
    """One entry of the frontier."""

    node: int
    way: Direction | None = None  # taken from it, on a stack
    priority: int | None = None


class Study:
    """Making one does all the slow work, so that no later jump has any."""

    def __init__(
        self, record: Record, algorithm: Algorithm, base: int, priorities: Stamps | None = None
    ) -> None:
        self.record, self.algorithm, self.base = record, algorithm, base
        self.graph = record.graph
        self.last_step = record.last_step
        self.stacked = algorithm.frontier is Frontier.STACK
        self._ground = Ground(record.graph)
        self._footprints = Footprints(record)
        points = np.linspace(0, self.last_step, min(PLOT_POINTS, self.last_step + 1), dtype=int)
        self.plot = np.maximum.reduceat(record.depth, points) / max(1, int(record.depth.max()))
        self._priorities = priorities
        if priorities is None:
            self._lineup = Lineup(record, np.s_[::-1] if self.stacked else np.s_[:])
        else:
            self._lineup = Lineup.best_first(record, priorities)

    @property
    def title(self) -> str:
        return _(self.algorithm.title)

    def scene(self, step: int) -> Scene:
        return Scene(self._ground, lambda window: self._marks(step, window))

    def _marks(self, step: int, window: Window) -> Marks:
        waiting, done = self._footprints.at(step, window)
        if self.stacked:
            return Marks(
                line=self._footprints.stack_links(waiting, window), dot=waiting, cross=done
            )
        return Marks(ring=waiting, speck=done)

    def next_turn(self, step: int) -> int:
        """The next step at which advancing gives way to turning back, or the other way round."""
        for first in range(step, self.last_step, LOOK_AHEAD):
            turns = np.diff(self.record.events[first : first + LOOK_AHEAD + 1] > 0)
            if turns.any():
                return first + int(turns.argmax()) + 1
        return self.last_step

    @property
    def opening_step(self) -> int:
        """Where to start watching: at 0, or once a queue that is filled beforehand is full."""
        return self.next_turn(0) if self.moment(1) is Moment.ENTER_WALL else 0

    def rows(self, step: int, most: int) -> list[Waiting]:
        """The first few entries of the frontier, starting with the one that leaves next."""
        pushes = np.array(self._lineup.head(step, most), np.intp) - 1
        nodes = self.record.events[pushes].tolist()
        if self.stacked:
            return list(map(Waiting, nodes, [None, *map(self.graph.direction, nodes[1:], nodes)]))
        if self._priorities is None:
            return list(map(Waiting, nodes))
        return list(map(Waiting, nodes, repeat(None), self._priorities[pushes].tolist()))

    def focus(self, step: int) -> int | None:
        """The node that the algorithm is working at."""
        return abs(int(self.record.events[step - 1])) if step else None

    def place(self, node: int) -> str:
        row, col = self.graph.position(node)
        return f"{row + self.base},{col + self.base}"

    def moment(self, step: int) -> Moment:
        if step == 0:
            return Moment.READY
        if step == self.last_step:
            return Moment.DONE
        if step == 1:
            return Moment.START
        return Moment.ENTER if self.record.events[step - 1] > 0 else Moment.LEAVE

    def caption(self, step: int, script: Script) -> tuple[int, str]:
        """The line of pseudocode that has just run, and a sentence about it."""
        line, sentence = script.captions[self.moment(step)]
        return line, _(sentence).format_map(self._facts(step) if step else {})

    def _facts(self, step: int) -> dict[str, str]:
        return {"tile": self.place(abs(self.record.events[step - 1]))}

    def counts(self, step: int) -> list[tuple[str, str]]:
        pushes = self.record.pushes_by(step)
        names = (_("Pushes"), _("Pops")) if self.stacked else (_("Put in"), _("Taken"))
        return [(names[0], str(pushes)), (names[1], str(step - pushes))]


class SolverStudy(Study):
    def __init__(self, maze: Maze, algorithm: str, order: str, base: int = 0) -> None:
        self.found: Search = solve(maze, algorithm, order=order, record=True)
        found, rank = self.found, self.found.solver.priorities
        priorities = rank(found.events, found.distance, found.exits, found.graph) if rank else None
        super().__init__(found, found.solver, base, priorities)
        self._route = links_along(self.graph, found.route)
        self._peaks = np.maximum.accumulate(found.depth)
        pushed = found.pushed_at
        self._first_pushes = pushed[found.entered[found.events[pushed - 1]] == pushed]

    def scene(self, step: int) -> Scene:
        return replace(super().scene(step), start=int(self.found.events[0]), exits=self.found.exits)

    def _marks(self, step: int, window: Window) -> Marks:
        marks = super()._marks(step, window)
        if step == self.last_step:
            return marks._replace(line=self._route.seen_through(window))
        return marks

    def focus(self, step: int) -> int | None:
        if self.stacked:
            return self.found.top(step)
        recent = self.found.events[max(0, step - 5) : step]  # a take, then at most four puts
        return -int(recent[recent < 0][-1]) if (recent < 0).any() else super().focus(step)

    def moment(self, step: int) -> Moment:
        moment, node = super().moment(step), abs(self.found.events[step - 1])
        if moment is Moment.DONE and not self.found.solved:
            return Moment.STUCK
        if moment is Moment.ENTER and self.found.entered[node] < step:
            return Moment.ENTER_AGAIN
        if moment is Moment.LEAVE and self.found.left[node] < step:
            return Moment.LEAVE_AGAIN
        return moment

    def _facts(self, step: int) -> dict[str, str]:
        facts, event = super()._facts(step), int(self.found.events[step - 1])
        parent = self.focus(step - 1 if event > 0 else step)
        if parent is not None:
            facts["parent"] = self.place(parent)
            if event > 0:
                facts["way"] = self.graph.direction(parent, event).word
        return facts

    def sides_tried(self, step: int) -> int:
        """How many sides of the stack's top have been tried, in the search's order."""
        event, top = int(self.found.events[step - 1]), self.found.top(step)
        if top is None or event > 0:
            return 0
        return self.found.order.index(self.graph.direction(top, -event)) + 1

    def standings(self, step: int) -> list[tuple[str, str]]:
        route = "…" if step < self.last_step else self.found.steps
        return [
            (_("Tiles visited"), str(np.searchsorted(self._first_pushes, step, side="right"))),
            (_("Peak frontier"), str(self._peaks[step])),
            (_("Route length"), "–" if route is None else str(route)),
        ]


class GeneratorStudy(Study):
    def __init__(self, recipe: Recipe, finished: Maze, base: int = 0) -> None:
        """`finished` is the recipe's maze, whose loops appear at the last step."""
        self.carving: Carving = carve(recipe, Dice(recipe.seed))
        super().__init__(self.carving, self.carving.generator, base)
        self._opened = Layer(self.graph, self.carving.opened, np.minimum)
        self._finished = Ground(Graph(finished.tiles))

    def scene(self, step: int) -> Scene:
        return Scene(self._finished) if step == self.last_step else super().scene(step)

    def _marks(self, step: int, window: Window) -> Marks:
        marks = super()._marks(step, window)
        return marks._replace(cross=0, speck=0, rock=self._opened.seen_through(window) > step)

    def moment(self, step: int) -> Moment:
        moment, event = super().moment(step), int(self.record.events[step - 1])
        row, col = self.graph.position(abs(event))
        if moment in (Moment.READY, Moment.DONE) or (row % 2 and col % 2):
            return moment
        if event > 0:
            return Moment.ENTER_WALL
        return Moment.LEAVE_WALL if self.graph.tile(-event) == FLOOR else Moment.KEEP_WALL
