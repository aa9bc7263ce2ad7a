"""“Show me”: two lines played one after the other, or a whole win."""

from dataclasses import dataclass

from suitruns._coach.review.moments import Moment
from suitruns._coach.wording import move_words
from suitruns._engine.position import Line
from suitruns._language import _
from suitruns._play.history import History

from ...actions import assistance, playback, transitions
from ...parts.marks import marked
from ...parts.questions import would_assist
from ...parts.widgets import button, primary
from ...protocol import coach, intents
from ...protocol.base import Control
from ...protocol.coach import MarkedMove
from ...state.feature import on
from ...state.modes.base import Context, Offer
from ...state.modes.two_ways import TwoWays
from ...state.modes.watching import Watching
from ...state.session import Session
from .reviewing import Reviewing


@dataclass(eq=False, kw_only=True)
class _LineShown(Watching):
    reviewing: Reviewing

    def name(self) -> str:
        return self.reviewing.name()

    def _next_move(self) -> list[str]:
        move = self.history.upcoming
        return [_("Next: {move}.", move=move_words(self.history.position, move))] if move else []


@dataclass(eq=False, kw_only=True)
class WholeWin(_LineShown):
    def offer(self, context: Context) -> Offer:
        notes = self._next_move() or [_("And that wins.")]
        notes.append(
            _("Now that you have seen a win, a later game with these cards is assisted and cannot set a record.")
        )
        controls = (*self.stepping_buttons(), self.speed_button(), _back_button())
        return Offer(self.progress(), controls, panel={"notes": notes, "more": None})

    def marks(self) -> list[MarkedMove]:
        return [marked("winning", self.history, self.history.upcoming)] if self.history.upcoming else []


@dataclass(eq=False, kw_only=True)
class Compared(_LineShown, TwoWays):
    moment: Moment

    def names(self) -> tuple[str, str]:
        return (_("Your way"), _("The better way")) if self.moment.mistake else (_("The easy way"), _("Your way"))

    def captions(self) -> tuple[str, ...]:
        return self.moment.captions

    def offer(self, context: Context) -> Offer:
        notes = self._next_move() or list(filter(None, [self.captions()[self.is_better]]))
        controls = (*self.way_buttons(), _back_button())
        return Offer(self.names()[self.is_better], controls, panel={"notes": notes, "more": None})


def _back_button() -> Control:
    return primary(button("stop-watching", _("Back to the review"), intents.Cancel()))


@on(Reviewing, coach.ShowBetter)
def show_me(session: Session, mode: Reviewing, intent: coach.ShowBetter) -> None:
    moment, over_par = mode.moment(), mode.review.over_par
    if moment and moment.captions:
        mode.answered.setdefault(moment.at, ())
        ways = Compared(
            mode.underneath,
            mode.game,
            mode.history,
            first=moment.at,
            lines=(moment.played_line, moment.better),
            gain=moment.mistake.gain.kind if moment.mistake else "shape",
            reviewing=mode,
            moment=moment,
        )
        ways.start(better=False)
        playback.watch(session, ways)
    elif moment and moment.better:
        _show_win(session, mode, moment.at, moment.better, confirmed=intent.confirmed)
    elif over_par:
        _show_win(session, mode, 0, over_par.par, confirmed=intent.confirmed)


def _show_win(session: Session, mode: Reviewing, at: int, line: Line, *, confirmed: bool) -> None:
    playback.check_unlocked(session, mode.origin)
    if not confirmed and assistance.solution_would_assist(session, mode.origin):
        show = button("show-anyway", _("Show me"), coach.ShowBetter(confirmed=True))
        session.show(lambda: would_assist(_("You have an unfinished game with these cards"), show))
        return
    history = History(mode.history.start, mode.review.moves[:at] + line, at=at)
    playback.give_away(session, WholeWin(mode.underneath, mode.game, history, playing=True, first=at, reviewing=mode))


@on(_LineShown, intents.Cancel)
def back_to_review(session: Session, mode: _LineShown, _intent: intents.Cancel) -> None:
    transitions.enter(session, mode.reviewing)
    session.say(mode.reviewing.timeline()["label"])
