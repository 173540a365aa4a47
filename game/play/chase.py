"""What the Minotaur would do about a move, whether or not it may be made."""

from typing import NamedTuple

from game.maze.directions import Direction
from game.maze.rules.minotaur import Minotaur
from game.maze.rules.puzzle import Puzzle


class Reply(NamedTuple):
    hero: int  # the node that the move leads to
    minotaur: tuple[int, ...]  # where he stands, and then after each step that he takes

    @property
    def catches(self) -> bool:
        return self.hero == self.minotaur[-1]


def reply_to(puzzle: Puzzle, state: int, way: Direction) -> Reply | None:
    """None if the level has no Minotaur, or a wall is in the way."""
    rule, now = puzzle.rule, puzzle.states[state]
    if not isinstance(rule, Minotaur) or (hero := rule.hero_after(now.node, way)) is None:
        return None
    steps = rule.reply(now.minotaur, hero)
    return Reply(hero, tuple(dict.fromkeys((now.minotaur, *steps))))
