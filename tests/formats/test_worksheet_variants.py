"""Each solver's worksheet, worked as its instructions say, by a pupil who knows no engine."""

import re
from itertools import chain

import numpy as np
import pytest

from game.formats import reports
from game.formats.paper.instructions import INSTRUCTIONS
from game.formats.paper.walls import wall_lines
from game.maze.grid import Maze, MazeError
from game.maze.search import solve
from game.maze.solvers import SOLVERS
from tests.formats.test_paper import page_texts

CORNERS = Maze.from_array([[0, 0, 1], [1, 1, 0], [0, 0, 0]], (0, 0), [(2, 0)])
ROW = r"(push|pop|put|take)\s+(\d+,\d+)\s+(?:depth |queue )?(\d+)"


def with_the_top_staying(start, exits, around, every_route):
    stack, visited = [(start, iter(around(start)))], {start}
    yield True, start
    while stack and (every_route or stack[-1][0] not in exits):
        top, untried = stack[-1]
        barred = {tile for tile, _ in stack} if every_route else visited
        tile = None if top in exits else next((t for t in untried if t not in barred), None)
        if tile:
            stack.append((tile, iter(around(tile))))
            visited.add(tile)
        else:
            stack.pop()
        yield bool(tile), tile or top


def taking_each_in_turn(start, exits, around, end):
    waiting, seen = [start], {start}
    yield True, start
    while waiting:
        yield False, (here := waiting.pop(end))
        if here in exits:
            return
        for tile in around(here):
            if tile not in seen:
                seen.add(tile)
                waiting.append(tile)
                yield True, tile


def by_score(start, exits, around, moves):
    def gaps(tile):
        return np.abs(tile - np.clip(tile, np.min(exits, 0), np.max(exits, 0)))

    def score(tile):
        return steps[tile] + (gaps(tile).max() if moves == 8 else gaps(tile).sum())

    steps = {start: 0}
    queue = [(score(start), start)]
    yield True, start
    while queue:
        (taken, here), this_turn = queue.pop(0), []
        yield False, here
        if here in exits:
            return
        for tile in around(here):
            if steps[here] + 1 < steps.get(tile, 999):
                steps[tile] = steps[here] + 1
                place = sum(other < score(tile) for other, _ in queue)
                if queue and queue[0] in this_turn and queue[0][0] == score(tile) == taken:
                    place = int(sum(gaps(queue[0][1]) ** 2) < sum(gaps(tile) ** 2))
                this_turn.append((score(tile), tile))
                queue.insert(place, this_turn[-1])
                yield True, tile


PUPILS = {
    "backtrack": lambda *maze, moves: with_the_top_staying(*maze, False),
    "all-paths": lambda *maze, moves: with_the_top_staying(*maze, True),
    "dfs": lambda *maze, moves: taking_each_in_turn(*maze, -1),
    "bfs": lambda *maze, moves: taking_each_in_turn(*maze, 0),
    "astar": by_score,
}


@pytest.mark.parametrize("moves", [4, 8])
@pytest.mark.parametrize("solver", SOLVERS)
def test_following_the_instructions_gives_the_answer(solver, moves):
    assert solver in INSTRUCTIONS
    dice = np.random.default_rng(moves)
    for _ in range(60):
        walls = dice.random((3, 4) if solver == "all-paths" else (9, 9)) < 0.25
        floor = [*map(tuple, dice.permutation(np.argwhere(~walls)).tolist())]
        start, exits = floor[0], floor[1 : dice.integers(2, 4)]
        maze, order = Maze.from_array(walls, start, exits), "".join(dice.permutation([*"UDLR"]))
        found = solve(maze, solver, order=order, moves=moves)

        def around(tile, ways=found.order, floor=floor):
            return [way.step_from(tile) for way in ways if way.step_from(tile) in floor]

        answer = [row[:2] for row in reports.Solved(maze, found).trace_rows(slice(None))]
        assert [*PUPILS[solver](start, exits, around, moves=moves)] == answer


@pytest.mark.parametrize("solver", SOLVERS)
def test_the_answer_page_is_the_trace(solver):
    how = {"order": "ESWN", "moves": 8}
    sheet, answer = page_texts([CORNERS], worksheet=True, solutions=True, solver=solver, **how)
    found = solve(CORNERS, solver, **how)
    expected = re.findall(ROW, "".join(reports.trace(reports.Solved(CORNERS, found))))
    assert (re.findall(ROW, answer), len(expected)) == (expected, found.last_step)
    assert "→ ↘ ↓ ↙ ← ↖ ↑ ↗" in " ".join(sheet.split())
    assert ("put/take" in sheet) == (solver in ("bfs", "astar"))
    assert ("Routes: 2" in answer, "Routes:" in sheet) == (solver == "all-paths", False)


def test_the_page_says_what_diagonals_would_do():
    assert "No way out without diagonal moves" in page_texts([CORNERS])[0]
    assert "Diagonal moves are allowed" in page_texts([CORNERS], moves=8)[0]


def test_too_many_routes_are_refused():
    with pytest.raises(MazeError, match="fewer routes"):
        maze = Maze.from_array(np.zeros((4, 4)), (0, 0), [(3, 3)])
        page_texts([maze], worksheet=True, solver="all-paths")


@pytest.mark.parametrize("diagonals", [False, True])
def test_walls_are_joined_at_a_corner_only_if_nobody_can_pass(diagonals):
    lines = wall_lines(np.pad(np.eye(2, dtype=bool), 1), diagonals)
    assert ([(1, 1), (2, 2)] in chain(*lines)) != diagonals
    assert len(lines.pillars) == 2 * diagonals
