"""Timing, and tables of the results."""

from collections.abc import Callable, Iterable, Sequence
from statistics import median
from time import perf_counter

BUDGET, MOST_ROUNDS = 1.0, 15  # seconds for each comparison


def side_by_side(*works: Callable[[], object]) -> list[float]:
    """The median seconds of each. They take turns, so that a busy machine slows them alike."""
    times: list[list[float]] = [[] for _ in works]
    while sum(map(sum, times)) < BUDGET and len(times[0]) < MOST_ROUNDS:
        for work, taken in zip(works, times, strict=True):
            began = perf_counter()
            work()
            taken.append(perf_counter() - began)
    return [median(taken) for taken in times]


def ms(seconds: float) -> str:
    return f"{seconds * 1000:,.0f}" if seconds >= 0.1 else f"{seconds * 1000:.3g}"


def ratio(slower: float, faster: float) -> str:
    return f"{slower / faster:.1f}x"


def table(title: str, head: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    print(f"\n### {title}\n\n| {' | '.join(head)} |\n|{'---|' * len(head)}")
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)
