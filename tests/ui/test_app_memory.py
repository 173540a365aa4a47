"""What the loop has finished with is freed at once, with no help from the cycle collector."""

import gc
import weakref
from functools import partial
from threading import Event

import pytest

from game.maze.grid import MazeError
from game.ui.actions import Action
from game.ui.command import Command
from game.ui.screen import Screen
from game.ui.screens.common.files import FileList
from game.ui.screens.common.menu import Choice, Item, Prompt
from game.ui.screens.common.saving import SaveAs
from game.ui.screens.common.settings import KeysMenu, SettingsMenu
from tests.mazes import FORK


@pytest.fixture(autouse=True)
def no_collector():
    gc.disable()
    yield
    gc.enable()


class Dial(Screen):
    """Its hotspot refers to its canvas."""

    def draw(self, canvas):
        canvas.draggable(canvas.area, lambda _point: (self, canvas))


@pytest.mark.parametrize(
    "make",
    [
        Dial,
        SettingsMenu,
        KeysMenu,
        lambda ui: Choice(ui, "?", [Item("Yes", print)], shortcuts=[Command(Action.NEW, print)]),
        lambda ui: Prompt(ui, "?", "", print),
        lambda ui: FileList(ui, print),
        lambda ui: SaveAs(ui, "maze", ".txt", bytes),
    ],
)
def test_a_closed_screen_is_freed(player, make):
    player.ui.screens.open(make(player.ui))
    screen = weakref.ref(player.screen)
    player.drag((1, 1), (2, 2))
    player.keys("escape")
    assert screen() is None


class Load:
    pass


@pytest.mark.parametrize("cancelled", [False, True])
@pytest.mark.parametrize("error", [None, MazeError, OSError, MemoryError])
def test_work_is_freed_however_it_ends(player, error, cancelled):
    def work(load):
        go.wait()
        if error:
            raise error("no")
        return load

    go, load = Event(), Load()
    player.ui.jobs.run("…", partial(work, load), lambda _result, load=load: None)
    job, load = player.ui.jobs.progress.job, weakref.ref(load)
    if cancelled:
        player.app.router.cancel_work()
    go.set()
    job.finished(None)
    del job
    player.send()
    assert load() is None
    assert bool(player.ui.toast.message) == (error is not None and not cancelled)


def test_a_window_that_has_shut_down_frees_its_game(player):
    player.play(FORK)
    player.keys("right")
    game = weakref.ref(player.game)
    player.restart()
    assert game() is None
