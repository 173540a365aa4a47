"""A level: a maze, how it is played, and where it came from."""

from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256
from pathlib import Path

import numpy as np

from game.formats.reading import read_level, read_maze
from game.language import _
from game.maze.grid import Maze, MazeError, Position
from game.maze.recipe import Recipe
from game.maze.search import solve


@dataclass(frozen=True)
class Source:
    """A user's file, and what they have told us about reading it."""

    path: str  # "-" is standard input
    invert: bool | None = None
    start: Position | None = None
    exits: tuple[Position, ...] | None = None

    def read(self) -> Maze:
        return read_maze(self.path, invert=self.invert, start=self.start, exits=self.exits)

    def inverted(self) -> "Source":
        """The same file with wall and floor swapped. Its ends must then be found anew."""
        reading = read_level(self.path, invert=self.invert, start=self.start, exits=self.exits)
        return Source(self.path, not reading.inverted)

    def no_way_out(self) -> str:
        """A notice for a file that has no way out, which says so if inverting it finds one."""
        try:
            other = self.inverted() if self.path != "-" else None
            if other and solve(other.read(), "bfs").solved:
                message = _("No way out, but there is one with wall and floor swapped ({option}).")
                return message.format(option="--invert" if other.invert else "--no-invert")
        except MazeError:
            pass  # the other reading is not a maze at all
        return _("There is no way out.")

    def changed_at(self) -> int | None:
        try:
            return Path(self.path).stat().st_mtime_ns
        except OSError:
            return None


@dataclass(frozen=True)
class Level:
    maze: Maze
    dark: bool = False
    theme: str = "classic"
    book: str = ""
    page: int = 0
    recipe: Recipe | None = None
    source: Source | None = None
    day: str = ""  # of a daily maze
    stage: int = 0  # of an endless run

    @cached_property
    def key(self) -> str:
        """Names the puzzle itself, so that records follow it wherever it is kept."""
        maze = self.maze
        numbers = [self.dark, *maze.shape, *maze.start, *np.ravel(sorted(maze.exits))]
        digest = sha256(np.array(numbers, "<i4").data)
        digest.update(np.ascontiguousarray(maze.tiles).data)
        return digest.hexdigest()[:20]

    @property
    def title(self) -> str:
        if self.day:
            return _("Daily maze")
        if self.stage:
            return _("Endless run")
        if self.maze.title:
            return _(self.maze.title) if self.book else self.maze.title
        return Path(self.source.path).name if self.source else _("New maze")

    @property
    def titled(self) -> Maze:
        """The maze, with a bundled title in the player's language."""
        return replace(self.maze, title=self.title) if self.book else self.maze

    def reread(self, swap_wall_and_floor: bool = False) -> "Level":
        assert self.source, "only a file can be read again"
        return from_file(self.source.inverted() if swap_wall_and_floor else self.source, self.dark)

    def with_ends_swapped(self) -> "Level":
        maze = self.maze.with_ends(self.maze.exits[0], [self.maze.start])
        message = _("The ends are swapped: the start is now {row},{col}.")
        maze = replace(maze, notices=(message.format(row=maze.start[0], col=maze.start[1]),))
        source = self.source and replace(self.source, start=maze.start, exits=maze.exits)
        return replace(self, maze=maze, source=source)


def from_file(source: Source, dark: bool = False) -> Level:
    maze = source.read()
    if source.path == "-":
        return Level(maze, dark)
    return Level(maze, dark, source=replace(source, path=str(Path(source.path).absolute())))
