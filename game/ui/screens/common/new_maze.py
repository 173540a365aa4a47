"""The menu that makes a new maze: by difficulty, by size and seed, or from a code."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from game.catalogue import library
from game.catalogue.grades import graded
from game.catalogue.level import Level
from game.language import _
from game.maze.difficulty import GRADES, Grade
from game.maze.generators import GENERATORS
from game.maze.grid import MazeError
from game.maze.recipe import Recipe, parse_size, short_seed
from game.ui.screen import Context
from game.ui.screens.common.menu import Item, Menu, Prompt, cycled, picker, switch
from game.ui.theme import load_theme, theme_names
from game.ui.widgets.text_field import TextField

SHARES = (0, 0.05, 0.1, 0.2, 0.3, 0.5, 1)
MONSTERS = (0, 1, 2, 3, 5, 8, 12, 20, 50)
GRADE_SIZES = {"{}x{}".format(*grade.size): grade for grade in GRADES}
SIZES = [*GRADE_SIZES, "101x101", "201x301", "501x501", "1001x1001", "4001x4001"]


def size_item(field: TextField, accept: Callable[[], object]) -> Item:
    return Item(
        _("Rows x columns"), accept, "", lambda by: field.set(cycled(SIZES, field.text, by)), field
    )


class SizePrompt(Prompt):
    def __init__(self, ui: Context, size: str, then: Callable[[str], object]) -> None:
        super().__init__(ui, _("Size"), size, then)

    def items(self) -> list[Item]:
        return [size_item(self.answer, self.accept), Item(_("OK"), self.accept)]


class NewMaze(Menu):
    def __init__(self, ui: Context, use: Callable[[Callable[[], Level]], object]) -> None:
        super().__init__(ui)
        self._use = use
        self._size = TextField(SIZES[1])
        self._seed = TextField(placeholder=_("any word, or empty"))
        self._code = TextField(placeholder=_("such as 21x41-kitchen"))
        self._recipe = Recipe(5, 5, "")
        self._look = "classic"

    def heading(self) -> str:
        return _("New maze")

    @property
    def _grade(self) -> Grade | None:
        """A size or seed of the player's own leaves nothing to choose a difficulty with."""
        return None if self._seed.text.strip() else GRADE_SIZES.get(self._size.text)

    def _set_grade(self, grade: Grade | None) -> None:
        self._size.set(next(size for size, each in GRADE_SIZES.items() if each == grade))
        self._seed.set("")

    def _set(self, name: str, value: Any) -> None:
        self._recipe = replace(self._recipe, **{name: value})

    def items(self) -> list[Item]:
        recipe, shares = self._recipe, {share: f"{share:.0%}" for share in SHARES}
        grades: dict[Grade | None, str] = {grade: _(grade.name) for grade in GRADES}
        difficulty = picker(_("Difficulty"), grades, self._grade, self._set_grade)
        generators = {name: _(generator.title) for name, generator in GENERATORS.items()}
        looks = {name: _(load_theme(name).title) for name in theme_names() if name != "contrast"}
        counts = {count: str(count) for count in MONSTERS}
        return [
            Item(_("Make it"), self._make),
            difficulty if self._grade else replace(difficulty, value=_("Your own")),
            size_item(self._size, self._make),
            Item(_("Seed"), self._make, field=self._seed),
            picker(_("Generator"), generators, recipe.algorithm, partial(self._set, "algorithm")),
            picker(_("Loops"), shares, recipe.loops, partial(self._set, "loops")),
            picker(_("Bridges"), shares, recipe.bridges, partial(self._set, "bridges")),
            picker(_("Monsters"), counts, recipe.monsters, partial(self._set, "monsters")),
            switch(_("Darkness"), recipe.dark, partial(self._set, "dark")),
            picker(_("Look"), looks, self._look, partial(setattr, self, "_look")),
            Item(_("Or a maze code"), self._make, field=self._code),
        ]

    def _make(self) -> None:
        grade, look = self._grade, self._look
        try:
            if self._code.text.strip():
                recipe, grade = Recipe.from_code(self._code.text), None
            else:
                rows, cols = parse_size(self._size.text)
                seed = short_seed(self._seed.text.strip() or None)
                recipe = replace(self._recipe, rows=rows, cols=cols, seed=seed)
        except MazeError as error:
            self.ui.toast.say(str(error))
            return
        self.close()
        self._use(lambda: library.generated(graded(recipe, grade) if grade else recipe, look))
