"""A medal for each win, by its moves against par."""

from typing import Literal, TypeAlias

Medal: TypeAlias = Literal["gold", "silver", "bronze"]

# Par comes from a solver that sees every card, so gold allows for what a player has to find out by trying.
_PERCENT_OF_PAR: dict[Medal, int] = {"gold": 125, "silver": 160}


def move_limits(par: int) -> dict[Medal, int]:
    """The most moves that earn each medal. Any other win is bronze."""
    return {name: par * percent // 100 for name, percent in _PERCENT_OF_PAR.items()}


def medal(moves: int, par: int) -> Medal:
    return next((name for name, limit in move_limits(par).items() if moves <= limit), "bronze")
