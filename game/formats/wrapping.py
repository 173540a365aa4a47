"""Breaking text into lines, in Chinese as in English."""

import re
from collections.abc import Callable

# A line may break after a space or a slash, or after any Chinese character but not before a stop.
# The range is the one below Chinese, because a large range is slow to compile.
WORD = r"[「（《]?(?:(?:(?![\s/])[\0-\u2e7f]){1,30}|\S)[，。、：；！？）》」]*\s*|\s+"


def wrapped(text: str, width: float, width_of: Callable[[str], float]) -> list[str]:
    """Lines no wider than `width`, unless a single word is."""
    lines = [""]
    for word in re.findall(WORD, text):
        if lines[-1] and width_of((lines[-1] + word).rstrip()) > width:
            lines.append("")
        lines[-1] += word
    return [line.rstrip() for line in lines]
