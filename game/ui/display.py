"""The window, and the scale between its pixels and the units that screens draw in."""

import os

import pygame
from pygame import FRect

from game.language import _
from game.maze.grid import MazeError
from game.ui.canvas import Point
from game.ui.theme import load_theme, render

USUAL, SMALLEST = (1280, 720), (800, 600)
HINTS = {
    "SDL_WINDOWS_DPI_SCALING": "1",  # real pixels on Windows, not a stretched picture
    "SDL_IME_SHOW_UI": "1",  # the input method's own list of candidates
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
}


class Display:
    def __init__(self) -> None:
        for name, value in HINTS.items():
            os.environ.setdefault(name, value)
        try:
            pygame.display.init()
        except pygame.error as error:
            raise MazeError(_("cannot open a window: {reason}").format(reason=error)) from error
        driver = pygame.display.get_driver()
        asked_for = os.environ.get("SDL_VIDEODRIVER", "")
        if driver in ("offscreen", "dummy", "evdev") and driver not in asked_for:
            raise MazeError(_("cannot open a window: {reason}").format(reason=_("no display")))
        pygame.font.init()
        desktop = pygame.display.get_desktop_sizes()[0]
        grow = max(1, min(desktop[0] / 1920, desktop[1] / 1080))
        width, height = (
            max(least, min(round(usual * grow), room))
            for least, usual, room in zip(SMALLEST, USUAL, desktop, strict=True)
        )
        self.window = pygame.Window("Clew", (width, height), resizable=True, allow_high_dpi=True)
        self.window.minimum_size = SMALLEST
        pictures = load_theme("classic").pictures
        self.window.set_icon(render(pictures["hero"] + pictures["face"], 64))
        self.full_screen = False
        self._typing_in: FRect | None = None
        pygame.key.stop_text_input()  # or an input method would swallow H and WASD

    @property
    def surface(self) -> pygame.Surface:
        return self.window.get_surface()

    @property
    def _zoom(self) -> float:
        """Window coordinates to a unit. A large window enlarges everything."""
        width, height = self.window.size
        too_small = min(1, width / SMALLEST[0], height / SMALLEST[1])  # a tiling desktop may insist
        return max(too_small, min(width / USUAL[0], height / USUAL[1]), 0.25)

    @property
    def unit(self) -> float:
        """Pixels to a unit. A high-DPI surface has more pixels than its window has coordinates."""
        return self._zoom * self.surface.width / self.window.size[0]

    def point(self, position: Point) -> Point:
        return position[0] / self._zoom, position[1] / self._zoom

    def toggle_full_screen(self) -> None:
        self.full_screen = not self.full_screen
        if self.full_screen:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()

    def type_in(self, field: FRect | None) -> None:
        """Let the input method work in a text field, or nowhere."""
        if field == self._typing_in:
            return
        self._typing_in = field
        if field is None:
            pygame.key.stop_text_input()
        else:
            pygame.key.set_text_input_rect([round(side * self._zoom) for side in field])
            pygame.key.start_text_input()

    def show(self, title: str) -> None:
        if self.window.title != title:
            self.window.title = title
        self.window.flip()
