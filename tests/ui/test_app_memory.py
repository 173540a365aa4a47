"""What the loop has finished with is freed at once, with no help from the cycle collector."""

import gc
import weakref
from functools import partial
from threading import Event

import pytest

from game.maze.grid import MazeError
from game.ui.actions import Action
from game.ui.screen import Command, Screen
from game.ui.screens.common.files import FileList
from game.ui.screens.common.saving import SaveAs
from game.ui.screens.common.settings import KeysMenu, SettingsMenu
from game.ui.widgets.menu import Choice, Item, Prompt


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
        lambda app: Choice(app, "?", [Item("Yes", print)], shortcuts=[Command(Action.NEW, print)]),
        lambda app: Prompt(app, "?", "", print),
        lambda app: FileList(app, print),
        lambda app: SaveAs(app, "maze", ".txt", bytes),
    ],
)
def test_a_closed_screen_is_freed(player, make):
    player.app.open(make(player.app))
    screen = weakref.ref(player.app.screen)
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
    player.app.work("…", partial(work, load), lambda _result, load=load: None)
    job, load = player.app.progress.job, weakref.ref(load)
    if cancelled:
        player.app.cancel_work()
    go.set()
    job.finished(None)
    del job
    player.send()
    assert load() is None
    assert bool(player.app.toast.message) == (error is not None and not cancelled)
