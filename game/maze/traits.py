"""What makes a puzzle hard, counted along a shortest way through its states.

Puzzles are made by these counts, so a change here would change what every code gives. To rate
levels otherwise, change `difficulty.py`.
"""

from collections.abc import Callable, Sequence
from itertools import pairwise
from math import isqrt
from typing import NamedTuple

from game.maze.rules.puzzle import moves_to

GLANCE = 2  # tiles; a wrong turn this shallow is seen for what it is
DEEPEST = 25  # beyond this, a deeper one is no more misleading
LOST = 3  # moves; the least depth of one after which no way out is left
THERE_AND_BACK = 2  # moves


class Traits(NamedTuple):
    par: int
    length: int  # in tiles, if a long move counts as two
    away: int  # moves that lead no nearer the exit, where there was another way to go
    decisions: int  # places on the route that have a wrong turn
    lures: int  # of those, where a wrong turn leads nearer the exit than the right move
    traps: int  # where a wrong turn cannot simply be walked back
    depth: int  # the square roots of the wrong turns' depths, added up

    @property
    def points(self) -> int:
        """For wrong turns, for what misleads or punishes, and a few for length."""
        misleading = self.away + self.lures + self.traps
        return self.depth + self.decisions + 2 * misleading + self.length // 8


def traits_of(
    moves: Sequence[Sequence[int]], goals: Sequence[int], far: Callable[[int], int], reach: int
) -> Traits:
    """States are numbered as in a `Puzzle`, and `far` says how far from the exit one looks."""
    left, tiles_a_move = moves_to(goals, moves), min(reach, 2)
    parent, distance = _first_ways(moves)
    route = [goals[0]]
    while route[-1] != 1:
        route.append(parent[route[-1]])
    depths = _branch_depths(parent, distance, left)

    def setback(wrong: int, right: int) -> int:
        """The moves that a wrong one costs, if it cannot simply be walked back."""
        if left[wrong] < 0:
            return LOST if any(moves[wrong]) else 0
        cost = left[wrong] - left[right]
        return cost if cost > THERE_AND_BACK else 0

    away = decisions = lures = traps = depth = 0
    for right, here in pairwise(route):
        others = [there for there in moves[here] if there not in (0, here, right, parent[here])]
        away += bool(others) and far(right) >= far(here)
        wrong, trapped = [], False
        for there in others:
            deep = setback(there, right)
            trapped |= deep > 0
            if parent[there] == here and left[there] != left[right]:
                deep = max(deep, depths[there])
            if (tiles := deep * tiles_a_move) > GLANCE:
                wrong.append(there)
                depth += isqrt(min(tiles, DEEPEST))
        if wrong:
            decisions += 1
            lures += min(map(far, wrong)) < far(right)
            traps += trapped
    return Traits(left[1], left[1] * tiles_a_move, away, decisions, lures, traps, depth)


def _first_ways(moves: Sequence[Sequence[int]]) -> tuple[list[int], list[int]]:
    """For each state, the one that first leads to it, and the moves from the start."""
    parent, distance = [0, 0], [0, 0]
    for here, row in enumerate(moves):
        for there in row:
            if there == len(parent):
                parent.append(here)
                distance.append(distance[here] + 1)
    return parent, distance


def _branch_depths(parent: list[int], distance: list[int], left: list[int]) -> list[int]:
    """How far astray each state can lead. One that also leads to a win is only the slower way."""
    depths, wins = [0] * len(parent), [moves == 0 for moves in left]
    for state in range(len(parent) - 1, 1, -1):
        above = parent[state]
        if wins[state]:
            depths[state], wins[above] = 0, True
        elif left[state] < 0:
            depths[state] += 1
        else:  # half the detour of going by it
            depths[state] = max(depths[state], (distance[state] + left[state] - left[1]) // 2)
        depths[above] = max(depths[above], depths[state])
    return depths
