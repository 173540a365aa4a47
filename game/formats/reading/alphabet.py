"""Which symbols are wall and which are floor."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from game.formats.reading.ends import border
from game.formats.reading.errors import no_grid, quoted
from game.formats.reading.sheet import Sheet
from game.language import Notice, translatable
from game.maze.directions import SIDES
from game.maze.flood import flood
from game.maze.grid import DECK_ACROSS, DECK_DOWN, FLOOR, MONSTER, WALL, Mask
from game.maze.progress import unreported
from game.maze.rules.plain import Plain
from game.maze.tilings.square import SquareTiling

SYMBOLS = {FLOOR: "0", WALL: "1", MONSTER: "M", DECK_ACROSS: "-", DECK_DOWN: "|"}
START, EXIT = "S", "E"

SPACES = {" ", "."}
# Walls and floors that need no guess. T is a tree in the Moving AI benchmarks.
ALPHABETS = (({"1"}, {"0"}), ({"#", "@"}, SPACES), ({"@", "T"}, SPACES))
STROKES = {*"+-|", *map(chr, range(0x2500, 0x2591))}  # with box-drawing and block characters
WINDOW = 101  # the side of the part of a large grid in which joins are traced


class Terrain(NamedTuple):
    tiles: dict[str, int]  # symbols that are not here are markers
    inverted: bool
    notices: list[str]


def read_terrain(sheet: Sheet, invert: bool | None) -> Terrain:
    counts = sheet.counts
    walls, floors = max(ALPHABETS, key=lambda pair: _total(counts, pair[0] | pair[1]))
    if _total(counts, walls) > 2:  # among other walls, a single @ or T is a player or a target
        walls = {wall for wall in walls if counts[wall] > 1}
    # M is a monster beside an S or in a plain grid. Otherwise it may be a mouse, or the wall.
    plain = _total(counts, walls) and counts.keys() <= walls | floors | {*SYMBOLS.values()}
    monsters = {SYMBOLS[MONSTER]: MONSTER} if plain or counts[START] else {}
    extras = dict(monsters)
    if floors == {"0"} and (counts["0"] or counts[START]):
        extras |= {SYMBOLS[deck]: deck for deck in (DECK_ACROSS, DECK_DOWN)}

    if not _explains(counts, walls, floors, set(extras)):
        walls, floors = _guess_from_border(sheet)
        extras = monsters
        guessed, inverted = True, "1" in floors
        if inverted:  # so that --invert always says that 1 is floor
            walls, floors = floors, walls
    else:
        guessed = inverted = invert is None and floors == {"0"} and _looks_inverted(sheet)

    if invert is not None:
        guessed, inverted = False, invert
    if inverted:
        walls, floors = floors, walls
    tiles = extras | dict.fromkeys(walls, WALL) | dict.fromkeys(floors, FLOOR)
    notices = [_guess_notice(counts, walls, floors, inverted)] if guessed else []
    return Terrain(tiles, inverted, notices)


def _total(counts: Counter[str], symbols: set[str]) -> int:
    return sum(counts[symbol] for symbol in symbols)


def _explains(counts: Counter[str], walls: set[str], floors: set[str], extras: set[str]) -> bool:
    """Whether a known alphabet is the one in use: both halves are, or nothing else is."""
    if min(_total(counts, walls), _total(counts, floors)) > 1:
        return True
    others = counts.keys() - walls - floors - extras - {START, EXIT}
    if others and not _total(counts, walls | floors):
        return False
    return all(counts[symbol] == 1 for symbol in others)


def _guess_from_border(sheet: Sheet) -> tuple[set[str], set[str]]:
    """The commonest symbol on the border is wall, and the commonest of the rest is floor."""
    on_border = sheet.census(sheet.codes[border(sheet.codes.shape)][np.newaxis])
    repeated = [symbol for symbol, count in sheet.counts.most_common() if count > 1]
    solid = [symbol for symbol in repeated if symbol not in SPACES] or repeated
    wall = max(solid, key=lambda symbol: on_border[symbol], default="")
    drawn = wall in STROKES and not SPACES.isdisjoint(repeated)
    walls = STROKES if drawn else {wall}
    floor = next((symbol for symbol in repeated if symbol not in walls), None)
    if floor is None or len(sheet.codes) < 2:
        raise no_grid()
    return walls, SPACES.intersection(repeated) - walls if floor in SPACES else {floor}


def _looks_inverted(sheet: Sheet) -> bool:
    """Whether 0s make the fence and 1s the passages."""
    if sheet.counts[START] and sheet.counts[EXIT]:
        return False
    edge = sheet.codes[border(sheet.codes.shape)]
    if not sheet.counts["1"] or np.mean(edge == ord("0")) < 0.9:
        return False
    return unreported(lambda: _mostly_joined(sheet.codes != ord("0")))


def _mostly_joined(passages: Mask) -> bool:
    top, left = (max(0, (side - WINDOW) // 2) for side in passages.shape)
    # What leaves the window is taken to join up outside it.
    window = passages[top : top + WINDOW, left : left + WINDOW]
    framed = np.pad(window, 1, constant_values=max(passages.shape) > WINDOW)
    tiling = SquareTiling((~framed).view(np.uint8))
    frame = np.count_nonzero(framed) - np.count_nonzero(window)
    nodes = np.flatnonzero(tiling.tiles == FLOOR)
    seeds = nodes[:: max(1, len(nodes) // 8)].tolist()
    space = Plain(tiling, 0, []).space(SIDES)
    return any(2 * len(flood(space, seed).reached) > len(nodes) + frame for seed in seeds)


def _guess_notice(counts: Counter[str], walls: set[str], floors: set[str], inverted: bool) -> str:
    wall, floor = (quoted("".join(sorted(counts.keys() & part)), 12) for part in (walls, floors))
    message = translatable("Read {wall} as wall and {floor} as floor.")
    advice = translatable("If it is the other way round, use {option}.")
    option = "--no-invert" if inverted else "--invert"
    return Notice(message, advice, wall=wall, floor=floor, option=option)
