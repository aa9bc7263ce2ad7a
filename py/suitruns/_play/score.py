"""Points, and a medal for each win by its moves against par."""

from typing import Literal, TypeAlias

from .._engine.position import Position
from .._engine.rules import finished_runs, is_won

Part: TypeAlias = Literal["runs", "win", "time", "moves", "hints"]

WIN_POINTS = 500
HINT_COST = 40
BONUS_SECONDS = 15 * 60
BONUS_MOVES = 300
POINTS_PER_SPARE_MOVE = 2
Medal: TypeAlias = Literal["gold", "silver", "bronze"]

# Par comes from a solver that sees every card, so gold allows for what a player has to find out by trying.
_PERCENT_OF_PAR: dict[Medal, int] = {"gold": 125, "silver": 160}


def score_parts(position: Position, *, moves: int, seconds: int, hints: int) -> dict[Part, int]:
    parts: dict[Part, int] = {"runs": finished_runs(position) * position.game.run_points}
    if is_won(position):
        parts["win"] = WIN_POINTS
        parts["time"] = max(0, BONUS_SECONDS - seconds)
        parts["moves"] = POINTS_PER_SPARE_MOVE * max(0, BONUS_MOVES - moves)
    if hints:
        parts["hints"] = -HINT_COST * hints
    return parts


def total(parts: dict[Part, int]) -> int:
    return max(0, sum(parts.values()))


def move_limits(par: int) -> dict[Medal, int]:
    """The most moves that earn each medal. Any other win is bronze."""
    return {name: par * percent // 100 for name, percent in _PERCENT_OF_PAR.items()}


def medal(moves: int, par: int) -> Medal:
    return next((name for name, limit in move_limits(par).items() if moves <= limit), "bronze")
