"""Synthesise the game's sounds: python tools/make_sounds.py"""

import wave
from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float64]
Instrument = Callable[[float, float], Samples]  # from seconds and a pitch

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
    return faded(sum(partials))


def faded(samples: Samples) -> Samples:
    progress = np.linspace(0, 1, len(samples))
    edge = np.minimum(np.minimum(progress, 1 - progress) * len(samples) / RATE / FADE, 1)
    return samples * np.sin(edge * np.pi / 2) ** 2


def noise(seconds: float, pitch: float, decay: float = 4, attack: float = 0.05) -> Samples:
    """A hiss about an octave wide. It swells for the share `attack` of its length."""
    progress = np.linspace(0, 1, round(seconds * RATE))
    spectrum = np.fft.rfft(np.random.default_rng(1).normal(size=len(progress)))
    octaves = np.log2((np.fft.rfftfreq(len(progress), 1 / RATE) + 1) / pitch)
    hiss = np.fft.irfft(spectrum * np.exp(-2 * octaves**2), len(progress))
    swell = np.minimum(progress / attack, 1) * np.exp(-decay * progress) * (1 - progress)
    return faded(hiss * swell) / np.abs(hiss * swell).max()


def struck(*partials: tuple[float, float]) -> Instrument:
    """Each partial is a multiple of the pitch, and its strength. High ones die first."""
    return lambda seconds, pitch: sum(
        strength * tone(seconds, pitch * ratio, overtones=0, decay=3 + 1.5 * ratio)
        for ratio, strength in partials
    )


METAL = struck((1, 1), (2.76, 0.5), (5.4, 0.2))
GLASS = struck((1, 1), (2, 0.2), (4.2, 0.12))
WOOD = struck((1, 1), (3.9, 0.35))
LYRE = struck((1, 1), (2, 0.7), (3, 0.45), (4, 0.25), (5, 0.15))


def melody(instrument: Instrument, beat: float, *notes: tuple[float, int]) -> Samples:
    """Each note is a beat, and a number of semitones above the A of 440 Hz."""
    return tune(beat, *((when, instrument(0.5, 440 * 2 ** (up / 12))) for when, up in notes))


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
    rising = (0, C5), (1, E5), (2, G5), (3, A5), (5, G5)
    notes = [(when, tone(0.3, pitch, overtones=2)) for when, pitch in rising]
    chord = [(6, 0.5 * tone(0.8, pitch, overtones=2)) for pitch in (C5, E5, G5, C6)]
    return tune(0.1, *notes, *chord)


def rules() -> None:
    save("key", 0.26, tune(0.06, *enumerate(METAL(0.25, pitch) for pitch in (A5, E6, 2 * A5))))
    latch, swing = WOOD(0.05, 700), tone(0.2, 190, 260, 330, overtones=5, decay=1.2)
    save("door", 0.24, tune(0.05, (0, latch), (1, latch), (2, 0.5 * swing)))
    save("slide", 0.11, noise(0.3, 1900, decay=1.5, attack=0.3))
    save("bead", 0.2, tune(0.06, (0, WOOD(0.1, G5)), (1, GLASS(0.22, E6))))
    thud = tone(0.14, 190, 120, 95, overtones=4, decay=3)
    save("stomp", 0.26, tune(0, (0, thud), (0, 0.4 * noise(0.06, 500))))
    moo = tone(0.55, 150, 205, 195, 170, 125, overtones=6, decay=0.25)
    snort = 0.8 * noise(0.12, 800, decay=2)
    save("caught", 0.32, tune(0.16, (0, snort), (1, moo * np.hanning(len(moo)) ** 0.6)))


def vault() -> None:
    """Tiptoes on steel, a ratchet, and a shower of coins."""
    save("vault/step", 0.06, METAL(0.06, 410))
    save("vault/wind", 0.06, tune(0.022, *enumerate([METAL(0.02, 620)] * 3)))
    sneak = (0, -2), (2, 1), (3, 2), (4, 5), (6, 10), (6, 14), (7, 17), (7.6, 22), (8.2, 17)
    save("vault/win", 0.38, melody(METAL, 0.1, *sneak, (8.8, 22)))


def frost() -> None:
    """Crunching snow, and icicles."""
    save("frost/step", 0.08, tune(0.025, (0, noise(0.04, 1100)), (1, 0.7 * noise(0.05, 1600))))
    save("frost/wind", 0.06, noise(0.09, 800, decay=1, attack=0.6))
    icicles = (0, 19), (1, 14), (2, 11), (3, 7), (4, 11), (5, 14), (7, 19), (7, 23), (7, 7)
    save("frost/win", 0.34, melody(GLASS, 0.1, *icicles))


def loom() -> None:
    """A wooden shuttle, a whirring spool, and a marimba."""
    save("loom/step", 0.08, WOOD(0.06, 350))
    save("loom/wind", 0.06, tune(0.018, *enumerate(WOOD(0.025, p) for p in (330, 390, 460, 540))))
    skip = (0, -4), (1, 0), (2, 3), (3, 0), (4, 5), (5, 3), (7, 8), (7, 0), (8, 8), (8, 12)
    save("loom/win", 0.42, melody(WOOD, 0.11, *skip))


def labyrinth() -> None:
    """Sandals in a hall that echoes, and a lyre in the Dorian mode."""
    sandal = tune(0, (0, noise(0.04, 900)), (0, tone(0.04, 300, 240)))
    save("labyrinth/step", 0.08, tune(0.07, (0, sandal), (1, 0.25 * sandal)))
    save("labyrinth/wind", 0.06, LYRE(0.11, 294))
    strum = (0, -7), (1, -4), (2, 0), (3, 2), (4, 3), (6, -7), (6.3, 0), (6.6, 5), (6.9, 9)
    save("labyrinth/win", 0.42, melody(LYRE, 0.13, *strum))


def save(name: str, peak: float, samples: Samples) -> None:
    scaled = np.round(samples / np.abs(samples).max() * peak * 32767)
    path = SOUNDS / f"{name}.wav"
    path.parent.mkdir(exist_ok=True)
    with wave.open(str(path), "wb") as file:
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
    for family in (rules, vault, frost, loom, labyrinth):
        family()


if __name__ == "__main__":
    main()
