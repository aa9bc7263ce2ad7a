"""Positions in which two or three moves count alike, and rollouts show one to be clearly the best."""

from collections.abc import Iterator
from itertools import pairwise
from math import sqrt
from random import Random
from statistics import fmean, pstdev

from suitruns._engine.cards import KING, rank_of
from suitruns._engine.gains import count_gains, moves_in_sight
from suitruns._engine.position import DEAL, Move, Position
from suitruns._engine.rules import play, refusal
from suitruns._fair.search import Effort
from suitruns._fair.sight import blind, sample, visible
from suitruns._puzzles import Goal, Option, Puzzle, choice_words

from ..fair import compiled_game
from ..fair.weights import Player, shipped_player
from .miner import REASONS, Found

_EFFORT = Effort(usual=150, most=300)
# After so many rollouts of each option, the best must lead by so much. Only the last round's are quoted, so that
# picking the lucky ones out of many does not flatter them.
_ROUNDS = ((8, 0.24), (24, 0.2), (200, 0.15))
_STANDARD_ERRORS = 3.5
_MOST_FACE_UP, _A_GAME = 46, 2


def choices(positions: list[Position]) -> Iterator[Found]:
    random, player = Random(len(positions)), shipped_player(positions[0].game)
    fresh = [after for before, after in pairwise(positions) if (before.stock, before.hidden) != (after.stock, after.hidden)]
    asked = [(table, moves) for table in map(blind, map(visible, fresh)) for moves in _options(table)]
    # Most are about digging, so the others go first.
    random.shuffle(asked)
    for table, moves in sorted(asked, key=lambda each: kind_of(*each) == "dig")[:_A_GAME]:
        if puzzle := _settled(table, moves, player):
            yield Found(puzzle, (), 0, 0, 1 / len(moves), 0)


def kind_of(table: Position, moves: list[Move]) -> str:
    return "deal" if DEAL in moves else "dig" if table.columns[moves[0].target] else "gap"


def _options(table: Position) -> Iterator[list[Move]]:
    """Moves that want one place and count alike; or the deal, and the one move left that turns nothing."""
    if sum(map(len, table.columns)) - sum(table.hidden) > _MOST_FACE_UP or not any(table.hidden):
        return
    gaps, rivals = table.columns.count(()), dict[object, list[Move]]()
    moves = [*moves_in_sight(table)]
    for move in moves if gaps < 2 else ():
        head, counts = table.columns[move.source][-move.size], count_gains(table, (move,))
        is_king_to_gap = rank_of(head) == KING and move.size < len(table.columns[move.source])
        if counts.turns or is_king_to_gap:
            rivals.setdefault((move.target, counts), []).append(move)
    yield from (alike for alike in rivals.values() if len(alike) in (2, 3))
    whole = [move for move in moves if count_gains(table, (move,)).joins >= 0]
    if not refusal(table, DEAL) and len(whole) == 1 and not any(count_gains(table, (whole[0],))):
        yield [DEAL, whole[0]]


def _settled(table: Position, moves: list[Move], player: Player) -> Puzzle | None:
    first, best = 0, None
    for count, lead in _ROUNDS:
        won = {move: _rollouts(table, move, range(first, first + count), player) for move in moves}
        leader = max(moves, key=lambda move: sum(won[move]))
        leads = [[one - other for one, other in zip(won[leader], won[move], strict=True)] for move in moves if move != leader]
        options = tuple(Option((move,), round(100 * fmean(won[move]))) for move in moves)
        puzzle = Puzzle("", table, Goal("choose"), None, 0, (leader,), options)
        if best not in (None, leader) or min(map(fmean, leads)) < lead or not choice_words(puzzle):
            REASONS[f"{kind_of(table, moves)}: unclear after {count}"] += 1
            return None
        first, best = first + count, leader
    return puzzle if all(fmean(each) >= _STANDARD_ERRORS * pstdev(each) / sqrt(len(each)) for each in leads) else None


def _rollouts(table: Position, move: Move, seeds: range, player: Player) -> list[bool]:
    """Each seed gives every move the same unseen cards."""

    def start(_game: object, seed: int) -> Position:
        return play(sample(table, Random(seed)), move)

    return [game.won for game in compiled_game.play(table.game, seeds, player, _EFFORT, start=start)]
