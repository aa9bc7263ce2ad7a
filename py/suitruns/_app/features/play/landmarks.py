"""Going back far: to the last deal, or to a position that the player has marked."""

from collections.abc import Iterator

from suitruns._engine.position import DEAL
from suitruns._language import _
from suitruns._play.history import History

from ...actions import movement, transitions
from ...parts.widgets import button
from ...protocol.base import Control
from ...protocol.intents import GoBackTo, MarkPosition
from ...state.feature import MenuRow, on
from ...state.modes.base import Offer
from ...state.modes.own_game import Playing
from ...state.session import Session


def _buttons(history: History) -> Iterator[Control]:
    """A deal's position is the one that it made."""
    if history.mark is not None and history.mark < history.at:
        yield button("back-to-mark", _("Back to your mark"), GoBackTo(index=history.mark))
    if deals := [index + 1 for index, move in enumerate(history.played[:-1]) if move == DEAL]:
        yield button("back-to-deal", _("Back to the last deal"), GoBackTo(index=deals[-1]))


def offer(session: Session) -> None:
    """After an Undo, to a player who has marked a position or has undone more than once."""
    if (mode := session.playing) and mode.offered is None:
        history = mode.attempt.history
        if history.mark is not None or history.at + len(history.next_gesture()) < len(history.moves):
            mode.offered = Offer("", controls) if (controls := tuple(_buttons(history))) else None


def menu_rows(session: Session) -> Iterator[MenuRow]:
    if mode := session.playing:
        for control in (button("mark", _("Mark this position"), MarkPosition()), *_buttons(mode.attempt.history)):
            yield MenuRow("table", control)


@on(Playing, MarkPosition)
def mark(session: Session, mode: Playing, _intent: MarkPosition) -> None:
    mode.attempt.history.mark = mode.attempt.history.at
    transitions.save(session, mode.game)
    session.notify(_("Position marked. Undo will offer to come back here."))


@on(Playing, GoBackTo)
def go_back_to(session: Session, mode: Playing, intent: GoBackTo) -> None:
    words = _("Back at your mark.") if intent.index == mode.attempt.history.mark else _("Back at the last deal.")
    movement.go_back(session, mode.game, intent.index, words)
