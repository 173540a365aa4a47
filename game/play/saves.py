"""Games and drawings as entries of the store, and back."""

import zlib
from base64 import b64decode, b64encode
from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from game.maze.grid import DECK_DOWN, Direction, Maze, Position
from game.maze.progress import pieces
from game.maze.recipe import Recipe
from game.play.game import Game
from game.play.level import Level, Source
from game.play.store import Entry, Update

LEVEL_FACTS = {"dark": bool, "theme": str, "book": str, "page": int, "day": str, "stage": int}


class SavedGame(NamedTuple):
    level: Level
    moves: bytes
    seconds: float
    hints: int
    seen: bytes  # one bit for each tile of the fenced grid; empty unless the level is dark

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
    """Takes a quick copy now. The slow packing happens when the store asks for it."""
    level, moves, sight = game.level, bytes(game.walk.moves), game.sight
    facts = {"seconds": game.seconds, "hints": game.hints}

    def pack(_stored: Any) -> Entry:
        value = {
            **_maze_facts(level.maze),
            **{name: getattr(level, name) for name in LEVEL_FACTS},
            **facts,
            "recipe": level.recipe and level.recipe.code,
            "source": level.source and asdict(level.source),
            "moves": _zip(moves),
            "seen": _zip(np.packbits(sight.light.values).tobytes() if sight else b""),
        }
        return Entry(value, level.maze.tiles)

    return pack


def game_from(entry: Entry) -> SavedGame:
    value = entry.value
    level = Level(
        _maze_from(entry),
        recipe=value["recipe"] and Recipe.from_code(value["recipe"]),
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
    tiles, exits = entry.tiles.reshape(value["shape"]), tuple(map(_position, value["exits"]))
    return Maze(tiles, _position(value["start"]), exits, str(value["title"]), code=value["code"])


def _source_from(path: str, invert: bool | None, start: Any, exits: Any) -> Source:
    return Source(path, invert, start and _position(start), exits and tuple(map(_position, exits)))


def _position(pair: list[int]) -> Position:
    row, col = map(int, pair)
    return row, col


def _zip(data: bytes) -> str:
    return b64encode(zlib.compress(data, 1)).decode()


def _unzip(text: str) -> bytes:
    return zlib.decompress(b64decode(text))
