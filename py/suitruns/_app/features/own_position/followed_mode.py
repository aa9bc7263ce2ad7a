"""What the page shows while a game from another app is followed. It lies over the player's own game."""

from collections.abc import Collection
from dataclasses import dataclass

from suitruns._coach.hints.words import advice_words
from suitruns._coach.review.words import chance_text
from suitruns._coach.wording import as_sentence
from suitruns._engine.cards import UNSEEN
from suitruns._engine.pack_check import surplus_card
from suitruns._engine.position import DEAL, Line, Move, Pile, Position, is_cell, is_column
from suitruns._engine.rules import cards_of, is_won
from suitruns._engine.unseen import blank_columns
from suitruns._language import _
from suitruns._play.speech import capitalised, card_sign, pile_name
from suitruns._store import Followed

from ...parts.marks import marked
from ...parts.piles import page_name, playable_piles
from ...parts.widgets import button, primary, usable_if, with_icon
from ...protocol import coach, intents
from ...protocol import own_position as asks
from ...protocol.base import Control, Intent
from ...protocol.coach import MarkedMove
from ...protocol.views import PageState
from ...state.modes.base import Context, Offer, Shown, panel_offer
from ...state.modes.movable import MOVING
from ...state.modes.overlay import Aside
from . import pad
from .followed import with_faces

_UNTIL_WON = (*MOVING, intents.Undo, intents.Redo, coach.Hint, asks.FollowAdvice, asks.CorrectCard, asks.NameCard)


@dataclass(eq=False, kw_only=True)
class FollowedMode(Aside):
    stands_apart = True
    followed: Followed
    # Advice was asked for, and there is none to give.
    is_stuck: bool = False

    @property
    def state(self) -> PageState:
        return self.attempt.state

    @property
    def shown(self) -> Shown:
        start = self.followed.start
        return super().shown._replace(deal=f"followed:{start.game.id}:{[*map(len, start.columns), len(start.stock)]}")

    @property
    def steps_left(self) -> Line:
        return self.followed.advice[self.followed.steps_made :]

    @property
    def awaits_advice(self) -> bool:
        return self.followed.is_advised and not self.steps_left and not is_won(self.attempt.position)

    @property
    def allowed(self) -> Collection[type[Intent]]:
        return (intents.Secondary, *((intents.Undo,) if is_won(self.attempt.position) else _UNTIL_WON))

    def subtitle(self, context: Context) -> str:
        return _("Following another app")

    def menu(self, context: Context) -> list[Control]:
        return [*super().menu(context), forget_button(asks.ForgetFollowed())]

    def marks(self) -> list[MarkedMove]:
        return [marked("hint", self.attempt.history, move) for move in self.steps_left[:1]]

    def offer(self, context: Context) -> Offer:
        position, followed = self.attempt.position, self.followed
        review = usable_if(followed.at > 0, button("review", _("Review"), coach.Review(aside=True)))
        if is_won(position):
            return panel_offer(_("That game is won. Well played!"), [], primary(review), _close_button())
        main, notes = button("advise", _("Advise me"), coach.Hint()), []
        title = advice_words(position, ()) if self.is_stuck else _("Make each move here too")
        if self.awaits_advice:
            title = _("Thinking…")
        elif steps := self.steps_left:
            main, title = (
                button("advise", _("I have played that"), asks.FollowAdvice()),
                _step_words(position, steps[0]),
            )
            notes = [
                *_count_words(followed),
                as_sentence(advice_words(position, steps)),
                _chance_words(followed.chance),
            ]
        correct = button("correct-card", _("Correct a card"), asks.CorrectCard())
        return panel_offer(title, notes, primary(main), correct, review, _close_button())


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
        return (*_UNTIL_WON, intents.Cancel) if self.is_optional else _UNTIL_WON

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


def forget_button(intent: Intent) -> Control:
    return button("forget-followed", _("Forget this game"), intent)


def _close_button() -> Control:
    return with_icon(button("stop-following", _("Close"), intents.Cancel()), "close")


def _pointed_at(card: int, column: str) -> MarkedMove:
    return {"kind": "differs", "cards": [card], "target": column}


def _step_words(position: Position, move: Move) -> str:
    """With the columns, which are what the player has to find in the other app."""
    if move == DEAL:
        return _("Deal from the stock")
    card = card_sign(cards_of(position, move.source)[-move.size])
    source, target = pile_name(position, move.source), pile_name(position, move.target)
    return _("{cards} from {source} to {target}", cards=card, source=source, target=target)


def _count_words(followed: Followed) -> list[str]:
    steps = len(followed.advice)
    return [_("Step {step} of {steps}.", step=followed.steps_made + 1, steps=steps)] if steps > 1 else []


def _chance_words(thousandths: int) -> str:
    return as_sentence(_("Chance to win: {chance}", chance=chance_text(thousandths / 1000)))
