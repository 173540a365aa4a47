"""How messages are worded: in which language, and whether rows count from 0 or 1."""

import gettext
import os
from collections.abc import Iterable
from importlib.resources import files

LANGUAGES = {"en": "English", "zh_Hans": "简体中文", "zh_Hant": "繁體中文"}

_catalogue = gettext.NullTranslations()
_base = 0


def _(message: str) -> str:
    """The message in the current language."""
    return _catalogue.gettext(message)


def later(message: str) -> str:
    """Mark a message that `_` translates when it is shown."""
    return message


def use(language: str) -> None:
    global _catalogue
    if language == "en":
        _catalogue = gettext.NullTranslations()
    else:
        with (files("game.assets") / "translations" / f"{language}.mo").open("rb") as file:
            _catalogue = gettext.GNUTranslations(file)


def count_from(base: int) -> None:
    global _base
    _base = base


def numbered(position: tuple[int, int]) -> dict[str, int]:
    """A position's `row` and `col`, as the user counts them."""
    return {"row": position[0] + _base, "col": position[1] + _base}


def system_language(desktop_locales: Iterable[str] = ()) -> str:
    """The first language that we speak among those the environment, then the desktop, prefer."""
    variables = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    for name in [*next(filter(None, variables), "").split(":"), *desktop_locales]:
        language, *details = name.split(".")[0].lower().replace("-", "_").split("_")
        if language == "zh":
            traditional = "hans" not in details and {"hant", "tw", "hk", "mo"} & {*details}
            return "zh_Hant" if traditional else "zh_Hans"
        if language == "en":
            break
    return "en"
