"""A worse line and a better one from the same position, played one after the other."""

from abc import abstractmethod
from dataclasses import dataclass

from suitruns._coach.judge.differences import differences
from suitruns._engine.position import DEAL, Line
from suitruns._play.findings import GainKind
from suitruns._play.history import History

from ...parts.marks import differing, marked
from ...parts.widgets import choice
from ...protocol.base import Control
from ...protocol.coach import MarkedMove, ShowWay, TimelineView
from .watching import Watching

# The worse line's last table stays for long enough to be read.
_PAUSE_MS = 2600


@dataclass(eq=False, kw_only=True)
class TwoWays(Watching):
    """Each pair has the worse way first. An empty line stands for a deal."""

    lines: tuple[Line, Line]
    gain: GainKind
    is_better: bool = False

    @abstractmethod
    def names(self) -> tuple[str, str]: ...

    @abstractmethod
    def captions(self) -> tuple[str, ...]:
        """What each way has come to at its end."""

    def start(self, *, better: bool) -> None:
        before = self.history.moves[: self.first]
        self.history = History(self.history.start, (*before, *self.lines[better]), at=self.first)
        self.is_better, self.playing = better, True

    def way_buttons(self) -> list[Control]:
        return [
            choice(f"way-{better:d}", name, ShowWay(better=better), chosen=better == self.is_better)
            for better, name in zip((False, True), self.names(), strict=True)
        ]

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
