"""Levels with rules in the window."""

from datetime import date

import pytest

from game.catalogue import library
from game.formats.writing import level_text
from game.maze.directions import Direction
from game.maze.recipe import Recipe
from game.maze.rules import Refusal
from game.maze.rules.table import RULES
from game.play.cards import CARDS
from game.ui.board.painter import FIGURE
from game.ui.canvas import Canvas
from game.ui.screens.common.cards import Demonstration
from game.ui.screens.common.cast import Cast
from game.ui.screens.common.status import holdings
from tests.driver import Driver
from tests.mazes import CROSSING, FORK, puzzle
from tests.play.test_puzzles import CHASE, LOOM, POND, VAULT

EVERYTHING = puzzle("keys arrows ice", "S~~a>0", "0-0~bv", "M~A~cE")
TRAP = puzzle("arrows", "E0S>000")


@pytest.fixture
def newcomer(tmp_path):
    driver = Driver(tmp_path / "data", newcomer=True)
    yield driver
    driver.app.shut_down()


def click_chip(player, run):
    canvas = player.app.canvas
    spot = next(spot for spot in canvas.hotspots if spot.click == run)
    player.drag(tuple(side * canvas.unit for side in spot.area.center))


@pytest.mark.parametrize("still", [False, True])
@pytest.mark.parametrize("maze", [CHASE, LOOM, POND, VAULT, EVERYTHING])
def test_a_puzzle_is_won_by_following_its_hint_and_replayed(player, maze, still):
    player.ui.change_setting("reduced_motion", still)
    player.ui.change_setting("preview", True)
    player.play(maze, dark=still)
    player.keys("h")
    player.wait(5)
    player.keys("shift+h")
    player.win()
    player.wait(1)
    assert (player.showing, player.game.steps) == ("Won", player.game.par)
    player.choose("Replay beside the solver")
    player.keys("end")
    assert player.showing == "Race"


def test_space_the_pad_and_a_click_on_the_hero_all_wait_and_waits_are_resumed(player, tmp_path):
    (tmp_path / "chase.txt").write_text(level_text(CHASE))
    player.drop(tmp_path / "chase.txt")
    player.keys("right up space")
    player.button("a")
    player.wait(2)
    player.drag(player.pixel(1, 7))
    states = player.game.walk.states
    player.restart()
    (tmp_path / "chase.txt").unlink()
    player.keys("return")
    assert (player.game.steps, player.game.walk.states) == (5, states)


@pytest.mark.parametrize(
    "make",
    [
        lambda: library.books()["labyrinth"].level(2),
        lambda: library.generated(Recipe.from_code("9x9-rt1-kept")),
        lambda: library.daily(date(2027, 1, 5)),
    ],
    ids=["book", "code", "daily"],
)
def test_by_any_route_a_puzzle_has_its_card_and_is_resumed(newcomer, make):
    newcomer.play(**vars(make()))
    assert newcomer.showing == "Cards"
    newcomer.keys(" ".join(newcomer.route_keys().split()[:3]))
    left = newcomer.game
    newcomer.restart()
    assert newcomer.ui.profile.games.load(left.level.key).level == left.level
    newcomer.play(**vars(make()))
    assert (newcomer.showing, newcomer.game.under_way) == ("Play", True)
    assert newcomer.game.walk.states == left.walk.states


def test_space_does_nothing_without_a_minotaur(player):
    player.play(POND)
    player.keys("space")
    assert (player.showing, player.game.steps) == ("Play", 0)


def test_the_minotaur_moves_after_the_hero_and_with_reduced_motion_at_once(player):
    def places():
        player.play(CHASE)
        player.keys("r right")
        while player.screen.steering.moving:
            cast, camera = Cast(player.screen.steering), player.screen.camera
            minotaur = cast.minotaur(camera) or camera.place_of(cast.scene.state.minotaur)
            yield cast.hero.place(camera).x, minotaur.x
            player.send()

    seen = [*places()]
    assert len({minotaur for _hero, minotaur in seen}) > 10
    assert {hero for hero, minotaur in seen if minotaur > 2.5} == {8.5}
    player.ui.change_setting("reduced_motion", True)
    assert {*places()} == {(8.5, 6.5)}


@pytest.mark.parametrize("how", ["u", "return", "pad", "mouse"])
def test_with_no_way_out_the_hint_offers_to_undo(player, how):
    player.play(TRAP)
    player.keys("left right right right right left h h")
    assert (player.game.is_lost, player.game.steps) == (True, 6)
    if how == "mouse":
        click_chip(player, player.screen.undo)
    else:
        player.button("b") if how == "pad" else player.keys(how)
    assert (player.game.is_lost, player.game.steps) == (False, 2)


def test_the_heading_counts_beads_and_shows_keys(player):
    theme = player.app.canvas.theme
    player.play(LOOM)
    player.keys("down")
    assert holdings(player.game.scene, theme) == [("Beads", "1/2")]
    player.play(VAULT)
    before = holdings(player.game.scene, theme)
    player.keys("down right")
    player.wait(1)
    assert holdings(player.game.scene, theme) != before != []


def test_undoing_a_puzzle_to_its_start_does_not_leave_it(player):
    player.play(FORK)
    player.keys("right")
    player.play(POND)
    player.keys("right u u")
    assert player.game.level.maze == POND


def test_a_level_past_the_cap_is_a_message(player, monkeypatch):
    monkeypatch.setattr("game.maze.rules.puzzle.MOST_STATES", 5)
    player.play(puzzle("thread", "S00", "0*0", "00E"))
    assert (player.showing, "over 5 states" in player.ui.toast.message) == ("Home", True)


def test_a_card_shows_once_gives_way_to_an_arrow_and_can_be_recalled(newcomer):
    newcomer.play(POND)
    assert newcomer.showing == "Cards"
    newcomer.keys("right")
    assert (newcomer.showing, newcomer.position) == ("Play", (0, 4))
    newcomer.restart()
    newcomer.play(EVERYTHING)
    assert [each.card.name for each in newcomer.screen.shown] == [
        "keys",
        "arrows",
        "monsters",
        "bridges",
    ]
    newcomer.keys("return c")
    assert (len(newcomer.screen.shown), newcomer.game.steps) == (5, 0)
    newcomer.drag((5, 5))
    newcomer.play(CROSSING)
    assert newcomer.showing == "Play"


def test_whoever_has_won_in_a_book_gets_no_card_for_it(player):
    first, second = (vars(library.books()["cave"].level(page)) for page in (0, 1))
    player.play(**first)
    player.win()
    player.wait(2)
    player.ui.profile.cards.clear()
    player.play(**second)
    assert player.showing == "Play"


@pytest.mark.parametrize("large_text", [False, True])
@pytest.mark.parametrize("language", ["en", "zh_Hans", "zh_Hant"])
def test_all_that_a_puzzle_says_fits_at_800_by_600(newcomer, language, large_text):
    newcomer.ui.change_setting("language", language)
    newcomer.ui.change_setting("large_text", large_text)
    scripts = [(EVERYTHING, True, "c c")]  # six cards at once
    scripts += [(card.level.maze, card.level.dark, "? escape") for card in CARDS]
    scripts += [(CHASE, False, "up h h"), (LOOM, False, "right right right down left up h h")]
    for maze, dark, keys in scripts:
        newcomer.ui.profile.cards.clear()
        newcomer.play(maze, dark=dark)
        for key in ("0", *keys.split()):
            assert newcomer.app.canvas.overflows == []
            newcomer.keys(key)
            newcomer.send(seconds=0.25)
        assert newcomer.app.canvas.overflows == []


@pytest.mark.parametrize("maze", [EVERYTHING, CHASE])
def test_every_rule_is_written_under_the_board_in_the_size_asked_for(player, maze, monkeypatch):
    player.ui.change_setting("large_text", True)
    player.play(maze)
    lines = []
    monkeypatch.setattr(
        Canvas, "_line", lambda _self, text, _at, size, *_: lines.append((text, size)) or 0
    )
    player.keys("0")
    written = " ".join(text for text, size in lines if size >= 16 * player.app.canvas.unit - 1)
    assert all(RULES[name].sentence in written for name in maze.rules)


def test_the_board_keeps_still_when_a_hint_replaces_the_rules(player):
    player.play(EVERYTHING)
    view = player.screen.camera.view
    player.keys("h h")
    assert player.screen.camera.view == view


def test_an_exit_in_the_bottom_wall_keeps_clear_of_the_line_under_the_board(player):
    player.play(**vars(library.books()["labyrinth"].level(1)))
    player.keys("down left")
    player.wait(3)
    canvas, camera = player.app.canvas, player.screen.camera
    offer = max((spot.area for spot in canvas.hotspots), key=lambda area: area.width)
    assert player.pixel(8, 7)[1] + camera.tile * FIGURE / 2 <= offer.top * canvas.unit


def test_a_click_anywhere_on_the_offer_undoes(player):
    player.play(puzzle("arrows", "E0S0>1"))
    player.keys("right right")
    player.wait(1)
    player.drag((40, player.screen.camera.view.bottom + 20))
    assert (player.game.is_stuck, player.game.steps) == (False, 0)


def test_the_heading_tells_the_missing_keys_apart(player):
    player.play(EVERYTHING)
    [(_name, slots)] = holdings(player.game.scene, player.app.canvas.theme)
    assert len({*slots}) == 3


def test_the_still_card_of_keys_shows_a_key_and_a_shut_door():
    game = Demonstration(CARDS[0], still=True).steering.game
    assert (game.scene.keys, game.refusal(game.walk.here, Direction.RIGHT)) == ("", Refusal.DOOR)
