"""Solving a position with unseen cards, by trying orders in which they could lie."""

from collections import Counter
from dataclasses import dataclass
from random import Random
from time import perf_counter

from .._engine.position import Position
from .._engine.unseen import filled, unseen_cards
from .outcome import Verdict
from .timed import Solution, solve_within

_FEWEST_SAMPLES = 10
_MOST_SAMPLES = 100


@dataclass(frozen=True)
class SampledSolution(Solution):
    """Always "unknown": a sample says nothing certain of the real cards."""

    # How many samples were "won", "lost" and "undecided".
    samples: dict[str, int]


def solve_samples(position: Position, seconds: float) -> SampledSolution:
    """Every sample has the same time, so that the last is no likelier than the first to be undecided."""
    started = perf_counter()
    share = seconds / _FEWEST_SAMPLES
    cards, random = list(unseen_cards(position)), Random(0)
    verdicts: Counter[Verdict] = Counter()
    positions = 0
    for _ in range(_MOST_SAMPLES):
        random.shuffle(cards)
        solution = solve_within(filled(position, cards), share, shorter=False)
        verdicts[solution.verdict] += 1
        positions += solution.positions
        if perf_counter() - started + share > seconds:
            break
    samples = {"won": verdicts["winnable"], "lost": verdicts["lost"], "undecided": verdicts["unknown"]}
    return SampledSolution("unknown", (), perf_counter() - started, positions, samples)
