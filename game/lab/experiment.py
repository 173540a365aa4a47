"""What the Lab is set up to show."""

from dataclasses import dataclass, field, replace

from game.catalogue.level import Level
from game.lab.draft import Change, Draft
from game.lab.study import SolverStudy, study_of
from game.maze.directions import DEFAULT_ORDER, SIDES, Direction, Order, parse_order, spell_order
from game.maze.grid import Maze
from game.maze.rules.plain import Plain
from game.maze.search import search


@dataclass(frozen=True)
class Method:
    """All the choices that decide how a maze is searched."""

    solver: str = "backtrack"
    order: str = DEFAULT_ORDER
    moves: int = 4

    @property
    def ways(self) -> Order:
        return parse_order(self.order, self.moves)

    def trying_first(self, first: Direction) -> "Method":
        return replace(self, order=spell_order(sorted(self.ways, key=lambda way: way is not first)))

    def with_diagonals_switched(self) -> "Method":
        sides = spell_order(way for way in self.ways if way in SIDES)
        return replace(self, order=sides, moves=8 if self.moves == 4 else 4)

    def study(self, maze: Maze, base: int = 0) -> SolverStudy:
        return study_of(search(Plain.of(maze), self.solver, self.ways, record=True), base)


@dataclass(frozen=True)
class Experiment:
    draft: Draft
    method: Method = field(default_factory=Method)
    base: int = 0
    recursive: bool = False  # whether to show a stack as calls, where the algorithm has that form

    @property
    def level(self) -> Level:
        return self.draft.level

    def changed_by(self, change: Change) -> "Experiment":
        return replace(self, draft=change(self.draft))

    def run(self) -> SolverStudy:
        return self.method.study(self.level.maze, self.base)
