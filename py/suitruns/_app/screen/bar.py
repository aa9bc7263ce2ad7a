"""The buttons of the top bar and the thumb bar."""

from suitruns._language import _

from ..parts.widgets import button, usable_if
from ..protocol import intents
from ..protocol.base import Control
from ..protocol.coach import Hint
from ..state.session import Session

# Those that every screen shows, and so the cursor can reach.
STEERED = ("menu", "pause", "undo", "redo", "hint", "end")


def bar(session: Session) -> list[Control]:
    mode = session.mode
    history = mode.shown.history if mode.shown else None
    rows = (
        ("menu", _("Menu"), intents.ShowMenu(), history is not None),
        ("new-game", _("New game"), intents.NewGame(), history is not None),
        ("pause", _("Pause"), intents.Pause(), mode.timeline() is None),
        ("undo", _("Undo"), intents.Undo(), history is not None and history.at > 0),
        ("redo", _("Redo"), intents.Redo(), history is not None and history.upcoming is not None),
        ("hint", _("Hint"), Hint(), True),
        ("deal", _("Deal"), intents.Deal(), history is not None and bool(history.position.stock)),
        ("end", _("End"), intents.End(), True),
    )
    return [
        usable_if(possible and session.answer_to(type(intent)) is not None, button(name, label, intent))
        for name, label, intent, possible in rows
    ]
