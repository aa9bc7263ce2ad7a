"""Whole games by the player's copy in C, with a record of what it decided. The dtypes here are the structs there."""

from collections.abc import Callable, Iterable, Sequence
from ctypes import CDLL, addressof, c_char, memmove
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from suitruns._engine.deals import deal
from suitruns._engine.games import Game
from suitruns._engine.position import CELL as FIRST_CELL
from suitruns._engine.position import DEAL, Line, Move, Position
from suitruns._fair import features, network, piles, queues
from suitruns._fair.features import KINDS, STAGES
from suitruns._fair.network import DISORDER, Lures
from suitruns._fair.piles import CARD_CODES, Fits, fits_of
from suitruns._fair.search import GRAIN, Effort
from tuning.compiler import Array, address, library

from . import weights
from .weights import ROW, Player, array_of

PACK, TALLEST, MOST_PILES, MOST_DECISIONS, MOST_MOVES = 104, 64, 12, 64, 4000
KIND_COUNT = len(KINDS)
# What a search came to: a plan that turns or deals, a win, certainly no plan, or none within its effort (with every
# card in view, or not).
PLANNED, WON, LOST, UNFINISHED, STALLED = range(5)
NO_GLANCE = Effort(0, 0)
# Glances are taken at the start, and then at one position in this many.
GLANCE_EVERY = 5


def _struct(*fields: tuple[Any, ...]) -> np.dtype[Any]:
    return np.dtype(list(fields), align=True)


_COUNTS = (
    *((name, "u1", MOST_PILES) for name in ("hidden", "height")),
    *((name, "u1") for name in ("stock", "deals_on_gaps", "lifted")),
    ("kings", "u1", 8),
)
_POSITION = _struct(*_COUNTS, ("piles", "u1", (MOST_PILES, PACK)), ("stock_cards", "u1", PACK))
DECISION = _struct(
    ("result", "i4"), ("value", "i4"), ("stage", "i4"), ("table", _struct(*_COUNTS, ("cards", "u1", PACK)))
)
_RECORD = _struct(
    ("decided", "i4"),
    ("glanced", "i4"),
    ("decisions", DECISION, MOST_DECISIONS),
    ("glances", DECISION, MOST_MOVES // GLANCE_EVERY + 1),
    ("length", "i4"),
    ("moves", "i4", (MOST_MOVES, 3)),
)
_RULES = _struct(
    ("numbers", "i4", 9),
    *((name, "i4", CARD_CODES) for name in Fits._fields[3:]),
    *((name, "u8", CARD_CODES) for name in Fits._fields[:3]),
)
_NETWORK = _struct(("lures", "i4", KIND_COUNT), ("weights", "i2", (STAGES, KIND_COUNT, ROW)))


class GameRecord(NamedTuple):
    won: bool
    decisions: Array
    # Quick searches that decided nothing, from positions along the way.
    glances: Array
    # Each as source, target and size, with cells numbered on from the columns; a deal has size 0.
    moves: Array


@cache
def _compiled() -> CDLL:
    constants = (vars(features), vars(network), vars(piles), vars(queues), vars(weights), globals())
    return library(Path(__file__).parent / "c" / "player.c", *constants, {"GRAIN": GRAIN})


def set_up(game: Game, player: Player) -> CDLL:
    """The library, which knows one game and one player at a time."""
    numbers = (
        *(len(game.heights), len(game.heights) + game.cells, game.ranks, game.stock_row, game.family == "scorpion"),
        *(game.gap_takes == "any", game.refills_cells, game.lifts_runs, game.runs_in == "suit"),
    )
    assert np.abs(player.weights).max() < 2**15
    players = (player, Player(array_of([DISORDER] * STAGES), Lures()))
    networks = np.array([(lures.by_kind(), weights) for weights, lures in players], _NETWORK)
    rules = np.array((numbers, *fits_of(game)[3:], *fits_of(game)[:3]), _RULES)
    for name, value in (("rules", rules), ("networks", networks)):
        memmove(addressof(c_char.in_dll(_compiled(), name)), address(value), value.nbytes)
    return _compiled()


def play(
    game: Game,
    numbers: Iterable[int],
    player: Player,
    effort: Effort,
    glance: Effort = NO_GLANCE,
    start: Callable[[Game, int], Position] = deal,
) -> list[GameRecord]:
    """A start may have no broken foundation."""
    compiled, record, records = set_up(game, player), np.zeros((), _RECORD), []
    efforts = np.array([effort, glance], np.int32)
    for number in numbers:
        position = _laid_out(start(game, number))
        compiled.play(address(position), address(efforts[0]), address(efforts[1]), address(record))
        parts = (("decisions", "decided"), ("glances", "glanced"), ("moves", "length"))
        decisions, glances, moves = (record[part][: record[count]].copy() for part, count in parts)
        records.append(GameRecord(bool(decisions["result"][-1] == WON), decisions, glances, moves))
    return records


def decide(positions: Sequence[Position], player: Player, effort: Effort) -> Array:
    """What one search makes of each of some positions of a game."""
    compiled, decisions = set_up(positions[0].game, player), np.zeros(len(positions), DECISION)
    for index, position in enumerate(positions):
        compiled.decide(address(_laid_out(position)), address(np.array(effort, np.int32)), address(decisions[index:]))
    return decisions


def line_of(game: Game, record: GameRecord) -> Line:
    names = [*range(len(game.heights)), *range(FIRST_CELL, FIRST_CELL + game.cells)]
    moves = record.moves.tolist()
    return tuple(Move(names[source], names[target], size) if size else DEAL for source, target, size in moves)


def _laid_out(position: Position) -> Array:
    laid = np.zeros((), _POSITION)
    for index, cards in enumerate((*position.columns, *((card,) if card else () for card in position.cells))):
        laid["piles"][index, : len(cards)], laid["height"][index] = cards, len(cards)
    laid["hidden"][: len(position.hidden)] = position.hidden
    laid["stock"], laid["stock_cards"][: len(position.stock)] = len(position.stock), position.stock[::-1]
    laid["lifted"], laid["kings"][: len(position.foundations)] = len(position.foundations), position.foundations
    laid["deals_on_gaps"] = position.game.deals_on_gaps
    return laid
