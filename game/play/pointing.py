"""The way to where the pointer is. It is never long and winding, or a click would solve a maze."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from game.maze.directions import SIDES, Direction
from game.maze.grid import MONSTER, Position
from game.maze.rules import Refusal
from game.maze.space import NOWHERE
from game.play.game import Game

ROUND_A_CORNER = 8  # steps


class Plan(NamedTuple):
    taps: tuple[Direction, ...]
    end: int


def plan_a_drag(game: Game, start: int, target: Position) -> Plan:
    """As far towards the target as goes without ever moving away from it."""
    return _straight_for(game, start, target, lambda _way, gap: -gap)


def plan_a_click(game: Game, start: int, target: Position) -> Plan | None:
    """To the target if the way is plain to see, or else to a monster that stands in that way."""
    tiling = game.tiling
    if not len(game.seen(np.array([tiling.node(target)]))):
        return None
    plans = [
        plan_a_drag(game, start, target),
        _straight_for(game, start, target, lambda way, _gap: way.number),  # up or down first
        _straight_for(game, start, target, lambda way, _gap: -way.number),
        *_close_by(game, start),
    ]
    arriving = (plan for plan in plans if tiling.position(plan.end) == target)
    return next(arriving, plans[0] if tiling.tile(plans[0].end) == MONSTER else None)


def _one_tap_from(game: Game, here: int) -> Iterator[tuple[Direction, int, int]]:
    """Each way on, with where a tap would end and how many steps that is."""
    rules, tiling = game.rules, game.tiling
    for way in SIDES if tiling.tile(here) != MONSTER else ():
        there = rules.move(here, way)
        through = there != NOWHERE and game.is_doorway(there)
        last = there if through else here
        if rules.refusal(last, way) in (None, Refusal.MONSTER):
            yield way, rules.move(last, way) or tiling.beside(last, way), 1 + through


def _straight_for(
    game: Game, start: int, target: Position, rank: Callable[[Direction, int], int]
) -> Plan:
    taps: list[Direction] = []
    here = start
    while True:
        (row, col), (to_row, to_col) = game.tiling.position(here), target
        gaps = row - to_row, to_row - row, col - to_col, to_col - col
        closer = {
            way: end for way, end, steps in _one_tap_from(game, here) if steps <= gaps[way.number]
        }
        if not closer:
            return Plan(tuple(taps), here)
        taps.append(min(closer, key=lambda way: rank(way, gaps[way.number])))
        here = closer[taps[-1]]


def _close_by(game: Game, start: int) -> list[Plan]:
    """The shortest way to each place that is only a few steps off."""
    plans, steps_to = [Plan((), start)], {start: 0}
    for taps, here in plans:
        for way, end, steps in _one_tap_from(game, here):
            if end not in steps_to and steps_to[here] + steps <= ROUND_A_CORNER:
                steps_to[end] = steps_to[here] + steps
                plans.append(Plan((*taps, way), end))
    return plans
