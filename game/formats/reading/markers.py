"""The symbols that mark the start and the exits."""

import re
from collections import Counter
from collections.abc import Iterable

from game.formats.reading.ends import Ends
from game.formats.reading.errors import quoted
from game.formats.reading.sheet import Sheet
from game.formats.reading.with_rules import line_for
from game.language import Notice, _, translatable
from game.maze.grid import Position, numbered

PAIRS = (("S", "E"), ("S", "F"), ("S", "G"), ("A", "B"))
START_LETTERS, EXIT_LETTERS = set("SsAa"), set("EeFfGgBb")
LIKELY_STARTS, LIKELY_EXITS = START_LETTERS | set("Pp@"), EXIT_LETTERS | set("Xx3.")
WALKED = "2"
MARKER = re.compile(r"\S|-?\d+")  # not an empty cell, NaN or null, which are damage


def read_markers(
    sheet: Sheet, terrain: Iterable[str], need_start: bool, base: int
) -> tuple[Ends, list[str]]:
    """The ends that are marked, if any. Every marker stands on floor."""
    markers = Counter({name: sheet.counts[name] for name in sheet.counts.keys() - set(terrain)})
    notices: list[str] = []
    if markers[WALKED] > 1:
        del markers[WALKED]
        message = translatable(
            "Read the 2s as floor that has been walked. If they are wall, change them to 1."
        )
        notices.append(Notice(message))
    if not markers:
        return Ends(), notices

    starts, exits, sure = _choose(sheet, markers)
    if strays := markers.keys() - starts - exits:
        (place,) = sheet.places(strays, most=1)
        message = _("unknown symbol {symbol} at {row},{col}")
        symbol = quoted(sheet.symbols[int(sheet.codes[place])])
        cause = message.format(symbol=symbol, **numbered(place, base))
        if "S" in starts and (line := line_for(sheet.counts)):
            message = _('{cause}; for a level with rules, write "{line}" above the grid')
            cause = message.format(cause=cause, line=line)
        raise sheet.error(place, cause)
    places = sheet.places(starts, most=2)
    if len(places) > 1 and need_start:
        message = _("there is a second start at {row},{col}")
        error = sheet.error(places[1], message.format(**numbered(places[1], base)))
        error.add_note(_("choose one with --start"))  # only the command line shows notes
        raise error
    return Ends(places[0] if places else None, tuple(sheet.places(exits)), sure, sure), notices


def _choose(sheet: Sheet, markers: Counter[str]) -> tuple[set[str], set[str], bool]:
    """The symbols of the start, those of the exits, and whether that is more than a guess."""
    for pair in PAIRS:
        starts, exits = ({name for name in markers if name.upper() == end} for end in pair)
        if starts and exits:
            return starts, exits, True

    may_repeat = START_LETTERS | EXIT_LETTERS | ({"3"} if markers["2"] else set())
    candidates = [
        name
        for name, count in sorted(markers.items())
        if MARKER.fullmatch(name) and (count == 1 or name in may_repeat)
    ]

    def lateness(name: str) -> tuple[int, int, list[Position]]:
        role = -1 if name in LIKELY_STARTS else name in LIKELY_EXITS and not name.isdigit()
        place = sheet.places([name], most=1) if len(candidates) == 2 else []
        return role, int(name) if name.isdecimal() else 0, place

    candidates = sorted(candidates, key=lateness)
    if len(candidates) == 1 and candidates[0] in LIKELY_EXITS:
        return set(), set(candidates), False
    return set(candidates[:1]), set(candidates[1:][-1:]), False
