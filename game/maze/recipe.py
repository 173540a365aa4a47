"""Everything that decides a generated maze, and the short code that spells it."""

from __future__ import annotations

import os
import re
import unicodedata
from dataclasses import dataclass
from hashlib import sha256
from numbers import Integral, Real

from game.language import _
from game.maze.generators import GENERATORS
from game.maze.grid import MAX_SIDE, MazeError, check_kind, check_not_tiny, check_size

MAX_MONSTERS = 999
LARGEST_SIDE = (MAX_SIDE - 1) | 1
_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"  # none that is easily misread on paper
_SEED = "[a-z0-9]{1,12}"
_SHARE = r"\d{1,3}(?:\.\d{1,2})?"
_CODE = re.compile(
    rf"(\d{{1,9}})x(\d{{1,9}})(?:-([a-z]??)(?:l({_SHARE}))?(?:b({_SHARE}))?(?:m(\d{{1,9}}))?(d)?)?"
    rf"-({_SEED})",
    re.ASCII,
)


def _spell(entropy: bytes) -> str:
    return "".join(_LETTERS[byte % len(_LETTERS)] for byte in entropy)


def _as_typed(text: str) -> str:
    """Text without the differences that capitals or a Chinese keyboard make."""
    return unicodedata.normalize("NFKC", text).strip().lower()


def short_seed(seed: str | int | None) -> str:
    """A seed that fits in a code: itself if it can, else a digest of it. None picks one."""
    if seed is None:
        return _spell(os.urandom(6))
    check_kind(Integral if isinstance(seed, Real) else str, seed=seed)
    text = _as_typed(str(seed))
    if re.fullmatch(_SEED, text):
        return text
    return _spell(sha256(text.encode(errors="backslashreplace")).digest()[:8])


def parse_size(text: str) -> tuple[int, int]:
    """Rows and columns from text such as "21x41"."""
    match = re.fullmatch(r"(\d{1,20})\s*[x×*]\s*(\d{1,20})", _as_typed(text))
    if not match:
        message = _("a size is rows and columns, such as 21x41, not {text}")
        raise MazeError(message.format(text=repr(text)))
    return int(match[1]), int(match[2])


@dataclass(frozen=True)
class Recipe:
    rows: int
    cols: int
    seed: str  # as `short_seed` gives it
    algorithm: str = "backtrack"
    loops: float = 0  # the share of inner walls to open
    bridges: float = 0  # the share of fitting rooms that get a bridge
    monsters: int = 0
    dark: bool = False

    def __post_init__(self) -> None:
        check_kind(Integral, rows=self.rows, cols=self.cols, monsters=self.monsters)
        check_kind(Real, loops=self.loops, bridges=self.bridges)
        check_kind(str, algorithm=self.algorithm)
        rows, cols = self.shape
        check_size(self.rows, self.cols)
        if max(rows, cols) > LARGEST_SIDE:
            raise MazeError(
                _("a generated maze has odd sides, so the largest is 8191 tiles a side")
            )
        check_not_tiny(rows, cols)
        if self.algorithm not in GENERATORS:
            message = _("there is no algorithm {name}; choose from {names}")
            raise MazeError(message.format(name=repr(self.algorithm), names=", ".join(GENERATORS)))
        if not (0 <= self.loops <= 1 and 0 <= self.bridges <= 1):
            raise MazeError(_("loops and bridges are shares from 0 to 1, such as 0.1"))
        if not 0 <= self.monsters <= MAX_MONSTERS:
            raise MazeError(_("there can be 0 to {limit} monsters").format(limit=MAX_MONSTERS))

    @property
    def shape(self) -> tuple[int, int]:
        """The size, rounded up to odd sides."""
        return int(self.rows) | 1, int(self.cols) | 1

    @property
    def code(self) -> str:
        """For example 21x41-kitchen, or 21x41-pl10m3-kitchen with options."""
        options = "" if self.algorithm == "backtrack" else self.algorithm[0]
        amounts = parts_of(self.loops) / 100, parts_of(self.bridges) / 100, self.monsters
        options += "".join(f"{key}{n:g}" for key, n in zip("lbm", amounts, strict=True) if n)
        options += "d" * self.dark
        return "-".join(filter(None, ("{}x{}".format(*self.shape), options, self.seed)))

    @classmethod
    def from_code(cls, code: str) -> Recipe:
        algorithms = {name[0]: name for name in GENERATORS} | {"": "backtrack"}
        match = _CODE.fullmatch(_as_typed(code).replace("×", "x"))
        if not match or (match[3] or "") not in algorithms:
            message = _("{code} is not a maze code; one looks like 21x41-kitchen")
            raise MazeError(message.format(code=repr(code)))
        rows, cols, letter, loops, bridges, monsters, dark, seed = match.groups("")
        shares = float(loops or 0) / 100, float(bridges or 0) / 100
        size = int(rows), int(cols)
        return cls(*size, seed, algorithms[letter], *shares, int(monsters or 0), bool(dark))


def parts_of(share: float) -> int:
    """A share in ten-thousandths, which is as fine as a code spells it."""
    return round(float(share) * 10_000)


def portion(share: float, count: int) -> int:
    """That share of a count, rounded up, in whole-number arithmetic."""
    return -(-parts_of(share) * count // 10_000)
