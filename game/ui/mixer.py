"""The process that `sound.py` starts. For each line such as "step 0.6", it plays a sound."""

import sys
from collections.abc import Iterable
from pathlib import Path

import pygame


def serve(folder: Path, requests: Iterable[str]) -> None:
    pygame.mixer.init()
    sounds = {file.stem: pygame.mixer.Sound(file) for file in folder.glob("*.wav")}
    print("ready", flush=True)
    for name, volume in map(str.split, requests):
        if sound := sounds.get(name):
            sound.stop()
            sound.set_volume(float(volume))
            sound.play()


if __name__ == "__main__":
    serve(Path(sys.argv[1]), sys.stdin)
