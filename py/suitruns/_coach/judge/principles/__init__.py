"""The habits that a mistake can break. An id is stored with a game's findings, so it never changes."""

from typing import NamedTuple

from ...._engine.cards import Cards
from ...._engine.games import Game
from ...._engine.position import Line, Position
from ...._play.findings import GainKind
from . import scorpion, spider
from .case import Case, Predicate, course

PRINCIPLES = {**spider.PRINCIPLES, **scorpion.PRINCIPLES}


class Breach(NamedTuple):
    principle: str
    # The cards that the principle's reason names.
    cards: Cards


def principles_of(game: Game) -> dict[str, Predicate]:
    """From the one that says most about a mistake to the one that says least."""
    return spider.PRINCIPLES if game.family == "spider" else scorpion.PRINCIPLES


def breaches(start: Position, played: Line, better: Line, gain: GainKind) -> list[Breach]:
    """Each principle that the played line breaks and the better one keeps, the most telling first."""
    if not better:
        return []
    case = Case(start, course(start, played), course(start, better), gain)
    tested = ((principle, is_broken(case)) for principle, is_broken in principles_of(start.game).items())
    return [Breach(principle, cards) for principle, cards in tested if cards is not None]
