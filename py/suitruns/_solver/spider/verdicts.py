"""Deciding a position: beams to find a win, in turn with two searches that can prove a loss."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, count, repeat
from random import Random

from ..._engine.games import Game
from ..._engine.position import Line, Position
from ..._engine.rules import deals_left
from ..._jobs import Job, resume
from ..outcome import LOST, UNKNOWN, Outcome, Search
from .beam import Swept, beam_search
from .exhaustive import exhaust
from .known_line import home_in
from .relaxed import EasierGame
from .tableaux import tableau_of
from .tidy import tidy
from .weights import BOLD, NARROW, is_easy, jitter, thrifty

EASY_WIDTHS = (7, 7, 7)
THRIFTY_WIDTHS = (10, 10, 10)
# What is hard for one beam is often easy for the next. Each has its weights, its widths, and the positions that it
# deals on for each of a width.
_TWO_PACK_BOLD_BEAMS = ((BOLD, (12,) * 24, 2), (BOLD, (12, 16, 24, 32), 0.25))
_ONE_PACK_BOLD_BEAMS = ((NARROW, range(12, 48, 2), 0.25), (BOLD, range(12, 80, 2), 0.25))
# A patient beam keeps to one width, and may align columns with the deal.
_TWO_PACK_TACTICS = ((NARROW, 16, 4, False), (BOLD, 64, 1, False), (NARROW, 16, 2, True))
_ONE_PACK_TACTICS = ((NARROW, 16, 2, True), (NARROW, 16, 4, False), (BOLD, 16, 1, True))
_HOMING_BUDGET = 300
# How many positions each search examines in its turn.
_BEAM_TURN = 500
# The easier game's turn and the complete search's, by the deals still to come. With more, they seldom end.
_PROVING_TURNS = {0: (400, 500), 1: (40, 120), 2: (4, 10)}
_EARLY_TURNS = (1, 10)
# With one pack they often do: what the beams have not won in so many turns for each deal is as likely to be lost.
_ONE_PACK_TURNS, _ONE_PACK_WAIT = (250, 2000), 40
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
    first = _PROVING_TURNS.get(deals_left(position), _EARLY_TURNS)
    later = first if _has_two_packs(position.game) else max(first, _ONE_PACK_TURNS)
    wait = _ONE_PACK_WAIT * deals_left(position)
    easier_turns, complete_turns = (
        chain(repeat(turn, wait), repeat(later_turn)) for turn, later_turn in zip(first, later, strict=True)
    )
    return (
        yield from _in_turn(
            (_refute(position, easier), easier_turns),
            (_beams(position), repeat(_BEAM_TURN)),
            (exhaust(position, easier), chain(_FIRST_COMPLETE_TURNS, complete_turns)),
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
    for start, beam in _beams_to_try(position):
        swept = yield from beam
        if swept.line is not None:
            return Outcome("winnable", swept.line)
        if swept.is_spent and start is position:
            break
    return UNKNOWN


def _beams_to_try(position: Position) -> Iterator[tuple[Position, Job[Swept]]]:
    """A thrifty beam, for a short line, then bold ones, and then patient ones, which sweep until they are full.

    Where the stock deals on gaps, all of strict dealing's beams are tried too, since their wins are wins here.
    """
    game, chance, strict = position.game, Random(0), position
    yield position, _thrifty_beam(position)
    if game.deals_on_gaps and position.stock:
        strict = position._replace(game=replace(game, deals_on_gaps=False))
        yield strict, _thrifty_beam(strict)
    for tuned, widths, deals_on in _TWO_PACK_BOLD_BEAMS if _has_two_packs(game) else _ONE_PACK_BOLD_BEAMS:
        yield strict, beam_search(strict, tuned, widths, deals_on=deals_on)
    tactics = _TWO_PACK_TACTICS if _has_two_packs(game) else _ONE_PACK_TACTICS
    for rounds in count():
        for index, (tuned, width, deals_on, aligns) in enumerate(tactics):
            weights = jitter(tuned, chance, 0.3) if rounds else tuned
            for start in dict.fromkeys((strict, position) if index == (rounds + 1) % len(tactics) else (strict,)):
                yield start, beam_search(start, weights, repeat(width), deals_on=deals_on, aligns=aligns)


def _thrifty_beam(position: Position) -> Job[Swept]:
    easy = is_easy(position.game)
    return beam_search(position, thrifty(position.game), EASY_WIDTHS if easy else THRIFTY_WIDTHS, by_moves=easy)


def _has_two_packs(game: Game) -> bool:
    return len(game.suits) > 4
