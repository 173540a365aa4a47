"""What one tap of a direction would do: a move, or two if the first ends in a doorway."""

from typing import NamedTuple

from game.maze.directions import Direction
from game.maze.rules import Refusal
from game.play.game import Game


class Stride(NamedTuple):
    way: Direction
    end: int  # a state
    tiles: list[int]  # the nodes that it enters, and last the one that refuses it, if any
    refusal: Refusal | None
    leaps: bool  # whether it has a slide in it, or some other move that is not one step


def tiles_a_tap(game: Game) -> int:
    return 2 if game.rooms.exist or Direction.WAIT in game.rules.ways else 1


def stride_of(game: Game, here: int, way: Direction) -> Stride:
    rules, tiles, leaps = game.rules, [], False
    for _move in range(1 + game.passes_through(here, way)):
        if refusal := rules.refusal(here, way):
            tiles.append(game.tiling.beside(rules.node(here), way))
            return Stride(way, here, tiles, refusal, refusal is Refusal.CAUGHT)
        there = rules.move(here, way)
        entered = game.tiles_entered(here, there)
        here, tiles, leaps = there, tiles + entered, len(entered) != 1
    return Stride(way, here, tiles, None, leaps)


def best_strides(game: Game, most: int) -> list[Stride]:
    """The first few taps of a shortest way out of a puzzle."""
    strides: list[Stride] = []
    here = game.walk.here
    while game.ways_out and len(strides) < most and (way := game.ways_out.best_move(here)):
        strides.append(stride_of(game, here, way))
        here = strides[-1].end
    return strides
