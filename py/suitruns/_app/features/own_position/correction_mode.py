"""A followed game that waits for the player to say what a card is."""

from collections.abc import Collection
from dataclasses import dataclass

from suitruns._engine.cards import UNSEEN
from suitruns._engine.pack_check import surplus_card
from suitruns._engine.position import Pile, is_cell, is_column
from suitruns._engine.unseen import blank_columns
from suitruns._language import _
from suitruns._play.speech import capitalised, card_sign, pile_name

from ...parts.piles import page_name, playable_piles
from ...parts.widgets import button
from ...protocol import intents
from ...protocol import own_position as asks
from ...protocol.base import Intent
from ...protocol.coach import MarkedMove
from ...state.modes.base import Context, Offer, panel_offer
from . import pad
from .followed_mode import UNTIL_WON, FollowedMode
from .followed_record import with_faces


@dataclass(eq=False, kw_only=True)
class CardQuestion(FollowedMode):
    """No card moves until the player has said what one is."""

    # Its id; None until they have tapped the one that is wrong.
    card: int | None
    half: pad.Half = pad.NOTHING
    # The one that was named just before.
    previous: int | None = None
    # Whether they chose to correct a card, and so can think better of it.
    is_optional: bool = False

    @property
    def awaits_advice(self) -> bool:
        return False

    @property
    def allowed(self) -> Collection[type[Intent]]:
        return (*UNTIL_WON, intents.Cancel) if self.is_optional else UNTIL_WON

    def in_sight(self, pile: Pile) -> tuple[int, ...]:
        """The ids of a pile's cards that can be named."""
        position, ids = self.attempt.position, self.attempt.history.ids(pile)
        if is_column(pile):
            return ids[position.hidden[pile] :] or ids[-1:]
        return ids if is_cell(pile) else ()

    def all_in_sight(self) -> list[int]:
        return [card for pile in playable_piles(self.attempt.position) for card in self.in_sight(pile)]

    def suits(self) -> list[int]:
        start = self.followed.start
        possible = pad.possible_suits(with_faces(start, {} if self.card is None else {self.card: UNSEEN}))
        return [] if pad.has_one_suit(start.game) else [suit for suit in pad.SUITS if suit in possible]

    def marks(self) -> list[MarkedMove]:
        column = self._blank_column()
        if self.card is not None:
            return [_pointed_at(self.card, "" if column is None else page_name(self.attempt.position, column))]
        surplus, faces = surplus_card(self.followed.start), self.attempt.history.faces
        return [_pointed_at(card, "") for card in self.all_in_sight() if faces[card] == surplus]

    def offer(self, context: Context) -> Offer:
        # There is no Close, which a finger that misses a suit would hit.
        leave = [button("stop-correcting", _("Cancel"), intents.Cancel())] if self.is_optional else []
        if self.card is None:
            return panel_offer(self.question(), [], *leave)
        back = asks.CorrectCard(card=self.previous) if self.half == pad.NOTHING else asks.NameCard()
        return panel_offer(
            self.question(),
            [],
            *(pad.rank_key(asks.NameCard, self.half, rank) for rank in pad.RANKS),
            pad.delete_key(back, usable=self.half != pad.NOTHING or self.previous is not None),
            *(pad.suit_key(asks.NameCard, self.half, suit) for suit in self.suits()),
            *leave,
        )

    def question(self) -> str:
        if (column := self._blank_column()) is not None:
            return _("{pile}: which card turned up?", pile=capitalised(pile_name(self.attempt.position, column)))
        if self.card is not None:
            return _("Which card should {card} be?", card=card_sign(self.attempt.history.faces[self.card]))
        if surplus := surplus_card(self.followed.start):
            return _("That is one {card} too many. Tap the wrong one.", card=card_sign(surplus))
        return _("Tap the card that is wrong.")

    def _blank_column(self) -> Pile | None:
        history = self.attempt.history
        return next((pile for pile in blank_columns(history.position) if history.ids(pile)[-1] == self.card), None)


def _pointed_at(card: int, column: str) -> MarkedMove:
    return {"kind": "differs", "cards": [card], "target": column}
