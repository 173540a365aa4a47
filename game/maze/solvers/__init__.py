"""The table of solvers."""

from game.maze.solvers.all_paths import ALL_PATHS
from game.maze.solvers.astar import ASTAR
from game.maze.solvers.backtrack import BACKTRACK
from game.maze.solvers.bfs import BFS
from game.maze.solvers.dfs import DFS

SOLVERS = {
    "backtrack": BACKTRACK,
    "bfs": BFS,
    "astar": ASTAR,
    "dfs": DFS,
    "all-paths": ALL_PATHS,
}
