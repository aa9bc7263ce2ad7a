"""A plan beside the move that a player would most likely make instead, and what tells them apart."""

from typing import Literal, NamedTuple, TypeAlias

from ..._engine.cards import rank_of
from ..._engine.gains import count_gains, moves_in_sight, play_blank, tables_along
from ..._engine.position import DEAL, Line, Move, Position, is_column, is_foundation
from ..._engine.rules import cards_of, goes_on
from ..._jobs import Job
from ..._play.best_place import joins_run
from .aims import aim_of, goals_met
from .soundness import Soundness

# Where the rival gains what the plan does: the plan keeps to suit, leaves more empty columns, makes more joins, builds
# from a higher card, or turns up a card in a column with fewer left to turn.
Tiebreak: TypeAlias = Literal["suit", "gaps", "joins", "higher", "shallower"]
# Otherwise the rival is still there after the plan, spends an empty column, does not gain that, covers a card
# that the plan needs, or mixes suits.
Drawback: TypeAlias = Literal["waits", "spends", "lacks", "blocks", "mixes"]
# With nothing to point to, there is still the review's verdict on it.
Difference: TypeAlias = Tiebreak | Drawback | Literal["mistake", "sound"]


class Comparison(NamedTuple):
    rival: Move
    difference: Difference


def tempting_moves(position: Position) -> list[Move]:
    """Those that gain something, or put a stray card in order; the greatest gain first."""

    def appeal(move: Move) -> tuple[int, ...]:
        turns, gaps, runs, joins = count_gains(position, (move,))
        return runs, turns, gaps, joins

    moves = (move for move in moves_in_sight(position) if goals_met(position, (move,)) or _builds(position, move))
    return sorted((move for move in moves if not is_foundation(move.source)), key=appeal, reverse=True)


def compare(position: Position, plan: Line, soundness: Soundness) -> Job[Comparison | None]:
    """None where there is no choice to speak of."""
    rival = next((move for move in tempting_moves(position) if not _is_part_of(position, move, plan)), None)
    if rival is None:
        return None
    if difference := _tiebreak(position, plan, rival) or _drawback(position, plan, rival):
        return Comparison(rival, difference)
    return Comparison(rival, "sound" if (yield from soundness.is_sound(position, rival)) else "mistake")


def _tiebreak(position: Position, plan: Line, rival: Move) -> Tiebreak | None:
    goal = aim_of(position, plan).goal
    if [goal] != goals_met(position, (rival,))[:1]:
        return None
    ours, theirs, move = count_gains(position, plan), count_gains(position, (rival,)), plan[0]
    if ours.gaps != theirs.gaps:
        return "gaps" if ours.gaps > theirs.gaps else None
    if ours.joins != theirs.joins:
        keeps_suit = len(plan) == 1 and joins_run(position, move) and _mixes_suits(position, rival)
        return None if ours.joins < theirs.joins else "suit" if keeps_suit else "joins"
    if len(plan) > 1 or position.game.family == "scorpion":
        return None
    if _is_built_first(position, move, rival):
        return "higher"
    return "shallower" if goal == "turns" and position.hidden[move.source] < position.hidden[rival.source] else None


def _drawback(position: Position, plan: Line, rival: Move) -> Drawback | None:
    tables = tables_along(position, plan)
    if plan[-1] != DEAL and _is_still_there(position, tables[-1], rival):
        return "waits"
    if count_gains(position, (rival,)).gaps < min(count_gains(position, line).gaps for line in ((), plan)):
        return "spends"
    if len(plan) == 1 and plan != (DEAL,):
        if goals_met(position, plan) and aim_of(position, plan).goal not in goals_met(position, (rival,)):
            return "lacks"
    elif _is_in_the_way(position, plan, rival):
        return "blocks"
    keeps_suit = not any(_mixes_suits(table, move) for table, move in zip(tables, plan, strict=False) if move != DEAL)
    return "mixes" if keeps_suit and _mixes_suits(position, rival) else None


def _is_in_the_way(position: Position, plan: Line, rival: Move) -> bool:
    """Whether it covers a card that the plan builds on, or has to move without it."""
    table = play_blank(position, rival)
    if not 0 < len(cards_of(position, rival.target)) < len(cards_of(table, rival.target)):
        return False
    for step in plan:
        if step == DEAL or rival.source in (step.source, step.target):
            return False
        if rival.target in (step.source, step.target):
            carried = step._replace(size=step.size + rival.size) if step.source == rival.target else step
            return carried not in moves_in_sight(table)
        table = play_blank(table, step)
    return False


def _builds(position: Position, move: Move) -> bool:
    """Whether a card that lies out of order goes onto another."""
    cards = cards_of(position, move.source)
    face_up = len(cards) - (position.hidden[move.source] if is_column(move.source) else 0)
    lies_in_order = move.size < face_up and goes_on(position.game, cards[-move.size], cards[-move.size - 1])
    return bool(cards_of(position, move.target)) and not lies_in_order


def _mixes_suits(position: Position, move: Move) -> bool:
    game = position.game
    return game.builds_on != game.runs_in and bool(cards_of(position, move.target)) and not joins_run(position, move)


def _is_built_first(position: Position, move: Move, rival: Move) -> bool:
    bases = [cards_of(position, each.target) for each in (move, rival)]
    return all(bases) and rank_of(bases[0][-1]) > rank_of(bases[1][-1])


def _is_part_of(position: Position, move: Move, plan: Line) -> bool:
    """One empty place is as good as another."""
    return move in plan or any(
        (step.source, step.size) == (move.source, move.size)
        and not cards_of(position, step.target) + cards_of(position, move.target)
        for step in plan
    )


def _is_still_there(before: Position, after: Position, move: Move) -> bool:
    """Whether the same card can still go to the same place, with whatever has been put on it."""
    source, now = cards_of(before, move.source), cards_of(after, move.source)
    later = move._replace(size=move.size + len(now) - len(source))
    is_unmoved = now[: len(source)] == source and cards_of(after, move.target) == cards_of(before, move.target)
    return is_unmoved and later in moves_in_sight(after)
