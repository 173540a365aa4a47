"""Choosing the rules of a drawing. Nothing changes until the menu closes."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.editor.pen import symbol_tools
from game.language import _
from game.maze.rules.table import RULES
from game.ui.board.symbols import symbol_shapes
from game.ui.canvas import Canvas
from game.ui.screen import Context
from game.ui.screens.common.menu import Item, Menu, switch


class RulesMenu(Menu):
    picture_height = 112

    def __init__(
        self, ui: Context, names: tuple[str, ...], use: Callable[[set[str]], object]
    ) -> None:
        super().__init__(ui)
        self._chosen, self._use = {*names}, use

    def heading(self) -> str:
        return _("Rules")

    def note(self) -> str:
        return _("Keys, arrows and ice can share a level. The others each need their own.")

    def items(self) -> list[Item]:
        switches = (
            switch(_(rule.title), name in self._chosen, partial(self._switch, name))
            for name, rule in RULES.items()
        )
        return [*switches, Item(_("OK"), self.close)]

    def _switch(self, name: str, on: bool) -> None:
        others = self._chosen - {name}
        fitting = {other for other in others if RULES[other].combines and RULES[name].combines}
        self._chosen = fitting | {name} if on else others

    def close(self) -> None:
        super().close()
        self._use(self._chosen)

    def draw_picture(self, canvas: Canvas, area: FRect) -> None:
        """The rule in focus: its symbols, and its sentence."""
        for name in [*RULES][self.focus : self.focus + 1] or sorted(self._chosen)[:1]:
            for number, symbol in enumerate(symbol_tools([name])):
                tile = FRect(area.left + 46 * number, area.top, 40, 40)
                canvas.box(tile, canvas.theme.floor)
                canvas.picture(symbol_shapes(symbol, canvas.theme), tile.center, 36)
            words = FRect(area.left, area.top + 46, area.width, area.height - 50)
            canvas.paragraph(_(RULES[name].sentence), words)
