"""Which of the mined puzzles ship, under which principle, and in which order."""

from collections.abc import Iterable

from suitruns._coach.principles import breaches
from suitruns._puzzles import Puzzle

from .mining import Found


def chosen(finds: Iterable[Found]) -> list[Puzzle]:
    puzzles = []
    for found in finds:
        p = found.puzzle
        kind = "runs" if p.goal.kind == "win" else p.goal.kind
        if broken := breaches(p.position, found.played, p.solution, kind):
            puzzles.append(p._replace(principle=broken[0].principle))
    return puzzles
