"""Naming the cards of a followed game, and correcting them, their number or its rules."""

from dataclasses import replace

from suitruns._coach.wording import as_sentence
from suitruns._engine.gains import is_blank
from suitruns._engine.games import GAMES, relaxed_twin, strict_twin
from suitruns._engine.pack_check import miscount
from suitruns._engine.position import Pile, Position, is_column
from suitruns._language import _, translated
from suitruns._play.attempt import Attempt
from suitruns._play.speech import capitalised, card_name
from suitruns._store import Followed

from ...parts.piles import named_pile
from ...protocol import coach, intents
from ...protocol import own_position as asks
from ...protocol.base import Intent
from ...screen.table import cursor_pile
from ...state.feature import on
from ...state.session import Session
from . import followed_record as games
from .correction_mode import CardQuestion, asking
from .followed import enter, lay_out
from .followed_mode import FollowedMode


@on(CardQuestion, intents.Cancel)
def stop_correcting(session: Session, mode: CardQuestion, _intent: intents.Cancel) -> None:
    lay_out(session, mode.followed, mode.attempt)


@on(FollowedMode, asks.CorrectCard)
def correct_card(session: Session, mode: FollowedMode, intent: asks.CorrectCard) -> None:
    enter(session, replace(asking(mode, intent.card), is_optional=True))
    if intent.card is None:
        session.focus(None)


@on(CardQuestion, intents.Tap)
def tap_card(session: Session, mode: CardQuestion, intent: intents.Tap) -> None:
    if (pile := named_pile(mode.attempt.position, intent.pile)) is not None:
        _ask_about(session, mode, pile, intent.card)


@on(CardQuestion, intents.Press)
def steer_to_card(session: Session, mode: CardQuestion, _intent: intents.Press) -> None:
    """The last card of the cursor's pile, then each one before it, and then its face-down cards."""
    pile = cursor_pile(session)
    cards = [None, *mode.in_sight(pile)]
    _ask_about(session, mode, pile, cards[cards.index(mode.card) - 1 if mode.card in cards else -1])


def _ask_about(session: Session, mode: CardQuestion, pile: Pile, card: int | None) -> None:
    """While the cards do not add up, any tap on a column is about its count."""
    start = mode.followed.start
    if card in mode.in_sight(pile) and not miscount(start):
        if card != mode.card:
            correct_card(session, mode, asks.CorrectCard(card=card))
    elif is_column(pile) and start.columns[pile]:
        enter(session, replace(asking(mode, None, pile), is_optional=True))


@on(CardQuestion, intents.Drop, intents.Deal, intents.Redo, intents.TakeBack, coach.Hint, asks.FollowAdvice)
def ask_again(session: Session, mode: CardQuestion, _intent: Intent) -> None:
    session.refuse(mode.question())


@on(CardQuestion, asks.NameCard)
def name_card(session: Session, mode: CardQuestion, intent: asks.NameCard) -> None:
    if mode.card is None or intent.face not in mode.faces():
        return
    start = games.with_faces(mode.followed.start, {mode.card: intent.face})
    if followed := _if_moves_stand(session, mode, start):
        session.say(as_sentence(capitalised(card_name(intent.face))))
        if isinstance(after := lay_out(session, *followed), CardQuestion) and mode.card in after.all_in_sight():
            after.previous = mode.card


@on(CardQuestion, asks.MendCount)
def mend_count(session: Session, mode: CardQuestion, intent: asks.MendCount) -> None:
    more = (-1 if intent.count is None else intent.count) - mode.face_down(intent.column)
    is_asked = mode.column == intent.column or (intent.count is None and is_blank(mode.attempt.position, intent.column))
    start = games.with_more_buried(mode.followed.start, intent.column, more)
    if is_asked and (followed := _if_moves_stand(session, mode, start)):
        lay_out(session, *followed)


@on(FollowedMode, asks.RelaxFollowed)
def relax(session: Session, mode: FollowedMode, _intent: asks.RelaxFollowed) -> None:
    start = mode.followed.start
    game = (strict_twin if start.game.relaxes else relaxed_twin)(GAMES[start.game.id])
    if followed := _if_moves_stand(session, mode, games.with_faces(start._replace(game=game), {})):
        session.notify(as_sentence(translated(game.name)))
        lay_out(session, *followed)


def _if_moves_stand(session: Session, mode: FollowedMode, start: Position) -> tuple[Followed, Attempt] | None:
    """The game from another start, unless that forbids one of its moves. Its advice is worked out again."""
    followed = mode.followed._replace(start=start, advice=(), steps_made=0)
    attempt = games.attempt_of(followed)
    if (legal := attempt.history.at) < followed.at:
        session.refuse(_("Then move {number} could not have been made. Undo it first.", number=legal + 1))
        return None
    return followed, attempt
