"""Files with a Rules line, as people type and save them."""

from dataclasses import replace
from pathlib import Path

import pytest

from game.formats.reading import parse_maze
from game.formats.writing import level_text, level_writer
from game.maze.grid import MazeError
from tests.mazes import puzzle

POND = replace(puzzle("keys ice", "11111", "1S~a1", "1~0A1", "111E1"), title="冰冻的池塘")
TEXT = level_text(POND)
WIDE = {code: code + 0xFEE0 for code in range(0x21, 0x7F)} | {0x20: 0x3000}
AS_CSV = TEXT.replace("池塘", "池塘,,,,").replace(" ", ",").replace("Rules:,keys,ice", "{}")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
@pytest.mark.parametrize(
    "text",
    [
        TEXT.replace("\n", "\r\n"),
        TEXT.replace("\n", " \r"),
        TEXT.replace(" ", "\t"),
        TEXT.replace("\n", "\n\n"),
        TEXT.translate(WIDE),
        TEXT.replace("Rules: keys ice", "RULES：Ice，KEYS"),
        TEXT.replace("Rules: keys ice", "\u3000rules : keys + ice"),
        TEXT.replace("Rules: keys ice", "Rules: Keys and ice."),
        TEXT.replace("Rules: keys ice", "Rules: keys/ice"),
        TEXT.replace("0", "0.0").replace("1", "1.0"),
        TEXT.replace("0", "FALSE").replace("1", "1.000e+00"),
        AS_CSV.format('"Rules: keys, ice",,,,'),
        AS_CSV.format("Rules:,keys,ice,,").replace(",", ";"),
        AS_CSV.format("Rules: keys ice,,,,").replace("\n", "\n,,") + "\n",
    ],
)
def test_it_is_the_same_level_however_it_was_saved(text, encoding):
    maze = parse_maze(text.encode(encoding), "")
    assert (maze, maze.notices) == (POND, ())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Rule: ice/S ~ E", "line 1: write this line as Rules: ice"),
        ("Pond/# rules = Keys, ice/S a E", "line 2: write this line as Rules: keys ice"),
        ("规则：minotaur/S T E", "line 1: write this line as Rules: minotaur"),
        ("1 1 1/Rules: ice/S ~ E", "line 2: the Rules line belongs above the grid"),
        ("S ~ E/Rules: ice", "line 2: the Rules line belongs above the grid"),
        ("Rules:/S ~ a E", "line 1: write this line as Rules: keys ice"),
        ("1 1 1 1/S a A E/1 1 1 1", 'line 2: .* "a" at 1,1; .* write "Rules: keys" above the grid'),
        ("规则：冰/1 1 1 1 1/S 0 ~ 0 E/1 1 1 1 1", 'write "Rules: ice" above the grid'),
        ("1 1 1 1 1/S a 0 * E/1 1 1 1 1", '"a" at 1,1$'),
        ("Rules: ice/Level 1/S ~ E/1 1 1", 'line 2: "Level 1" is not a row; write the title'),
        ("Rules: ice/Rules: keys/S ~ E/1 1 1", "line 2: .* then one Rules line"),
        ("Rules: ice/S ~ E/1 1 1/by Maya", 'line 4: "by Maya" is not a row'),
        ("Rules: ice/S ~ E/1 01 1", 'line 3: "01" at 1,1 is not one symbol'),
        ("Rules: ice/S ~ E/1 2.0 1", 'line 3: "2.0" at 1,1'),
        ("Rules: minotaur/1 E 1 1 1/1 S 0 M 1", "exactly one T"),
        ("Rules: ice/S,,E/1,,1", "line 2: this row has an empty cell"),
        ("Rules: ice/1 1 1/S~ E/1 1 1", 'line 3: .* "S~" is not one symbol'),
        ("Rules: arrows/S V E", r'"V" at 0,1; this level can have 0 1 M - \| S E \^ v < >'),
        ("Rules: ice/S ~ E/0 S 0", 'line 3: "S" at 1,1: .* one S'),
        ("Rules: minotaur/1 E 1 1 1/1 S T 0 1", 'line 3: "T" at 1,2: .* in rooms'),
        ("Rules: minotaur/1 E 1 1 1/1 S M T 1", 'line 3: "M" at 1,2'),
        ("Rules: minotaur/1 E 1 1 1 1/1 S 0 T 0 T", 'line 3: "T" at 1,5: .* exactly one'),
        ("Rules: minotaur/E 1 1 1 1/1 S 0 T 1", 'line 2: "E" at 0,0'),
        ("Rules: ice/S E" + " ~" * 300, "line 2: .* at most 255 tiles"),
        ("Rules: ice/S E" + "/" * 3_000_000, "too large for a level with rules"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_is_named_with_its_place(text, message):
    with pytest.raises(MazeError, match=message):
        parse_maze(text.replace("/", "\n").encode(), "")


@pytest.mark.parametrize("title", ["Rule: ice", "S ~ E", "Ｒｕｌｅｓ: ice", "Rules: be quick"])
def test_a_title_that_looks_like_part_of_a_level_reads_back(title):
    for maze in (POND, replace(POND, rules=(), symbols={})):
        assert parse_maze(level_text(replace(maze, title=title)), "") == replace(maze, title=title)


def test_each_kind_of_file_holds_the_rules_or_refuses():
    maze = replace(POND, title="")
    for name in ("a.txt", "a.csv", "a.tsv"):
        assert parse_maze(level_writer(Path(name))(maze), name) == maze
    for name in ("a.json", "a.png"):
        with pytest.raises(MazeError, match="cannot hold rules"):
            level_writer(Path(name))(maze)


@pytest.mark.parametrize("rules", [(), ("keys",), ("keys", "ice", "thread")])
def test_what_could_not_be_read_again_is_not_written(rules):
    with pytest.raises(MazeError, match="rule"):
        level_text(replace(POND, rules=rules))
