"""What the Lab is set up to show."""

from dataclasses import dataclass, replace

from game.catalogue.level import Level
from game.lab.study import GeneratorStudy, SolverStudy, Study
from game.maze.build import build
from game.maze.grid import FLOOR, WALL, Maze, Position
from game.maze.recipe import Recipe
from game.maze.search import DEFAULT_ORDER


@dataclass(frozen=True)
class Experiment:
    level: Level
    solver: str = "backtrack"
    order: str = DEFAULT_ORDER
    base: int = 0
    carving: Recipe | None = None  # set while a generator is shown, not the solver
    lesson: int | None = None

    def run(self) -> Study:
        if self.carving is None:
            return SolverStudy(self.level.maze, self.solver, self.order, self.base)
        return GeneratorStudy(self.carving, build(self.carving), self.base)

    def on(self, maze: Maze) -> "Experiment":
        return replace(
            self,
            level=replace(
                self.level, maze=replace(maze, code="", notices=()), source=None, recipe=None
            ),
        )

    def with_wall_toggled(self, position: Position) -> "Experiment":
        maze = self.level.maze
        if position == maze.start or position in maze.exits:
            return self
        tiles = maze.tiles.copy()
        tiles[position] = WALL if tiles[position] == FLOOR else FLOOR
        return self.on(replace(maze, tiles=tiles))

    def with_end_moved(self, end: Position, to: Position) -> "Experiment":
        maze = self.level.maze
        if maze.tiles[to] != FLOOR or to == maze.start or to in maze.exits:
            return self
        if end == maze.start:
            return self.on(maze.with_ends(start=to))
        return self.on(maze.with_ends(exits=[to if each == end else each for each in maze.exits]))
