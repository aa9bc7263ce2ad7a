"""Opening a review, going from moment to moment, and playing on."""

from dataclasses import replace

from suitruns._jobs import Job
from suitruns._language import _, phrase
from suitruns._play.history import History

from ...actions import assistance, playback, transitions
from ...actions.studies import Studies, game_to_study, study
from ...parts.questions import would_assist
from ...parts.widgets import button
from ...protocol import coach, intents
from ...protocol.base import Control, Intent
from ...protocol.review import ShowMoment, StudyFurther
from ...state.feature import on
from ...state.modes.base import Mode, Offer
from ...state.modes.movable import MOVING
from ...state.modes.own_game import Reviewed, mode_of
from ...state.open_game import OpenGame
from ...state.session import Session
from .review_mode import ReviewMode


class SecondTry:
    """The game that was begun by playing on from a review, and where that review was left."""

    game: OpenGame | None = None
    left: ReviewMode | None = None


@on(Mode, coach.Review)
def open_review(session: Session, mode: Mode, intent: coach.Review) -> None:
    aside = session.movable if intent.aside else None
    game = aside.game if aside else game_to_study(session, intent.uid)
    if game is None or mode.shown is None:
        return
    underneath, own = aside or mode.home, game.attempt.history
    game.attempt.mark_reviewed()
    session.archive.add_facts(game.attempt.uid, reviewed=True)
    if game is mode.own_game:
        underneath = mode_of(game)
    history, review = History(own.start, own.played, at=0), session.kept(Studies).of(game)
    opened = ReviewMode(game, underneath=underneath, history=history, name=phrase("review"), review=review)
    if (left := session.kept(SecondTry).left) and left.review is review:
        opened = replace(opened, history=left.history, preferred=left.preferred, answered=left.answered)
    playback.watch(session, opened)


def fill_in(session: Session, mode: ReviewMode) -> Job[None]:
    is_told = mode.review.stage not in ("weighing", "judging")
    for _pause in study(session, mode.game, whole=True):
        if not is_told and mode.review.stage == "proving":
            is_told = True
            session.say(mode.timeline()["label"])
        yield 0
    session.say(_("The review is complete."))


@on(ReviewMode, StudyFurther)
def look_further(_session: Session, mode: ReviewMode, _intent: StudyFurther) -> None:
    mode.review.look_further()


@on(ReviewMode, ShowMoment)
def show_moment(session: Session, mode: ReviewMode, intent: ShowMoment) -> None:
    pages, shown = mode.story(), mode.moment()
    if intent.index is not None:
        index = 1 + intent.index
    elif shown:
        index = pages.index(shown) + 1
    else:
        index = sum(moment.at < mode.history.at for moment in pages)
    moment = pages[min(max(index, 0), len(pages) - 1)]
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
    playback.play_on_from(session, game, review.moves[:at], mode.game)
    second_try = session.kept(SecondTry)
    second_try.game, second_try.left = game, mode
    words = _("You can still win from here. This is a second try, so it counts as assisted.")
    session.offer(Offer(words, back_to_review(session)))


def back_to_review(session: Session) -> tuple[Control, ...]:
    """The button, for as long as the game on the table is a second try."""
    second_try, own = session.kept(SecondTry), session.own_table
    uid = second_try.left.game.attempt.uid if own and second_try.left and own.game is second_try.game else ""
    return (button("back-to-review", _("Back to the review"), coach.Review(uid=uid)),) if uid else ()


def keep_offering_review(session: Session, _game: OpenGame) -> None:
    if (mode := session.playing) and not mode.offered and (back := back_to_review(session)):
        mode.offered = Offer("", back)


@on(Reviewed, *MOVING, intents.Undo, intents.Redo, intents.RedoTo, coach.Hint, coach.Nudge, coach.PlayOn)
def play_on_after_review(session: Session, mode: Reviewed, intent: Intent) -> None:
    if isinstance(intent, coach.PlayOn) and intent.confirmed:
        assistance.helped(mode.game)
        transitions.changed(session, mode.game)
    else:
        go_on = button("play-on", _("Play on"), coach.PlayOn(confirmed=True))
        session.show(lambda: would_assist(_("Play on after the review?"), go_on))
