import json
import subprocess
import sys

import pytest
from pypdf import PdfReader

import game
from game.catalogue.library import BUNDLED
from game.cli import main

LOOPS, CORRIDOR = BUNDLED / "textbook" / "loops.txt", BUNDLED / "textbook" / "corridor.txt"
CLEW = [sys.executable, "-m", "game"]


@pytest.fixture
def clew(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("game.ui.launch.user_data_path", lambda *_, **__: tmp_path)

    def run(*arguments):
        try:
            status = main([*map(str, arguments)])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


def test_steps_are_the_final_stack_in_the_textbook_layout(clew):
    status, out, err = clew("solve", LOOPS, "--order", "ULRD", "--base", 1, "--format", "steps")
    lines = out.splitlines()
    assert (status, err, len(lines)) == (0, "", 19)
    assert [lines[0], *lines[7:10], lines[-1]] == [
        *("2,2   Down", "9,2   Right", "9,3   Right", "9,4   Up", "9,9   !")
    ]


def test_marked_shows_every_visited_tile(clew):
    assert clew("solve", CORRIDOR, "--format", "marked")[1].split("\n")[6] == "1 1 2 0 0 0 0 0 1 1"
    wandering = clew("solve", CORRIDOR, "--format", "marked", "--order", "RDLU")[1]
    assert wandering.split("\n")[6] == "1 1 2 2 2 2 2 2 1 1"


def test_json_has_every_field(clew):
    facts = json.loads(clew("solve", CORRIDOR, "--order", "RDLU", "--format", "json")[1])
    assert len(facts.pop("path")) == 10
    assert facts == {
        "rows": 10,
        "cols": 10,
        "open": 17,
        "start": [2, 0],
        "exits": [[9, 2]],
        "solved": True,
        "steps": 9,
        "pushes": 17,
        "pops": 7,
        "notices": [],
    }


def test_the_trace_is_the_one_worked_out_on_paper(clew, tmp_path):
    # Down comes before Right, so the solver tries the pocket under 1,2 and comes back.
    (tmp_path / "t.txt").write_text("1 1 1 1 1\n1 S 0 E 1\n1 1 0 1 1\n1 1 1 1 1\n")
    assert clew("solve", "t.txt", "--format", "trace")[1].splitlines() == [
        "1    push 1,1   depth 1",
        "2    push 1,2   depth 2",
        "3    push 2,2   depth 3",
        "4    pop  2,2   depth 2",
        "5    push 1,3   depth 3",
    ]
    assert clew("solve", "t.txt")[1].splitlines()[1::3] == [
        "# S . E #",
        "2 steps from 1,1 to 1,3 (4 pushes, 1 pops)",
    ]


def test_given_ends_count_from_the_base(clew):
    out = clew("solve", LOOPS, "--base", 1, "--start", "2,2", "--exit", "2,3", "--algorithm", "bfs")
    assert "1 steps from 2,2 to 2,3" in out[1]


@pytest.mark.parametrize("report", ["picture", "steps", "marked", "trace", "json"])
def test_no_way_out_is_status_1_and_says_if_inverting_helps(clew, tmp_path, report):
    (tmp_path / "t.txt").write_text("S 1 1\n0 0 1\n1 1 E\n")
    status, _, err = clew("solve", "t.txt", "--format", report)
    assert (status, "--invert" in err) == (1, True)
    assert clew("solve", "t.txt", "--invert")[0] == 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("solve missing.txt", "missing.txt"),
        ("play missing.txt", "missing.txt"),
        ("solve empty.txt", "empty"),
        ("lab ragged.txt", "line 2"),
        ("edit ragged.txt", "line 2"),
        ("solve good.txt --start 0,0", "inside a wall"),
        ("solve good.txt --start here", "row,col"),
        ("solve good.txt --order UP", "once each"),
        ("generate --size 21", "such as 21x41"),
        ("generate --size 99999x99999", "8192"),
        ("generate --loops nan", "from 0 to 1"),
        ("generate --code nonsense", "not a maze code"),
        ("generate --code 9x9-a --loops 0.1", "--loops"),
        ("generate --seed a -o nowhere/m.txt", "cannot write"),
        ("play --size 9x9 --start 1,1", "needs a file"),
        ("play good.txt --size 9x9", "not both"),
        ("print --count 0 -o b.pdf", "1 to"),
        ("print --pack moon -o b.pdf", "garden"),
        ("print --size 999x999 -o b.pdf", "pencil"),
        ("print -o b.doc", ".pdf"),
    ],
)
def test_bad_input_is_one_line_and_status_2(clew, tmp_path, arguments, cause):
    (tmp_path / "empty.txt").touch()
    (tmp_path / "ragged.txt").write_text("1 1 1 1\n1 0 1\n1 0 0 1\n1 1 1 1\n")
    (tmp_path / "good.txt").write_bytes(LOOPS.read_bytes())
    status, out, err = clew(*arguments.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_generate_writes_a_plain_file_and_never_overwrites_unasked(clew, tmp_path):
    status, _, err = clew("generate", "--size", "6x9", "-o", "m.txt")
    first = (tmp_path / "m.txt").read_text()
    assert (status, "7x9" in err, set(first)) == (0, True, set("01 \n"))
    assert clew("generate", "--code", err.split()[-1])[1] == first
    assert clew("generate", "-o", "m.txt")[0] == 2
    assert (tmp_path / "m.txt").read_text() == first
    assert clew("generate", "--seed", "a", "-o", "m.txt", "--force")[0] == 0
    assert game.read_maze(tmp_path / "m.txt") == game.generate(21, 41, "a")


def test_generate_fills_a_word(clew):
    assert clew("generate", "--text", "Hi", "--seed", "a", "-o", "m.txt")[0] == 0
    assert clew("solve", "m.txt")[::2] == (0, "")


def test_print_makes_a_book_whose_codes_can_be_played(clew):
    assert clew("print", "--count", 3, "--size", "11x11", "--seed", "a", "-o", "b.pdf")[0] == 0
    assert "11x11-a" in "".join(page.extract_text() for page in PdfReader("b.pdf").pages)


def test_standard_input_and_a_closed_pipe():
    with subprocess.Popen(
        [*CLEW, "solve", "-", "--format", "trace"],
        **dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE),
    ) as process:
        level = subprocess.check_output([*CLEW, "generate", "--size", "301x301", "--seed", "a"])
        process.stdin.write(level)
        process.stdin.close()
        assert process.stdout.readline().startswith(b"1    push 1,1")
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_messages_count_from_the_base_too(clew, tmp_path):
    assert "start 1,1 is inside" in clew("solve", LOOPS, "--base", 1, "--start", "1,1")[2]
    (tmp_path / "t.txt").write_text("0 0 1\n1 0 0\n1 1 0\n")
    assert "start 1,1 and the exit 3,3" in clew("solve", "t.txt", "--base", 1)[2]


def test_a_damaged_save_is_told_of_even_if_no_window_opens(clew, tmp_path):
    (tmp_path / "progress.sqlite").write_text("junk" * 100)
    assert "set aside" in clew("play", "missing.txt")[2]
