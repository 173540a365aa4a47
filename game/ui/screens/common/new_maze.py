"""The menu that makes a new maze: by rules and difficulty, by size and seed, or from a code."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from game.catalogue import library
from game.catalogue.level import Level
from game.language import _
from game.maze.difficulty import GRADES
from game.maze.generators import GENERATORS
from game.maze.grid import MazeError
from game.maze.makers.sizes import LARGEST_SQUARE, SHORTEST_SIDE
from game.maze.recipe import DIFFICULTIES, Recipe, options_barred_by, parse_size, short_seed
from game.maze.rules.table import RULES, combinations
from game.ui.screen import Context
from game.ui.screens.common.menu import Item, Menu, Prompt, cycled, picker
from game.ui.theme import load_theme, theme_names
from game.ui.widgets.text_field import TextField

SHARES = (0, 0.05, 0.1, 0.2, 0.3, 0.5, 1)
MONSTERS = (0, 1, 2, 3, 5, 8, 12, 20, 50)
GRADE_SIZES = {"{}x{}".format(*grade.size): grade.name.lower() for grade in GRADES}
SIZES = [*GRADE_SIZES, "101x101", "201x301", "501x501", "1001x1001", "4001x4001"]


def size_item(field: TextField, accept: Callable[[], object], sizes: list[str] = SIZES) -> Item:
    return Item(
        _("Rows x columns"), accept, "", lambda by: field.set(cycled(sizes, field.text, by)), field
    )


class SizePrompt(Prompt):
    def __init__(self, ui: Context, size: str, then: Callable[[str], object]) -> None:
        super().__init__(ui, _("Size"), size, then)

    def items(self) -> list[Item]:
        return [size_item(self.answer, self.accept), Item(_("OK"), self.accept)]


def _rules_title(rules: tuple[str, ...]) -> str:
    return " + ".join(_(RULES[name].title) for name in rules) or _("No rules")


def _usual_size(rules: tuple[str, ...], difficulty: str) -> str:
    return "{}x{}".format(*Recipe.sized(None, "", rules=rules, difficulty=difficulty).shape)


class NewMaze(Menu):
    def __init__(
        self, ui: Context, use: Callable[[Callable[[], Level]], object], like: Level | None = None
    ) -> None:
        """Opened from a puzzle, it starts with its rules, and its grade if it was made to one."""
        super().__init__(ui)
        self._use = use
        self._size = TextField(SIZES[1])
        self._seed = TextField(placeholder=_("any word, or empty"))
        self._code = TextField(placeholder=_("such as 21x41-kitchen"))
        self._rules: tuple[str, ...] = ()
        self._chosen_difficulty = "medium"
        self._options: dict[str, Any] = {
            "algorithm": "backtrack",
            "loops": 0,
            "bridges": 0,
            "monsters": 0,
            "dark": False,
        }
        self._look = "classic"
        if like and like.maze.rules:
            self._set_rules(like.maze.rules)
            self._set_difficulty(like.recipe.difficulty if like.recipe else None)

    def heading(self) -> str:
        return _("New maze")

    @property
    def _difficulty(self) -> str | None:
        """For a plain maze, a size or seed of the player's own leaves nothing to choose it with."""
        if self._rules:
            return self._chosen_difficulty
        return None if self._seed.text.strip() else GRADE_SIZES.get(self._size.text)

    def _set_difficulty(self, difficulty: str | None) -> None:
        self._chosen_difficulty = difficulty or self._chosen_difficulty
        self._size.set(_usual_size(self._rules, self._chosen_difficulty))
        if not self._rules:
            self._seed.set("")

    def _set_rules(self, rules: tuple[str, ...]) -> None:
        """The size follows, and so does the look unless the player has chosen one."""
        if self._look == library.theme_for(self._rules):
            self._look = library.theme_for(rules)
        self._chosen_difficulty = self._difficulty or self._chosen_difficulty
        self._rules = rules
        self._size.set(_usual_size(rules, self._chosen_difficulty))

    def _sizes(self) -> list[str]:
        if not self._rules:
            return SIZES
        sides = range(SHORTEST_SIDE, LARGEST_SQUARE + 1, 2)
        usual = [_usual_size(self._rules, difficulty) for difficulty in DIFFICULTIES]
        return sorted({*usual, *(f"{side}x{side}" for side in sides)}, key=parse_size)

    def _option_items(self) -> Iterator[Item]:
        """One that the rules bar keeps its row, so that nothing moves under the pointer."""
        shares = {share: f"{share:.0%}" for share in SHARES}
        generators = {name: _(generator.title) for name, generator in GENERATORS.items()}
        choices: dict[str, tuple[str, dict[Any, str]]] = {
            "algorithm": (_("Generator"), generators),
            "loops": (_("Loops"), shares),
            "bridges": (_("Bridges"), shares),
            "monsters": (_("Monsters"), {count: str(count) for count in MONSTERS}),
            "dark": (_("Darkness"), {False: _("Off"), True: _("On")}),
        }
        for name, (label, values) in choices.items():
            if name in options_barred_by(self._rules):
                yield Item(label, value=_("Not with these rules"))
            else:
                pick = partial(self._options.__setitem__, name)
                yield picker(label, values, self._options[name], pick)

    def items(self) -> list[Item]:
        grades: dict[str | None, str] = {
            name: _(grade.name) for name, grade in zip(DIFFICULTIES, GRADES, strict=True)
        }
        difficulty = picker(_("Difficulty"), grades, self._difficulty, self._set_difficulty)
        rules = {each: _rules_title(each) for each in ((), *combinations())}
        looks = {name: _(load_theme(name).title) for name in theme_names() if name != "contrast"}
        return [
            Item(_("Make it"), self._make),
            difficulty if self._difficulty else replace(difficulty, value=_("Your own")),
            picker(_("Rules"), rules, self._rules, self._set_rules),
            size_item(self._size, self._make, self._sizes()),
            Item(_("Seed"), self._make, field=self._seed),
            *self._option_items(),
            picker(_("Look"), looks, self._look, partial(setattr, self, "_look")),
            Item(_("Or a maze code"), self._make, field=self._code),
        ]

    def _recipe(self) -> Recipe:
        if self._code.text.strip():
            return Recipe.from_code(self._code.text)
        size = None if self._difficulty and not self._rules else parse_size(self._size.text)
        seed = short_seed(self._seed.text.strip() or None)
        barred = options_barred_by(self._rules)
        options = {name: value for name, value in self._options.items() if name not in barred}
        return Recipe.sized(size, seed, rules=self._rules, difficulty=self._difficulty, **options)

    def _make(self) -> None:
        try:
            recipe = self._recipe()
        except MazeError as error:
            self.ui.toast.say(str(error))
            return
        look = None if self._look == library.theme_for(self._rules) else self._look
        self.close()
        self._use(partial(library.generated, recipe, look))
