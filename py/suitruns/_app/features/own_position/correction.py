"""Naming the cards of a followed game, and correcting them."""

from suitruns._coach.wording import as_sentence
from suitruns._language import _
from suitruns._play.speech import capitalised, card_name

from ...protocol import coach, intents
from ...protocol import own_position as asks
from ...protocol.base import Intent
from ...screen.table import cursor_pile
from ...state.feature import on
from ...state.session import Session
from . import followed_record as games
from .correction_mode import CardQuestion
from .followed import asking, enter, lay_out
from .followed_mode import FollowedMode
from .pad import NOTHING


@on(CardQuestion, intents.Cancel)
def stop_correcting(session: Session, mode: CardQuestion, _intent: intents.Cancel) -> None:
    lay_out(session, mode.followed, mode.attempt)


@on(FollowedMode, asks.CorrectCard)
def correct_card(session: Session, mode: FollowedMode, intent: asks.CorrectCard) -> None:
    enter(session, asking(mode, intent.card, is_optional=True))
    if intent.card is None:
        session.focus(None)


@on(CardQuestion, intents.Tap)
def tap_card(session: Session, mode: CardQuestion, intent: intents.Tap) -> None:
    if intent.card != mode.card and intent.card in mode.all_in_sight():
        correct_card(session, mode, asks.CorrectCard(card=intent.card))


@on(CardQuestion, intents.Press)
def steer_to_card(session: Session, mode: CardQuestion, _intent: intents.Press) -> None:
    """The last card of the cursor's pile, and then each one before it."""
    if in_sight := mode.in_sight(cursor_pile(session)):
        card = in_sight[in_sight.index(mode.card) - 1 if mode.card in in_sight else -1]
        correct_card(session, mode, asks.CorrectCard(card=card))


@on(CardQuestion, intents.Drop, intents.Deal, intents.Redo, intents.TakeBack, coach.Hint, asks.FollowAdvice)
def ask_again(session: Session, mode: CardQuestion, _intent: Intent) -> None:
    session.refuse(mode.question())


@on(CardQuestion, asks.NameCard)
def name_card(session: Session, mode: CardQuestion, intent: asks.NameCard) -> None:
    if mode.card is None or intent.suit not in (None, *mode.suits()):
        return
    mode.half = NOTHING if (intent.rank, intent.suit) == NOTHING else mode.half.plus(intent.rank, intent.suit)
    face = mode.half.card(mode.followed.start.game)
    if face is None:
        session.say(mode.half.prompt() or mode.question())
        return
    # Advice that rested on a wrong card is worked out again.
    followed = mode.followed._replace(start=games.with_faces(mode.followed.start, {mode.card: face}))
    followed = followed._replace(advice=(), steps_made=0)
    attempt, mode.half = games.attempt_of(followed), NOTHING
    if (legal := attempt.history.at) < followed.at:
        session.refuse(_("With that card, move {number} could not have been made. Undo it first.", number=legal + 1))
        return
    session.say(as_sentence(capitalised(card_name(face))))
    if isinstance(after := lay_out(session, followed, attempt), CardQuestion) and mode.card in after.all_in_sight():
        after.previous = mode.card
