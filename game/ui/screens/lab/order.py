"""Choosing the order in which a solver tries the four directions."""

from collections.abc import Callable
from functools import partial

from game.language import _
from game.maze.directions import parse_order
from game.ui.screen import Context
from game.ui.screens.common.menu import Item, Menu


class OrderMenu(Menu):
    def __init__(self, ui: Context, order: str, use: Callable[[str], object]) -> None:
        super().__init__(ui)
        self._order, self._use = order, use

    def heading(self) -> str:
        return _("Order")

    def note(self) -> str:
        return _("Choose a direction to try it first.")

    def _put_first(self, letter: str) -> None:
        self._order, self.focus = letter + self._order.replace(letter, ""), 4
        self._use(self._order)

    def items(self) -> list[Item]:
        ways = zip(self._order, parse_order(self._order), strict=True)
        rows = (
            Item(f"{number}.  {way.arrow} {way.word}", partial(self._put_first, letter))
            for number, (letter, way) in enumerate(ways, 1)
        )
        return [*rows, Item(_("OK"), self.close)]
