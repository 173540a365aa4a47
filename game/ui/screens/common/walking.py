"""A game on screen: the hero, steering by any device, and hints."""

import math
from functools import partial

import pygame
from pygame import FRect

from game.language import _
from game.maze.directions import Direction
from game.maze.grid import WALL, Position
from game.play.beats import Happening
from game.play.game import Game
from game.play.hint import Hint
from game.play.steering import FRIGHT, Steering
from game.ui.actions import DIRECTIONS, PLAYING, Action
from game.ui.board.minimap import point_to_exit
from game.ui.board.painter import FIGURE, Hero, Painter, heading_of
from game.ui.canvas import Canvas, Point
from game.ui.command import Command
from game.ui.input import Key
from game.ui.screen import Context
from game.ui.screens.common.board_screen import BoardScreen
from game.ui.widgets.chrome import Chip, clock_text, count_text, heading, key_bar

BUMP = 0.16  # seconds


class Walking(BoardScreen):
    key_scope = PLAYING
    smallest_tile = 11
    bar: tuple[Action, ...] = (Action.HINT, Action.UNDO, Action.HELP, Action.BACK)

    def __init__(self, ui: Context, game: Game) -> None:
        super().__init__(ui, game.scene)
        self.game, self.theme = game, game.level.theme
        self.steering = Steering(game)
        self._bump = 0.0
        self._leading = False  # whether the pointer drags the hero
        self._greeted = False  # whether the win was announced
        self._follow()

    @property
    def title(self) -> str:
        # Scripts and streaming tools look for "Solved", whatever the language.
        return self.game.level.title + " · Solved" * self.game.won

    def detail(self) -> str:
        return ""

    def arrive(self) -> None:
        """The hero has reached an exit."""

    def commands(self) -> list[Command]:
        return [
            *(Command(action, partial(self._tap, way)) for action, way in DIRECTIONS.items()),
            *[Command(Action.WAIT, partial(self._tap, Direction.WAIT))]
            * (Direction.WAIT in self.game.rules.ways),
            Command(Action.HINT, self._hint),
            Command(Action.NUDGE, self._nudge),
            Command(Action.UNDO, self.undo),
        ]

    def tips(self) -> str:
        return _(
            "WASD walks too. Hold Shift, or A on a gamepad, to run to the next junction. "
            "With the mouse, drag the hero or click a tile in sight; drag the maze to look "
            "around, and turn the wheel to zoom."
        )

    def key(self, key: Key) -> None:
        meaning = next(iter(self.meanings(key)), None)
        if meaning not in DIRECTIONS:
            super().key(key)
        elif not key.down:
            self.steering.release(DIRECTIONS[meaning])
        elif not key.repeat:
            self.steering.press(DIRECTIONS[meaning], key.shift != self.ui.settings.always_run)

    def _tap(self, direction: Direction) -> None:
        self.steering.press(direction, self.ui.settings.always_run)
        self.steering.release(direction)

    def covered(self) -> None:
        self.steering.settle()
        self._leading = False

    def undo(self) -> None:
        self.steering.settle()
        self.game.undo()
        self._greeted = False
        self.ui.speaker.play("wind")
        self._follow()

    def _hint(self) -> None:
        self.steering.settle()
        if self.game.hint and self.game.hint.playing:
            self.game.hint.skip()
            self._hint_ended(self.game.hint)
        elif not self.game.won:
            self.ui.jobs.run(_("Searching…"), self.game.find_hint, self._show_hint)

    def _show_hint(self, hint: Hint) -> None:
        self.game.show_hint(hint)
        self.ui.speaker.play("hint")
        if self.ui.settings.reduced_motion:
            self._hint()

    def _hint_ended(self, hint: Hint) -> None:
        if not hint.found.solved:
            self.ui.toast.say(_("The stack is empty, so there is no way out."))

    def _nudge(self) -> None:
        self.steering.settle()
        if not self.game.won:
            self.ui.jobs.run(_("Searching…"), self.game.find_next_move, self._show_nudge)

    def _show_nudge(self, direction: Direction | None) -> None:
        self.game.show_next_move(direction)
        if direction is None:
            self.ui.toast.say(_("There is no way out."))

    def pointer_down(self, point: Point, button: int) -> None:
        away = self.pixel(point).distance_to(self.camera.pixel_of(self.hero.place(self.camera)))
        near = away <= max(self.camera.tile, 14 * self.camera.unit)
        # When the whole maze shows there is nothing to pan, so any drag leads the hero.
        self._leading = button == pygame.BUTTON_LEFT and (near or self.camera.shows_all)
        if not (self._leading and near):
            super().pointer_down(point, button)

    def pointer_drag(self, point: Point) -> None:
        super().pointer_drag(point)
        if self._leading and not self.may_be_a_click:
            self.steering.head_for(self.position_at(point), partly=True)

    def pointer_up(self, point: Point) -> None:
        self._leading = False
        super().pointer_up(point)

    def click(self, position: Position) -> None:
        # Walls are drawn thinner than their tiles, so a click beside one means the nearest floor.
        game, camera = self.game, self.camera
        pointer, tiling = camera.place_at(self.pixel(self.ui.controls.pointer)), game.tiling
        (row, col), around = position, (-1, 0, 1)
        nearest = min(
            (tiling.node((row + down, col + right)) for down in around for right in around),
            key=lambda node: (
                tiling.tile(node) == WALL or game.is_doorway(node),
                camera.place_of(node).distance_to(pointer),
            ),
        )
        if not self.steering.head_for(tiling.position(nearest), partly=False):
            self.ui.speaker.play("bump")
            self.ui.toast.say(_("Click a place in sight, or just round a corner."))
            self._bump = BUMP

    def update(self, seconds: float) -> bool:
        game, steering = self.game, self.steering
        hinting, shown_time = game.hint is not None and game.hint.playing, int(game.seconds)
        lively = hinting or steering.moving or self._bump > 0
        self._bump = max(0, self._bump - seconds)
        steering.run_held = self.ui.controls.shift != self.ui.settings.always_run
        happenings = steering.advance(seconds)
        game.advance(seconds)
        if happenings:
            self.ui.speaker.play(happenings[-1].name.lower())
            self._bump = BUMP * (happenings[-1] is Happening.BUMP)
        if happenings or steering.moving:
            self._follow()
        if hinting and game.hint and not game.hint.playing:
            self._hint_ended(game.hint)
        if game.won and not steering.moving and not self._greeted:
            self._greeted = True
            self.arrive()
        moved = super().update(seconds)
        return moved or lively or bool(happenings) or int(game.seconds) != shown_time

    def _follow(self) -> None:
        self.camera.follow(self.hero._replace(lean=0).place(self.camera))

    @property
    def hero(self) -> Hero:
        steering, walk = self.steering, self.game.walk
        if self.ui.settings.reduced_motion:
            return Hero(walk.node, walk.node, facing=steering.facing)
        ends = steering.beat[:2] if steering.glide < 1 else (walk.node, walk.node)
        unwinding = len(walk.thread) > 1 and walk.thread[-2] == ends[0]
        lean = 0.22 * math.sin(math.pi * self._bump / BUMP) - 0.3 * self._startle
        scale = 1 - 0.15 * self._startle
        facts = steering.glide, steering.facing, unwinding, lean, scale
        return Hero(ends[0], ends[1], *facts)

    @property
    def _startle(self) -> float:
        """Rises and falls once while a monster has its say."""
        still = self.ui.settings.reduced_motion
        return 0 if still else round(math.sin(math.pi * self.steering.fright / FRIGHT), 1)

    def draw_notices(self, canvas: Canvas, room: FRect) -> FRect:
        return room

    def draw(self, canvas: Canvas) -> None:
        game, hero = self.game, self.hero
        figures = [
            (_("Steps"), count_text(game.steps)),
            (_("Par"), "–" if game.par is None else count_text(game.par)),
            (_("Time"), clock_text(game.seconds)),
        ]
        heading(canvas, game.level.title, self.detail(), figures)
        room = key_bar(canvas, [Chip("← ↑ ↓ →", _("Walk")), *self.chips(self.bar)])
        painter = self.paint(canvas, self.draw_notices(canvas, room), game.scene, hero)
        place = hero.place(self.camera)
        if game.hint and (probe := game.hint.probe) is not None:
            painter.probe(game.rules.node(probe))
        if game.nudge:
            away = max(1.2, 16 * canvas.unit / self.camera.tile)
            painter.arrow(place + heading_of(game.nudge) * away, game.nudge)
        if self.steering.fright:
            self._draw_fright(painter)
        point_to_exit(painter, game.scene, place, self.draw_minimap(canvas, game.scene, place))

    def _draw_fright(self, painter: Painter) -> None:
        canvas, camera = painter.canvas, self.camera
        place = camera.place_of(self.steering.monster)
        painter.figure(canvas.theme.pictures["monster"], place, FIGURE * (1 + 0.6 * self._startle))
        words = _("Boo! Turn back!")
        bubble = FRect(0, 0, canvas.width_of(words, 16, bold=True) + 24, 34)
        x, y = camera.pixel_of(place) / canvas.unit
        bubble.center = x, y - (camera.tile * 1.6 / canvas.unit + 20)
        bubble.clamp_ip(canvas.area.inflate(-8, -8))
        canvas.outlined(bubble, canvas.theme.text, canvas.theme.backdrop, 14)
        canvas.text(words, bubble.center, 16, canvas.theme.backdrop, bold=True, align="centre")
