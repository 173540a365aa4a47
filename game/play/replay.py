"""A list of moves, walked again to any step."""

from dataclasses import replace

from game.language import _
from game.maze.directions import SIDES
from game.maze.tilings.square import Nodes
from game.play.game import Game
from game.play.walk import Walk
from game.scene import Scene

MOVES_A_FRAME = 1500


class Replay:
    def __init__(self, title: str, game: Game, moves: bytes) -> None:
        self.title, self.last_step = title, len(moves)
        self._moves = moves
        self._walk = Walk(game.rules)
        self._scene = replace(game.scene, marks=self._walk.marks, known=lambda nodes: nodes)

    @classmethod
    def of_game(cls, game: Game) -> "Replay":
        return cls(_("Your walk"), game, bytes(game.walk.moves))

    @classmethod
    def of_route(cls, game: Game, route: Nodes) -> "Replay":
        ways = map(game.tiling.direction, route[:-1].tolist(), route[1:].tolist())
        return cls(_("Shortest route"), game, bytes(way.number for way in ways))

    def catch_up(self, step: int) -> bool:
        """Walk towards a step, but not so far that a frame is late. Returns whether it moved."""
        walk = self._walk
        behind = step - len(walk.moves)
        for _move in range(min(abs(behind), MOVES_A_FRAME)):
            if behind > 0:
                walk.step(SIDES[self._moves[len(walk.moves)]])
            else:
                walk.take_back()
        return behind != 0

    def scene(self, _step: int) -> Scene:
        return self._scene

    def focus(self, _step: int) -> int:
        return self._walk.here

    def standings(self, _step: int) -> list[tuple[str, str]]:
        walk = self._walk
        return [(_("Steps"), str(len(walk.moves))), (_("Route length"), str(len(walk.thread) - 1))]
