"""“Show me”: two lines played one after the other, or a whole win."""

from dataclasses import dataclass

from suitruns._coach.differences import differences
from suitruns._coach.moments import Moment
from suitruns._coach.wording import as_sentence, move_words
from suitruns._engine.position import DEAL, Line
from suitruns._language import _
from suitruns._play.history import History

from ...actions import assistance, transitions, watching
from ...parts.marks import differing, marked
from ...parts.questions import would_assist
from ...parts.widgets import button, choice, primary
from ...protocol import coach, intents
from ...protocol.base import Control
from ...protocol.coach import MarkedMove, TimelineView
from ...state.feature import on
from ...state.modes.base import Context, Offer
from ...state.modes.watching import Watching
from ...state.session import Session
from .reviewing import Reviewing

# The worse line's last table stays for long enough to be read.
_PAUSE_MS = 2600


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
        notes.append(_("Now that you have seen a win, a later game of this deal is assisted and sets no best."))
        controls = (*self.stepping_buttons(), self.speed_button(), _back_button())
        return Offer(self.progress(), controls, panel={"notes": notes, "more": None})

    def marks(self) -> list[MarkedMove]:
        return [marked("winning", self.history, self.history.upcoming)] if self.history.upcoming else []


@dataclass(eq=False, kw_only=True)
class TwoWays(_LineShown):
    moment: Moment
    is_better: bool = False

    def start(self, *, better: bool) -> None:
        moment, game = self.moment, self.reviewing.history
        line = moment.better if better else moment.played_line
        self.history = History(game.start, (*game.moves[: moment.at], *line), at=moment.at)
        self.is_better, self.playing = better, True

    def offer(self, context: Context) -> Offer:
        is_mistake = self.moment.mistake is not None
        names = (_("Your way"), _("The better way")) if is_mistake else (_("The easy way"), _("Your way"))
        ways = [
            choice(f"way-{better:d}", name, coach.ShowWay(better=better), chosen=better == self.is_better)
            for better, name in zip((False, True), names, strict=True)
        ]
        notes = self._next_move() or list(filter(None, [self.moment.captions[self.is_better]]))
        return Offer(names[self.is_better], (*ways, _back_button()), panel={"notes": notes, "more": None})

    def timeline(self) -> TimelineView:
        back, _toggle, forward = self.stepping_buttons()
        return {**super().timeline(), "steps": [back, forward]}

    def marks(self) -> list[MarkedMove]:
        history, moment = self.history, self.moment
        if move := history.upcoming or (DEAL if history.at == self.first else None):
            return [marked("winning" if self.is_better else "losing", history, move)]
        kind = moment.mistake.gain.kind if moment.mistake else "shape"
        both = differences(history.snapshots[self.first].position, moment.played_line, moment.better, kind)
        return differing(history, both[self.is_better])

    def advance_after(self) -> int | None:
        return _PAUSE_MS if self.playing and self.history.upcoming is None else super().advance_after()


def _back_button() -> Control:
    return primary(button("stop-watching", _("Back to the review"), intents.Cancel()))


@on(Reviewing, coach.ShowBetter)
def show_me(session: Session, mode: Reviewing, intent: coach.ShowBetter) -> None:
    moment, over_par = mode.moment(), mode.review.over_par
    if moment and moment.captions:
        mode.answered.setdefault(moment.at, ())
        ways = TwoWays(mode.underneath, mode.game, mode.history, first=moment.at, reviewing=mode, moment=moment)
        ways.start(better=False)
        watching.watch(session, ways)
    elif moment and moment.better:
        _show_win(session, mode, moment.at, moment.better, confirmed=intent.confirmed)
    elif over_par:
        _show_win(session, mode, 0, over_par.par, confirmed=intent.confirmed)


def _show_win(session: Session, mode: Reviewing, at: int, line: Line, *, confirmed: bool) -> None:
    watching.check_unlocked(session, mode.origin)
    if not confirmed and assistance.solution_would_assist(session, mode.origin):
        show = button("show-anyway", _("Show me"), coach.ShowBetter(confirmed=True))
        session.show(lambda: would_assist(_("You have an unfinished game with these cards"), show))
        return
    history = History(mode.history.start, mode.review.moves[:at] + line, at=at)
    watching.give_away(session, WholeWin(mode.underneath, mode.game, history, playing=True, first=at, reviewing=mode))


@on(TwoWays, intents.Advance)
def advance(session: Session, mode: TwoWays, _intent: intents.Advance) -> None:
    if mode.playing and mode.history.upcoming is None:
        show_way(session, mode, coach.ShowWay(better=True))
    elif mode.playing:
        watching.go_to(session, mode, mode.history.at + 1, keep_playing=True)
        if mode.history.upcoming is None:
            mode.playing = not mode.is_better
            session.say(mode.moment.captions[mode.is_better])


@on(TwoWays, coach.ShowWay)
def show_way(session: Session, mode: TwoWays, intent: coach.ShowWay) -> None:
    mode.start(better=intent.better)
    session.say(as_sentence(mode.offer(session).message))


@on(_LineShown, intents.Cancel)
def back_to_review(session: Session, mode: _LineShown, _intent: intents.Cancel) -> None:
    transitions.enter(session, mode.reviewing)
    session.say(mode.reviewing.timeline()["label"])
