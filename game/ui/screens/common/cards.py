"""Cards over a game. Any key that does something in the game puts them away and does it."""

from collections import deque

from pygame import FRect

from game.language import _
from game.play.cards import Card
from game.play.game import Game
from game.play.steering import Steering
from game.ui.actions import PLAYING, Action
from game.ui.board.camera import Camera
from game.ui.board.painter import Painter
from game.ui.canvas import Canvas, Point
from game.ui.input import Key
from game.ui.screen import Context, Screen
from game.ui.screens.common.cast import Cast
from game.ui.widgets.chrome import Chip, draw_chips, draw_panel

WIDTH, PADDING, TALLEST, ALL_ROWS = 740, 22, 190, 500
BETWEEN_TAPS, AT_EACH_END = 0.45, 1.2  # seconds


class Demonstration:
    """A card's level, played over and over."""

    def __init__(self, card: Card, still: bool) -> None:
        self.card = card
        self._begin(Game(card.level))
        self._camera = Camera(self.steering.game.scene.ground)
        for way in card.ways[: card.pose] if still else ():
            self.steering.tap(way)
        self.steering.settle()

    def _begin(self, game: Game) -> None:
        self.steering, self._ways, self._pause = Steering(game), deque(self.card.ways), AT_EACH_END

    def advance(self, seconds: float) -> None:
        self.steering.advance(seconds)
        self._pause -= 0 if self.steering.moving else seconds
        if self._pause <= 0 and self._ways:
            self.steering.tap(self._ways.popleft())
            self._pause = BETWEEN_TAPS if self._ways else AT_EACH_END
        elif self._pause <= 0:
            self._begin(self.steering.game.afresh())

    def draw(self, canvas: Canvas, area: FRect) -> None:
        canvas.box(area, canvas.theme.backdrop, 10)
        self._camera.frame(canvas.pixels(area.inflate(-10, -10)), canvas.unit)
        Cast(self.steering).paint(Painter(canvas, self._camera))


class Cards(Screen):
    overlay = True
    key_scope = PLAYING

    def __init__(self, ui: Context, cards: list[Card]) -> None:
        super().__init__(ui)
        self.shown = [Demonstration(card, ui.settings.reduced_motion) for card in cards]

    def key(self, key: Key) -> None:
        if key.down and not key.repeat:
            self.close()
            if {Action.CONFIRM, Action.BACK, Action.RULES}.isdisjoint(self.meanings(key)):
                self.ui.screens.top.key(key)

    def pointer_up(self, point: Point) -> None:
        self.close()

    def update(self, seconds: float) -> bool:
        if self.ui.settings.reduced_motion:
            return False
        for each in self.shown:
            each.advance(seconds)
        return True

    def draw(self, canvas: Canvas) -> None:
        row = min(TALLEST, ALL_ROWS / len(self.shown))
        panel = draw_panel(canvas, WIDTH, row * len(self.shown) + PADDING + 50)
        left, inner = panel.left + PADDING, WIDTH - 2 * PADDING
        for number, each in enumerate(self.shown):
            picture = FRect(left, panel.top + PADDING + number * row, 1.8 * (row - 12), row - 12)
            each.draw(canvas, picture)
            words = FRect(picture.right + PADDING, picture.top, 0, picture.height)
            _write(canvas, each.card, words.move_to(width=left + inner - words.left))
        cap = self.ui.controls.cap(Action.CONFIRM)
        chips = [Chip(cap, _("OK"), self.close), Chip("← ↑ ↓ →", _("Walk"), self.close)]
        draw_chips(canvas, chips, FRect(left, panel.bottom - 48, inner, 0))


def _write(canvas: Canvas, card: Card, area: FRect) -> None:
    theme, roomy = canvas.theme, area.height > 120
    title, size = (24, 16) if roomy else (17, 14)
    at = area.left, area.top + title * 0.6
    canvas.text(_(card.title), at, title, theme.accent, bold=True, width=area.width)
    words = FRect(area.left, area.top + title * 1.5, area.width, area.height - title * 1.5)
    if card.footnote:
        height = canvas.height_of(_(card.footnote), area.width, 12)
        words.height -= height
        foot = FRect(words.bottomleft, (area.width, height))
        canvas.paragraph(_(card.footnote), foot, 12, theme.muted)
    canvas.paragraph(_(card.sentence), words, size)
