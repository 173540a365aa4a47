"""Opens the window on the screen that a command asks for."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from platformdirs import user_data_path

from game.maze.recipe import Recipe
from game.play import library
from game.play.drawing import Drawing, blank
from game.play.level import Level
from game.ui.app import App
from game.ui.screens.drawings import edit_level, open_editor
from game.ui.screens.home import Home
from game.ui.screens.lab import open_lab
from game.ui.screens.play import start_level


def new_app(folder: Path | None = None) -> App:
    app = App(folder or user_data_path("clew", appauthor=False))
    app.open(Home(app))
    return app


def _run(begin: Callable[[App], object]) -> int:
    app = new_app()
    begin(app)
    app.run()
    return 0


def menu() -> int:
    return _run(lambda _app: None)


def play(what: Level | Recipe | None) -> int:
    def level(app: App) -> Level:
        if isinstance(what, Recipe):
            return library.generated(what)
        return what or library.first_unsolved(app.profile.records)

    return _run(lambda app: start_level(app, partial(level, app)))


def lab(level: Level | None, order: str, base: int) -> int:
    return _run(lambda app: open_lab(app, level, order, base))


def edit(what: Level | Path | None) -> int:
    """A path is a file that does not exist yet."""
    if isinstance(what, Level):
        return _run(lambda app: edit_level(app, what))
    return _run(lambda app: open_editor(app, Drawing(blank(), what)))
