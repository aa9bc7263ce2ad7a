"""Where a game's cards come from: a deal number, a date, or a player's own position."""

from datetime import date
from typing import NamedTuple

from .._engine.deals import deal
from .._engine.games import GAMES, Game
from .._engine.position import Position
from .._engine.position_text import format_position, parse_position
from .daily import daily_deal, day_name

DAILY = "daily"
# What each daily counts under, by its number of suits.
DAILIES = {1: DAILY, 2: "daily-2", 4: "daily-4"}


class Origin(NamedTuple):
    game: Game
    number: int = 0
    day: date | None = None
    text: str = ""

    @staticmethod
    def daily(day: date, suits: int = 1) -> "Origin":
        return Origin(GAMES[f"spider-{suits}"], daily_deal(day, suits), day)

    @staticmethod
    def own(position: Position) -> "Origin":
        return Origin(position.game, text=format_position(position))

    def start(self) -> Position:
        return parse_position(self.text) if self.text else deal(self.game, self.number)

    @property
    def mode(self) -> str:
        """What the game counts under: a game's id, or one of the dailies."""
        return DAILIES[len(set(self.game.suits))] if self.day else self.game.id

    @property
    def title(self) -> str:
        return "Daily Spider" if self.day else self.game.name

    @property
    def subtitle(self) -> str:
        if self.day:
            return day_name(self.day)
        return "Your own position" if self.text else f"Deal {self.number}"


def mode_name(mode: str) -> str:
    return "Daily" if mode == DAILY else GAMES[mode].name
