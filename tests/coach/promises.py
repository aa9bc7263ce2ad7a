"""Checking what a hint promises against the moves that follow it, by the rules alone."""

from itertools import pairwise

from suitruns._coach.hints.hinter import HintAnswer
from suitruns._engine.position import DEAL, Line, Position
from suitruns._engine.rules import continues_run, finished_runs, is_won, replay


def is_kept(position: Position, hint: HintAnswer, moves: Line) -> bool:
    """Whether the moves begin with the plan, and its last brings what was promised, no sooner and no later."""
    goal, count = hint.aim
    if moves[:count] != hint.plan:
        return False
    along = replay(position, hint.plan)
    *_, before, after = along
    if goal in ("deal", "tidy", "fill"):
        return hint.plan.index(DEAL) == count - 1 and (goal != "fill" or not all(position.columns))
    if goal == "turns":
        return position.hidden == before.hidden != after.hidden
    if goal == "runs":
        return finished_runs(after) > max(map(finished_runs, along[:-1]))
    if goal == "gaps":
        return after.columns.count(()) > max(position.columns.count(()), before.columns.count(()))
    if goal == "joins":
        return _joins(after) > max(_joins(position), _joins(before))
    return is_won(after) if goal == "win" else goal == "prepare"


def _joins(position: Position) -> int:
    columns = (cards[hidden:] for cards, hidden in zip(position.columns, position.hidden, strict=True))
    return sum(continues_run(position.game, card, base) for cards in columns for base, card in pairwise(cards))
