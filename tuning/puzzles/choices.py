"""Positions in which two or three moves count alike, and rollouts show one to be clearly the best."""

from collections.abc import Iterator
from itertools import pairwise
from math import sqrt
from operator import sub
from random import Random
from statistics import fmean, pstdev

from suitruns._coach.judge.lines import undoing_move
from suitruns._engine.cards import KING, rank_of
from suitruns._engine.gains import count_gains, moves_in_sight, play_blank
from suitruns._engine.position import DEAL, Move, Position
from suitruns._engine.rules import play, refusal, run_length
from suitruns._fair.search import Effort
from suitruns._fair.sight import blind, sample, visible
from suitruns._puzzles.puzzle import Goal, Option, Puzzle
from suitruns._puzzles.words import choice_words

from ..fair import compiled
from ..fair.weights import Player, shipped_player
from .miner import REASONS, Found, PassedOverError, chance_on_dealing, outlook, require

_EFFORT = Effort(usual=60, most=120)
# After so many rollouts of each option, the best must lead by so much. Only the last round's are quoted, so that
# picking the lucky ones out of many does not flatter them.
_ROUNDS = ((20, 0.1), (30, 0.1), (160, 0.12))
# Holding back seldom leads by as much, so it takes more to show it.
_LONG_ROUNDS = ((20, 0), (100, 0.06), (640, 0.07))
# A game with less of a chance, either way, is decided.
_OPEN = 0.06
_STANDARD_ERRORS = 3.5
# Early in a game, no choice matters enough to be told from luck.
_MOST_FACE_UP, _MOST_STOCK = 64, 30
_GLANCE, _LEAST_LEAD, _LEAST_LEAD_OF_A_DEAL = Effort(usual=20, most=40), 0.08, 0.05


def choices(positions: list[Position]) -> Iterator[Found]:
    player = shipped_player(positions[0].game)
    late = (blind(visible(position)) for position in positions if len(position.stock) <= _MOST_STOCK)
    met = set[object]()
    for table, moves in ((each, moves) for each in late for moves in _rivals(each)):
        # A choice that is put off is there again after the next move.
        if (question := (table.stock, *(table.columns[move.source] for move in moves if move != DEAL))) in met:
            continue
        met.add(question)
        if len(met) % 4 == 1 and not _OPEN < outlook(table, _GLANCE)[0] < 1 - _OPEN:
            return
        try:
            found = _settled(_question(table, moves), player)
        except PassedOverError as error:
            REASONS[f"{kind_of(table, moves)}: {error}"] += 1
        else:
            yield Found(found, (), 0, 0, 1 / len(found.options), 0)
            return


def restraints(positions: list[Position]) -> Iterator[Found]:
    """Where the player dealt with a move left, and was right to. These are rare, so `choices` meets none."""
    player = shipped_player(positions[0].game)
    dealt_on = (before for before, after in pairwise(positions) if len(after.stock) < len(before.stock) <= _MOST_STOCK)
    for table in map(blind, map(visible, dealt_on)):
        for move in _whole_runs(table):
            puzzle = Puzzle("", table, Goal("choose"), None, 0, (DEAL,), (Option((move,)), Option((DEAL,))))
            try:
                require(choice_words(puzzle) and not undoing_move(table, move), "it blocks no run for good")
                lead = chance_on_dealing(table) - outlook(play_blank(table, move), _GLANCE)[0]
                require(lead >= _LEAST_LEAD_OF_A_DEAL, "the estimates are close")
                yield Found(_settled(puzzle, player, _LONG_ROUNDS), (), 0, 0, 1 / 2, 0)
            except PassedOverError as error:
                REASONS[str(error)] += 1
            else:
                return


def kind_of(table: Position, moves: list[Move]) -> str:
    return "deal" if DEAL in moves else "dig" if table.columns[moves[0].target] else "gap"


def _whole_runs(table: Position) -> list[Move]:
    """Their moves; none on a table that is crowded, or has gaps to spare."""
    if sum(map(len, table.columns)) - sum(table.hidden) > _MOST_FACE_UP or table.columns.count(()) > 1:
        return []
    return [move for move in moves_in_sight(table) if move.size == run_length(table, move.source)]


def _rivals(table: Position) -> Iterator[list[Move]]:
    """Moves that want one place and turn as many cards; or the deal, and the one move that is left."""
    whole = _whole_runs(table)
    rivals: dict[tuple[int, bool], list[Move]] = {}
    for move in whole:
        cards = table.columns[move.source]
        turns = 0 < len(cards) - move.size == table.hidden[move.source]
        if turns or (rank_of(cards[-move.size]) == KING and move.size < len(cards)):
            rivals.setdefault((move.target, turns), []).append(move)
    yield from (alike for alike in rivals.values() if len(alike) > 1)
    if not refusal(table, DEAL) and len(whole) == 1 and not undoing_move(table, whole[0]):
        yield [DEAL, whole[0]]


def _question(table: Position, moves: list[Move]) -> Puzzle:
    """The fair player's favourite, and one or two that it likes much less."""
    chances = {
        move: chance_on_dealing(table) if move == DEAL else outlook(play_blank(table, move), _GLANCE)[0]
        for move in moves
    }
    best = max(moves, key=chances.__getitem__)
    worse = [move for move in moves if chances[best] - chances[move] >= _LEAST_LEAD]
    require(worse, "the estimates are close")
    require(DEAL not in worse or max(count_gains(table, (best,))) <= 0, "nobody would deal")
    options = sorted([best, *sorted(worse, key=chances.__getitem__)[:2]])
    return Puzzle("", table, Goal("choose"), None, 0, (best,), tuple(Option((move,)) for move in options))


def _settled(puzzle: Puzzle, player: Player, rounds: tuple[tuple[int, float], ...] = _ROUNDS) -> Puzzle:
    require(choice_words(puzzle), "nothing in view tells why")
    first, lines = 0, [option.line for option in puzzle.options]
    for count, least in rounds:
        won = {line: _rollouts(puzzle.position, line[0], range(first, first + count), player) for line in lines}
        leads = [[*map(sub, won[puzzle.solution], won[line])] for line in lines if line != puzzle.solution]
        require(min(map(fmean, leads)) >= least, f"unclear after {count}")
        first += count
    require(all(fmean(each) >= _STANDARD_ERRORS * pstdev(each) / sqrt(len(each)) for each in leads), "unclear at last")
    return puzzle._replace(options=tuple(Option(line, round(100 * fmean(won[line]))) for line in lines))


def _rollouts(table: Position, move: Move, seeds: range, player: Player) -> list[bool]:
    """Each seed gives every move the same unseen cards."""

    def start(_game: object, seed: int) -> Position:
        return play(sample(table, Random(seed)), move)

    return [game.won for game in compiled.play(table.game, seeds, player, _EFFORT, start=start)]
