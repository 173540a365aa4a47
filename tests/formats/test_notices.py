import json
import pickle

import pytest

from game import MazeError, language
from game.cli import main
from game.formats.reading import parse_maze
from game.ui.widgets.chrome import notices_text

GUESSED = b"{9} 9 --x.\n0000\n0110\n0110\n0000\n"


def test_a_program_gets_strings_with_advice_and_the_window_gets_none():
    maze = pickle.loads(pickle.dumps(parse_maze(GUESSED, "m")))
    read = 'Read "0" as wall and "1" as floor.'
    advice = "If it is the other way round, use --no-invert."
    assert json.loads(json.dumps(maze.notices))[0] == f"{read} {advice}"
    assert notices_text(maze.notices) == f'{read} Skipped line 1 beside the grid: "{{9}} 9 --x.".'


def test_the_window_words_a_notice_in_the_language_of_the_moment():
    notices = parse_maze(b"0 0 1\n1 0 0\n1 1 0\n", "m").notices
    language.use("zh_Hans")
    assert notices_text(notices) == "假定起点是 0,0，出口是 2,2。"


def test_only_the_command_line_is_advised_of_options_in_an_error(tmp_path, capsys):
    text = "S 0 1\n1 0 S\n1 1 E\n"
    with pytest.raises(MazeError) as refusal:
        parse_maze(text, "m")
    assert str(refusal.value) == "m, line 2: there is a second start at 1,2"
    (tmp_path / "m").write_text(text)
    assert main(["solve", str(tmp_path / "m"), "--base", "1"]) == 2
    assert capsys.readouterr().err.endswith("at 2,3; choose one with --start\n")
