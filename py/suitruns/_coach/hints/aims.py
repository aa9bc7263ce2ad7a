"""The stretch of a line that a player can take in as one plan, and what it is for. No hidden card is read."""

from typing import Literal, NamedTuple, TypeAlias

from ..._engine.gains import COUNTS, gains_between, tables_along
from ..._engine.position import DEAL, Line, Position
from ..._engine.rules import is_won, may_deal

Purpose: TypeAlias = Literal["win", "runs", "turns", "gaps", "joins", "fill", "tidy", "deal", "prepare", "none"]
# A plan is longer than the first only where no shorter one gains anything.
_USUAL_STEPS = 8
_MOST_STEPS = 12


class Aim(NamedTuple):
    """What has been achieved once so many moves are made."""

    goal: Purpose
    moves: int = 1


def plan_of(position: Position, line: Line) -> Line:
    """As far as a turned card, a lifted run, a deal or the win; or where those are far off, a lesser gain."""
    tables = tables_along(position, line[:_MOST_STEPS])
    gains = [gains_between(position, table) for table in tables]
    for most in (_USUAL_STEPS, _MOST_STEPS):
        within = range(min(len(tables), most + 1))
        for made in within:
            if gains[made].turns or gains[made].runs > 0 or is_won(tables[made]):
                return line[:made]
        if DEAL in line[:most]:
            return line[: line.index(DEAL) + 1]
        emptied = next((made for made in within if gains[made].gaps > gains[0].gaps), 0)
        if made := emptied or max(within, key=lambda made: gains[made].joins):
            return line[:made]
    return line[:_USUAL_STEPS]


def aim_of(position: Position, plan: Line) -> Aim:
    """What the last move of a plan brings, and the plan as a whole has gained."""
    if not plan:
        return Aim("none")
    if plan[-1] == DEAL:
        may = may_deal(position.game, position.columns)
        return Aim("deal" if len(plan) == 1 else "tidy" if may else "fill", len(plan))
    at_last = goals_met(tables_along(position, plan)[-2], plan[-1:])
    return Aim(next((goal for goal in goals_met(position, plan) if goal in at_last), "prepare"), len(plan))


def goals_met(position: Position, line: Line) -> list[Purpose]:
    """The greatest first."""
    end = tables_along(position, line)[-1]
    if is_won(end):
        return ["win"]
    before, after = gains_between(position, position), gains_between(position, end)
    return [count for count in COUNTS if after.of(count) > before.of(count)]
