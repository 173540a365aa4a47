"""How hard a maze is: by the decisions on its route and how far each wrong turn leads."""

from typing import NamedTuple

import numpy as np

from game.maze import kernel
from game.maze.graph import Graph, Nodes, across
from game.maze.grid import Maze
from game.maze.kernel import Buffer
from game.maze.search import flood, search

GLANCE = 2  # a dead end this shallow is seen for what it is
DEEPEST = 200  # beyond this, a deeper wrong turn is no more misleading


class Survey(NamedTuple):
    par: int | None  # None if there is no way out
    decisions: int  # wrong turns that leave the shortest route
    difficulty: int
    unreachable: Nodes


def _measure_branches(
    tiles: Buffer, came_from: Buffer, nodes: Buffer, depth: Buffer, _pulse: Buffer
) -> None:
    """Pass each side branch's depth up from its leaves. It stops at the route, marked -1."""
    for node in nodes:
        parent = across(tiles, node, -came_from[node])
        if depth[parent] >= 0:
            depth[parent] = max(depth[parent], min(depth[node] + 1, DEEPEST))
            depth[node] = 0


def survey(maze: Maze) -> Survey:
    """Each wrong turn scores the square root of its depth, and the route a twentieth a step."""
    graph = Graph(maze.tiles)
    start = graph.node(maze.start)
    everything = flood(graph, start)
    unreachable = np.flatnonzero(everything.came_from == 0).astype(np.int32)
    shortest = search(graph, start, map(graph.node, maze.exits), "bfs")
    if shortest.steps is None:
        return Survey(None, 0, 0, unreachable)
    depth = np.zeros(graph.node_count, np.int16)
    depth[shortest.route] = -1
    reached = everything.visited
    aside = reached[depth[reached] == 0][::-1].copy()
    arguments = graph.tiles, everything.came_from, aside, depth
    kernel.run(_measure_branches, *arguments, tiles=len(aside), total=1)
    wrong_turns = depth[depth >= GLANCE].astype(np.float64) + 1
    score = np.sqrt(wrong_turns).sum() + shortest.steps / 20
    return Survey(shortest.steps, len(wrong_turns), round(score), unreachable)
