"""The principles that a mistake can break. An id is stored with a game's findings, so it never changes."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from ...._engine.games import Game
from ...._engine.position import Line, Position
from ...._language import translated
from ...._play.findings import GainKind
from . import scorpion, spider
from .case import Case, Principle, Trace, TracedMove, trace

PRINCIPLES = {**spider.PRINCIPLES, **scorpion.PRINCIPLES}


class Breach(NamedTuple):
    principle: str
    # A sentence that names the cards, if there are any to name.
    cause: str


def principles_of(game: Game) -> dict[str, Principle]:
    """From the one that says most about a mistake to the one that says least."""
    return spider.PRINCIPLES if game.family == "spider" else scorpion.PRINCIPLES


def breaches(start: Position, played: Line, better: Line, gain: GainKind) -> list[Breach]:
    """Each principle that the played line breaks and the better one keeps, the most telling first."""
    if not better:
        return []
    own, best = trace(start, played), trace(start, better)
    found: list[Breach] = []
    for move in _suspects(start, own, best):
        case = Case(start, own, best, gain, move)
        tested = ((key, principle.cause(case)) for key, principle in principles_of(start.game).items())
        found += [Breach(key, cause) for key, cause in tested if cause is not None]
    return found


def _suspects(start: Position, own: Trace, best: Trace) -> Iterator[TracedMove | None]:
    """The first move. In Spider, also each later one that the better line does not make, until a card shows."""
    yield next(iter(own.steps), None)
    shared = {(step.head, step.base) for step in best.steps}
    for before, step in pairwise(own.steps):
        if before.turns or start.game.family != "spider":
            return
        if (step.head, step.base) not in shared:
            yield step


def principle_broken(start: Position, played: Line, better: Line, gain: GainKind, *, deals: bool) -> str | None:
    """The most telling. Where a plan slipped away by no one move's fault, it is the one that the gain is about."""
    general = {"turns": "count-the-turns", "gaps": "keep-the-gap", "joins": "tidy-before-dealing" if deals else None}
    otherwise = general.get(gain) if start.game.family == "spider" else None
    return next((breach.principle for breach in breaches(start, played, better, gain)), otherwise)


def principle_name(key: str | None) -> str:
    """Nothing for a principle that a later release stored."""
    return translated(PRINCIPLES[key].name) if key in PRINCIPLES else ""


def principle_advice(key: str | None) -> str:
    return translated(PRINCIPLES[key].advice) if key in PRINCIPLES else ""
