"""The table of solvers. A new one is a file in this folder and a line here."""

from game.maze.solvers.astar import ASTAR
from game.maze.solvers.backtrack import BACKTRACK
from game.maze.solvers.bfs import BFS

SOLVERS = {
    "backtrack": BACKTRACK,
    "bfs": BFS,
    "astar": ASTAR,
}
