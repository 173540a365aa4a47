"""A maze being drawn. It is always a valid level, and every change can be undone."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from game.formats.writing import level_bytes
from game.maze.grid import FLOOR, WALL, Maze, Position, Tiles, check_not_tiny, check_size
from game.maze.recipe import short_seed
from game.maze.tilings.square import Nodes, SquareTiling
from game.scene import Ground, shade_of


class Page(NamedTuple):
    """All of a drawing that a change replaces whole. Tiles are patched in place instead."""

    ground: Ground
    start: Position
    exits: tuple[Position, ...]
    title: str


@dataclass
class Change:
    """The other side of an edit. Swapping it in undoes the edit; swapping again redoes it."""

    page: Page
    patches: list[tuple[Nodes, Tiles]] = field(default_factory=list)


def blank(rows: int = 15, cols: int = 25) -> Maze:
    tiles = np.pad(np.zeros((rows - 2, cols - 2), np.uint8), 1, constant_values=WALL)
    return Maze(tiles, (1, 1), ((rows - 2, cols - 2),))


class Drawing:
    def __init__(self, maze: Maze, path: Path | None = None, unsaved: bool = False) -> None:
        self.page = Page(Ground(SquareTiling(maze.tiles)), maze.start, maze.exits, maze.title)
        self.path = path
        self.name = short_seed(None)  # of its draft among the saved progress
        self.on_disk = None if unsaved else maze
        self.revision = 0
        self.saved_revision = -1 if unsaved else 0
        self._undo: list[Change] = []
        self._redo: list[Change] = []
        self._open_change: Change | None = None

    @property
    def tiling(self) -> SquareTiling:
        return self.page.ground.tiling

    @property
    def tiles(self) -> Tiles:
        return self.tiling.fenced[1:-1, 1:-1]

    @property
    def ends(self) -> Nodes:
        return np.array([*map(self.tiling.node, (self.page.start, *self.page.exits))], np.int32)

    @property
    def unsaved(self) -> bool:
        return self.revision != self.saved_revision

    def maze(self) -> Maze:
        return Maze(self.tiles.copy(), *self.page[1:])

    def saved_to(self, path: Path) -> None:
        self.path, self.on_disk, self.saved_revision = path, self.maze(), self.revision

    def finish_stroke(self) -> None:
        """The edits since the last call are one step to undo."""
        self._open_change = None

    def _change(self) -> Change:
        if self._open_change is None:
            self._open_change = Change(self.page)
            self._undo.append(self._open_change)
            self._redo.clear()
        self.revision += 1
        return self._open_change

    def _swap_tiles(self, nodes: Nodes, tiles: Tiles) -> tuple[Nodes, Tiles]:
        before = self.tiling.tiles[nodes]
        self.tiling.tiles[nodes] = tiles
        self.page.ground.shade.put(nodes, shade_of(tiles))
        return nodes, before

    def patch(self, nodes: Nodes, tiles: Tiles) -> None:
        """Set some tiles. The start and the exits stay on floor."""
        differs = (self.tiling.tiles[nodes] != tiles) & ~np.isin(nodes, self.ends)
        if differs.any():
            self._change().patches.append(self._swap_tiles(nodes[differs], tiles[differs]))

    def paint(self, position: Position, tile: int) -> None:
        self.paint_all([position], tile)

    def paint_all(self, positions: list[Position], tile: int) -> None:
        nodes = np.array([*map(self.tiling.node, positions)], np.int32)
        self.patch(nodes, np.full(len(nodes), tile, np.uint8))

    def _replace(self, page: Page) -> None:
        if page != self.page:
            self._change()
            self.page = page

    def move_start(self, position: Position) -> None:
        if position not in self.page.exits:
            self.paint(position, FLOOR)
            self._replace(self.page._replace(start=position))

    def move_exit(self, old: Position | None, new: Position | None) -> None:
        """Move an exit; add one if there is no `old`; remove one, but never the last."""
        exits = tuple(place for place in self.page.exits if place != old)
        if new == self.page.start or new in exits or not (new or exits):
            return
        if new:
            self.paint(new, FLOOR)
        self._replace(self.page._replace(exits=(*exits, new) if new else exits))

    def set_title(self, title: str) -> None:
        self._replace(self.page._replace(title=" ".join(title.split())))

    def replace_with(self, page: Page) -> None:
        self.finish_stroke()
        self._replace(page)
        self.finish_stroke()

    def resized(self, rows: int, cols: int) -> Page:
        """Cut off or add floor at the bottom and right. A fence and an end in that corner move."""
        check_size(rows, cols)
        check_not_tiny(rows, cols)
        fence = self.page.ground.margin
        tiles = np.zeros((rows - 2 * fence, cols - 2 * fence), np.uint8)
        old = self.tiles[1:-1, 1:-1] if fence else self.tiles
        kept = old[: tiles.shape[0], : tiles.shape[1]]
        tiles[: kept.shape[0], : kept.shape[1]] = kept
        tiles = np.pad(tiles, fence, constant_values=WALL)
        first, last = (fence, fence), (rows - 1 - fence, cols - 1 - fence)
        old_last = old.shape[0] - 1 + fence, old.shape[1] - 1 + fence
        start, *exits = (
            last if (row, col) == old_last else (min(row, last[0]), min(col, last[1]))
            for row, col in (self.page.start, *self.page.exits)
        )
        exits = sorted({*exits} - {start}) or [first if start == last else last]
        tiles[tuple(np.transpose([start, *exits]))] = FLOOR
        return Page(Ground(SquareTiling(tiles)), start, tuple(exits), self.page.title)

    def undo(self) -> None:
        self._swap(self._undo, self._redo)

    def redo(self) -> None:
        self._swap(self._redo, self._undo)

    def _swap(self, source: list[Change], target: list[Change]) -> None:
        self.finish_stroke()
        if source:
            change = source.pop()
            patches = [self._swap_tiles(*patch) for patch in reversed(change.patches)]
            target.append(replace(change, page=self.page, patches=patches))
            self.page = change.page
            self.revision += 1

    def may_overwrite(self) -> bool:
        """Whether its file is new, or holds just what was opened and in Clew's own layout."""
        if self.path is None or not self.path.exists():
            return True
        return self.on_disk is not None and self.path.read_bytes() == level_bytes(self.on_disk)
