"""A worse line and a better one from the same position, played one after the other."""

from collections.abc import Callable
from dataclasses import dataclass

from suitruns._coach.judge.differences import differences
from suitruns._coach.wording import next_move_words
from suitruns._engine.position import DEAL, Line
from suitruns._language import Phrase, translated
from suitruns._play.findings import GainKind
from suitruns._play.history import History

from ...parts.marks import differing, marked
from ...parts.widgets import button, choice, primary
from ...protocol.base import Control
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
    names: tuple[Phrase, Phrase]
    # What each line has come to at its end.
    captions: Callable[[], tuple[str, ...]]
    # Words the button that closes it.
    back: Phrase
    is_better: bool = False

    def start(self, *, better: bool) -> None:
        before = self.history.moves[: self.first]
        self.history = History(self.history.start, (*before, *self.lines[better]), at=self.first)
        self.is_better, self.playing = better, True

    def line_buttons(self) -> list[Control]:
        return [
            choice(f"way-{better:d}", translated(name), ShowLine(better=better), chosen=better == self.is_better)
            for better, name in zip((False, True), self.names, strict=True)
        ]

    def offer(self, context: Context) -> Offer:
        move = self.history.upcoming
        note = next_move_words(self.history.position, move) if move else self.captions()[self.is_better]
        back = primary(button("stop-watching", translated(self.back), Cancel()))
        return panel_offer(translated(self.names[self.is_better]), filter(None, [note]), *self.line_buttons(), back)

    def timeline(self) -> TimelineView:
        back, _toggle, forward = self.stepping_buttons()
        return {**super().timeline(), "steps": [back, forward]}

    def marks(self) -> list[MarkedMove]:
        history = self.history
        if move := history.upcoming or (DEAL if history.at == self.first else None):
            return [marked("winning" if self.is_better else "losing", history, move)]
        both = differences(history.snapshots[self.first].position, *self.lines, self.gain)
        return differing(history, both[self.is_better])

    def advance_after(self) -> int | None:
        return _PAUSE_MS if self.playing and self.history.upcoming is None else super().advance_after()
