"""What each command does. The window and the printer are imported only by those that use them."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from game.catalogue import library
from game.catalogue.level import Level, Source, from_file, only_with_diagonals
from game.cli.terminal import say, with_progress
from game.formats.reading.source import STANDARD_INPUT, read_bytes
from game.formats.reports import REPORTS, Solved
from game.formats.writing import level_text, level_writer, write_file
from game.language import _
from game.maze import search
from game.maze.build import build, series
from game.maze.directions import parse_order
from game.maze.grid import Maze, MazeError, Position
from game.maze.recipe import Recipe, barred, parse_size, short_seed
from game.maze.rules.table import rules_of

if TYPE_CHECKING:
    from game.storage.profile import Profile

RECIPE_OPTIONS = (
    "size",
    "seed",
    "algorithm",
    "loops",
    "bridges",
    "monsters",
    "rules",
    "difficulty",
)
NO_WAY_OUT = 1


@contextmanager
def _profile(options: Namespace) -> Iterator["Profile"]:
    """The saved progress. If the window never gets to tell of trouble with it, we do."""
    from game.ui.launch import load_profile

    profile = load_profile(asked_language=options.language)
    try:
        yield profile
    finally:
        profile.flush(wait=True)
        say(*profile.messages())


def menu(options: Namespace) -> int:
    from game.ui import launch

    with _profile(options) as profile:
        return launch.menu(profile)


def play(options: Namespace) -> int:
    from game.ui import launch

    recipe = _recipe_instead_of_a_file(options)
    with _profile(options) as profile:
        if options.file:
            return launch.play(profile, replace(_level(options), dark=options.dark))
        if recipe or options.dark:
            recipe = recipe or _recipe(options)
            return launch.play(profile, replace(recipe, dark=recipe.dark or options.dark))
        return launch.play(profile, None)


def lab(options: Namespace) -> int:
    from game.lab.experiment import Method
    from game.ui import launch

    parse_order(options.order, options.moves)
    method = Method(options.solver or "backtrack", options.order, options.moves)
    with _profile(options) as profile:
        level = _level_read_or_made(options)
        if level and level.maze.rules:
            method.check(with_progress(_("Checking"), lambda: rules_of(level.maze)))
        return launch.lab(profile, level, method, options.base)


def edit(options: Namespace) -> int:
    from game.ui import launch

    with _profile(options) as profile:
        if options.file and not (reads_a_file(options) or _asks_for_a_new_maze(options)):
            return launch.edit(profile, Path(options.file).absolute())
        return launch.edit(profile, _level_read_or_made(options))


def solve(options: Namespace) -> int:
    source = _source(options, options.file)
    maze = with_progress(_("Reading"), source.read)
    how = {"order": options.order, "moves": options.moves}
    record = options.format in ("marked", "trace")
    found = with_progress(
        _("Solving"), lambda: search.solve(maze, options.algorithm, record=record, **how)
    )
    if not found.solved:
        notice = with_progress(_("Checking"), lambda: source.no_way_out(options.moves))
        maze = replace(maze, notices=(*maze.notices, notice))
    say(*maze.notices)
    sys.stdout.writelines(REPORTS[options.format](Solved(maze, found, options.base)))
    return 0 if found.solved else NO_WAY_OUT


def generate(options: Namespace) -> int:
    recipe, rooms = _recipe(options), None
    to_a_file = options.output not in (None, Path("-"))
    if to_a_file:
        write = level_writer(options.output)
        _check_free(options)
    if options.shape or options.text is not None:
        from game.formats.shapes import fits_a_page, shape_from_picture, shape_from_text

        _check_can_be_shaped(recipe, "shape" if options.shape else "text")
        size = recipe.shape if options.size or options.code else (0, 0)
        if options.shape:
            rooms = shape_from_picture(options.shape, *size)
        else:
            rooms = shape_from_text(options.text, *size)
        if size == (0, 0):
            recipe = replace(recipe, rows=2 * rooms.shape[0] + 1, cols=2 * rooms.shape[1] + 1)
            if not fits_a_page(rooms):
                say(_("This is too fine to print. Fewer letters or a plainer picture would fit."))
    maze = with_progress(_("Generating"), lambda: build(recipe, rooms))
    if to_a_file:
        _write(options, with_progress(_("Writing"), lambda: write(maze)))
    else:
        sys.stdout.write(with_progress(_("Writing"), lambda: level_text(maze)))
    say(*maze.notices)
    if not options.code and (options.seed is None or options.difficulty or options.rules):
        message = _("the code is {code}") if maze.code else _("the seed is {seed}")
        say(message.format(code=maze.code, seed=recipe.seed))
    return 0


def _check_can_be_shaped(recipe: Recipe, option: str) -> None:
    if recipe.rules:
        raise barred(option, recipe.rules)
    if recipe.difficulty:
        raise MazeError(_("--{option} cannot be combined with --difficulty").format(option=option))


def print_out(options: Namespace) -> int:
    from game.formats.paper import PrintOptions, check_fits, print_mazes

    kind = options.output.suffix.lower().removeprefix(".")
    if kind not in ("pdf", "svg", "png"):
        raise MazeError(_("{path} must end in .pdf, .svg or .png").format(path=options.output))
    _check_free(options)
    names = (
        "title",
        "paper",
        "per_page",
        "solutions",
        "worksheet",
        "solver",
        "order",
        "moves",
        "base",
    )
    layout = PrintOptions(**{name: getattr(options, name) for name in names})

    mazes: list[Maze] = []
    for name in chain(*options.files):
        maze = with_progress(_("Reading"), _source(options, name).read)
        check = partial(only_with_diagonals, maze, options.moves)
        notices = *maze.notices, with_progress(_("Checking"), check)
        say(*(f"{name}: {notice}" for notice in notices if notice))
        mazes.append(maze)
    if options.pack is not None:
        book = library.book_named(options.pack)
        mazes += book.mazes()
        layout = replace(layout, title=layout.title or _(book.title))
    if not mazes or options.count is not None or _asks_for_a_new_maze(options):
        recipe = _recipe(options)
        if recipe.rules and (options.worksheet or options.moves == 8):
            raise barred("worksheet" if options.worksheet else "moves", recipe.rules)
        check_fits(*recipe.shape, layout, rules=bool(recipe.rules))
        count = 1 if options.count is None else options.count
        made = with_progress(_("Generating"), lambda: series(recipe, count))
        say(*dict.fromkeys(notice for maze in made for notice in maze.notices))
        mazes += made
    _write(options, with_progress(_("Printing"), lambda: print_mazes(mazes, kind, layout)))
    return 0


def reads_a_file(options: Namespace) -> bool:
    """The editor may be given the name of one that it is to make."""
    name = vars(options).get("file")
    is_new = options.command is edit and name != STANDARD_INPUT and name and not Path(name).exists()
    return bool(name) and not is_new


def _source(options: Namespace, path: str) -> Source:
    def from_zero(place: Position) -> Position:
        return place[0] - options.base, place[1] - options.base

    exits = options.exit and tuple(map(from_zero, options.exit))
    start, piped = options.start and from_zero(options.start), None
    if path == STANDARD_INPUT:
        piped = read_bytes(path)
    return Source(
        path,
        options.invert,
        start,
        exits,
        piped=piped,
        encoding=options.encoding,
        base=options.base,
    )


def _level(options: Namespace) -> Level:
    source = _source(options, options.file)
    return with_progress(_("Reading"), lambda: from_file(source))


def _level_read_or_made(options: Namespace) -> Level | None:
    if recipe := _recipe_instead_of_a_file(options):
        return with_progress(_("Generating"), lambda: library.generated(recipe))
    return _level(options) if options.file else None


def _recipe_instead_of_a_file(options: Namespace) -> Recipe | None:
    if not _asks_for_a_new_maze(options):
        return None
    if options.file:
        raise MazeError(_("give either a file or the options of a new maze, not both"))
    return _recipe(options)


def _asks_for_a_new_maze(options: Namespace) -> bool:
    return any(getattr(options, name) is not None for name in (*RECIPE_OPTIONS, "code"))


def _recipe(options: Namespace) -> Recipe:
    given = {name: value for name in RECIPE_OPTIONS if (value := vars(options)[name]) is not None}
    if options.code is None:
        size = parse_size(given.pop("size")) if "size" in given else None
        return Recipe.sized(size, short_seed(given.pop("seed", None)), **given)
    if given:
        message = _("a code says all about its maze, so leave out --{option}")
        raise MazeError(message.format(option=next(iter(given))))
    return Recipe.from_code(options.code)


def _check_free(options: Namespace) -> None:
    if options.output.exists() and not options.force:
        raise MazeError(_("{path} exists; add --force to replace it").format(path=options.output))


def _write(options: Namespace, data: bytes) -> None:
    try:
        write_file(options.output, data, replace=bool(options.force))
    except OSError as error:
        message = _("cannot write {path}: {reason}")
        raise MazeError(message.format(path=options.output, reason=error.strerror)) from error
