"""Following a game on the table: laying it out, asking for its cards, and advising on it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from suitruns._coach.wording import as_sentence
from suitruns._engine.pack_check import surplus_card
from suitruns._engine.position import DEAL
from suitruns._engine.rules import is_won
from suitruns._engine.unseen import blank_columns
from suitruns._fair import advise, visible
from suitruns._jobs import Job
from suitruns._language import _
from suitruns._play.attempt import Attempt
from suitruns._play.speech import capitalised, card_name, move_name
from suitruns._store import Followed

from ...actions import movement, overlays, transitions
from ...protocol import coach, intents
from ...protocol import own_position as asks
from ...protocol.base import Intent
from ...screen.table import cursor_pile
from ...state.feature import on
from ...state.jobs import Wish
from ...state.open_game import OpenGame
from ...state.session import Session
from . import followed as games
from .followed_mode import CardQuestion, FollowedMode
from .pad import NOTHING


def lay_out(session: Session, followed: Followed, attempt: Attempt | None = None) -> FollowedMode:
    """`attempt` is the followed game's, if that is at hand. Any card that has to be named is asked for."""
    attempt = attempt or games.attempt_of(followed)
    history = attempt.history
    if (mended := games.without_hidden_surplus(followed, history)) != followed:
        return lay_out(session, mended)
    followed = games.with_sound_advice(followed._replace(moves=tuple(history.moves), at=history.at), history.position)
    game = OpenGame.of(attempt, session.timer)
    mode = FollowedMode(game, underneath=session.mode.home, followed=followed)
    if surplus_card(followed.start):
        mode = _asking(mode, None)
    elif columns := blank_columns(history.position):
        mode = _asking(mode, history.ids(columns[0])[-1])
    _enter(session, mode)
    return mode


def _asking(mode: FollowedMode, card: int | None, *, is_optional: bool = False) -> CardQuestion:
    return CardQuestion(
        mode.game, underneath=mode.underneath, followed=mode.followed, card=card, is_optional=is_optional
    )


def _enter(session: Session, mode: FollowedMode) -> None:
    was_asking = isinstance(session.mode, CardQuestion)
    transitions.enter(session, mode)
    if isinstance(mode, CardQuestion):
        session.say(mode.question())
    elif mode.steps_left or mode.is_stuck or is_won(mode.attempt.position):
        overlays.announce(session)
    if was_asking and not isinstance(mode, CardQuestion):
        # The key that had the focus has gone.
        session.focus("advise" if mode.followed.is_advised else None)


def after_move(session: Session, _game: OpenGame) -> None:
    mode = session.mode
    if isinstance(mode, FollowedMode):
        history = mode.attempt.history
        followed = games.after_move(mode.followed, history)
        if history.played[-1:] == (DEAL,) and blank_columns(history.position):
            # Nobody needs to hear of ten blank cards.
            session.outbox.say = ""
        lay_out(session, followed, mode.attempt if followed.start == history.start else None)


@on(FollowedMode, intents.Undo)
def undo(session: Session, mode: FollowedMode, _intent: intents.Undo) -> None:
    """From a win too, since the move that made it may have been a slip."""
    history, at = mode.attempt.history, mode.followed.at - 1
    if at < 0:
        session.say(_("Nothing to undo."))
        return
    session.happened("undone")
    session.say(_("Undone: {move}.", move=move_name(history.snapshots[at].position, history.moves[at])))
    lay_out(session, games.without_advice(mode.followed)._replace(at=at))


@on(CardQuestion, intents.Cancel)
def stop_correcting(session: Session, mode: CardQuestion, _intent: intents.Cancel) -> None:
    lay_out(session, mode.followed, mode.attempt)


@on(FollowedMode, asks.CorrectCard)
def correct_card(session: Session, mode: FollowedMode, intent: asks.CorrectCard) -> None:
    _enter(session, _asking(mode, intent.card, is_optional=True))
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


@on(FollowedMode, coach.Hint)
def ask_for_advice(session: Session, mode: FollowedMode, _intent: coach.Hint) -> None:
    """It sees no hidden card, so like a hint's best guess it is free, even for a copy of the player's own game."""
    lay_out(session, mode.followed._replace(is_advised=True), mode.attempt)


@on(FollowedMode, asks.FollowAdvice)
def follow_advice(session: Session, mode: FollowedMode, _intent: asks.FollowAdvice) -> None:
    if mode.steps_left:
        movement.make_move(session, mode.game, mode.steps_left[0])


def wishes(session: Session) -> Iterator[Wish]:
    mode = session.mode
    if isinstance(mode, FollowedMode) and mode.awaits_advice:
        yield Wish(("advise", mode), partial(_advise, session, mode))


def _advise(session: Session, mode: FollowedMode) -> Job[None]:
    moves, chance, _whole = yield from advise(visible(mode.attempt.position))
    advised = mode.followed._replace(is_advised=bool(moves), advice=moves, steps_made=0, chance=round(1000 * chance))
    session.happened("hinted")
    _enter(session, replace(mode, followed=advised, is_stuck=not moves))
