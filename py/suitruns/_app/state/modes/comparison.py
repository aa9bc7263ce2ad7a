"""A worse line and a better one from the same position, played one after the other."""

from dataclasses import dataclass
from itertools import islice

from suitruns._coach.judge.differences import differences
from suitruns._coach.judge.words import captions, said
from suitruns._coach.wording import told_steps
from suitruns._engine.position import DEAL, Line, Position
from suitruns._language import Phrase, _, phrase, translated
from suitruns._play.findings import GainKind
from suitruns._play.history import History

from ...parts.marks import differing, marked
from ...parts.widgets import button, choice, primary
from ...protocol.coach import MarkedMove
from ...protocol.intents import Cancel
from ...protocol.review import ShowLine, TimelineView
from .base import Context, Offer, panel_offer
from .playback import Playback

# The worse line's last table stays for long enough to be read.
_PAUSE_MS = 2600


@dataclass(eq=False, kw_only=True)
class Comparison(Playback):
    """Each pair has the worse line first. An empty line stands for a deal."""

    lines: tuple[Line, Line]
    gain: GainKind
    # Words the button that closes it.
    back: Phrase
    names: tuple[Phrase, Phrase] = (phrase("Your moves"), phrase("The better plan"))
    # The moves that were really played, which one of the lines begins with.
    made: Line = ()
    is_better: bool = False

    def caption(self) -> str:
        """What the line on show has come to at its end."""
        return captions(self._start, *self.lines, self.gain)[self.is_better]

    @property
    def _start(self) -> Position:
        return self.history.snapshots[self.first].position

    @property
    def _own(self) -> Line:
        """The player's moves, if the line on show is theirs."""
        is_own = self.lines[self.is_better][: len(self.made)] == tuple(move for move in self.made if move != DEAL)
        return self.made if is_own else ()

    def start(self, *, better: bool) -> None:
        before = self.history.moves[: self.first]
        self.history = History(self.history.start, (*before, *self.lines[better]), at=self.first)
        self.is_better, self.playing = better, True

    def offer(self, context: Context) -> Offer:
        lines = (
            choice(f"line-{better:d}", translated(name), ShowLine(better=better), chosen=better == self.is_better)
            for better, name in zip((False, True), self.names, strict=True)
        )
        back = primary(button("stop-watching", translated(self.back), Cancel()))
        return panel_offer(translated(self.names[self.is_better]), self._notes(), *lines, back)

    def _notes(self) -> tuple[str, ...]:
        shown = self.history.at - self.first
        steps = (words for words, moves in told_steps(self._start, self.lines[self.is_better]) for _move in moves)
        step = next(islice(steps, shown, None), None)
        if step is None:
            return said(_("Then you dealt.") if DEAL in self._own else "", self.caption())
        if 0 < len(self._own) <= shown:
            return (_("The best follow-up: {move}.", move=step),)
        return (_("Next: {move}.", move=step),)

    def timeline(self) -> TimelineView:
        back, _toggle, forward = self.stepping_buttons()
        return {**super().timeline(), "steps": [back, forward]}

    def marks(self) -> list[MarkedMove]:
        history = self.history
        if move := history.upcoming or (DEAL if history.at == self.first else None):
            return [marked("winning" if self.is_better else "losing", history, move)]
        both = differences(self._start, *self.lines, self.gain)
        return differing(history, both[self.is_better])

    def advance_after(self) -> int | None:
        return _PAUSE_MS if self.playing and self.history.upcoming is None else super().advance_after()
