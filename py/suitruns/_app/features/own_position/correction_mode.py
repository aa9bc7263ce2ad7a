"""A followed game that waits for the player to say what a card is."""

from collections.abc import Collection
from dataclasses import dataclass

from suitruns._engine.cards import KING, UNSEEN, Card, suit_of
from suitruns._engine.gains import is_blank
from suitruns._engine.pack_check import miscount, surplus_card
from suitruns._engine.position import Pile, is_cell, is_column
from suitruns._engine.suits import suits_used
from suitruns._engine.unseen import blank_columns
from suitruns._language import _
from suitruns._play.speech import capitalised, card_sign, pile_name

from ...parts.piles import page_name, playable_piles
from ...parts.widgets import button
from ...protocol import intents
from ...protocol import own_position as asks
from ...protocol.base import Control, Intent
from ...protocol.coach import MarkedMove
from ...state.modes.base import Context, Offer, panel_offer
from . import pad
from .followed_mode import UNTIL_WON, FollowedMode
from .followed_record import with_faces


@dataclass(eq=False, kw_only=True)
class CardQuestion(FollowedMode):
    """No card moves until the player has said what one is, or how many lie face down."""

    # Its id; None until they have tapped the one that is wrong.
    card: int | None
    # Or else the column whose face-down cards are asked about.
    column: Pile | None = None
    # The one that was named just before.
    previous: int | None = None
    # Whether they chose to correct a card, and so can think better of it.
    is_optional: bool = False
    awaits_advice = False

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

    def faces(self) -> list[Card]:
        """In any suit, until the other cards have shown which the pack has."""
        start = self.followed.start
        used = suits_used(with_faces(start, {} if self.card is None else {self.card: UNSEEN}))
        return [card for card in pad.PACK if suit_of(card) in used or len(used) < len(set(start.game.suits))]

    def face_down(self, column: Pile) -> int:
        """Under its face-up cards. An empty column has -1, since it lacks even one to turn up."""
        position = self.attempt.position
        return position.hidden[column] - is_blank(position, column) - (not position.columns[column])

    def marks(self) -> list[MarkedMove]:
        column = self._blank_column()
        if self.column is not None:
            return [_pointed_at(card, "") for card in self.attempt.history.ids(self.column)]
        if self.card is not None:
            return [_pointed_at(self.card, "" if column is None else page_name(self.attempt.position, column))]
        surplus, faces = surplus_card(self.followed.start), self.attempt.history.faces
        return [_pointed_at(card, "") for card in self.all_in_sight() if faces[card] == surplus]

    def offer(self, context: Context) -> Offer:
        # There is no Close, which a finger that misses a key would hit.
        leave = [button("stop-correcting", _("Cancel"), intents.Cancel())] if self.is_optional else []
        return panel_offer(self.question(), [], *self._keys(), *leave)

    def _keys(self) -> list[Control]:
        if (column := self.column) is not None:
            return pad.count_keys(self.face_down(column), lambda count: asks.MendCount(column=column, count=count))
        if self.card is None:
            return []
        faces, blank = self.faces(), self._blank_column()
        keys = [pad.card_key(card, asks.NameCard(face=card), needs_suit=len(faces) > KING) for card in faces]
        keys.append(pad.delete_key(asks.CorrectCard(card=self.previous), usable=self.previous is not None))
        if blank is not None and is_blank(self.attempt.position, blank):
            keys.append(button("none-turned", _("None: the column is empty"), asks.MendCount(column=blank)))
        return keys

    def question(self) -> str:
        if self.column is not None:
            name = capitalised(pile_name(self.attempt.position, self.column))
            return _("{pile}: how many cards lie face down?", pile=name)
        if (column := self._blank_column()) is not None:
            return _("{pile}: which card turned up?", pile=capitalised(pile_name(self.attempt.position, column)))
        if self.card is not None:
            return _("Which card should {card} be?", card=card_sign(self.attempt.history.faces[self.card]))
        if surplus := surplus_card(self.followed.start):
            return _("That is one {card} too many. Tap the wrong one.", card=card_sign(surplus))
        if excess := miscount(self.followed.start):
            off = f"{excess:+}".replace("-", "−")
            return _("The cards no longer add up ({off}). Tap the column whose face-down count is wrong.", off=off)
        return _("Tap the card that is wrong, or face-down cards to change their number.")

    def _blank_column(self) -> Pile | None:
        history = self.attempt.history
        return next((pile for pile in blank_columns(history.position) if history.ids(pile)[-1] == self.card), None)


def asking(mode: FollowedMode, card: int | None, column: Pile | None = None) -> CardQuestion:
    return CardQuestion(mode.game, underneath=mode.underneath, followed=mode.followed, card=card, column=column)


def _pointed_at(card: int, column: str) -> MarkedMove:
    return {"kind": "differs", "cards": [card], "target": column}
