"""A move as it is shown: a few beats, in each of which one figure glides and one thing is heard."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from game.maze.directions import Direction
from game.maze.rules.ice import ICE
from game.maze.rules.keys import DOORS
from game.maze.rules.puzzle import Puzzle
from game.maze.rules.rule import State
from game.maze.rules.thread import BEAD
from game.play.chase import Reply, reply_to
from game.play.puzzle_walk import tiles_between

# How long each beat lasts, where a step takes 1.
SLIDING, STRIDING, WAITING, STOMPING, SEIZING, RETURNING = 0.55, 0.8, 1.4, 1.9, 7, 2


class Happening(Enum):
    """Each is the name of a sound."""

    STEP = auto()
    WIND = auto()
    DOT = auto()
    BUMP = auto()
    MONSTER = auto()
    KEY = auto()
    DOOR = auto()
    SLIDE = auto()
    BEAD = auto()
    STOMP = auto()
    CAUGHT = auto()


class Beat(NamedTuple):
    came_from: int  # the hero's nodes
    node: int
    happening: Happening | None = None
    length: float = 1
    state: State | None = None  # what the board shows meanwhile, if not where the walk stands
    unshown: int = 0  # tiles of the move that are still to come
    minotaur: tuple[int, int] | None = None  # from and to
    venture: tuple[int, int] = (0, 0)  # tiles from his node, in a move that will be taken back
    waits: bool = False


def beats_of_a_move(
    puzzle: Puzzle, here: int, way: Direction, footfall: Happening
) -> Iterator[Beat]:
    there, symbols = puzzle.move(here, way), puzzle.rule.symbols
    shown, after = puzzle.states[here], puzzle.states[there]
    tiles = tiles_between(puzzle, here, there)
    slides = bool(tiles) and symbols.get(tiles[0]) == ICE
    length = SLIDING if slides else STRIDING if len(tiles) > 1 else 1
    sound: Happening | None = Happening.SLIDE if slides else footfall
    if not tiles:
        yield Beat(shown.node, shown.node, footfall, WAITING, shown, waits=True)
    for count, node in enumerate(tiles, 1):
        symbol, keys = symbols.get(node, " "), shown.keys
        if symbol in after.keys and symbol not in keys:
            sound, keys = Happening.KEY, "".join(sorted(keys + symbol))
        elif symbol in DOORS:
            sound = Happening.DOOR
        elif symbol == BEAD and node not in shown.thread:
            sound = Happening.BEAD
        yield Beat(shown.node, node, sound, length, shown, len(tiles) - count)
        shown, sound = shown._replace(node=node, keys=keys), None
    if reply := reply_to(puzzle, here, way):
        yield from _stomps(Beat(after.node, after.node), reply)


def beats_of_a_catch(state: State, reply: Reply) -> Iterator[Beat]:
    """The move, his answer, a moment to see it, and both go back."""
    away, first, last = 2 * (reply.hero != state.node), reply.minotaur[0], reply.minotaur[-1]
    beat = Beat(state.node, state.node, Happening.STEP, 2 * STRIDING, state, venture=(0, away))
    yield beat._replace(waits=not away)
    beat = beat._replace(venture=(away, away))
    yield from _stomps(beat, reply)
    yield beat._replace(happening=Happening.CAUGHT, length=SEIZING, minotaur=(last, last))
    yield beat._replace(
        happening=Happening.WIND, length=RETURNING, minotaur=(last, first), venture=(away, 0)
    )


def _stomps(hero: Beat, reply: Reply) -> Iterator[Beat]:
    for step in pairwise(reply.minotaur):
        yield hero._replace(happening=Happening.STOMP, length=STOMPING, minotaur=step)
