"""Each sentence of each lesson, checked by running the search that it describes."""

from itertools import permutations

import numpy as np

import game
from game.lab.experiment import Method
from game.lab.lessons import LESSONS
from game.maze.directions import Direction, parse_order
from game.maze.grid import FLOOR
from game.maze.rules import Refusal

PUSH, POP, MARKS, NO_WAY_OUT, ORDER, SHORTEST, TWICE = (lesson.maze for lesson in LESSONS)


def open_sides(maze, tile, order=Method.order):
    sides = (way.step_from(tile) for way in parse_order(order))
    return [side for side in sides if maze.tiles[side] == FLOOR]


def by_the_pseudocode(maze, marking=True):
    """The stack after each of the first thousand steps."""
    stack, marked = [maze.start], {maze.start}
    stacks = [[*stack]]
    while stack and stack[-1] not in maze.exits and len(stacks) < 1000:
        sides = [side for side in open_sides(maze, stack[-1]) if not (marking and side in marked)]
        if sides:
            stack.append(sides[0])
            marked.add(sides[0])
        else:
            stack.pop()
        stacks.append([*stack])
    return stacks


def in_the_lab(maze):
    """The stack that the Lab shows after each step, which must be the pseudocode's."""
    study = Method().study(maze)
    rows = (study.rows(step, 99) for step in range(1, study.last_step + 1))
    stacks = [[study.tiling.position(row.state) for row in reversed(each)] for each in rows]
    assert stacks == by_the_pseudocode(maze)
    return stacks


def all_routes(maze, route=()):
    route = [*route] or [maze.start]
    if route[-1] in maze.exits:
        return [route]
    onward = (side for side in open_sides(maze, route[-1]) if side not in route)
    return [found for side in onward for found in all_routes(maze, [*route, side])]


def route_of(maze, *arguments, **options):
    return [*map(tuple, game.solve(maze, *arguments, **options).path.tolist())]


def test_1_each_step_puts_one_tile_on_top_and_the_pile_ends_as_the_route():
    (route,) = all_routes(PUSH)
    assert in_the_lab(PUSH) == [route[:length] for length in range(1, len(route) + 1)]


def test_2_down_leads_to_a_dead_end_and_it_pops_until_a_side_is_left():
    down, right = (way.step_from(POP.start) for way in (Direction.DOWN, Direction.RIGHT))
    tops = [stack[-1] for stack in in_the_lab(POP)]
    assert open_sides(POP, POP.start) == [down, right]
    back = tops.index(POP.start, 1)
    there = tops[: back // 2 + 1]
    assert (there[1], len(there) > 2, len(open_sides(POP, there[-1]))) == (down, True, 1)
    assert tops[back // 2 : back + 2] == [*reversed(there), right]


def test_3_without_marks_it_bounces_between_its_first_two_tiles():
    first_two = in_the_lab(MARKS)[1]
    assert by_the_pseudocode(MARKS, marking=False)[-1] == first_two * 500


def test_3_with_marks_it_goes_round_the_ring_once_and_a_mark_stops_it():
    stacks = in_the_lab(MARKS)
    deepest = max(stacks, key=len)
    ring = deepest[2:]
    assert len(ring) == len({*ring}) == np.count_nonzero(MARKS.tiles[3:] == FLOOR)
    assert ring[0] in open_sides(MARKS, ring[-1])
    assert stacks[stacks.index(deepest) + 1] == deepest[:-1]
    assert stacks[-1][-1] in MARKS.exits


def test_4_it_tries_all_that_it_can_reach_and_the_stack_ends_empty():
    stacks, (walled_off,) = in_the_lab(NO_WAY_OUT), NO_WAY_OUT.exits
    floor = {*map(tuple, np.argwhere(NO_WAY_OUT.tiles == FLOOR).tolist())}
    assert open_sides(NO_WAY_OUT, walled_off) == []
    assert {tile for stack in stacks for tile in stack} == floor - {walled_off}
    assert stacks[-2:] == [[NO_WAY_OUT.start], []]


def test_5_of_two_ways_it_takes_the_one_that_comes_first_in_any_order():
    down, right = all_routes(ORDER)
    assert (in_the_lab(ORDER)[-1], right[1]) == (down, Direction.RIGHT.step_from(ORDER.start))
    for order in map("".join, permutations("UDLR")):
        expected = right if order.index("R") < order.index("D") else down
        assert route_of(ORDER, order=order) == expected


def test_6_the_first_route_is_the_long_one_and_breadth_first_finds_the_shortest():
    shortest, longest = sorted(all_routes(SHORTEST), key=len)
    assert len(longest) > 2 * len(shortest)
    assert (in_the_lab(SHORTEST)[-1], route_of(SHORTEST, "bfs")) == (longest, shortest)


def test_7_the_door_turns_it_back_and_with_the_key_it_pushes_old_tiles_again():
    study = Method().study(TWICE)
    rules, events = study.rules, study.record.events().tolist()
    first_pop = next(-event for event in events if event < 0)
    assert rules.refusal(first_pop, Direction.RIGHT) is Refusal.DOOR
    pushed = [rules.states[event] for event in events if event > 0]
    without, with_key = ([each.node for each in pushed if each.keys == keys] for keys in ("", "a"))
    assert len({*pushed}) == len(pushed)
    assert rules.node(first_pop) in without
    assert {*without} < {*with_key}
    route = route_of(TWICE)
    assert (route.count(TWICE.start), route[-1]) == (2, *TWICE.exits)
