"""The options of every command."""

import re
from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from game.cli import commands
from game.formats.reports import REPORTS
from game.language import LANGUAGES
from game.maze.generators import GENERATORS
from game.maze.grid import Position
from game.maze.search import DEFAULT_ORDER
from game.maze.solvers import SOLVERS

FILE_HELP = "a level file, or - for standard input"


class OneLineParser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"clew: {message} (see {self.prog} --help)\n")


def position(text: str) -> Position:
    match = re.fullmatch(r"\W*?(-?\d{1,9})\s*[,，]\s*(-?\d{1,9})\W*", text)
    if not match:
        raise ArgumentTypeError(f"a position is row,col such as 1,1, not {text!r}")
    return int(match[1]), int(match[2])


def add_reading(command: ArgumentParser) -> None:
    add = command.add_argument_group("reading a file").add_argument
    add("--start", type=position, metavar="R,C", help="start here")
    add("--exit", type=position, metavar="R,C", action="append", help="an exit; may repeat")
    add("--invert", action=BooleanOptionalAction, help="1 is floor; or 1 is wall")
    add("--base", type=int, choices=(0, 1), default=0, help="the first row and column (0)")


def add_recipe(command: ArgumentParser) -> None:
    add = command.add_argument_group("making a maze").add_argument
    add("--size", metavar="ROWSxCOLS", help=f"in tiles ({commands.DEFAULT_SIZE})")
    add("--seed", metavar="TEXT", help="the same seed gives the same maze")
    add("--algorithm", choices=GENERATORS, help="the generator (backtrack)")
    add("--loops", type=float, metavar="SHARE", help="the share of inner walls to open, 0 to 1")
    add("--bridges", type=float, metavar="SHARE", help="the share of places to bridge, 0 to 1")
    add("--monsters", type=int, metavar="N", help="how many monsters guard short cuts")
    add("--code", help="a maze code, in place of all these")


def add_order(command: ArgumentParser) -> None:
    command.add_argument("--order", default=DEFAULT_ORDER, help="the directions to try (UDLR)")


def add_output(command: ArgumentParser, required: bool) -> None:
    add = command.add_argument
    add("-o", "--output", type=Path, metavar="FILE", required=required, help="the file to write")
    add("--force", action="store_true", help="replace that file if it exists")


def parse(arguments: Sequence[str] | None) -> Namespace:
    clew = parser()
    options = clew.parse_args(arguments)
    given = {name for name, value in vars(options).items() if value not in (None, [])}
    if (idle := given & {"start", "exit", "invert"}) and not given & {"file", "files"}:
        clew.error(f"--{min(idle)} needs a file")
    return options


def parser() -> ArgumentParser:
    clew = OneLineParser(prog="clew", description="A maze game. With no command, opens its menu.")
    clew.set_defaults(command=commands.menu)
    add_command = clew.add_subparsers(title="commands").add_parser

    play = add_command("play", help="go straight into a level")
    play.set_defaults(command=commands.play)
    play.add_argument("file", nargs="?", help=FILE_HELP)
    play.add_argument("--dark", action="store_true", help="light only what is in sight")
    add_recipe(play)

    lab = add_command("lab", help="step through a search")
    lab.set_defaults(command=commands.lab)
    lab.add_argument("file", nargs="?", help=FILE_HELP)
    add_order(lab)

    edit = add_command("edit", help="draw a level")
    edit.set_defaults(command=commands.edit)
    edit.add_argument("file", nargs="?", help=FILE_HELP)

    solve = add_command("solve", help="print the way out")
    solve.set_defaults(command=commands.solve)
    solve.add_argument("file", help=FILE_HELP)
    solve.add_argument("--algorithm", choices=SOLVERS, default="backtrack", help="(backtrack)")
    solve.add_argument("--format", choices=REPORTS, default="picture", help="(picture)")
    add_order(solve)

    generate = add_command("generate", help="print a new level")
    generate.set_defaults(command=commands.generate)
    shape = generate.add_mutually_exclusive_group().add_argument
    shape("--shape", type=Path, metavar="PNG", help="fill this silhouette")
    shape("--text", metavar="WORD", help="fill these letters")
    add_output(generate, required=False)
    add_recipe(generate)

    paper = add_command("print", help="make a PDF book, or one SVG or PNG")
    paper.set_defaults(command=commands.print_out)
    add = paper.add_argument
    add("files", nargs="*", metavar="file", help=FILE_HELP)
    add("--pack", metavar="NAME", help="a bundled book, such as garden")
    add("--count", type=int, metavar="N", help="how many mazes to generate")
    add("--title", default="", help="the title of the book")
    add("--paper", type=str.lower, choices=("a4", "letter"), default="a4", help="(a4)")
    add("--per-page", type=int, choices=(1, 2, 4), default=1, help="mazes a page (1)")
    add("--solutions", action="store_true", help="add the answers")
    add("--worksheet", action="store_true", help="add numbers, and a table to trace the stack in")
    add("--language", choices=LANGUAGES, help="(the system's)")
    add_order(paper)
    add_output(paper, required=True)
    add_recipe(paper)

    for command in (play, lab, edit, solve, paper):
        add_reading(command)
    return clew
