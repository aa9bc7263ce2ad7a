"""The review of a finished game."""

from dataclasses import dataclass

from ..._language import _
from ..._play import speech
from ..._play.allowance import Job
from ..._play.history import History
from .. import transitions, watching
from ..handlers import on
from ..modes.base import Context, Mode, Offer
from ..modes.own_game import OwnGame
from ..modes.watching import Watching
from ..protocol.coach import MarkedMove, Review, TimelineView, Verdict
from ..protocol.intents import Cancel, TakeOver
from ..session import Session
from ..widgets import button, primary
from .lamp import verdict_name
from .marks import marked

_REVIEW_SECONDS = 12


@dataclass(eq=False)
class Reviewing(Watching):
    analysed: bool = False

    def name(self) -> str:
        return _("review")

    def bounds(self) -> tuple[int, int]:
        return self.game.coaching.knowledge.bounds([snapshot.position for snapshot in self.history.snapshots])

    def losing_move(self) -> int | None:
        won, lost = self.bounds()
        return won if 0 <= won == lost - 1 < len(self.history.moves) else None

    def offer(self, context: Context) -> Offer:
        history, message = self.history, self.progress()
        line = self.game.coaching.knowledge.line(history.position)
        if line and history.at == self.losing_move():
            played, better = (speech.move_name(history.position, move) for move in (history.moves[history.at], line[0]))
            message = _("This move lost the game: {played}. This still won: {better}.", played=played, better=better)
        retry = primary(button("take-over", _("Retry from here"), TakeOver()))
        return Offer(message, (*self.stepping_buttons(), retry, button("stop-watching", _("Close"), Cancel())))

    def marks(self) -> list[MarkedMove]:
        history = self.history
        line = self.game.coaching.knowledge.line(history.position)
        if not line or history.at != self.losing_move():
            return []
        return [marked("losing", history, history.moves[history.at]), marked("winning", history, line[0])]

    def timeline(self) -> TimelineView:
        won, lost = self.bounds()
        between: Verdict = "undecided" if self.analysed else "thinking"
        verdicts: list[Verdict] = [
            "winnable" if index <= won else between if index < lost else "lost"
            for index in range(len(self.history.snapshots))
        ]
        label = f"{self.progress()} {verdict_name(verdicts[self.history.at])}."
        return {**super().timeline(), "verdicts": verdicts, "label": label}


@on(Mode, Review)
def review(session: Session, mode: Mode, intent: Review) -> None:
    underneath = mode.underneath if isinstance(mode, Watching) else mode
    if not isinstance(underneath, OwnGame):
        return
    game = underneath.game if intent.uid in ("", underneath.attempt.uid) else transitions.load(session, intent.uid)
    if game and game.attempt.facts.finished:
        own = game.attempt.history
        # A won game ends on an empty table.
        history = History(own.start, own.played, at=0 if game.attempt.state == "won" else None)
        watching.watch(session, Reviewing(underneath, game, history))


def analyse(session: Session, mode: Reviewing) -> Job[None]:
    yield from mode.game.coaching.knowledge.bisect(mode.game.attempt.history.positions(), _REVIEW_SECONDS)
    mode.analysed = True
    index = mode.losing_move()
    if index is not None and mode.history.upcoming is None:
        watching.go_to(session, mode, index)
