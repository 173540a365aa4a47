"""The table of generators. A new one is a file in this folder and a line here.

Maze codes name a generator by its first letter, so each needs a letter of its own.
"""

from game.maze.generators.backtrack import BACKTRACK
from game.maze.generators.kruskal import KRUSKAL
from game.maze.generators.prim import PRIM
from game.maze.generators.wilson import WILSON

GENERATORS = {
    "backtrack": BACKTRACK,
    "prim": PRIM,
    "kruskal": KRUSKAL,
    "wilson": WILSON,
}
