"""Where a game's cards come from: a deal number, a date, or a player's own position."""

from datetime import date
from typing import NamedTuple

from .._engine.deals import deal
from .._engine.games import GAMES, Game
from .._engine.position import Position
from .._engine.position_text import format_position, parse_position
from .._language import _, ngettext, translated
from .daily import daily_deal
from .dates import day_name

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
    def suits(self) -> int:
        return len(set(self.game.suits))

    @property
    def mode(self) -> str:
        """What the game counts under: a game's id, or one of the dailies."""
        return DAILIES[self.suits] if self.day else self.game.id

    @property
    def title(self) -> str:
        return mode_name(self.mode)

    @property
    def subtitle(self) -> str:
        if self.day:
            return day_name(self.day)
        return _("Your own position") if self.text else _("Deal {number}", number=self.number)

    @property
    def full_name(self) -> str:
        # Translators: a game's name and its deal, such as "Scorpion, Deal 12".
        return _("{game}, {deal}", game=self.title, deal=self.subtitle)


def mode_name(mode: str) -> str:
    if mode == DAILY:
        return _("Daily Spider")
    for suits, daily in DAILIES.items():
        if mode == daily:
            return ngettext("Daily Spider, {count} suit", "Daily Spider, {count} suits", suits)
    return translated(GAMES[mode].name)
