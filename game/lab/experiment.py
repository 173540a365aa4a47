"""What the Lab is set up to show."""

from dataclasses import dataclass, field, replace

from game.catalogue.level import Level
from game.lab.draft import Change, Draft
from game.lab.study import SolverStudy, study_of
from game.maze.directions import DEFAULT_ORDER, parse_order
from game.maze.grid import Maze
from game.maze.rules.plain import Plain
from game.maze.search import search


@dataclass(frozen=True)
class Method:
    """All the choices that decide how a maze is searched."""

    solver: str = "backtrack"
    order: str = DEFAULT_ORDER

    def study(self, maze: Maze, base: int = 0) -> SolverStudy:
        return study_of(
            search(Plain.of(maze), self.solver, parse_order(self.order), record=True), base
        )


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
