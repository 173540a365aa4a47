"""Short sounds. Without an audio device the game plays on in silence."""

from contextlib import suppress
from functools import cached_property
from importlib.resources import files

import pygame

from game.storage.profile import Settings

SOUNDS = files("game.assets") / "sounds"


class Speaker:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    @cached_property
    def _sounds(self) -> dict[str, pygame.mixer.Sound]:
        with suppress(pygame.error):
            pygame.mixer.init()
            return {file.name: pygame.mixer.Sound(str(file)) for file in SOUNDS.iterdir()}
        return {}

    def play(self, name: str) -> None:
        if not self._settings.muted and (sound := self._sounds.get(f"{name}.wav")):
            sound.stop()
            sound.set_volume(self._settings.volume / 10)
            sound.play()
