"""What the page shows while a game from another app is followed. It lies over the player's own game."""

from collections.abc import Collection
from dataclasses import dataclass

from suitruns._coach.hints.words import advice_words
from suitruns._coach.review.words import chance_text
from suitruns._coach.wording import as_sentence
from suitruns._engine.position import DEAL, Line, Move, Position
from suitruns._engine.rules import cards_of, is_won
from suitruns._language import _
from suitruns._play.speech import card_sign, pile_name
from suitruns._store import Followed

from ...parts.marks import marked
from ...parts.widgets import button, primary, usable_if, with_icon
from ...protocol import coach, intents
from ...protocol import own_position as asks
from ...protocol.base import Control, Intent
from ...protocol.coach import MarkedMove
from ...protocol.views import PageState
from ...state.modes.base import Context, Offer, Shown, panel_offer
from ...state.modes.movable import MOVING
from ...state.modes.overlay import Aside

UNTIL_WON = (*MOVING, intents.Undo, intents.Redo, coach.Hint, asks.FollowAdvice, asks.CorrectCard, asks.NameCard)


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
        return (intents.Secondary, *((intents.Undo,) if is_won(self.attempt.position) else UNTIL_WON))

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


def forget_button(intent: Intent) -> Control:
    return button("forget-followed", _("Forget this game"), intent)


def _close_button() -> Control:
    return with_icon(button("stop-following", _("Close"), intents.Cancel()), "close")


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
