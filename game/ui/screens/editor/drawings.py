"""The ways into the editor: a blank page, a level, a file or an unsaved drawing."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.catalogue.level import Level, Source, from_file
from game.editor.drawing import Drawing, blank
from game.language import _
from game.ui.app import App
from game.ui.screens.common.files import FileList
from game.ui.screens.common.new_maze import NewMaze
from game.ui.screens.common.saving import is_bundled
from game.ui.screens.editor.editor import Editor
from game.ui.widgets.chrome import notices_text
from game.ui.widgets.menu import Choice, Item


def open_editor(app: App, drawing: Drawing, theme: str = "classic") -> None:
    for screen in app.screens:
        if isinstance(screen, Editor):
            screen.close()
    app.open(Editor(app, drawing, theme, partial(new_drawing, app), partial(edit_file, app)))


def _begin(app: App, make: Callable[[], Drawing], theme: str = "classic") -> None:
    app.work(_("Making the maze…"), make, lambda drawing: open_editor(app, drawing, theme))


def _reopen(app: App, name: str) -> None:
    """The draft gets a new name, so that another window that has it open keeps its own."""
    draft = app.profile.drawings[name]

    def show(drawing: Drawing) -> None:
        open_editor(app, drawing)
        app.profile.forget_drawing(name)
        app.profile.keep_drawing(drawing)

    app.work(_("Making the maze…"), partial(Drawing, *draft, unsaved=True), show)


def _drawing_of(level: Level) -> Drawing:
    path = level.source.file if level.source else None
    writable = path and path.suffix.lower() != ".png" and not is_bundled(path)
    return Drawing(level.titled, path if writable else None)


def edit_level(app: App, level: Level) -> None:
    _begin(app, partial(_drawing_of, level), level.theme)
    if level.maze.notices:
        app.toast.say(notices_text(level.maze.notices))


def edit_file(app: App, path: Path) -> None:
    app.work(_("Making the maze…"), partial(from_file, Source(str(path))), partial(edit_level, app))


def draft_items(app: App) -> list[Item]:
    """The drawings that were never saved, newest first."""
    return [
        Item(
            maze.title or (path.name if path else "{}x{}".format(*maze.shape)),
            partial(_reopen, app, name),
            _("Unsaved drawing"),
        )
        for name, (maze, path) in reversed(app.profile.drawings.items())
    ]


def new_drawing(app: App) -> None:
    def from_level(make: Callable[[], Level]) -> None:
        _begin(app, lambda: Drawing(make().maze))

    app.screen.keep()  # so that the drawing in hand is listed
    answers = [
        *draft_items(app),
        Item(_("Blank"), partial(_begin, app, lambda: Drawing(blank()))),
        Item(_("From a new maze"), lambda: app.open(NewMaze(app, from_level))),
        Item(_("From a file"), lambda: app.open(FileList(app, partial(edit_file, app)))),
    ]
    app.open(Choice(app, _("Draw a maze"), answers))
