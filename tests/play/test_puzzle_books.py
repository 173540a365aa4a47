"""The books with rules: every level needs its rules, and the idea that its title hints at."""

from dataclasses import replace
from functools import cache
from itertools import groupby, pairwise

import numpy as np
import pytest

from game.catalogue import library
from game.maze.difficulty import GRADES, grade_of, survey
from game.maze.directions import Direction
from game.maze.grid import DECK_ACROSS, WALL
from game.maze.rules import Refusal
from game.maze.rules.table import RULES
from tests.play.puzzle_page import Page

PARS = {
    "vault": [22, 32, 54, 40, 64, 70, 94, 132, 110, 170, 122, 218],
    "frost": [3, 6, 8, 11, 14, 15, 18, 19, 25, 24, 35, 52],
    "loom": [14, 18, 30, 34, 34, 40, 50, 74, 54, 50, 60, 88],
    "labyrinth": [7, 10, 12, 20, 24, 36, 42, 54, 82, 48, 105, 200],
}
BOOKS = {name: book.mazes() for name, book in library.books().items() if name in PARS}
MAZES = {maze.title: maze for mazes in BOOKS.values() for maze in mazes}
ABBOTTS_LONGEST = 187  # of his first ten, on 8x9 rooms
CLOCKWISE = Direction.UP, Direction.RIGHT, Direction.DOWN, Direction.LEFT, Direction.UP


@cache
def page_of(title):
    return Page(MAZES[title])


def test_every_level_with_rules_is_here_with_its_par():
    ruled = {name for name, book in library.books().items() if any(m.rules for m in book.mazes())}
    assert ruled == {*PARS}
    assert {name: [page_of(m.title).par for m in mazes] for name, mazes in BOOKS.items()} == PARS
    assert len(MAZES) == 48


@pytest.mark.parametrize("title", MAZES)
def test_a_level_is_small_and_has_few_shortest_routes(title):
    page = page_of(title)
    assert max(page.maze.shape) <= 19
    assert len(page.states) <= 5000
    assert len(page.best_routes) <= 4


@pytest.mark.parametrize("title", MAZES)
def test_each_rule_of_a_level_changes_its_par(title):
    maze = MAZES[title]
    assert maze.rules
    for name in maze.rules:
        others = {at: s for at, s in maze.symbols.items() if s not in RULES[name].own_symbols}
        without = replace(maze, rules=[*{*maze.rules} - {name}], symbols=others)
        assert survey(without).par != page_of(title).par, name


@pytest.mark.parametrize("title", [maze.title for mazes in BOOKS.values() for maze in mazes[3:]])
def test_heading_straight_for_the_exit_fails(title):
    """However ties are broken, even with waits, and whether a slide sets off or ends up nearer."""
    page = page_of(title)
    far = page.steps_from(page.exit)

    def strays(move):
        here, ahead = move.before.node, page.tiling.beside(move.before.node, move.way)
        return move.way is not Direction.WAIT and far[here] <= min(far[ahead], far[move.after.node])

    assert page.fewest(strays)


@pytest.mark.parametrize("book", BOOKS)
def test_a_first_level_cannot_be_lost(book):
    assert min(page_of(BOOKS[book][0].title).left[1:]) >= 0


@pytest.mark.parametrize("book", BOOKS)
def test_a_book_starts_easy_and_each_third_is_harder_than_the_last(book):
    ratings = [survey(maze).difficulty for maze in BOOKS[book]]
    assert grade_of(ratings[0]) is GRADES[0]
    assert all(max(ratings[at - 4 : at]) < min(ratings[at : at + 4]) for at in (4, 8)), ratings
    assert ratings == sorted(ratings)  # so that a printed book numbers them as the game does


def test_the_last_level_outlasts_abbotts_on_no_more_rooms():
    last = BOOKS["labyrinth"][-1]
    assert page_of(last.title).par > ABBOTTS_LONGEST
    assert last.shape == (2 * 8 + 1, 2 * 9 + 1)


def one_key_at_a_time(page):
    return sorted(map(len, {state.keys for state in page.states})) == [0, 1, 2, 3]


def the_nearest_key_loses(page):
    nearest = next(state for state in page.states if state.keys)
    return not page.can_win(lambda state: state == nearest)


def only_one_of_three_keys_can_come_first(page):
    return sum(page.can_win(lambda state, key=key: state.keys == key) for key in "abc") == 1


def the_farthest_key_comes_first(page):
    far = page.steps_from(page.start)[page.finds].tolist()
    return far == sorted(far, reverse=True) and only_one_of_three_keys_can_come_first(page)


def doors_that_open_on_no_way_out(page):
    """Those that par never uses, and through which a game that could be won is lost."""
    losing = set()
    for here in np.flatnonzero(page.puzzle.moves_left > 0):
        for there, move in page.moves_from(here):
            if move.before.node in page.with_symbol("ABC") and page.left[there] < 0:
                losing.add(move.before.node)
    visited = {move.after.node for route in page.best_routes for move in route}
    return len(losing - visited)


def the_exit_is_next_door(page):
    return page.steps_from(page.start)[page.exit] <= 3


def slides_past_the_exit(page):
    beside = np.flatnonzero(page.steps_from(page.exit) == 1)

    def passes(move):
        step = page.tiling.step(move.way)
        return any(node in range(move.before.node + step, move.after.node, step) for node in beside)

    return page.fewest(passes)


def stops_against(page, refusal):
    return page.fewest(lambda move: page.blocked_by(move) is refusal)


def looks_the_same(page, turned):
    walls = page.maze.tiles[1:-1, 1:-1] == WALL
    return np.array_equal(walls, turned(walls))


def ups_and_downs(page):
    ways = (move.way for move in page.best_routes[0] if move.way.offset[0])
    return [way for way, _run in groupby(ways)]


def the_nearest_bead_comes_last(page):
    *others, last = page.steps_from(page.start)[page.finds]
    return last < min(others)


def no_direct_way_to_the_bead_wins(page):
    (bead,) = page.finds
    won = page.states[page.puzzle.goals[0]]
    return won.thread.index(bead) > page.steps_from(page.start)[bead]


def the_rim_comes_last(page):
    (rows, cols), places = page.maze.shape, map(page.tiling.position, page.finds)
    on_rim = [row in (1, rows - 2) or col in (1, cols - 2) for row, col in places]
    return [rim for rim, _beads in groupby(on_rim)] == [False, True]


def passes_at_bridges(page):
    """For each bridge: 0 if the thread avoids it, 2 if it crosses itself there."""
    thread = [*map(page.tiling.position, page.states[page.puzzle.goals[0]].thread)]
    return [thread.count(tuple(at)) for at in np.argwhere(page.maze.tiles >= DECK_ACROSS).tolist()]


def mirrored_in_the_diagonal(maze):
    """There the Minotaur in effect tries up and down first."""
    symbols = {at[::-1]: symbol for at, symbol in maze.symbols.items()}
    ends = {"start": maze.start[::-1], "exits": [at[::-1] for at in maze.exits]}
    return replace(maze, tiles=maze.tiles.T.copy(), symbols=symbols, **ends)


def waits(page):
    return page.fewest(lambda move: move.way is Direction.WAIT)


def they_change_places(page):
    lures_him_home = page.fewest(lambda move: move.after.minotaur == page.start)
    return lures_him_home and page.visits(page.states[1].minotaur)


def pockets(page):
    """The rooms in which he is held for three moves or more."""
    stays = groupby(move.after.minotaur for move in page.best_routes[0])
    return len({room for room, moves in stays if len([*moves]) > 3})


def inner_walls(page):
    """Rocks on the ice, or elsewhere the walls between rooms."""
    rows, cols = np.nonzero(page.maze.tiles[1:-1, 1:-1] == WALL)
    return len(rows) if "ice" in page.maze.rules else np.count_nonzero((rows + cols) % 2)


IDEAS = {
    "One Way Only": lambda page: all(map(page.visits, page.with_symbol("^v<>"))),
    "Key to a Key": one_key_at_a_time,
    "Fool's Gold": the_nearest_key_loses,
    "Twice Round": lambda page: min(map(page.visits, page.with_symbol("^v<>"))) == 2,
    "So Near": the_exit_is_next_door,
    "Far Things First": the_farthest_key_comes_first,
    "Trapdoors": lambda page: doors_that_open_on_no_way_out(page) >= 2,
    "The Dial": lambda page: looks_the_same(page, np.rot90) and page.visits(page.middle) >= 4,
    "Square One": lambda page: page.visits(page.start) >= 3,
    "Hall of Arrows": lambda page: len(page.with_symbol("^v<>")) > inner_walls(page),
    "The Combination": only_one_of_three_keys_can_come_first,
    "Two Rocks": lambda page: inner_walls(page) == 2,
    "A Foothold": lambda page: page.fewest(
        lambda move: move.after.node not in (*page.symbols, page.start, page.exit)
    ),
    "Near Misses": lambda page: slides_past_the_exit(page) >= 4,
    "Clockwise": lambda page: page.turns == {*pairwise(CLOCKWISE)},
    "Doorstop": lambda page: stops_against(page, Refusal.DOOR),
    "Thin Ice": lambda page: sum(left < 0 for left in page.left[1:]) > len(page.left) / 3,
    "Snowflake": lambda page: looks_the_same(page, np.rot90),
    "Hands Off": lambda page: not page.can_win(lambda state: state.keys),
    "North Wind": lambda page: (
        {*page.symbols.values()} == {"~", "v"} and stops_against(page, Refusal.ARROW) >= 2
    ),
    "Not Yet": lambda page: the_nearest_key_loses(page) and len(page.finds) == 2,
    "The Glacier": lambda page: stops_against(page, Refusal.DOOR) >= 3 and len(page.finds) == 3,
    "Zigzag": lambda page: ups_and_downs(page) == [Direction.DOWN, Direction.UP, Direction.DOWN],
    "Save It for Last": the_nearest_bead_comes_last,
    "Four Corners": lambda page: {*page.symbols} == {*page.corners},
    "A Single Pearl": no_direct_way_to_the_bead_wins,
    "Cross Stitch": lambda page: passes_at_bridges(page) == [2],
    "Hem It Last": the_rim_comes_last,
    "A Bridge Too Many": lambda page: passes_at_bridges(page) == [0],
    "Brocade": lambda page: looks_the_same(page, np.flip),
    "Double Knot": lambda page: passes_at_bridges(page) == [2, 2],
    "The Necklace": the_exit_is_next_door,
    "The Tapestry": lambda page: len(page.finds) == 7 and passes_at_bridges(page) == [2],
    "Sideways First": lambda page: survey(mirrored_in_the_diagonal(page.maze)).par is None,
    "Hold Your Breath": waits,
    "Turn Your Back": the_exit_is_next_door,
    "Changing Places": they_change_places,
    "Seven Walls": lambda page: inner_walls(page) == 7,
    "The Grand Tour": lambda page: all(map(page.visits, page.corners)),
    "Patience": lambda page: waits(page) >= 4,
    "The Double Axe": lambda page: looks_the_same(page, np.fliplr),
    "Pocket to Pocket": lambda page: pockets(page) >= 7,
    "Here Again?": lambda page: page.visits(page.start) >= 3,
    "Daedalus": lambda page: pockets(page) >= 12,
}


@pytest.mark.parametrize("title", [maze.title for mazes in BOOKS.values() for maze in mazes[1:]])
def test_a_title_tells_the_truth(title):
    assert IDEAS[title](page_of(title))


@pytest.mark.parametrize("title", [maze.title for maze in BOOKS["loom"][1:]])
def test_there_is_just_one_way_to_thread_the_beads_and_each_bead_rules_out_another(title):
    page = page_of(title)
    assert len(page.puzzle.goals) == 1
    at_the_exit = np.flatnonzero(page.steps_from(page.exit) == 1).tolist()
    missed = [{*page.symbols} - {*s.thread} for s in page.states if s.node in at_the_exit]
    assert all({bead} in missed for bead in page.symbols)


@pytest.mark.parametrize("book", BOOKS)
def test_a_new_maze_has_the_rules_of_the_level_before_it(book):
    level = library.books()[book].level(1)
    assert library.another_like(level).maze.rules == level.maze.rules
