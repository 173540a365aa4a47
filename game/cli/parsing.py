"""argparse, with errors of one line and in the user's language."""

import argparse
import glob
from pathlib import Path
from typing import NoReturn

from game.language import _, translatable

# argparse's own messages. It looks them up through its `_`, which is pointed at ours below.
ARGPARSE_MESSAGES = (
    translatable("usage: "),
    translatable("positional arguments"),
    translatable("options"),
    translatable("show this help message and exit"),
    translatable("argument %(argument_name)s: %(message)s"),
    translatable("unrecognized arguments: %s"),
    translatable("the following arguments are required: %s"),
    translatable("invalid choice: %(value)r (choose from %(choices)s)"),
    translatable("invalid %(type)s value: %(value)r"),
    translatable("expected one argument"),
    translatable("not allowed with argument %s"),
    translatable("ambiguous option: %(option)s could match %(matches)s"),
    translatable("ignored explicit argument %r"),
)
vars(argparse)["_"] = _


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        hint = _("{problem} (see {command} --help)").format(problem=message, command=self.prog)
        self.exit(2, f"clew: {hint}\n")


class ShowVersion(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_rest: object, **_more: object) -> None:
        from importlib.metadata import version  # slow to import

        print("clew", version("clew-maze"))
        parser.exit()


def files_named(name: str) -> list[str]:
    """Windows shells leave * and ? to the program."""
    matches = glob.glob(name.replace("[", "[[]")) if {"*", "?"} & {*name} else []  # noqa: PTH207
    return sorted(matches) if matches and not Path(name).exists() else [name]


def one_file(name: str) -> str:
    first, *others = files_named(name)
    if others:
        message = _("{name} matches several files, and this command takes one")
        raise argparse.ArgumentTypeError(message.format(name=name))
    return first
