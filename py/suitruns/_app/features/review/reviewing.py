"""The review of a finished game: opening it, going from lesson to lesson, and trying again."""

from suitruns._coach.moments import main_moment
from suitruns._coach.review import Review
from suitruns._engine.position import Line
from suitruns._engine.rules import is_won
from suitruns._language import _
from suitruns._play.allowance import Job
from suitruns._play.history import History

from ...actions import transitions, watching
from ...parts.widgets import button
from ...protocol import coach
from ...protocol.intents import Cancel, TakeOver
from ...state.feature import on
from ...state.modes.base import Mode, Offer
from ...state.modes.own_game import OwnGame
from ...state.session import Session
from .modes import BetterLine, Reviewing


@on(Mode, coach.Review)
def open_review(session: Session, mode: Mode, intent: coach.Review) -> None:
    underneath = mode.home
    if not isinstance(underneath, OwnGame):
        return
    game = underneath.game if intent.uid in ("", underneath.attempt.uid) else transitions.load(session, intent.uid)
    if game is None or not game.attempt.facts.finished:
        return
    own, coaching = game.attempt.history, game.coaching
    coaching.review = coaching.review or Review(coaching.knowledge, own.start, own.played, coaching.par)
    reviewing = Reviewing(underneath, game, History(own.start, own.played), review=coaching.review)
    _go_to_main_moment(reviewing)
    watching.watch(session, reviewing)
    session.say(reviewing.timeline()["label"])


def _go_to_main_moment(mode: Reviewing) -> None:
    mode.preferred, at = main_moment(mode.review)
    mode.history.go_to(at)


def study(session: Session, mode: Reviewing) -> Job[None]:
    """After each stage, turn to what now matters most, unless the player has begun to look around."""
    review, stage, left_at = mode.review, mode.review.stage, main_moment(mode.review)[1]

    def follow() -> int:
        if mode.history.at != left_at or mode.playing:
            return -1
        _go_to_main_moment(mode)
        return mode.history.at

    for _pause in review.study():
        if review.stage != stage:
            stage, left_at = review.stage, follow()
        yield
    follow()
    session.say(_("The review is complete."))
    session.say(mode.timeline()["label"])


@on(Reviewing, coach.ShowMoment)
def show_moment(session: Session, mode: Reviewing, intent: coach.ShowMoment) -> None:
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
    watching.go_to(session, mode, moment.at)


@on(Reviewing, coach.ShowBetter)
def show_better(session: Session, mode: Reviewing, _intent: coach.ShowBetter) -> None:
    if (moment := mode.moment()) and moment.better:
        _play_out(session, mode, moment.at, moment.better, _("a better line"))


@on(Reviewing, coach.WatchPar)
def watch_par(session: Session, mode: Reviewing, _intent: coach.WatchPar) -> None:
    if over := mode.review.over_par:
        _play_out(session, mode, 0, over.par, _("par"))


def _play_out(session: Session, mode: Reviewing, at: int, line: Line, caption: str) -> None:
    history = History(mode.history.start, mode.review.moves[:at] + line)
    wins = is_won(history.position)
    history.go_to(at)
    shown = BetterLine(
        mode.underneath, mode.game, history, playing=True, reviewing=mode, caption=caption, gives_away=wins
    )
    if wins:
        watching.give_away(session, shown)
    else:
        watching.watch(session, shown)


@on(BetterLine, Cancel)
def back_to_review(session: Session, mode: BetterLine, _intent: Cancel) -> None:
    transitions.enter(session, mode.reviewing)
    session.say(mode.reviewing.timeline()["label"])


@on(Reviewing, TakeOver)
def retry(session: Session, mode: Reviewing, _intent: TakeOver) -> None:
    """From the position shown, or the last before it that is proved winnable."""
    review, last, moment = mode.review, mode.review.last_chance, mode.moment()
    if review.won or last is None:
        return
    # Luck is shown once the cards have fallen, and retried from before they did.
    wanted = mode.history.at - 1 if moment and moment.kind == "luck" else mode.history.at
    at = min(wanted, last.at)
    watching.play_on_from(session, mode.game, review.moves[:at])
    if game := session.mode.own_game:
        game.coaching.knowledge.learn(review.positions[at], review.moves[at : last.at] + last.line)
    message = _("Your move, and the game can still be won. A retry is assisted, so it sets no best.")
    back = button("review", _("Back to the review"), coach.Review(uid=mode.game.attempt.uid))
    session.offer(Offer(message, (back,)))
