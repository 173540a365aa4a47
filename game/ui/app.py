"""The loop. It hands input, time and a canvas to the screen on top."""

import sys
from collections import deque
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import TypeVar

import pygame
from pygame._sdl2 import controller

from game import language
from game.maze.grid import MazeError
from game.maze.progress import Job
from game.storage.profile import Profile
from game.storage.session import Session
from game.ui.actions import Action, Keymap
from game.ui.canvas import Canvas, Point
from game.ui.display import Display
from game.ui.input import Input, Key
from game.ui.screen import Command, OpensFiles, Screen
from game.ui.sound import Speaker
from game.ui.theme import load_theme
from game.ui.widgets.overlays import Outcome, Progress, Toast

T = TypeVar("T")
FRAMES_A_SECOND = 60
NO_POINTER = -1.0, -1.0
SAVE_EVERY = 0.5  # seconds
BRIEF = 0.04  # seconds; work that ends this soon shows no progress bar


class App:
    def __init__(self, profile: Profile) -> None:
        # Work that runs beside us is Python too. It must hand the interpreter back promptly.
        sys.setswitchinterval(0.0002)
        self.display = Display(profile.settings.window_size)
        self.profile = profile
        self.settings = self.profile.settings
        self.session = Session(self.profile)
        self.input = Input()
        self.speaker = Speaker(self.settings)
        self.toast = Toast(at_the_top=True)
        self.warning = Toast(at_the_top=False)  # about saving; no passing message may hide it
        self.screens: list[Screen] = []
        self.progress: Progress | None = None
        self.running = True
        self.pointer: Point = NO_POINTER
        self._keys: deque[Key] = deque()  # they wait here while work goes on
        self._dragging: Callable[[Point], object] | None = None
        self._pressed: Screen | None = None
        self._since_save = 0.0
        self._stale = True
        self.canvas = self._new_canvas("classic")

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    @property
    def keymap(self) -> Keymap:
        return Keymap(self.settings.keys)

    def cap(self, action: Action) -> str:
        return self.keymap.cap(action, self.input.gamepad)

    def commands(self, screen: Screen) -> list[Command]:
        muted = self.settings.muted
        return [
            *screen.commands(),
            Command(Action.MUTE, lambda: self.change_setting("muted", not muted), on=muted),
            Command(Action.FULL_SCREEN, self.display.toggle_full_screen),
        ]

    def change_setting(self, name: str, value: object) -> None:
        self.profile.change_setting(name, value)
        if name == "language":
            language.use(self.settings.language)

    def open(self, screen: Screen) -> None:
        if self.screens:
            self.screen.covered()
        self.screens.append(screen)
        self._screens_changed()

    def close(self, screen: Screen) -> None:
        """Close a screen and any above it."""
        while screen in self.screens:
            self.screen.covered()
            gone = self.screens.pop()
            gone.keep()
            gone.closed()
        if self.screens:
            self.screen.uncovered()
        self._screens_changed()

    def return_to(self, screen: Screen) -> None:
        if screen is not self.screen:
            self.close(self.screens[self.screens.index(screen) + 1])

    def go_home(self) -> None:
        self.return_to(self.screens[0])

    def _screens_changed(self) -> None:
        self.canvas.hotspots.clear()
        self._dragging = self._pressed = None
        self.input.stop_repeating()  # a key still held at the exit must not run down the next menu
        self._stale = True

    def quit(self) -> None:
        self.running = False

    def work(self, label: str, work: Callable[[], T], then: Callable[[T], object]) -> None:
        """Do `work` beside the loop, and give its result to `then`. A failure is only a message."""

        def attempt() -> Outcome:
            # Caught here: an error kept by its job is a cycle, which would hold all that it saw.
            try:
                return partial(then, work())
            except (MazeError, OSError) as error:
                message = str(error)
            except MemoryError:
                message = language._("There is not enough memory for a maze this large.")
            return partial(self.toast.say, message)

        job = Job(attempt)
        if job.finished(BRIEF):
            self._finish(job)
        else:
            self.screen.covered()
            self.progress = Progress(label, job)
            self._screens_changed()

    def _finish(self, job: Job[Outcome]) -> None:
        self.progress, self._stale = None, True
        job.result()()

    def cancel_work(self) -> None:
        if self.progress:
            self.progress.job.cancel()
            self.progress, self._stale = None, True
            self._keys.clear()

    def run(self) -> None:
        clock = pygame.Clock()
        try:
            self.frame([], 0)
            controller.init()  # slow on some systems, so it waits for the first frame
            while self.running:
                self.speaker.switch_on()
                seconds = min(clock.tick(FRAMES_A_SECOND) / 1000, 0.25)
                self.frame(pygame.event.get(), seconds)
        finally:
            self.shut_down()

    def shut_down(self) -> None:
        self.speaker.switch_off()
        self.cancel_work()
        self.close(self.screens[0])
        self.profile.flush(wait=True)
        self.display.window.destroy()

    def frame(self, events: Iterable[pygame.Event], seconds: float) -> None:
        if self.progress and self.progress.job.finished():
            self._finish(self.progress.job)
        self._take_keys(self.input.repeats(seconds) if not self.progress else [])
        for event in events:
            self._stale = True
            self._take_keys(self.input.translate(event))
            self._handle(event)
        self._stale |= bool(self.progress) or self.screen.update(seconds)
        self._stale |= self.toast.update(seconds) | self.warning.update(seconds)
        if self._stale:
            self._stale = False
            self.draw()
            title = next((screen.title for screen in reversed(self.screens) if screen.title), "")
            self.display.show(f"Clew · {title}" if title else "Clew")
        self.display.type_in(self.screen.field)
        self._save_now_and_then(seconds)  # last, so that it overlaps the wait for the next frame

    def _take_keys(self, keys: list[Key]) -> None:
        for key in keys:
            if self.progress and key.down and Action.BACK in self.screen.meanings(key):
                self.cancel_work()
            else:
                self._keys.append(key)
        while self._keys and not self.progress:
            self._stale = True
            key, field = self._keys.popleft(), self.screen.field
            if self.input.gamepad or not (field and field.composing):
                self.screen.key(key)

    def _handle(self, event: pygame.Event) -> None:
        field = self.screen.field
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.quit()
            case pygame.WINDOWRESIZED if event.window and not self.display.full_screen:
                self.change_setting("window_size", f"{event.x}x{event.y}")
            case pygame.WINDOWFOCUSGAINED:
                self.display.stop_typing()  # Windows heeds this only in a window with the focus
            case pygame.WINDOWFOCUSLOST:
                self.display.stop_typing()
                self._take_keys(self.input.release_all())
                if not self.progress:
                    self.screen.focus_lost()
            case pygame.DROPFILE:
                self.cancel_work()
                self._page_that_opens_files().open_file(Path(event.file))
            case pygame.TEXTINPUT if field:
                field.type(event.text)
            case pygame.TEXTEDITING if field:
                field.composing = event.text
            case pygame.MOUSEWHEEL if not self.progress:
                self.screen.wheel(event.precise_y)
            case pygame.MOUSEMOTION:
                self.pointer = self.display.point(event.pos)
                if self._dragging:
                    self._dragging(self.pointer)
            case pygame.MOUSEBUTTONDOWN if event.button <= pygame.BUTTON_RIGHT:
                self.pointer = self.display.point(event.pos)
                self._press(event.button)
            case pygame.MOUSEBUTTONUP if event.button <= pygame.BUTTON_RIGHT:
                pressed, self._pressed, self._dragging = self._pressed, None, None
                if pressed:
                    pressed.pointer_up(self.display.point(event.pos))

    def _page_that_opens_files(self) -> OpensFiles:
        """The topmost one: the Lab, the editor, or else the main menu, which plays the file."""
        return next(screen for screen in reversed(self.screens) if isinstance(screen, OpensFiles))

    def _press(self, button: int) -> None:
        spots = [spot for spot in self.canvas.hotspots if spot.area.collidepoint(self.pointer)]
        if spots and button == pygame.BUTTON_LEFT:
            if click := spots[-1].click:
                self.canvas.hotspots.clear()  # they may be out of date until the next frame
                self.speaker.play("click")
                click()
            elif drag := spots[-1].drag:
                self._dragging = drag
                drag(self.pointer)
        elif not self.progress:
            self._pressed, self._dragging = self.screen, self.screen.pointer_drag
            self.screen.pointer_down(self.pointer, button)

    def _save_now_and_then(self, seconds: float) -> None:
        self._since_save += seconds
        if self._since_save >= SAVE_EVERY:
            self._since_save = 0
            for screen in self.screens:
                screen.keep()
            self.profile.flush()
        if messages := self.profile.messages():
            self.warning.say(" ".join(messages))
            self._stale = True

    def _new_canvas(self, theme: str) -> Canvas:
        look = load_theme("contrast" if self.settings.high_contrast else theme)
        display = self.display
        return Canvas(display.surface, display.unit, look, self.settings.large_text, self.pointer)

    def _draw_page(self, page: Screen, last_board: pygame.Rect) -> None:
        """A board seldom moves, so there is no need to clear under it. If it has, draw again."""
        self.canvas.clear(self.canvas.surface.get_rect(), but=last_board)
        page.draw(self.canvas)
        if last_board and self.canvas.board != last_board:
            self._start_afresh(page)
            self._draw_page(page, pygame.Rect())

    def _start_afresh(self, page: Screen) -> None:
        self.canvas.hotspots.clear()  # one that refers to its canvas would never be freed
        self.canvas = self._new_canvas(page.theme)

    def draw(self) -> None:
        page = next(screen for screen in reversed(self.screens) if not screen.overlay)
        last_board = self.canvas.board
        self._start_afresh(page)
        if not (self.progress and self.progress.restore_backdrop(self.canvas)):
            self._draw_page(page, last_board)
            if self.screen is not page:
                self.canvas.dim()
                self.screen.draw(self.canvas)
        if self.progress:
            self.progress.draw(self.canvas, self.cap(Action.BACK), self.cancel_work)
        self.toast.draw(self.canvas)
        self.warning.draw(self.canvas)
