"""The Lab: one search, or one generator, forwards and backwards."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import pygame
from pygame import FRect, Vector2

from game.formats.reports import Solved, trace
from game.language import _
from game.maze.generators import GENERATORS
from game.maze.grid import Direction, Position
from game.maze.search import DEFAULT_ORDER
from game.maze.solvers import SOLVERS
from game.play import library
from game.play.experiment import Experiment
from game.play.lessons import LESSONS
from game.play.level import Level, Source, from_file
from game.play.playback import Playback
from game.play.quiz import Quiz
from game.play.study import SolverStudy, Study
from game.ui.actions import DIRECTIONS, STUDYING, Action
from game.ui.app import App
from game.ui.canvas import Canvas, Point
from game.ui.chrome import banner, heading, key_bar
from game.ui.menu import Choice, Item, cycled
from game.ui.screen import Command
from game.ui.screens import lab_panels
from game.ui.screens.board_screen import BoardScreen
from game.ui.screens.files import FileList
from game.ui.screens.new_maze import NewMaze
from game.ui.screens.order import OrderMenu
from game.ui.screens.race import open_race
from game.ui.screens.saving import SaveAs
from game.ui.timeline import draw_timeline, timeline_commands, timeline_figures

GAP = 12
BAR = (
    *(Action.SPACE, Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT, Action.ERASE),
    *(Action.CONFIRM, Action.START, Action.EXIT, Action.ALGORITHM, Action.LESSONS, Action.ORDER),
    *(Action.RACE, Action.QUIZ, Action.RECURSIVE, Action.GENERATORS, Action.SLOWER, Action.FASTER),
    *(Action.CURSOR, Action.NEW, Action.SAVE, Action.HELP, Action.BACK),
)


def open_lab(app: App, level: Level | None, order: str = DEFAULT_ORDER, base: int = 0) -> None:
    experiment = Experiment(
        level or library.book_named("textbook").level(1), order=order, base=base
    )
    app.work(_("Searching…"), experiment.run, lambda ran: app.open(Lab(app, *ran)))


class Lab(BoardScreen):
    place = STUDYING

    def __init__(self, app: App, experiment: Experiment, study: Study) -> None:
        super().__init__(app, study.scene(0))
        self.experiment, self.study = experiment, study
        self.playback = Playback(study.last_step)
        self.theme = experiment.level.theme
        self.recursive = False
        self.quiz: Quiz | None = None
        self.cursor: Position | None = None
        self.commentary = FRect()
        self._watched: Vector2 | None = None
        self._carried: Position | None = None  # the end that the pointer drags

    @property
    def title(self) -> str:
        return _("Lab")

    def _rerun(self, change: Callable[[], Experiment], at_once: bool = False) -> None:
        """With `at_once`, stay at the same step; or, from either end, show the whole search."""

        def show(ran: tuple[Experiment, Study]) -> None:
            before, reshaped = self.playback, ran[0].level.maze.shape != self.maze_shape
            self.experiment, self.study = ran
            self.playback, self.quiz = Playback(self.study.last_step), None
            scene = self.study.scene(0)
            if reshaped or scene.ground.margin != self.camera.margin:
                self.point_camera_at(scene)
            self.camera.graph = self.study.graph
            if at_once:
                midway = 0 < before.step < before.last_step
                self.playback.go_to(before.step if midway else self.study.last_step)
                self.playback.speed = before.speed
            else:
                self.cursor = None

        self.app.work(_("Searching…"), lambda: change().run(), show)

    @property
    def maze_shape(self) -> tuple[int, int]:
        return self.experiment.level.maze.shape

    def _change(self, at_once: bool = False, **changes: Any) -> None:
        self._rerun(partial(replace, self.experiment, **changes), at_once)

    def _load(self, make: Callable[[], Level], carve: bool = False) -> None:
        def change() -> Experiment:
            level = make()
            carving = level.recipe if carve else None
            return replace(self.experiment, level=level, carving=carving, lesson=None)

        self._rerun(change)

    def open_file(self, path: Path) -> None:
        self.app.return_to(self)
        self._load(partial(from_file, Source(str(path))))

    def tips(self) -> str:
        return _("Click a tile to build or remove a wall. Drag the start or an exit to move it.")

    def commands(self) -> list[Command]:
        if self.quiz:
            own = self._quiz_commands(self.quiz)
        elif self.cursor:
            own = self._cursor_commands(self.cursor)
        else:
            own = self._watching_commands()
        return [*own, *self.view_commands()]

    def _watching_commands(self) -> list[Command]:
        app, study, experiment = self.app, self.study, self.experiment
        level, carving = experiment.level, experiment.carving is not None

        def to_next_turn() -> None:
            self.playback.go_to(study.next_turn(self.playback.step))

        commands = [
            *timeline_commands(self.playback),
            Command(Action.CONFIRM, to_next_turn, _("To next turn"), repeats=True),
            Command(Action.ALGORITHM, self._next_algorithm),
            Command(Action.GENERATORS, self._toggle_generators, on=carving),
            Command(Action.LESSONS, self._list_lessons),
            Command(Action.NEW, lambda: app.open(NewMaze(app, partial(self._load, carve=carving)))),
            Command(Action.OPEN, lambda: app.open(FileList(app, self.open_file))),
            Command(Action.LAB, self.close, _("Back")),
            Command(Action.BACK, self.close),
        ]
        if isinstance(study, SolverStudy):
            reorder = partial(self._change, True)
            race = level.maze, experiment.solver, experiment.order, self.theme
            commands += [
                Command(
                    Action.ORDER,
                    lambda: app.open(OrderMenu(app, experiment.order, lambda o: reorder(order=o))),
                ),
                Command(Action.RACE, partial(open_race, app, *race)),
                Command(Action.CURSOR, partial(setattr, self, "cursor", level.maze.start)),
                Command(Action.SAVE, partial(self._save_trace, study), _("Save the trace")),
                Command(Action.SWAP, partial(self._load, level.with_ends_swapped)),
            ]
            if level.source:
                commands.append(
                    Command(Action.INVERT, partial(self._load, partial(level.reread, True)))
                )
            if study.stacked:
                commands.append(Command(Action.QUIZ, partial(self._begin_quiz, study)))
        if study.algorithm.recursive:
            switch = partial(setattr, self, "recursive", not self.recursive)
            commands.append(Command(Action.RECURSIVE, switch, on=self.recursive))
        return commands

    def _quiz_commands(self, quiz: Quiz) -> list[Command]:
        def answer(way: Direction | None) -> None:
            self.app.speaker.play("dot" if quiz.answer(way) else "bump")
            if quiz.finished:
                self.app.speaker.play("win")
                self.app.toast.say(_("You did it! Mistakes: {count}").format(count=quiz.mistakes))
                self.quiz = None

        stop = partial(setattr, self, "quiz", None)
        return [
            *(Command(action, partial(answer, way)) for action, way in DIRECTIONS.items()),
            Command(Action.ERASE, partial(answer, None)),
            Command(Action.QUIZ, stop, on=True),
            Command(Action.BACK, stop),
        ]

    def _cursor_commands(self, cursor: Position) -> list[Command]:
        def move(way: Direction) -> None:
            row, col = (
                min(max(at + by, 0), side - 1)
                for at, by, side in zip(cursor, way.offset, self.maze_shape, strict=True)
            )
            self.cursor = row, col

        maze, stop = self.experiment.level.maze, partial(setattr, self, "cursor", None)
        return [
            *(Command(action, partial(move, way), "", True) for action, way in DIRECTIONS.items()),
            Command(Action.CONFIRM, partial(self.click, cursor), _("Wall")),
            Command(Action.START, partial(self._move_end, maze.start, cursor)),
            Command(Action.EXIT, partial(self._move_end, maze.exits[0], cursor)),
            Command(Action.CURSOR, stop, on=True),
            Command(Action.BACK, stop),
        ]

    def _next_algorithm(self) -> None:
        if recipe := self.experiment.carving:
            self._change(
                carving=replace(recipe, algorithm=cycled([*GENERATORS], recipe.algorithm, 1))
            )
        else:
            self._change(solver=cycled([*SOLVERS], self.experiment.solver, 1))

    def _toggle_generators(self) -> None:
        level = self.experiment.level
        recipe = None if self.experiment.carving else level.recipe or library.recipe_like(level)
        self._change(carving=recipe, lesson=None)

    def _list_lessons(self) -> None:
        def begin(number: int) -> None:
            level = Level(LESSONS[number].maze, theme=self.theme)
            self._rerun(partial(Experiment, level, lesson=number))

        lessons = [
            Item(f"{number + 1}. {_(lesson.maze.title)}", partial(begin, number))
            for number, lesson in enumerate(LESSONS)
        ]
        menu = Choice(self.app, _("Lessons"), lessons)
        if self.experiment.lesson is not None:
            menu.focus = (self.experiment.lesson + 1) % len(LESSONS)
        self.app.open(menu)

    def _begin_quiz(self, study: SolverStudy) -> None:
        if study.last_step > 1:
            self.quiz = Quiz(study, self.playback)

    def _save_trace(self, study: SolverStudy) -> None:
        solved = Solved(self.experiment.level.maze, study.found, study.base)
        self.app.open(SaveAs(self.app, "trace", ".txt", lambda: "".join(trace(solved)).encode()))

    def _move_end(self, end: Position, to: Position) -> None:
        self._rerun(partial(self.experiment.with_end_moved, end, to), at_once=True)

    def click(self, position: Position) -> None:
        if not (self.quiz or self.experiment.carving):
            self._rerun(partial(self.experiment.with_wall_toggled, position), at_once=True)

    def pointer_down(self, point: Point, button: int) -> None:
        maze, position = self.experiment.level.maze, self.position_at(point)
        movable = button == pygame.BUTTON_LEFT and not (self.quiz or self.experiment.carving)
        on_an_end = self.on_board(point) and position in (maze.start, *maze.exits)
        self._carried = position if movable and on_an_end else None
        if not self._carried:
            super().pointer_down(point, button)

    def pointer_up(self, point: Point) -> None:
        carried, self._carried = self._carried, None
        if carried and self.on_board(point) and carried != self.position_at(point):
            self._move_end(carried, self.position_at(point))
        super().pointer_up(point)

    def covered(self) -> None:
        self._carried = None

    def _point_of_interest(self) -> Vector2 | None:
        graph = self.study.graph
        node = graph.node(self.cursor) if self.cursor else self.study.focus(self.playback.step)
        return None if node is None else self.camera.place_of(node)

    def update(self, seconds: float) -> bool:
        playing = self.playback.playing
        self.playback.advance(seconds)
        place = self._point_of_interest()
        if place and place != self._watched:
            self._watched = place
            self.camera.keep_in_view(place)
        return super().update(seconds) or playing

    def draw(self, canvas: Canvas) -> None:
        study, experiment, step = self.study, self.experiment, self.playback.step
        detail = study.title
        if isinstance(study, SolverStudy):
            detail += " · " + " ".join(way.arrow for way in study.found.order)
        heading(canvas, _("Lab"), detail, timeline_figures(self.playback))
        room = key_bar(canvas, self.chips(BAR), rows=2)
        room = draw_timeline(canvas, room, self.playback, study.plot)

        side, middle = max(262, room.width * 0.3), max(160, room.width * 0.15)
        right = FRect(room.right - side, room.top, side, room.height)
        stack = FRect(right.left - GAP - middle, room.top, middle, room.height)
        left = FRect(room.topleft, (stack.left - GAP - room.left, room.height))
        if experiment.lesson is not None:
            left = banner(canvas, left, _(LESSONS[experiment.lesson].text), [])
        elif notices := experiment.level.maze.notices:
            left = banner(canvas, left, " ".join(notices), self.chips((Action.INVERT, Action.SWAP)))
        self._draw_maze(canvas, left)

        recursive = study.algorithm.recursive if self.recursive else None
        script = recursive or study.algorithm.script
        line, sentence = study.caption(step, script)
        lab_panels.draw_frontier(canvas, stack, study, step, recursive is not None)
        code = FRect(right.topleft, (side, min(270, right.height * 0.53)))
        lab_panels.draw_pseudocode(canvas, code, study.title, _(script.pseudocode), line)
        self.commentary = FRect(
            right.left, code.bottom + GAP, side, right.bottom - code.bottom - GAP
        )
        title = _("You be the solver") if self.quiz else _("What just happened")
        sentence = self.quiz.prompt if self.quiz else sentence
        lab_panels.draw_commentary(canvas, self.commentary, title, sentence, study.counts(step))

    def _draw_maze(self, canvas: Canvas, area: FRect) -> None:
        scene, camera = self.study.scene(self.playback.step), self.camera
        gutter = canvas.width_of(str(self.maze_shape[0]), 11) + 4
        board = FRect(area.left + gutter, area.top + 16, area.width - gutter, area.height - 16)
        painter = self.paint(canvas, board, scene)
        lab_panels.draw_numbers(canvas, camera, self.study.base)
        if (node := self.study.focus(self.playback.step)) is not None:
            painter.probe(node)
        pointing = self.on_board(canvas.pointer) and not (self.quiz or self.experiment.carving)
        if position := self.cursor or (pointing and self.position_at(canvas.pointer)):
            place = camera.place_of(self.study.graph.node(position))
            painter.outline(place, place)
        self.draw_minimap(canvas, scene, self._point_of_interest())
