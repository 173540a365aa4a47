"""Making and solving puzzles, each at its usual size. Every run draws new seeds."""

from statistics import median
from time import perf_counter

import game
from benchmarks.timing import ms, table
from game.maze.difficulty import grade_of, survey
from game.maze.recipe import DIFFICULTIES
from game.maze.rules.table import combinations

PUZZLES = 15  # of each kind


def _row(rules: tuple[str, ...], difficulty: str) -> list[str]:
    making, solving, pars, as_asked = [], [], [], 0
    for _puzzle in range(PUZZLES):
        began = perf_counter()
        maze = game.generate(rules=rules, difficulty=difficulty)
        made = perf_counter()
        game.solve(maze)
        solving.append(perf_counter() - made)
        making.append(made - began)
        par, score, _unreachable = survey(maze)
        pars.append(par or 0)
        as_asked += grade_of(score).name.lower() == difficulty
    kind = ", ".join(rules), difficulty, "{}x{}".format(*maze.shape)
    times = ms(median(making)), ms(max(making)), ms(median(solving))
    return [*kind, f"{median(pars):g}", f"{as_asked} of {PUZZLES}", *times]


def making_and_solving() -> None:
    """Nothing here is large enough to be compiled, so `fast` makes no difference."""
    head = ["rules", "difficulty", "size", "median par", "rated as asked"]
    head += ["making, median ms", "making, slowest ms", "solving, median ms"]
    rows = (_row(rules, difficulty) for rules in combinations() for difficulty in DIFFICULTIES)
    table("Making and solving puzzles", head, rows)
