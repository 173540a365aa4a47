"""Textbooks differ on diagonal moves, so a maze may have been drawn for eight directions."""

from game.maze.directions import DIRECTIONS
from game.maze.rules import Rules
from game.maze.search import search


def needs_diagonals(rules: Rules) -> bool:
    """Whether there is a way out with eight moves, and none with four."""
    return not search(rules, "bfs").solved and search(rules, "bfs", DIRECTIONS).solved
