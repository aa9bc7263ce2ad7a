"""A move that the coach holds back. It is on the table, but whatever it would turn or deal stays unseen."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from suitruns._coach.judge.words import cost_words, stop_words
from suitruns._engine.cards import UNSEEN
from suitruns._engine.position import DEAL, Line
from suitruns._language import _
from suitruns._play.findings import Mistake
from suitruns._play.history import History

from ...parts.marks import marked
from ...parts.widgets import button, primary
from ...protocol.base import Control
from ...protocol.coach import LetItStand, MarkedMove, TryStretchAgain, WatchPlan
from ...screen.table import deal_name
from ...state.modes.base import Context, Offer, Shown
from ...state.modes.comparison import Comparison
from ...state.modes.own_game import OwnGame


@dataclass(eq=False)
class Stop(OwnGame):
    """The game itself has yet to make the moves, so nothing that is saved or said can tell of the card."""

    moves: Line
    make: Callable[[], None]
    # None while the coach is still looking.
    mistake: Mistake | None = None

    @property
    def clock_runs(self) -> bool:
        return self.mistake is None

    @cached_property
    def shown(self) -> Shown:
        attempt = self.attempt
        history = blind_history(attempt.history, tuple(move for move in self.moves if move != DEAL))
        return Shown(attempt.origin, history, deal=deal_name(attempt.history))

    def offer(self, context: Context) -> Offer:
        play_on = button("let-it-stand", _("Play on"), LetItStand())
        if self.mistake is None:
            return Offer("", (play_on,))
        again, *others = retry_buttons()
        made = self.attempt.history.at - self.mistake.at
        words = stop_words(self.mistake, made and made + len(self.moves))
        return Offer(words, (primary(again), *others, play_on), lines=(cost_words(self.mistake),))

    def marks(self) -> list[MarkedMove]:
        return [marked("losing", self.attempt.history, DEAL)] if self.mistake and DEAL in self.moves else []


class BlindComparison(Comparison):
    """Its history has no hidden card, yet the page must take it for the same deal."""

    @property
    def shown(self) -> Shown:
        return super().shown._replace(deal=deal_name(self.attempt.history))


def retry_buttons() -> tuple[Control, Control, Control]:
    return (
        button("stretch-again", _("Try again"), TryStretchAgain()),
        button("stretch-idea", _("The idea"), TryStretchAgain(with_idea=True)),
        button("stretch-watch", _("Show me"), WatchPlan()),
    )


def blind_history(history: History, then: Line = ()) -> History:
    """The game with no face for any card that is hidden now. Those have never moved since the opening."""
    start, now = history.start, history.position
    columns = tuple((UNSEEN,) * count + cards[count:] for cards, count in zip(start.columns, now.hidden, strict=True))
    stock = start.stock[: len(start.stock) - len(now.stock)] + (UNSEEN,) * len(now.stock)
    return History(start._replace(columns=columns, stock=stock), history.played + then)
