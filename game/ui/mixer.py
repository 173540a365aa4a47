"""The process that `sound.py` starts. For each line such as "frost/step 0.6", it plays a sound:
the theme's own if it has one, or else the common one."""

import sys
from collections.abc import Iterable
from pathlib import Path

import pygame


def serve(folder: Path, requests: Iterable[str]) -> None:
    pygame.mixer.init()
    sounds = {file: pygame.mixer.Sound(file) for file in folder.rglob("*.wav")}
    print("ready", flush=True)
    for name, volume in map(str.split, requests):
        own = folder / f"{name}.wav"
        if sound := sounds.get(own) or sounds.get(folder / own.name):
            sound.stop()
            sound.set_volume(float(volume))
            sound.play()


if __name__ == "__main__":
    serve(Path(sys.argv[1]), sys.stdin)
