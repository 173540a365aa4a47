from game.cli import main
from game.formats.writing import level_text
from game.maze.generators import GENERATORS
from tests.mazes import FORK


def in_the_lab(player):
    player.play(FORK)
    player.keys("right l")
    return player.app.screen


def test_it_steps_both_ways_and_returns_to_the_same_game(player):
    lab, before = in_the_lab(player), player.game
    for keys, step in (("", 0), ("right right left", 1), ("return", 7), ("end", 15), ("home", 0)):
        player.keys(keys)
        assert (lab.playback.step, lab.playback.playing) == (step, False)
    player.keys("space +")
    player.wait(1)
    assert lab.playback.step == 8
    player.keys("l")
    assert (player.showing, player.game, player.position) == ("Play", before, (1, 2))


def test_the_timeline_can_be_dragged(player):
    lab = in_the_lab(player)
    track = next(spot.area for spot in player.app.canvas.hotspots if spot.drag)
    player.drag(track.center, (2000, 0))
    assert lab.playback.step == lab.playback.last_step


def test_changes_show_the_new_search_at_once_and_spare_the_game(player):
    lab = in_the_lab(player)
    player.keys("o")
    player.choose("4.  → Right")
    player.keys("return")
    assert (lab.study.found.pops, lab.playback.step) == (0, 7)
    player.drag(player.pixel(1, 5))
    assert not lab.study.found.solved
    player.drag(player.pixel(1, 7), player.pixel(3, 5))
    assert lab.study.found.path[-1].tolist() == [3, 5]
    player.keys("c right 3 right return")
    assert (lab.experiment.level.maze.start, lab.study.found.solved) == ((1, 2), False)
    assert player.game.level.maze == FORK


def test_you_be_the_solver(player):
    lab = in_the_lab(player)
    player.keys("y right right right")
    assert "so is Down" in lab.quiz.prompt
    player.keys("down down right right" + " backspace" * 4 + " right" * 4)
    assert (lab.quiz, player.app.toast.message[-1]) == (None, "1")


def test_every_generator_can_be_watched(player):
    lab, titles = in_the_lab(player), []
    player.keys("g")
    for _ in GENERATORS:
        titles.append(lab.study.title)
        player.keys("return right end tab")
    assert titles == [generator.title for generator in GENERATORS.values()]
    player.keys("g")
    assert lab.experiment.level.maze == FORK


def test_the_saved_trace_is_the_command_line_s(player, tmp_path, capsys):
    in_the_lab(player)
    player.keys("ctrl+s return")
    (tmp_path / "fork.txt").write_text(level_text(FORK))
    main(["solve", "fork.txt", "--format", "trace"])
    assert (tmp_path / "trace.txt").read_text() == capsys.readouterr().out


def test_a_race_and_a_replay_run_to_their_ends(player):
    in_the_lab(player)
    player.keys("v end")
    assert [each.title for each in player.app.screen.runners] == ["Backtracking", "Breadth-first"]
    player.keys("escape escape left")
    player.wait(0.5)
    player.win()
    player.choose("Replay beside the solver")
    player.keys("end")
    mine, _, shortest = player.app.screen.runners
    assert [dict(each.standings(0))["Steps"] for each in (mine, shortest)] == ["8", "6"]


def test_enter_leads_through_all_six_lessons(player):
    lab = in_the_lab(player)
    player.keys("k return")
    for number in range(6):
        assert lab.experiment.lesson == number
        player.keys("end return")
    assert player.showing == "Choice"
