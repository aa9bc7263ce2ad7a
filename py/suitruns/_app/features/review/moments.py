"""Opening a review, going from moment to moment, and playing on."""

from itertools import chain

from suitruns._coach.review.moments import main_moment
from suitruns._jobs import Job
from suitruns._language import _, phrase
from suitruns._play.history import History

from ...actions import assistance, playback, transitions
from ...actions.studies import Studies, game_to_study, study
from ...parts.questions import would_assist
from ...parts.widgets import button
from ...protocol import coach, intents
from ...protocol.base import Intent
from ...protocol.review import ShowMoment, StudyFurther
from ...state.feature import on
from ...state.modes.base import Mode, Offer
from ...state.modes.movable import MOVING
from ...state.modes.own_game import Reviewed, mode_of
from ...state.session import Session
from .review_mode import ReviewMode


@on(Mode, coach.Review)
def open_review(session: Session, mode: Mode, intent: coach.Review) -> None:
    aside = session.movable if intent.aside else None
    game = aside.game if aside else game_to_study(session, intent.uid)
    if game is None or mode.shown is None:
        return
    underneath, own = aside or mode.home, game.attempt.history
    if not game.attempt.facts.finished:
        game.attempt.mark_reviewed()
        session.archive.mark_reviewed(game.attempt.uid)
    if game is mode.own_game:
        underneath = mode_of(game)
    history, review = History(own.start, own.played), session.kept(Studies).of(game)
    reviewing = ReviewMode(game, underneath=underneath, history=history, name=phrase("review"), review=review)
    _go_to_main_moment(reviewing)
    playback.watch(session, reviewing)


def _go_to_main_moment(mode: ReviewMode) -> None:
    if moment := main_moment(mode.review):
        mode.preferred = moment.kind
        mode.history.go_to(moment.at)


def fill_in(session: Session, mode: ReviewMode) -> Job[None]:
    """Turn to what matters most as soon as that is known, unless the player has begun to look around."""
    review, is_waiting = mode.review, main_moment(mode.review) is None
    for _pause in chain(study(session, mode.game, whole=True), [None]):
        is_waiting = is_waiting and mode.history.upcoming is None
        if is_waiting and (review.mistakes or review.stage == "complete"):
            is_waiting = False
            _go_to_main_moment(mode)
            session.say(mode.timeline()["label"])
        if review.stage != "complete":
            yield 0
    session.say(_("The review is complete."))


@on(ReviewMode, StudyFurther)
def look_further(_session: Session, mode: ReviewMode, _intent: StudyFurther) -> None:
    mode.review.look_further()


@on(ReviewMode, ShowMoment)
def show_moment(session: Session, mode: ReviewMode, intent: ShowMoment) -> None:
    moments, shown = mode.moments(), mode.moment()
    if not moments:
        return
    if intent.index is not None:
        index = intent.index
    elif shown:
        index = moments.index(shown) + 1
    else:
        index = sum(moment.at < mode.history.at for moment in moments)
    moment = moments[index % len(moments)]
    mode.preferred = moment.kind
    playback.go_to(session, mode, moment.at)


@on(ReviewMode, intents.TakeOver)
def play_on_from_here(session: Session, mode: ReviewMode, _intent: intents.TakeOver) -> None:
    """In a game of its own, from the very position that is shown."""
    review, at = mode.review, mode.history.at
    if not mode.can_play_on():
        return
    game = transitions.next_attempt(session, mode.game)
    game.coaching.knowledge.learn(
        review.positions[at], review.moves[at : review.proof.last_winnable] + review.proof.line
    )
    playback.play_on_from(session, game, review.moves[:at])
    uid = mode.game.attempt.uid
    back = (button("review", _("Back to the review"), coach.Review(uid=uid)),) if uid else ()
    session.offer(Offer(_("You can still win from here. This is a second try, so it counts as assisted."), back))


@on(Reviewed, *MOVING, intents.Undo, intents.Redo, intents.RedoTo, coach.Hint, coach.Nudge, coach.PlayOn)
def play_on_after_review(session: Session, mode: Reviewed, intent: Intent) -> None:
    if isinstance(intent, coach.PlayOn) and intent.confirmed:
        assistance.helped(mode.game)
        transitions.changed(session, mode.game)
    else:
        go_on = button("play-on", _("Play on"), coach.PlayOn(confirmed=True))
        session.show(lambda: would_assist(_("Play on after the review?"), go_on))
