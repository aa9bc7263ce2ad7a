"""Games as people play them: one move at a time, on the face-up cards alone, and with no undo."""

from collections.abc import Callable
from random import Random
from typing import TypeAlias

from suitruns._engine.cards import rank_of
from suitruns._engine.deals import deal
from suitruns._engine.games import Game
from suitruns._engine.position import DEAL, Line, Move, Position, is_cell, is_column, is_foundation
from suitruns._engine.rules import cards_of, continues_run, goes_on, is_won, legal_moves, play, replay, run_length

# How much a player likes a move. One of no merit is never made.
Habits: TypeAlias = Callable[[Position, Move], int]

_MOST_MOVES = 400


def played_by(habits: Habits, start: Position, seed: int, most_moves: int = _MOST_MOVES) -> Line:
    position, chance, moves = start, Random(seed), list[Move]()
    while len(moves) < most_moves:
        merit, _, move = max(
            ((habits(position, move), chance.random(), move) for move in legal_moves(position)), default=(0, 0, DEAL)
        )
        if not merit:
            break
        position = play(position, move)
        moves.append(move)
    return tuple(moves)


def positions_after_deals(game: Game, number: int) -> list[Position]:
    """The position after each deal from the stock, if the careless player loses; nothing if it wins."""
    start = deal(game, number)
    moves = played_by(careless, start, number)
    positions = replay(start, moves)
    return [] if is_won(positions[-1]) else [positions[at + 1] for at, move in enumerate(moves) if move == DEAL]


def aimless(_position: Position, _move: Move) -> int:
    return 1


def careless(position: Position, move: Move) -> int:
    """For Spider. Best is a join in suit, then any join, then filling a gap, then a deal. A turn breaks ties."""
    if move == DEAL:
        return 1
    if move.size < run_length(position, move.source):
        return 0
    source, target = position.columns[move.source], position.columns[move.target]
    left, card = source[: -move.size], source[-move.size]
    turns = 0 < len(left) == position.hidden[move.source]
    lies_in_rank = bool(left) and not turns and goes_on(position.game, card, left[-1])
    if not target:
        return 0 if not left else 2 if lies_in_rank else 3 + turns
    if continues_run(position.game, card, target[-1]):
        return 7 + turns
    return 0 if lies_in_rank else 5 + turns


def sensible(position: Position, move: Move) -> int:
    """In Spider, the careless player who also likes to empty a column, and starts from the higher card."""
    if position.game.family == "scorpion":
        return _with_tails(position, move)
    merit = careless(position, move)
    if merit <= 1:
        return merit
    source = position.columns[move.source]
    return 16 * (merit + (move.size == len(source))) + rank_of(source[-move.size])


def _with_tails(position: Position, move: Move) -> int:
    """Best is a move that turns a card, then one that empties a column or a cell, then any join, then a gap."""
    if move == DEAL:
        return 1
    if is_foundation(move.source):
        return 0
    source, target = cards_of(position, move.source), cards_of(position, move.target)
    left, card = source[: -move.size], source[-move.size]
    turns = is_column(move.source) and 0 < len(left) == position.hidden[move.source]
    if left and not turns and goes_on(position.game, card, left[-1]):
        return 0
    if is_cell(move.target):
        return 2 + turns if left else 0
    if not target:
        return 4 + 4 * turns if left or is_cell(move.source) else 0
    return 5 + 4 * turns + (not left)
