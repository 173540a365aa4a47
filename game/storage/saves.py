"""Games and drawings as entries of the store, and back."""

import zlib
from base64 import b64decode, b64encode
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from game.catalogue.level import Level, Source
from game.maze.grid import DECK_DOWN, Direction, Maze, as_position
from game.maze.progress import pieces
from game.maze.recipe import Recipe
from game.play.game import Game
from game.storage.store import Entry, Update

LEVEL_FACTS = {"dark": bool, "theme": str, "book": str, "page": int, "day": str, "stage": int}


class SavedGame(NamedTuple):
    level: Level
    moves: bytes
    seconds: float
    hints: int
    seen: bytes  # one bit for each tile of the fenced grid; empty unless the level is dark

    @property
    def steps(self) -> int:
        return len(self.moves)

    @property
    def under_way(self) -> bool:
        """Whether it has been walked in, and not yet won."""
        row, col = self.level.maze.start
        up, down, left, right = (self.moves.count(way.value) for way in Direction)
        return (
            bool(self.moves) and (row + down - up, col + right - left) not in self.level.maze.exits
        )

    def resume(self) -> Game:
        rows, cols = self.level.maze.shape
        bits = np.frombuffer(self.seen, np.uint8)
        game = Game(self.level, np.unpackbits(bits, count=(rows + 2) * (cols + 2)))
        for piece in pieces(len(self.moves), 4096):
            for move in self.moves[piece]:
                game.walk.step(Direction(move))
        game.seconds, game.hints = self.seconds, self.hints
        game.look()
        return game


class SavedDrawing(NamedTuple):
    maze: Maze
    path: Path | None


def game_update(game: Game) -> Update:
    """All work that grows with the game is left until the store asks, beside the loop."""
    level, moves, sight = game.level, game.walk.moves, game.sight
    facts = {"seconds": game.seconds, "hints": game.hints}

    def pack(_stored: Any) -> Entry:
        value = {
            **_maze_facts(level.maze),
            **{name: getattr(level, name) for name in LEVEL_FACTS},
            **facts,
            "recipe": level.recipe and level.recipe.code,
            "source": _source_facts(level.source),
            "read_at": level.read_at,
            "moves": _zip(bytes(moves)),
            "seen": _zip(np.packbits(sight.light.values).tobytes() if sight else b""),
        }
        return Entry(value, level.maze.tiles)

    return pack


def game_from(entry: Entry) -> SavedGame:
    value = entry.value
    level = Level(
        _maze_from(entry),
        recipe=value["recipe"] and Recipe.from_code(value["recipe"]),
        read_at=value["read_at"],
        source=value["source"] and _source_from(**value["source"]),
        **{name: kind(value[name]) for name, kind in LEVEL_FACTS.items()},
    )
    moves, seen = _unzip(value["moves"]), _unzip(value["seen"])
    return SavedGame(level, moves, float(value["seconds"]), int(value["hints"]), seen)


def drawing_entry(draft: SavedDrawing) -> Entry:
    maze, path = draft
    return Entry({**_maze_facts(maze), "path": path and str(path)}, maze.tiles)


def drawing_from(entry: Entry) -> SavedDrawing:
    return SavedDrawing(_maze_from(entry), entry.value["path"] and Path(entry.value["path"]))


def _maze_facts(maze: Maze) -> dict[str, Any]:
    return {name: getattr(maze, name) for name in ("shape", "start", "exits", "title", "code")}


def _maze_from(entry: Entry) -> Maze:
    value = entry.value
    if entry.tiles is None or entry.tiles.max() > DECK_DOWN:
        raise ValueError("the tiles are missing")
    tiles, exits = entry.tiles.reshape(value["shape"]), tuple(map(as_position, value["exits"]))
    return Maze(tiles, as_position(value["start"]), exits, str(value["title"]), code=value["code"])


def _source_facts(source: Source | None) -> dict[str, Any] | None:
    names = "path", "invert", "start", "exits", "swapped"
    return {name: getattr(source, name) for name in names} if source and source.file else None


def _source_from(path: str, invert: bool | None, start: Any, exits: Any, swapped: bool) -> Source:
    ends = start and as_position(start), exits and tuple(map(as_position, exits))
    return Source(path, invert, *ends, swapped)


def _zip(data: bytes) -> str:
    return b64encode(zlib.compress(data, 1)).decode()


def _unzip(text: str) -> bytes:
    return zlib.decompress(b64decode(text))
