import pytest

from game import Maze, MazeError, language, read_maze
from game.catalogue.level import Source, from_file
from game.formats.reading import parse_maze
from game.storage.saves import SavedGame, game_entry, game_from

GRID = "1 1 1 1 1\n1 0 0 0 1\n1 0 1 0 1\n1 1 1 1 1\n"
MAZE = parse_maze(GRID, "")


@pytest.mark.parametrize(
    ("spoken", "encoding", "title"),
    [
        ("zh_Hans", "gbk", "简单"),
        ("zh_Hant", "big5", "測試"),
        ("en", "cp1252", "château"),
        ("en", "cp1252", "Maya’s maze"),
        ("en", "gbk", "迷宫"),
        ("zh_Hant", "utf-8", "château 简单"),
        ("zh_Hans", "utf-16", "château 測試"),
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_the_language_settles_a_short_title(spoken, encoding, title, newline):
    language.use(spoken)
    data = f"{title}\n{GRID}".replace("\n", newline).encode(encoding)
    assert parse_maze(data, "") == Maze(MAZE.tiles, MAZE.start, MAZE.exits, title)


@pytest.mark.parametrize("spoken", language.LANGUAGES)
@pytest.mark.parametrize(
    ("encoding", "title"),
    [("big5", "我的第一個迷宮"), ("gbk", "我的第一个迷宫"), ("gbk", "No.1 简单的迷宫")],
)
def test_a_long_title_reads_alike_in_every_language(spoken, encoding, title):
    language.use(spoken)
    assert parse_maze(f"{title}\n{GRID}".encode(encoding), "").title == title


def test_the_library_reads_a_short_title_in_the_language_of_the_system(monkeypatch):
    monkeypatch.setattr(language, "_current", None)
    monkeypatch.setenv("LANGUAGE", "zh_CN")
    assert parse_maze(f"简单\n{GRID}".encode("gbk"), "").title == "简单"


@pytest.mark.parametrize("spoken", language.LANGUAGES)
@pytest.mark.parametrize("encoding", ["gb18030", "big5", "utf-16"])
@pytest.mark.parametrize("title", ["", "第一關\n"])
@pytest.mark.parametrize("symbols", ["10", "■□", "█\u3000"])
def test_the_grid_is_the_same_in_every_language(spoken, encoding, title, symbols):
    language.use(spoken)
    text = title + GRID.translate(str.maketrans("10", symbols, " "))
    assert parse_maze(text.encode(encoding), "").tiles.tolist() == MAZE.tiles.tolist()


def test_a_given_encoding_holds_when_the_file_is_read_again(tmp_path):
    path = tmp_path / "m.txt"
    path.write_bytes(f"Замок\n{GRID}".encode("cp1251"))
    assert read_maze(path, encoding="cp1251").title == "Замок"
    level = from_file(Source(str(path), encoding="cp1251"))
    again = level.reread(), level.reread(swap_wall_and_floor=True), level.with_ends_swapped()
    assert [each.title for each in again] == ["Замок"] * 3


@pytest.mark.parametrize(
    ("encoding", "cause"),
    [
        ("utf-8", "not in"),
        ("utf-16", "not in"),
        *((name, "no encoding") for name in ("x", "hex", "")),
    ],
)
def test_a_wrong_encoding_is_refused(encoding, cause):
    with pytest.raises(MazeError, match=cause):
        parse_maze(f"简单\n{GRID}".encode("gbk"), "", encoding=encoding)


def test_a_saved_game_keeps_its_encoding(tmp_path):
    (tmp_path / "m.txt").write_text(GRID)
    source = Source(str(tmp_path / "m.txt"), encoding="cp1251")
    saved = SavedGame(from_file(source))
    assert game_from(game_entry(saved)).level.source == source
