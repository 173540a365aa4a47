"""What the Lab shows: a study at one step, beside its panels."""

from pygame import FRect, Vector2

from game.lab.experiment import Experiment
from game.lab.lessons import LESSONS, lesson_title
from game.lab.playback import Playback
from game.lab.quiz import Quiz
from game.lab.study import SolverStudy, Study
from game.language import _
from game.maze.grid import Position
from game.ui.actions import STUDYING, Action
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.screens.common.board_screen import BoardScreen
from game.ui.screens.lab import panels
from game.ui.widgets.chrome import banner, heading, key_bar, notices_text
from game.ui.widgets.timeline import draw_timeline, timeline_figures

GAP = 12
BAR = (
    *(Action.SPACE, Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT, Action.ERASE),
    *(Action.CONFIRM, Action.START, Action.EXIT, Action.SLOWER, Action.FASTER, Action.ALGORITHM),
    *(Action.LESSONS, Action.GENERATORS, Action.RACE, Action.ORDER, Action.QUIZ, Action.RECURSIVE),
    *(Action.HELP, Action.BACK),
)
LESSON_KEYS = {"step": Action.RIGHT, "order": Action.ORDER, "race": Action.RACE}


class LabView(BoardScreen):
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

    @property
    def title(self) -> str:
        return _("Lab")

    @property
    def editable(self) -> bool:
        return not (self.quiz or self.experiment.carving)

    @property
    def _heading(self) -> str:
        number = self.experiment.lesson
        return _("Lab") if number is None else lesson_title(number)

    @property
    def lesson_is_over(self) -> bool:
        return self.experiment.lesson is not None and self.playback.step == self.playback.last_step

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
        heading(canvas, self._heading, detail, timeline_figures(self.playback))
        room = key_bar(canvas, self.chips(BAR), rows=2)
        room = draw_timeline(canvas, room, self.playback, study.plot)

        side, middle = max(262, room.width * 0.3), max(160, room.width * 0.15)
        right = FRect(room.right - side, room.top, side, room.height)
        stack = FRect(right.left - GAP - middle, room.top, middle, room.height)
        left = FRect(room.topleft, (stack.left - GAP - room.left, room.height))
        if experiment.lesson is not None:
            lesson = LESSONS[experiment.lesson]
            keys = (LESSON_KEYS[lesson.tool], *[Action.CONFIRM] * self.lesson_is_over)
            left = banner(canvas, left, _(lesson.text), self.chips(keys))
        elif (notices := experiment.level.maze.notices) and not experiment.carving:
            left = banner(
                canvas, left, notices_text(notices), self.chips((Action.INVERT, Action.SWAP))
            )
        self._draw_maze(canvas, left)

        recursive = study.algorithm.recursive if self.recursive else None
        script = recursive or study.algorithm.script
        line, sentence = study.caption(step, script)
        panels.draw_frontier(canvas, stack, study, step, recursive is not None)
        code = FRect(right.topleft, (side, min(270, right.height * 0.53)))
        panels.draw_pseudocode(canvas, code, study.title, _(script.pseudocode), line)
        self.commentary = FRect(
            right.left, code.bottom + GAP, side, right.bottom - code.bottom - GAP
        )
        title = _("You be the solver") if self.quiz else _("What just happened")
        counts = study.counts(step)
        if self.quiz:
            sentence, counts = self.quiz.prompt, [*counts, (_("Mistakes"), str(self.quiz.mistakes))]
            if self.quiz.just_wrong:
                title = _("Not quite")
                canvas.box(self.commentary.inflate(6, 6), canvas.theme.accent, 15)
        panels.draw_commentary(canvas, self.commentary, title, sentence, counts)

    def _draw_maze(self, canvas: Canvas, area: FRect) -> None:
        scene, camera = self.study.scene(self.playback.step), self.camera
        gutter = canvas.width_of(str(self.study.graph.maze_shape[0]), 11) + 4
        board = FRect(area.left + gutter, area.top + 16, area.width - gutter, area.height - 16)
        painter = self.paint(canvas, board, scene)
        panels.draw_numbers(canvas, camera, self.study.base)
        if (node := self.study.focus(self.playback.step)) is not None:
            painter.probe(node)
        pointing = self.on_board(canvas.pointer) and self.editable
        if position := self.cursor or (pointing and self.position_at(canvas.pointer)):
            place = camera.place_of(self.study.graph.node(position))
            painter.outline(place, place)
        self.draw_minimap(canvas, scene, self._point_of_interest())
