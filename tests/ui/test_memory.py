"""What is left behind is freed at once. The cycle collector comes too seldom for large mazes."""

import gc
import weakref

import pytest

import game
from game.maze.tilings.square import SquareTiling

VISITS = {
    "play": "right down",
    "hint": "h h shift+h h",
    "keys": "? escape",
    "pause": "escape escape",
    "print": "ctrl+p escape ctrl+s escape ctrl+o escape",
    "editor": "e escape",
    "test-play": "e t h t escape",
    "drawing": "e right space u escape down down return",
    "editor's menus": "e ? escape n escape ctrl+p escape escape",
    "editor's prompts": "e f2 escape r escape escape",
    "lab": "l right tab g escape",
    "race": "l v tab escape escape",
}


@pytest.fixture
def graphs(monkeypatch):
    """Every tiling that is alive. All that is large refers to one."""
    alive, make = weakref.WeakSet(), SquareTiling.__init__
    monkeypatch.setattr(
        SquareTiling, "__init__", lambda self, tiles: alive.add(self) or make(self, tiles)
    )
    gc.disable()
    yield alive
    gc.enable()


def alive_after_each_of_three(player, graphs, visit):
    player.play(game.generate(9, 15, "a"))
    for _ in range(3):
        visit()
        player.keys("n")
        assert player.showing == "Play"
        yield sum(tiling.maze_shape == (9, 15) for tiling in graphs)


@pytest.mark.parametrize("visit", VISITS)
def test_mazes_that_were_left_do_not_pile_up(player, graphs, visit):
    counts = [*alive_after_each_of_three(player, graphs, lambda: player.keys(VISITS[visit]))]
    assert counts == counts[:1] * 3


def test_nor_do_those_that_were_won_and_replayed(player, graphs):
    def win_and_replay():
        player.win()
        player.choose("Replay beside the solver")
        player.keys("end escape")

    assert [*alive_after_each_of_three(player, graphs, win_and_replay)] == [1] * 3
