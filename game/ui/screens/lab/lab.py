"""The Lab: stepping through a search or a generator, and changing what it shows."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import pygame

from game.catalogue import library
from game.catalogue.level import Level, Source, from_file
from game.formats.reports import Solved, trace
from game.lab.experiment import Experiment
from game.lab.lessons import LESSONS, lesson_title
from game.lab.playback import Playback
from game.lab.quiz import Quiz
from game.lab.study import SolverStudy, Study
from game.language import _
from game.maze.generators import GENERATORS
from game.maze.grid import Direction, Position, clamped
from game.maze.search import DEFAULT_ORDER
from game.maze.solvers import SOLVERS
from game.ui.actions import DIRECTIONS, Action
from game.ui.app import App
from game.ui.canvas import Point
from game.ui.screen import Command
from game.ui.screens.common.files import FileList
from game.ui.screens.common.new_maze import NewMaze
from game.ui.screens.common.saving import SaveAs
from game.ui.screens.lab.order import OrderMenu
from game.ui.screens.lab.race import open_race
from game.ui.screens.lab.view import LabView
from game.ui.widgets.menu import Choice, Item, cycled
from game.ui.widgets.timeline import timeline_commands


def open_lab(app: App, level: Level | None, order: str = DEFAULT_ORDER, base: int = 0) -> None:
    level = level or library.book_named("textbook").level(1)
    experiment = Experiment(level, order=order, base=base)
    app.work(_("Searching…"), experiment.run, lambda study: app.open(Lab(app, experiment, study)))


class Lab(LabView):
    _carried: Position | None = None  # the end that the pointer drags

    def _rerun(self, change: Callable[[], Experiment], at_once: bool = False) -> None:
        """With `at_once`, stay at the same step; or, from either end, show the whole search."""

        def run() -> tuple[Experiment, Study]:
            experiment = change()
            return experiment, experiment.run()

        def show(ran: tuple[Experiment, Study]) -> None:
            before, shape = self.playback, self.study.graph.maze_shape
            self.experiment, self.study = ran
            self.playback, self.quiz = Playback(self.study.last_step), None
            scene = self.study.scene(0)
            if shape != self.study.graph.maze_shape or scene.ground.margin != self.camera.margin:
                self.point_camera_at(scene)
            self.camera.graph = self.study.graph
            if at_once:
                midway = 0 < before.step < before.last_step
                self.playback.go_to(before.step if midway else self.study.last_step)
                self.playback.speed = before.speed
            else:
                self.cursor = None
                self.playback.go_to(self.study.opening_step)

        self.app.work(_("Searching…"), run, show)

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
            Command(Action.CONFIRM, self._next_lesson, _("Next lesson"))
            if self.lesson_is_over
            else Command(Action.CONFIRM, to_next_turn, _("To next turn-back"), repeats=True),
            Command(Action.ALGORITHM, self._next_algorithm),
            Command(Action.GENERATORS, self._toggle_generators, on=carving),
            Command(Action.LESSONS, self._list_lessons),
            Command(Action.NEW, lambda: app.open(NewMaze(app, partial(self._load, carve=carving)))),
            Command(Action.OPEN, lambda: app.open(FileList(app, self.open_file))),
            Command(Action.LAB, self.close, on=True),
            Command(Action.BACK, self.close),
        ]
        if isinstance(study, SolverStudy):
            race = level.maze, experiment.solver, experiment.order, self.theme
            commands += [
                Command(
                    Action.ORDER,
                    lambda: app.open(OrderMenu(app, experiment.order, self._reorder)),
                ),
                Command(Action.RACE, partial(open_race, app, *race)),
                Command(Action.CURSOR, partial(setattr, self, "cursor", level.maze.start)),
                Command(Action.SAVE, partial(self._save_trace, study), _("Save the trace")),
                Command(Action.SWAP, partial(self._load, level.with_ends_swapped)),
            ]
            if level.source:
                commands.append(
                    Command(
                        Action.INVERT,
                        partial(self._load, partial(level.reread, swap_wall_and_floor=True)),
                    )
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
            Command(Action.ERASE, partial(answer, None), _("Pop")),
            Command(Action.QUIZ, stop, on=True),
            Command(Action.BACK, stop),
        ]

    def _cursor_commands(self, cursor: Position) -> list[Command]:
        def move(way: Direction) -> None:
            self.cursor = clamped(way.step_from(cursor), self.study.graph.maze_shape)

        maze, stop = self.experiment.level.maze, partial(setattr, self, "cursor", None)
        return [
            *(
                Command(action, partial(move, way), repeats=True)
                for action, way in DIRECTIONS.items()
            ),
            Command(Action.CONFIRM, partial(self.click, cursor), _("Wall")),
            Command(Action.START, partial(self._move_end, maze.start, cursor)),
            Command(Action.EXIT, partial(self._move_end, maze.exits[0], cursor)),
            Command(Action.CURSOR, stop, on=True),
            Command(Action.BACK, stop),
        ]

    def _reorder(self, order: str) -> None:
        self._change(at_once=True, order=order)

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

    def _begin_lesson(self, number: int) -> None:
        level = Level(LESSONS[number].maze, theme=self.theme)
        self._rerun(partial(Experiment, level, lesson=number))

    def _next_lesson(self) -> None:
        following = (self.experiment.lesson or 0) + 1
        if following < len(LESSONS):
            self._begin_lesson(following)
        else:
            self._list_lessons()

    def _list_lessons(self) -> None:
        lessons = [
            Item(lesson_title(number), partial(self._begin_lesson, number))
            for number in range(len(LESSONS))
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
        if self.editable:
            self._rerun(partial(self.experiment.with_wall_toggled, position), at_once=True)

    def pointer_down(self, point: Point, button: int) -> None:
        maze, position = self.experiment.level.maze, self.position_at(point)
        movable = button == pygame.BUTTON_LEFT and self.editable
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
