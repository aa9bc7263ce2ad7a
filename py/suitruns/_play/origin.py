"""Where a game's cards come from: a deal number, a date, or a player's own position."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from datetime import date
from typing import Self, TypeAlias

from .._engine.deals import deal
from .._engine.games import GAMES, Game
from .._engine.position import Position
from .._engine.position_text import format_position, parse_in_own_suits
from .._language import _, ngettext, pgettext, translated
from .daily import daily_deal
from .dates import day_name

DAILY = "daily"
# What each daily counts under, by its number of suits.
DAILIES = {1: DAILY, 2: "daily-2", 4: "daily-4"}


@dataclass(frozen=True)
class _Cards(ABC):
    game: Game

    @abstractmethod
    def start(self) -> Position: ...

    @property
    @abstractmethod
    def subtitle(self) -> str: ...

    @property
    def suits(self) -> int:
        return len(set(self.game.suits))

    @property
    def shows_hidden_cards(self) -> bool:
        """Whether the player has to have read them to begin the game at all."""
        return False

    @property
    def mode(self) -> str:
        """What the game counts under: a game's id, or one of the dailies."""
        return self.game.id

    @property
    def title(self) -> str:
        return mode_name(self.mode)

    @property
    def full_name(self) -> str:
        # Translators: a game's name and its number or date, such as "Scorpion, Game 12".
        return _("{game}, {deal}", game=self.title, deal=self.subtitle)


@dataclass(frozen=True)
class Numbered(_Cards):
    number: int

    def start(self) -> Position:
        return deal(self.game, self.number)

    @property
    def subtitle(self) -> str:
        return _("Game {number}", number=self.number)


@dataclass(frozen=True)
class Daily(_Cards):
    number: int
    day: date

    @classmethod
    def of(cls, day: date, suits: int = 1) -> Self:
        return cls(GAMES[f"spider-{suits}"], daily_deal(day, suits), day)

    def start(self) -> Position:
        return deal(self.game, self.number)

    @property
    def subtitle(self) -> str:
        return day_name(self.day)

    @property
    def mode(self) -> str:
        return DAILIES[self.suits]


@dataclass(frozen=True)
class OwnPosition(_Cards):
    text: str

    @classmethod
    def of(cls, position: Position) -> Self:
        return cls(GAMES[position.game.id], format_position(position))

    def start(self) -> Position:
        return parse_in_own_suits(self.text)

    @property
    def subtitle(self) -> str:
        # Translators: a heading over a game whose cards the player entered, and not the button that enters them.
        return pgettext("heading", "Your own position")

    @property
    def shows_hidden_cards(self) -> bool:
        start = self.start()
        return any(start.hidden) or bool(start.stock)


@dataclass(frozen=True)
class SetPosition(OwnPosition):
    """One that no game can be dealt from, since cards are unseen or missing: a puzzle's, or a followed game's."""

    position: Position

    def start(self) -> Position:
        return self.position


# Those that a number gives, and so a link can name.
Dealt: TypeAlias = Numbered | Daily
Origin: TypeAlias = Dealt | OwnPosition


def namesakes(origin: Dealt) -> list[Numbered]:
    """Every deal that lays out the same ranks in the same rows, such as this number in more suits."""
    alike = (game for game in GAMES.values() if game.heights == origin.game.heights)
    return [Numbered(game, origin.number) for game in alike]


def mode_name(mode: str) -> str:
    if mode == DAILY:
        return _("Daily Spider")
    for suits, daily in DAILIES.items():
        if mode == daily:
            return ngettext("Daily Spider, {count} suit", "Daily Spider, {count} suits", suits)
    return translated(GAMES[mode].name)
