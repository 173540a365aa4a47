"""Clew: read, generate and solve mazes. Importing this does not load pygame."""

from game.formats.reading import read_maze
from game.maze.build import generate
from game.maze.grid import Maze, MazeError
from game.maze.search import Search, solve

__all__ = ["Maze", "MazeError", "Search", "generate", "read_maze", "solve"]
