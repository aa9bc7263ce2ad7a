"""Deciding a position: beams to find a win, in turn with two searches that can prove a loss."""

from collections import deque
from collections.abc import Iterator
from itertools import chain, repeat
from random import Random

from ..._engine.position import Line, Position
from ..._engine.rules import deals_left
from ..._jobs import resume
from ..outcome import LOST, UNKNOWN, Outcome, Search
from .beam import beam_search
from .exhaustive import exhaust
from .known_line import home_in
from .relaxed import EasierGame
from .tableaux import tableau_of
from .tidy import tidy
from .weights import BOLD, is_easy, jitter, thrifty

EASY_WIDTHS = (7, 7, 7)
THRIFTY_WIDTHS = (10, 10, 10)
BOLD_WIDTHS = (12, 16, 24, 32, 40, 48, 56)
WIDEST = 64
# In a hard position, it pays to look further into fewer deals.
_BOLD_DEALS_ON = 0.25
_HOMING_BUDGET = 300
# How many positions each search examines in its turn.
_BEAM_TURN = 500
# The easier game's turn and the complete search's, by the deals still to come. With more, they seldom end.
_PROVING_TURNS = {0: (400, 500), 1: (40, 40), 2: (4, 10)}
# The complete search wins in more moves than a beam does, so its first turns are short.
_FIRST_COMPLETE_TURNS = (10,) * 6


def search(position: Position) -> Search:
    easier = EasierGame(position.game)
    outcome = yield from _decide(position, easier)
    yield from easier.release()
    return outcome._replace(moves=(yield from tidy(position, outcome.moves)))


def rejoin(position: Position, start: Position, line: Line) -> Search:
    found = yield from home_in(position, start, line, _HOMING_BUDGET)
    if found is None:
        return (yield from search(position))
    return Outcome("winnable", (yield from tidy(position, found)))


def _decide(position: Position, easier: EasierGame) -> Search:
    if (deals := deals_left(position)) not in _PROVING_TURNS:
        outcome = yield from _beams(position)
        return (yield from exhaust(position, easier)) if outcome == UNKNOWN else outcome
    easier_turn, complete_turn = _PROVING_TURNS[deals]
    return (
        yield from _in_turn(
            (_refute(position, easier), repeat(easier_turn)),
            (_beams(position), repeat(_BEAM_TURN)),
            (exhaust(position, easier), chain(_FIRST_COMPLETE_TURNS, repeat(complete_turn))),
        )
    )


def _in_turn(*searches: tuple[Search, Iterator[int]]) -> Search:
    """Run each search for its next number of positions, round and round, until one decides or all have given up."""
    running = deque(searches)
    try:
        while running:
            steps, turns = running[0]
            outcome = yield from resume(steps, next(turns))
            if outcome is None:
                running.rotate(-1)
            elif outcome == UNKNOWN:
                running.popleft()
            else:
                return outcome
    finally:
        for steps, _ in running:
            steps.close()
    return UNKNOWN


def _refute(position: Position, easier: EasierGame) -> Search:
    return LOST if (yield from easier.is_hopeless(tableau_of(position))) else UNKNOWN


def _beams(position: Position) -> Search:
    """A thrifty beam, for a short line, and then bold ones. The same every time."""
    easy = is_easy(position.game)
    widths = EASY_WIDTHS if easy else THRIFTY_WIDTHS
    swept = yield from beam_search(position, thrifty(position.game), widths, by_moves=easy)
    weights, chance = BOLD, Random(0)
    while swept.line is None and not swept.is_spent:
        swept = yield from beam_search(position, weights, chain(BOLD_WIDTHS, repeat(WIDEST)), deals_on=_BOLD_DEALS_ON)
        weights = jitter(BOLD, chance, 0.15)
    return UNKNOWN if swept.line is None else Outcome("winnable", swept.line)
