"""Deciding a position: ever wider beams to find a win, in turn with the complete search to prove a loss."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import chain
from random import Random

from ..._engine.position import Line, Position
from ..._engine.rules import deals_left
from ..outcome import UNKNOWN, Outcome, Search, resume
from .beam import MAX_WIDTH, Beam, beam_search
from .exhaustive import exhaust
from .homing import home_in
from .tidy import tidy
from .weights import BOLD, jitter, thrifty

_FIRST_WIDTH = 12
_HOMING_BUDGET = 300
# The positions that the complete search may visit for each unit of the last beam's width, by the deals still to come.
# With more than one, it seldom ends unless it does so at once.
_PROOF_SHARES = (80, 20, 3)


def search(position: Position) -> Search:
    # With one or two suits a thrifty beam nearly always wins, and with far fewer moves.
    is_easy = len(set(position.game.suits)) <= 2
    first = [Beam(thrifty(position.game), _FIRST_WIDTH, alike=2)] if is_easy else []
    return _decide(position, chain(first, _widening_beams()))


def rejoin(position: Position, start: Position, line: Line) -> Search:
    found = yield from home_in(position, start, line, _HOMING_BUDGET)
    if found is not None:
        return Outcome("winnable", (yield from tidy(position, found)))
    # The new line is played as it stands, so a short one is worth the first try.
    first = [Beam(thrifty(position.game), 2 * _FIRST_WIDTH)]
    return (yield from _decide(position, chain(first, _widening_beams())))


def _decide(position: Position, beams: Iterable[Beam]) -> Search:
    outcome = UNKNOWN
    share = _PROOF_SHARES[min(deals_left(position), len(_PROOF_SHARES) - 1)]
    with closing(exhaust(position)) as proof:
        for beam in beams:
            line = yield from beam_search(position, beam)
            outcome = Outcome("winnable", line) if line is not None else (yield from resume(proof, share * beam.width))
            if outcome != UNKNOWN:
                break
    return outcome._replace(moves=(yield from tidy(position, outcome.moves)))


def _widening_beams() -> Iterator[Beam]:
    """Endless, and the same every time."""
    width, chance = _FIRST_WIDTH, Random(0)
    yield Beam(BOLD, width)
    while True:
        width = min(width * 3 // 2, MAX_WIDTH)
        patience = min(4 + width // 16, 10)
        yield Beam(jitter(BOLD, chance, 0.15), width, patience=patience, last_patience=3 * patience)
