"""A move as the table marks it."""

from typing import Literal

from suitruns._coach.judge.differences import Marks
from suitruns._engine.position import DEAL, Move
from suitruns._play.history import History

from ..protocol.coach import MarkedMove
from .piles import page_name


def marked(kind: Literal["hint", "losing", "winning"], history: History, move: Move) -> MarkedMove:
    cards = [] if move == DEAL else list(history.ids(move.source)[-move.size :])
    return {"kind": kind, "cards": cards, "target": page_name(history.position, move.target)}


def beside(history: History, played: Move | None, better: Move) -> list[MarkedMove]:
    """The move that was played, if any was, and a better one."""
    winning = marked("winning", history, better)
    return [marked("losing", history, played), winning] if played else [winning]


def differing(history: History, marks: Marks) -> list[MarkedMove]:
    cards = [card for pile, index in marks.cards for card in history.ids(pile)[index : index + 1]]
    gaps = [page_name(history.position, column) for column in marks.empty_columns]
    return [{"kind": "differs", "cards": [] if gap else cards, "target": gap} for gap in gaps or [""]]
