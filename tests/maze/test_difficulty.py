"""Levels with rules are rated by what makes them hard."""

from game.maze.difficulty import survey
from game.maze.tilings.square import SquareTiling
from tests.mazes import puzzle


def cut_off(maze):
    return SquareTiling(maze.tiles).positions(survey(maze).unreachable).tolist()


def test_length_alone_is_no_difficulty():
    assert survey(puzzle("keys", "Sa" + "0" * 36 + "AE"))[:2] == (39, 2)
    assert survey(puzzle("thread", "S*0", "000", "00E")).difficulty < 10


def test_a_tempting_move_that_loses_counts_for_more_than_one_that_can_be_walked_back():
    def with_short_cut(tile):
        return survey(puzzle("arrows", f"0S{tile}00001E", "011111110", "000000000"))

    assert with_short_cut(">").par == with_short_cut("0").par
    assert with_short_cut(">").difficulty > with_short_cut("0").difficulty > 0


def test_what_the_rules_keep_the_hero_from_is_cut_off():
    assert cut_off(puzzle("keys", "aASE")) == [[0, 0], [0, 1]]
    assert cut_off(puzzle("ice", "S~~E", "1~11")) == [[1, 1]]
    assert cut_off(puzzle("minotaur", "1111111", "1T1S0E1", "1111111")) == [[1, 1]]
    assert survey(puzzle("arrows", "S<E"))[:2] == (None, 0)
