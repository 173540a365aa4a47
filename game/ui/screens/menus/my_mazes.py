"""The levels that the player has saved, and the drawings that they have not."""

from contextlib import suppress
from functools import partial

from game.language import _
from game.ui.app import App
from game.ui.screens.common.files import listing, tail_of
from game.ui.screens.editor.drawings import draft_items, new_drawing
from game.ui.screens.play.play import open_file
from game.ui.widgets.menu import Item, Menu


class MyMazes(Menu):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._files = []
        with suppress(OSError):  # the folder is made by the first save
            self._files += [path for path in sorted(app.profile.saved_files) if path.is_file()]
            self._files += listing(app.profile.my_mazes)[1]

    def heading(self) -> str:
        return _("My mazes")

    def note(self) -> str:
        return tail_of(self.app.profile.my_mazes)

    def items(self) -> list[Item]:
        return [
            *draft_items(self.app),
            *(Item(path.stem, partial(open_file, self.app, path)) for path in self._files),
            Item(_("Draw a maze"), self.closing(partial(new_drawing, self.app))),
        ]
