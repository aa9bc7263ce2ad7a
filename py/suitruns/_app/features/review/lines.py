"""“Show me”: two lines played one after the other, or a whole win."""

from dataclasses import dataclass

from suitruns._coach.wording import next_move_words
from suitruns._engine.position import DEAL, Line
from suitruns._language import _, phrase
from suitruns._play.history import History

from ...actions import assistance, playback
from ...parts.marks import marked
from ...parts.questions import would_assist
from ...parts.widgets import button, primary
from ...protocol import intents
from ...protocol.coach import MarkedMove
from ...protocol.review import ShowBetter
from ...state.feature import on
from ...state.modes.base import Context, Offer, panel_offer
from ...state.modes.comparison import Comparison
from ...state.modes.playback import Playback
from ...state.session import Session
from .review_mode import ReviewMode


@dataclass(eq=False, kw_only=True)
class WholeWin(Playback):
    def offer(self, context: Context) -> Offer:
        move = self.history.upcoming
        notes = [next_move_words(self.history.position, move) if move else _("And that wins.")]
        notes.append(
            _("Now that you have seen a win, a later game with these cards is assisted and cannot set a record.")
        )
        back = primary(button("stop-watching", _("Back to the review"), intents.Cancel()))
        return panel_offer(self.progress(), notes, *self.stepping_buttons(), self.speed_button(), back)

    def marks(self) -> list[MarkedMove]:
        return [marked("winning", self.history, self.history.upcoming)] if self.history.upcoming else []


@on(ReviewMode, ShowBetter)
def show_me(session: Session, mode: ReviewMode, intent: ShowBetter) -> None:
    moment, over_par = mode.moment(), mode.review.over_par
    if moment and moment.gain:
        mode.answered.setdefault(moment.at, ())
        both = Comparison(
            mode.game,
            underneath=mode,
            history=mode.history,
            name=mode.name,
            first=moment.at,
            lines=(moment.worse, moment.better if moment.better != (DEAL,) else ()),
            gain=moment.gain,
            made=moment.made,
            back=phrase("Back to the review"),
        )
        if moment.kind == "find":
            both.names = (phrase("The obvious plan"), phrase("Your moves"))
        both.start(better=False)
        playback.watch(session, both)
    elif moment and moment.better:
        _show_win(session, mode, moment.at, moment.better, confirmed=intent.confirmed)
    elif over_par:
        _show_win(session, mode, 0, over_par.par, confirmed=intent.confirmed)


def _show_win(session: Session, mode: ReviewMode, at: int, line: Line, *, confirmed: bool) -> None:
    playback.check_unlocked(session, mode.origin)
    if not confirmed and assistance.solution_would_assist(session, mode.origin):
        show = button("show-anyway", _("Show me"), ShowBetter(confirmed=True))
        session.show(lambda: would_assist(_("You have an unfinished game with these cards"), show))
        return
    history = History(mode.history.start, mode.review.moves[:at] + line, at=at)
    win = WholeWin(mode.game, underneath=mode, history=history, name=mode.name, playing=True, first=at)
    playback.give_away(session, win)
