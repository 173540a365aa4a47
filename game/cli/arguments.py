"""The options of every command."""

import re
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace
from collections.abc import Callable, Sequence
from pathlib import Path

from game import language
from game.cli import commands
from game.cli.parsing import Parser, ShowVersion, files_named, one_file
from game.cli.terminal import say
from game.formats.reports import REPORTS
from game.language import LANGUAGES, _, language_of
from game.maze.directions import DEFAULT_ORDER
from game.maze.generators import GENERATORS
from game.maze.grid import Position
from game.maze.recipe import DIFFICULTIES, USUAL_SIZE
from game.maze.rules.table import RULES
from game.maze.solvers import SOLVERS


def parse(arguments: Sequence[str] | None) -> Namespace:
    """Also sets the language. That comes first, because the help and the errors need it."""
    early = Parser(prog="clew", add_help=False)
    early.add_argument("--language", nargs="?", const="", default="")
    language.use(language_of(early.parse_known_args(arguments)[0].language))
    clew = parser()
    options = clew.parse_args(arguments)
    takes_either = options.command in (commands.print_out, commands.lab)
    if takes_either and options.algorithm in _solvers_named_by_algorithm(options):
        if options.solver not in (None, options.algorithm):
            clew.error(_("--algorithm and --solver name different solvers"))
        options.solver, options.algorithm = options.algorithm, None
    for name, needed in _idle_options(options).items():
        if vars(options).get(name) is not None:
            message = _("--{option} needs {what}").format(option=name, what=needed)
            if not _is_harmless(name, options):
                clew.error(message)
            say(_("{problem}, so it is ignored").format(problem=message))
    options.base = vars(options).get("base") or 0
    return options


def _solvers_named_by_algorithm(options: Namespace) -> set[str]:
    """The backtracker is both. The Lab takes it for the solver, and print for the generator."""
    return {*SOLVERS} if options.command is commands.lab else SOLVERS.keys() - GENERATORS


def _idle_options(options: Namespace) -> dict[str, str]:
    """Those that would have nothing to act on, and what each lacks."""
    given, command, idle = vars(options), options.command, {}
    if not (given.get("files") or commands.reads_a_file(options)):
        idle = dict.fromkeys(("start", "exit", "invert", "encoding", "base"), _("a file to read"))
        if command is commands.lab or given.get("worksheet"):
            del idle["base"]
    if command is commands.print_out and not (options.solutions or options.worksheet):
        idle["order"] = idle["solver"] = _("--solutions or --worksheet")
    if command is commands.generate and options.output is None:
        idle["force"] = "-o"
    return idle


def _is_harmless(name: str, options: Namespace) -> bool:
    """Whether to go on without an idle option. Scripts pass these to every run alike."""
    names_a_new_file = bool(vars(options).get("file"))
    return name in ("order", "base", "force") or (names_a_new_file and name != "encoding")


def position(text: str) -> Position:
    match = re.fullmatch(r"\W*?(-?\d{1,9})\s*[,，]\s*(-?\d{1,9})\W*", text)
    if not match:
        message = _("a position is row,col such as 1,1, not {text}")
        raise ArgumentTypeError(message.format(text=repr(text)))
    return int(match[1]), int(match[2])


def add_general(command: ArgumentParser) -> None:
    command.add_argument(
        "--language",
        type=lambda name: language_of(name) or name,
        choices=LANGUAGES,
        default=SUPPRESS,  # or a command's default would hide one given before the command
        help=_("the language for this run"),
    )
    command.add_argument("--version", action=ShowVersion, nargs=0, help=_("show the version"))


def add_reading(command: ArgumentParser) -> None:
    add = command.add_argument_group(_("reading a file")).add_argument
    add("--start", type=position, metavar="R,C", help=_("start here"))
    add("--exit", type=position, metavar="R,C", action="append", help=_("an exit; may repeat"))
    add("--invert", action=BooleanOptionalAction, help=_("1 is floor; or 1 is wall"))
    add("--encoding", metavar="NAME", help=_("of the text, such as gbk, big5 or cp1252"))
    add("--base", type=int, choices=(0, 1), help=_("the first row and column (0)"))


def add_recipe(command: ArgumentParser, or_solver: str = "") -> None:
    add = command.add_argument_group(_("making a maze")).add_argument
    rules = _("make a puzzle with these: {names}").format(names=", ".join(RULES))
    add("--rules", metavar="NAME,...", action="append", help=rules)
    grade = _("how hard (with rules, medium)")
    add("--difficulty", type=str.lower, choices=DIFFICULTIES, help=grade)
    size = _("in tiles ({size}, or to suit the rules and difficulty)")
    add("--size", metavar="ROWSxCOLS", help=size.format(size="{}x{}".format(*USUAL_SIZE)))
    add("--seed", metavar="TEXT", help=_("the same seed gives the same maze"))
    if or_solver:
        add("--algorithm", choices=GENERATORS | SOLVERS, help=or_solver)
    else:
        add("--algorithm", choices=GENERATORS, help=_("the generator (backtrack)"))
    add("--loops", type=float, metavar="SHARE", help=_("the share of inner walls to open, 0 to 1"))
    add("--bridges", type=float, metavar="SHARE", help=_("the share of places to bridge, 0 to 1"))
    add("--monsters", type=int, metavar="N", help=_("how many monsters guard short cuts"))
    add("--code", help=_("a maze code, in place of all these"))


def add_moves(command: ArgumentParser) -> None:
    about = _("8 allows diagonal moves (4)")
    command.add_argument("--moves", type=int, choices=(4, 8), default=4, help=about)


def add_search(command: ArgumentParser) -> None:
    add_moves(command)
    command.add_argument("--order", default=DEFAULT_ORDER, help=_("the directions to try (UDLR)"))


def add_output(command: ArgumentParser, required: bool) -> None:
    add = command.add_argument
    add("-o", "--output", type=Path, metavar="FILE", required=required, help=_("the file to write"))
    add("--force", action="store_true", default=None, help=_("replace that file if it exists"))


def parser() -> ArgumentParser:
    clew = Parser(prog="clew", description=_("A maze game. With no command, opens its menu."))
    clew.set_defaults(command=commands.menu, language=None)
    add_general(clew)
    subcommands = clew.add_subparsers(title=_("commands"))
    file_help = _("a level file, or - for standard input")

    def add_command(name: str, run: Callable[[Namespace], int], about: str) -> ArgumentParser:
        command = subcommands.add_parser(name, help=about)
        command.set_defaults(command=run)
        add_general(command)
        return command

    play = add_command("play", commands.play, _("go straight into a level"))
    play.add_argument("--dark", action="store_true", help=_("light only what is in sight"))
    add_recipe(play)

    lab = add_command("lab", commands.lab, _("step through a search"))
    lab.set_defaults(solver=None)
    add_search(lab)
    add_recipe(lab, or_solver=_("the solver (backtrack), or the generator of a new maze"))

    edit = add_command("edit", commands.edit, _("draw a level"))
    add_recipe(edit)
    for command in (play, lab, edit):
        command.add_argument("file", type=one_file, nargs="?", help=file_help)

    solve = add_command("solve", commands.solve, _("print the way out"))
    solve.add_argument("file", type=one_file, help=file_help)
    solve.add_argument("--format", choices=REPORTS, default="picture", help="(picture)")
    solve.add_argument("--algorithm", choices=SOLVERS, default="backtrack", help="(backtrack)")
    add_search(solve)

    generate = add_command("generate", commands.generate, _("print a new level"))
    shape = generate.add_mutually_exclusive_group().add_argument
    shape("--shape", type=Path, metavar="PNG", help=_("fill this silhouette"))
    shape("--text", metavar="WORD", help=_("fill these letters"))
    add_output(generate, required=False)
    add_recipe(generate)

    paper = add_command("print", commands.print_out, _("make a PDF book, or one SVG or PNG"))
    add = paper.add_argument
    add("files", type=files_named, nargs="*", metavar="file", help=file_help)
    add("--pack", metavar="NAME", help=_("a bundled book, such as garden"))
    add("--count", type=int, metavar="N", help=_("how many mazes to generate"))
    add("--title", default="", help=_("the title of the book"))
    add("--paper", type=str.lower, choices=("a4", "letter"), default="a4", help="(a4)")
    add("--per-page", type=int, choices=(1, 2, 4), default=1, help=_("mazes a page (1)"))
    add("--solutions", action="store_true", help=_("add the answers"))
    add(
        "--worksheet", action="store_true", help=_("add numbers, and a table to trace the stack in")
    )
    add("--order", help=_("answer by backtracking, trying the directions in this order"))
    add("--solver", choices=SOLVERS, help=_("answer by this solver instead"))
    add_moves(paper)
    add_output(paper, required=True)
    add_recipe(paper, or_solver=_("the generator (backtrack); any other name stands for --solver"))

    for command in (play, lab, edit, solve, paper):
        add_reading(command)
    return clew
