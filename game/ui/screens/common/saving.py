"""Writing a user's file: asking for its name, and asking again before replacing another."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from platformdirs import user_documents_path

from game.catalogue.library import BUNDLED
from game.formats.writing import level_bytes, write_file
from game.language import _
from game.maze.grid import Maze, MazeError
from game.maze.progress import report
from game.ui.screen import Context
from game.ui.screens.common.files import tail_of
from game.ui.screens.common.menu import Choice, Item, Menu, picker
from game.ui.widgets.text_field import TextField

Saved = Callable[[Path], object]


def is_bundled(path: Path) -> bool:
    return path.resolve().is_relative_to(BUNDLED)


def save(ui: Context, path: Path, make: Callable[[], bytes], then: Saved, replace: bool) -> None:
    def write() -> bool:
        if is_bundled(path):
            raise MazeError(_("The bundled levels cannot be changed. Choose another folder."))
        if path.exists() and not replace:
            return False
        data = make()
        report(1, 1)  # the last chance to cancel
        if path.parent == ui.profile.my_mazes:
            path.parent.mkdir(parents=True, exist_ok=True)
        write_file(path, data, replace=replace)
        return True

    def finish(written: bool) -> None:
        if written:
            ui.toast.say(_("Saved as {path}").format(path=path))
            then(path)
        else:
            answers = [
                Item(_("Cancel")),
                Item(_("Replace"), partial(save, ui, path, make, then, True)),
            ]
            note = _("{name} exists. Its contents, layout and any extra lines would be lost.")
            ui.screens.open(
                Choice(ui, _("Replace the file?"), answers, note.format(name=path.name))
            )

    ui.jobs.run(_("Saving…"), write, finish)


def _remembering(ui: Context, then: Saved) -> Saved:
    def saved(path: Path) -> None:
        ui.profile.remember_file(path)
        then(path)

    return saved


def save_level(ui: Context, maze: Maze, path: Path, then: Saved, replace: bool) -> None:
    save(ui, path, partial(level_bytes, maze), _remembering(ui, then), replace)


def save_level_as(ui: Context, maze: Maze, then: Saved = lambda _path: None) -> None:
    name = maze.title or maze.code or "maze"
    ui.screens.open(
        SaveAs(ui, name, ".txt", partial(level_bytes, maze), _remembering(ui, then), level=True)
    )


class SaveAs(Menu):
    def __init__(
        self,
        ui: Context,
        name: str,
        suffix: str,
        make: Callable[[], bytes],
        then: Saved = lambda _path: None,
        level: bool = False,
    ) -> None:
        super().__init__(ui)
        self._suffix, self._make, self._then = suffix, make, then
        self._name = TextField(re.sub(r'[\\/:*?"<>|]', "_", name)[:60].lstrip(".~") + suffix)
        folders = {
            user_documents_path(): _("Documents"),
            Path.home(): _("Home folder"),
        }
        with suppress(FileNotFoundError):  # it may have been deleted
            folders[Path.cwd()] = _("Current folder")
        self._folders = {ui.profile.my_mazes: _("My mazes")} if level else {}
        self._folders |= {path: label for path, label in folders.items() if path.is_dir()}
        self._folder = next(iter(self._folders))

    def heading(self) -> str:
        return _("Save as")

    def note(self) -> str:
        return tail_of(self._folder)

    def items(self) -> list[Item]:
        return [
            Item(_("Name"), self._save, field=self._name),
            picker(_("Folder"), self._folders, self._folder, partial(setattr, self, "_folder")),
            Item(_("Save"), self._save),
        ]

    def _save(self) -> None:
        name = self._name.text.strip()
        if name:
            name += self._suffix * (not name.lower().endswith(self._suffix))
            path = Path.home() / name[2:] if name.startswith("~/") else self._folder / name
            save(self.ui, path, self._make, self._saved, replace=False)

    def _saved(self, path: Path) -> None:
        self.close()
        self._then(path)
