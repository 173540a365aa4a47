"""What the Lab is set up to show."""

from dataclasses import dataclass, field, replace

from game.catalogue.level import Level
from game.lab.draft import Change, Draft
from game.lab.study import SolverStudy
from game.maze.grid import Maze
from game.maze.search import DEFAULT_ORDER


@dataclass(frozen=True)
class Method:
    """All the choices that decide how a maze is searched."""

    solver: str = "backtrack"
    order: str = DEFAULT_ORDER

    def study(self, maze: Maze, base: int = 0) -> SolverStudy:
        return SolverStudy(maze, self.solver, self.order, base)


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
