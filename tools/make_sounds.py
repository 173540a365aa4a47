"""Synthesise the game's sounds: python tools/make_sounds.py"""

import wave
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float64]

SOUNDS = Path(__file__).parents[1] / "assets" / "sounds"
RATE = 22_050
FADE = 0.004  # seconds at each end of a tone, so that it does not click
C5, E5, G5, A5, C6, E6 = (440 * 2 ** (semitones / 12) for semitones in (3, 7, 10, 12, 15, 19))


def tone(seconds: float, *pitches: float, overtones: int = 1, decay: float = 5) -> Samples:
    """A note that glides through its pitches and dies away, the overtones first."""
    progress = np.linspace(0, 1, round(seconds * RATE))
    pitch = np.interp(progress, np.linspace(0, 1, len(pitches)), pitches)
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    partials = (
        np.sin(n * phase) * np.exp(-decay * n * progress) / n for n in range(1, overtones + 2)
    )
    edge = np.minimum(np.minimum(progress, 1 - progress) * seconds / FADE, 1)
    return sum(partials) * np.sin(edge * np.pi / 2) ** 2


def tune(beat: float, *notes: tuple[float, Samples]) -> Samples:
    """Notes mixed together, each starting on its own beat."""
    delayed = [np.pad(note, (round(when * beat * RATE), 0)) for when, note in notes]
    length = max(map(len, delayed))
    return np.sum([np.pad(note, (0, length - len(note))) for note in delayed], axis=0)


def growl() -> Samples:
    """A purring "grr" that ends in a surprised hiccup."""
    voice = tone(0.38, 130, 185, 150, 105, overtones=7, decay=0.4)
    voice *= np.hanning(len(voice)) ** 0.5
    voice *= 1 + 0.6 * np.sin(2 * np.pi * 26 * np.arange(len(voice)) / RATE)
    return tune(0.38, (0, voice), (1, tone(0.13, 220, 520, overtones=2, decay=2.5)))


def fanfare() -> Samples:
    melody = (0, C5), (1, E5), (2, G5), (3, A5), (5, G5)
    notes = [(when, tone(0.3, pitch, overtones=2)) for when, pitch in melody]
    chord = [(6, 0.5 * tone(0.8, pitch, overtones=2)) for pitch in (C5, E5, G5, C6)]
    return tune(0.1, *notes, *chord)


def save(name: str, peak: float, samples: Samples) -> None:
    scaled = np.round(samples / np.abs(samples).max() * peak * 32767)
    with wave.open(str(SOUNDS / f"{name}.wav"), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(scaled.astype(np.int16).tobytes())


def main() -> None:
    save("step", 0.07, tone(0.035, 520, 400))
    save("wind", 0.07, tone(0.06, 280, 380, overtones=0, decay=3))
    save("bump", 0.3, tone(0.13, 210, 120, 90, overtones=3, decay=4))
    save("dot", 0.13, tone(0.07, G5, C6, C6, overtones=0, decay=4))
    save("monster", 0.36, growl())
    save("hint", 0.24, tune(0.07, *enumerate(tone(0.32, pitch) for pitch in (G5, C6, E6))))
    save("win", 0.42, fanfare())
    save("click", 0.15, tone(0.04, 760, 660))


if __name__ == "__main__":
    main()
