"""The keys that enter a card, in the editor and under a followed game."""

from typing import NamedTuple

from suitruns._engine.cards import ACE, KING, RANK_LETTERS, SUIT_LETTERS, Card, make_card
from suitruns._engine.games import Game
from suitruns._engine.position import Position
from suitruns._engine.suits import suits_used
from suitruns._language import _, phrase, translated
from suitruns._play.speech import card_sign

from ...parts.widgets import button, choice, usable_if
from ...protocol.base import Control, Intent
from ...protocol.own_position import EnterCard, NameCard

RANKS = range(ACE, KING + 1)
SUITS = tuple(map(SUIT_LETTERS.index, "SHCD"))
_SUIT_NAMES = (phrase("Clubs"), phrase("Spades"), phrase("Hearts"), phrase("Diamonds"))


class Half(NamedTuple):
    """What has been chosen of a card: its rank and its suit come in either order."""

    rank: int | None = None
    suit: int | None = None

    def plus(self, rank: int | None, suit: int | None) -> "Half":
        return Half(self.rank if rank is None else rank, self.suit if suit is None else suit)

    def card(self, game: Game) -> Card | None:
        suit = SUIT_LETTERS.index(game.suits[0]) if self.suit is None and has_one_suit(game) else self.suit
        return None if self.rank is None or suit is None else make_card(self.rank, suit)

    def prompt(self) -> str:
        if self.rank is not None:
            return _("Now its suit.")
        return "" if self.suit is None else _("Now its rank.")


NOTHING = Half()


def has_one_suit(game: Game) -> bool:
    return len(set(game.suits)) == 1


def possible_suits(position: Position) -> set[int]:
    """Any, until the position has shown which suits its pack has."""
    used = suits_used(position)
    return used if len(used) >= len(set(position.game.suits)) else set(SUITS)


def rank_key(intent: type[EnterCard | NameCard], half: Half, rank: int) -> Control:
    letter = RANK_LETTERS[rank - 1]
    key = choice(f"rank-{letter}", letter.replace("T", "10"), intent(rank=rank), chosen=rank == half.rank)
    # Typing "10" works because 1 does nothing.
    return {**key, "keys": ["t", "0"] if letter == "T" else [letter.lower()]}


def suit_key(intent: type[EnterCard | NameCard], half: Half, suit: int) -> Control:
    letter = SUIT_LETTERS[suit]
    key = choice(f"suit-{letter}", card_sign(make_card(ACE, suit))[-1], intent(suit=suit), chosen=suit == half.suit)
    return {**key, "name": translated(_SUIT_NAMES[suit]), "keys": [letter.lower()]}


def delete_key(intent: Intent, *, usable: bool) -> Control:
    key = usable_if(usable, button("delete-card", "⌫", intent))
    return {**key, "name": _("Delete a card"), "keys": ["backspace", "delete"]}
