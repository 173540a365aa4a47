"""Playing under rules: taps, the thread, undo, stars, hints and the pointer."""

from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.catalogue import library
from game.catalogue.level import Level
from game.maze.directions import SIDES, Direction
from game.maze.rules import Refusal
from game.play.beats import Happening
from game.play.cards import CARDS, cards_of
from game.play.game import Game
from game.play.replay import Replay
from game.play.steering import Steering
from game.play.taps import best_strides, stride_of
from game.storage.saves import SavedGame, game_entry, game_from
from tests.mazes import puzzle
from tests.play.test_game import WHOLE, at, marked

UP, DOWN, LEFT, RIGHT = SIDES
WAYS = dict(zip("UDLRW", (*SIDES, Direction.WAIT), strict=True))
POND = puzzle("ice", "S~~~~1~", "~~~~~~~", "~1~~~~E")
VAULT = puzzle("keys", "111111111", "1S000A0E1", "101111111", "100a11111", "111111111")
LOOM = puzzle("thread", "S0*E", "*001")
CHASE = puzzle("minotaur", "111111111", "1T000010E", "101010101", "10000S001", "111111111")


def steered(maze, taps="", dark=False):
    steering = Steering(Game(Level(maze, dark)))
    tap(steering, taps)
    return steering


def tap(steering, taps):
    for letter in taps:
        steering.tap(WAYS[letter])
    return rest(steering)


def rest(steering):
    return [each for _ in range(12) for each in steering.advance(1)]


def corridor(rules, row):
    return puzzle(rules, "1" * len(row), row, "1" * len(row))


@st.composite
def puzzles(draw):
    """Rooms and doors with symbols anywhere, doorways too."""
    random = draw(st.randoms(use_true_random=True))
    rules, symbols = random.choice(
        [
            ("keys arrows", "aAbB<>^vM"),
            ("keys arrows ice", "aA>v~~~~"),
            ("ice", "~"),
            ("thread", "*"),
            ("minotaur", ""),
        ]
    )
    share = {"thread": 0.08, "minotaur": 0}.get(rules, 0.3)

    def tile(row, col):
        if row in (0, 6) or col in (0, 8) or random.random() < (1, 0.15, 0)[row % 2 + col % 2]:
            return "1"
        return random.choice(symbols) if random.random() < share else "0"

    rows = [[tile(row, col) for col in range(9)] for row in range(7)]
    rooms = random.sample([(row, col) for row in (1, 3, 5) for col in (1, 3, 5, 7)], 3)
    for (row, col), end in zip(rooms, "SET" if rules == "minotaur" else "SE", strict=False):
        rows[row][col] = end
    return puzzle(rules, *map("".join, rows))


any_taps = st.text("UDLRW", min_size=15, max_size=40)


@given(puzzles())
def test_taps_reach_par_whatever_lies_in_the_doorways(maze):
    steering = steered(maze)
    for stride in best_strides(steering.game, 1000):
        steering.tap(stride.way)
    steering.settle()
    played = steering.game
    assert (played.won, played.steps) == (played.par is not None, played.par or 0)
    assert played.score.stars == 3


@given(puzzles(), any_taps)
def test_fast_typing_makes_the_moves_that_slow_typing_does(maze, taps):
    fast, slow = steered(maze), steered(maze)
    for letter in taps:
        fast.tap(WAYS[letter])
        fast.advance(0.03)
        stride = stride_of(slow.game, before := slow.game.walk.here, WAYS[letter])
        tap(slow, letter)
        assert slow.game.walk.here == (before if stride.refusal else stride.end)
    fast.settle()
    assert fast.game.walk.moves == slow.game.walk.moves


@given(puzzles(), any_taps, st.booleans())
def test_undo_and_resume_give_the_board_that_the_moves_make(maze, taps, dark):
    played = steered(maze, taps, dark).game
    played.scene.marks(WHOLE)
    played.undo()
    resumed = game_from(game_entry(SavedGame.of(played))).resume()
    assert (resumed.walk.states, resumed.between_rooms) == (played.walk.states, False)
    assert all(map(np.array_equal, played.scene.marks(WHOLE), resumed.scene.marks(WHOLE)))


@given(puzzles(), any_taps)
def test_the_thread_joins_start_and_hero_and_no_cross_lies_on_the_way_out(maze, taps):
    played = steered(maze, taps).game
    thread = [*played.walk.thread]
    assert (thread[0], thread[-1]) == (played.start, played.walk.node)
    assert len({*map(frozenset, pairwise(thread))}) == len(thread) - 1
    ahead = {node for stride in best_strides(played, 1000) for node in stride.tiles}
    assert marked(played, "cross").isdisjoint(map(played.tiling.position, ahead))


@given(puzzles(), any_taps)
def test_the_hint_finds_a_way_out_if_there_is_one_and_undo_finds_the_last(maze, taps):
    played = steered(maze, taps).game
    before = [*played.walk.states]
    played.show_hint(played.find_hint())
    played.hint.skip()
    assert played.hint.found.solved == (played.won or bool(best_strides(played, 1)))
    assert played.is_lost == (not played.hint.found.solved and played.par is not None)
    if played.is_lost:
        played.undo_to_a_way_out()
        assert played.find_hint().found.solved
        assert played.ways_out.moves_left(before[min(played.steps + 2, len(before) - 1)]) is None


@given(puzzles(), st.lists(st.tuples(st.integers(0, 6), st.integers(0, 8), st.booleans())))
def test_the_pointer_never_leaves_the_hero_half_way(maze, targets):
    steering = steered(maze)
    for row, col, drags in targets:
        steering.head_for((row, col), drags)
        steering.advance(0.1)
    steering.settle()
    assert steering.game.walk.thread[-1] == steering.game.walk.node
    assert not steering.game.between_rooms


def test_a_slide_lays_its_thread_tile_by_tile_and_is_one_move():
    steering, lengths = steered(POND), []
    steering.tap(RIGHT)
    assert steering.advance(0) == [Happening.SLIDE]
    while steering.moving:
        lengths.append(len(marked(steering.game, "thread")))
        steering.advance(0.01)
    assert ([*dict.fromkeys(lengths)], steering.game.steps) == ([2, 3, 4, 5], 1)


def test_a_loop_is_wound_up_where_the_thread_would_lie_along_itself():
    played = steered(puzzle("ice", "S~~1", "~~~1", "~~~1", "1E11"), "RDLU").game
    assert len(marked(played, "thread")) == 8
    played.move(RIGHT)
    assert marked(played, "thread") == {(0, 0), (0, 1), (0, 2)}


@pytest.mark.parametrize(("maze", "way", "steps"), [(CHASE, RIGHT, 1), (POND, DOWN, 1)])
def test_a_held_or_running_key_makes_one_long_move(maze, way, steps):
    steering = steered(maze)
    steering.press(way, run=True)
    rest(steering)
    assert steering.game.steps == steps


def test_a_held_key_stops_at_the_edge_of_the_ice():
    steering = steered(puzzle("ice", "S000~~0E"))
    steering.press(RIGHT, run=False)
    rest(steering)
    assert at(steering.game) == (0, 3)


@pytest.mark.parametrize(
    ("rules", "row", "column", "why"),
    [
        ("keys", "1SA00E1", 1, Refusal.DOOR),
        ("keys", "1S0A0E1", 1, Refusal.DOOR),
        ("keys", "1SbA0E1", 2, None),
        ("keys", "1S0M0E1", 1, Refusal.MONSTER),
        ("arrows", "1S>00E1", 3, None),
        ("arrows", "1S0<0E1", 1, Refusal.ARROW),
        ("thread", "1S0E0*1", 1, Refusal.SHUT),
        ("thread", "1S*00E1", 3, None),
        ("ice", "1S~00E1", 3, None),
    ],
)
def test_a_tap_through_a_doorway(rules, row, column, why):
    steering = steered(corridor(rules, row), "R")
    assert (at(steering.game), steering.refused) == ((1, column), why)
    assert steering.game.steps == (1 if rules == "ice" else column - 1)


def test_keys_doors_and_beads_are_heard():
    heard = tap(steered(VAULT), "DRLURRR")
    assert (heard.count(Happening.KEY), heard.count(Happening.DOOR)) == (1, 1)
    assert tap(steered(LOOM), "DUD") == [Happening.BEAD, Happening.WIND, Happening.BEAD]


def test_a_dead_end_is_crossed_once_its_key_is_taken_but_never_one_with_a_door():
    played = steered(VAULT, "RRLDRLU").game
    assert marked(played, "cross") == {(2, 1), (3, 1), (3, 2), (3, 3)}


@pytest.mark.parametrize(
    ("maze", "taps", "steps"), [(VAULT, "DRLUR", 4), (POND, "RD", 1), (CHASE, "RUW", 2)]
)
def test_undo_takes_back_one_decision(maze, taps, steps):
    played = steered(maze, taps).game
    played.undo()
    assert played.steps == steps


def test_three_stars_need_par_and_a_wait_counts():
    exact, late = (steered(CHASE, taps).game for taps in ("RUR", "RUWR"))
    assert [(each.won, *each.score[:2]) for each in (exact, late)] == [(1, 3, 3), (1, 2, 4)]


def test_what_is_wound_back_is_not_counted():
    played = steered(LOOM, "RRRLLDRRUR").game
    assert (played.won, played.steps, played.par, played.score.stars) == (True, 5, 5, 3)


def test_under_the_thread_a_way_out_does_not_wind_back():
    played = steered(LOOM, "RR").game
    played.show_next_move(played.find_next_move())
    assert (played.nudge, played.is_lost) == (None, True)
    played.undo_to_a_way_out()
    assert (played.steps, played.is_lost) == (0, False)


def test_a_catch_is_acted_out_and_taken_back():
    steering = steered(CHASE)
    heard = " ".join(each.name for each in tap(steering, "U"))
    assert heard == "STEP STOMP STOMP CAUGHT WIND"
    assert (steering.game.steps, steering.refused) == (0, Refusal.CAUGHT)


def test_a_slide_in_the_dark_lights_what_it_passes():
    played = steered(puzzle("ice", "S~~~~0E", "11~1111", "11~1111", "11~1111"), "R", True).game
    assert (3, 2) in marked(played, "light")


@pytest.mark.parametrize(
    ("maze", "taps", "target", "end", "steps", "why"),
    [
        (POND, "", (0, 2), (0, 4), 1, None),
        (POND, "", (2, 6), (0, 4), 1, None),
        (POND, "", (2, 1), (2, 0), 1, None),
        (CHASE, "RU", (1, 7), (1, 7), 3, None),
        (CHASE, "", (3, 7), (3, 7), 1, None),
        (CHASE, "", (1, 5), (3, 5), 0, Refusal.CAUGHT),
        (VAULT, "", (1, 5), (1, 3), 2, Refusal.DOOR),
        (VAULT, "", (1, 7), (1, 3), 2, Refusal.DOOR),
        (VAULT, "", (3, 3), (3, 3), 4, None),
        (LOOM, "DRUR", (1, 0), (1, 0), 1, None),
    ],
)
def test_a_click(maze, taps, target, end, steps, why):
    steering = steered(maze, taps)
    assert steering.head_for(target, partly=False)
    rest(steering)
    assert (at(steering.game), steering.game.steps, steering.refused) == (end, steps, why)


def test_fast_clicks_are_all_moves():
    steering = steered(CHASE)
    for target in ((3, 7), (1, 7), (1, 7), (1, 8)):
        steering.head_for(target, partly=False)
    steering.settle()
    assert (steering.game.won, steering.game.steps) == (True, 4)


def test_a_drag_onto_ice_does_not_slide_back_to_the_pointer():
    steering = steered(POND)
    for target in ((0, 1), (0, 1), (0, 2), (0, 3), (0, 4), (1, 4)):
        steering.head_for(target, partly=True)
        rest(steering)
    assert (at(steering.game), steering.game.steps) == ((2, 4), 2)


def test_a_replay_shows_each_state():
    replay = Replay.of_game(played := steered(CHASE, "RUWR").game)
    for step in (4, 1, 3):
        replay.catch_up(step)
        assert replay.scene(step).state == played.puzzle.states[played.walk.states[step]]


@pytest.mark.parametrize("card", CARDS, ids=lambda card: card.name)
def test_a_card_wins_a_level_of_its_own_kind(card):
    assert cards_of(card.level) == [card]
    assert steered(card.level.maze, card.taps).game.won


def test_only_one_who_can_do_nothing_is_stuck():
    steering = steered(puzzle("arrows", "E0S0>1"), "R")
    assert not steering.game.is_stuck
    tap(steering, "R")
    assert steering.game.is_stuck


@pytest.mark.parametrize("book", ["vault", "frost", "loom", "labyrinth"])
def test_every_level_is_won_in_par_by_clicks(book):
    for level in library.books()[book].levels():
        steering = Steering(played := Game(level))
        for stride in best_strides(played, 1000):
            assert steering.head_for(played.tiling.position(played.rules.node(stride.end)), False)
            steering.advance(10)
        assert (played.won, played.steps) == (True, played.par), level.title


def test_one_who_can_only_wait_for_nothing_is_stuck():
    steering = Steering(Game(library.books()["labyrinth"].level(1)))
    tap(steering, "D")
    assert not steering.game.is_stuck
    tap(steering, "L")
    assert steering.game.is_stuck
