"""The Lab's keys and panels on levels with rules."""

import pytest

from game import language
from game.formats.writing import level_text
from game.maze.solvers import SOLVERS
from game.ui.actions import Action
from game.ui.screens.lab.race import open_replay
from tests.mazes import CHASE, FORK, NECKLACE, POND, puzzle
from tests.ui.test_lab_variants import lab_on, words_on

# The longest names: three keys, two digits each way, and slides.
WORDY = puzzle("keys ice", *["1" * 18] * 10, "1" * 10 + "E1111111", "1" * 10 + "AS~a~bc1")


def drop(player, maze, folder):
    (folder / "level.txt").write_text(level_text(maze))
    player.drop(folder / "level.txt")


def test_l_opens_the_rules_of_the_game_and_the_board_follows_the_state(player):
    player.play(POND)
    player.keys("l")
    lab = player.screen
    assert lab.study.scene(0).state.keys == ""
    player.keys("end")
    assert lab.study.scene(lab.playback.step).state.keys == "a"


def test_tab_and_the_race_leave_out_what_does_not_apply_to_the_thread(player):
    lab = lab_on(player, NECKLACE)
    player.keys("tab")
    assert lab.study.title == "All paths"
    assert player.ui.toast.message.startswith("Breadth-first / A* / Depth-first do not apply")
    player.keys("tab v tab")
    assert [each.title for each in player.screen.runners] == ["Backtracking", "All paths"]


def test_a_choice_that_does_not_suit_a_new_level_is_explained_and_kept(
    player, tmp_path, monkeypatch
):
    lab = lab_on(player, FORK, "bfs")
    drop(player, NECKLACE, tmp_path)
    assert lab.study.title == "Backtracking"
    assert "bfs does not apply" in words_on(player, monkeypatch)
    player.keys("u")
    assert lab.study.title == "Breadth-first"


def test_diagonals_are_refused_and_generators_are_not_offered(player, tmp_path):
    lab = lab_on(player, FORK)
    player.keys("g")
    drop(player, POND, tmp_path)
    player.keys("8")
    assert ("diagonal" in player.ui.toast.message, len(lab.study.ways)) == (True, 4)
    assert {Action.GENERATORS, Action.INVERT}.isdisjoint(each.action for each in lab.commands())
    player.keys("o")
    assert "Diagonals" not in [item.label for item in player.screen.items()]
    player.choose("4.  → Right")
    player.keys("return")
    assert (player.showing, lab.mode.detail[-7:]) == ("Lab", "→ ↑ ↓ ←")


def test_a_change_that_breaks_a_rule_is_a_message_and_loses_nothing(player):
    lab = lab_on(player, CHASE)
    player.drag(player.pixel(1, 2))
    before = lab.mode
    player.drag(player.pixel(*next(iter(CHASE.symbols))))
    assert ("exactly one T" in player.ui.toast.message, lab.mode) == (True, before)
    player.drag(player.pixel(*CHASE.start), player.pixel(1, 4))
    assert ("must be in rooms" in player.ui.toast.message, lab.mode) == (True, before)
    player.keys("u")
    assert lab.experiment.level.maze == CHASE


def test_so_is_one_that_passes_the_cap_on_states(player):
    lab = lab_on(player, puzzle("thread", "S*E10000000", "00010000000", *["11110000000"] * 5))
    before = lab.mode
    player.drag(player.pixel(1, 3))
    assert ("200,000 states" in player.ui.toast.message, lab.mode) == (True, before)


def test_the_quiz_takes_space_for_a_wait(player):
    lab = lab_on(player, CHASE)
    found, keys = lab.study.found, []
    for step, event in enumerate(found.record.events().tolist()[1:], 1):
        way = found.rules.way(found.working_at(step), event).name if event > 0 else "backspace"
        keys.append(way.lower().replace("wait", "space"))
    assert "space" in keys
    player.keys(" ".join(["y", *keys]))
    assert player.ui.toast.message == "You did it! Mistakes: 0"


@pytest.mark.parametrize("maze", [POND, CHASE, NECKLACE])
def test_a_replay_has_the_rules_on_every_board(player, maze):
    player.play(maze)
    open_replay(player.ui, player.game)
    player.send()
    player.keys("end")
    _, *finished = player.screen.runners
    for runner in finished:
        assert runner.scene(runner.last_step).state.node in player.game.rules.exits


@pytest.mark.parametrize("large_text", [False, True])
@pytest.mark.parametrize("name", language.LANGUAGES)
def test_every_step_fits_at_800_by_600(player, name, large_text):
    player.ui.change_setting("language", name)
    player.ui.change_setting("large_text", large_text)
    overflows = set()
    for maze in (WORDY, CHASE, NECKLACE):
        lab = lab_on(player, maze)
        for keys in ("", "r", *["tab"] * (len(SOLVERS) - 1)):
            player.keys(keys)
            steps = range(min(lab.study.last_step, 40) + 1)
            length = {step: len(lab.study.caption(step, lab.mode.script)[1]) for step in steps}
            for step in sorted(steps, key=length.get)[-3:]:
                lab.playback.go_to(step)
                player.app.draw()
                overflows.update(player.app.canvas.overflows)
    assert overflows == set()
