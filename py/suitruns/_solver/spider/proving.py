"""Deciding a position: beams to find a win, in turn with two searches that can prove a loss."""

from collections import deque
from itertools import chain, repeat
from random import Random

from ..._engine.position import Line, Position
from ..._engine.rules import deals_left
from ..outcome import LOST, UNKNOWN, Outcome, Search, resume
from .beam import beam_search
from .exhaustive import exhaust
from .homing import home_in
from .relaxed import is_hopeless
from .tableaux import tableau_of
from .tidy import tidy
from .weights import BOLD, is_easy, jitter, thrifty

EASY_WIDTHS = (8, 8, 8)
THRIFTY_WIDTHS = (12, 12)
BOLD_WIDTHS = (24, 32, 40, 48, 56)
WIDEST = 64
_HOMING_BUDGET = 300
_RELAXED_BUDGET = 60_000
# How many positions each search examines in its turn. The easier game's turn depends on the deals still to come:
# it soon ends when there are none, and seldom when there are several.
_BEAM_TURN = 500
_EXHAUSTIVE_TURN = 15
_RELAXED_TURNS = (400, 40, 3)


def search(position: Position) -> Search:
    relaxed_turn = _RELAXED_TURNS[min(deals_left(position), len(_RELAXED_TURNS) - 1)]
    outcome = yield from _in_turn(
        (_refute(position), relaxed_turn), (_beams(position), _BEAM_TURN), (exhaust(position), _EXHAUSTIVE_TURN)
    )
    return outcome._replace(moves=(yield from tidy(position, outcome.moves)))


def rejoin(position: Position, start: Position, line: Line) -> Search:
    found = yield from home_in(position, start, line, _HOMING_BUDGET)
    if found is None:
        return (yield from search(position))
    return Outcome("winnable", (yield from tidy(position, found)))


def _in_turn(*turns: tuple[Search, int]) -> Search:
    """Run each search for its number of positions, round and round, until one decides or all have given up."""
    running = deque(turns)
    try:
        while running:
            outcome = yield from resume(*running[0])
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


def _refute(position: Position) -> Search:
    return LOST if (yield from is_hopeless(tableau_of(position), position.game, _RELAXED_BUDGET)) else UNKNOWN


def _beams(position: Position) -> Search:
    """A thrifty beam, for a short line, and then bold ones. The same every time."""
    easy = is_easy(position.game)
    widths = EASY_WIDTHS if easy else THRIFTY_WIDTHS
    swept = yield from beam_search(position, thrifty(position.game), widths, by_moves=easy)
    weights, chance = BOLD, Random(0)
    while swept.line is None and not swept.is_spent:
        swept = yield from beam_search(position, weights, chain(BOLD_WIDTHS, repeat(WIDEST)))
        weights = jitter(BOLD, chance, 0.15)
    return UNKNOWN if swept.line is None else Outcome("winnable", swept.line)
