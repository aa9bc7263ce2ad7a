"""The buttons of the top bar and the thumb bar."""

from .._language import _
from .handlers import answers
from .modes.own_game import Playing
from .protocol import intents
from .protocol.base import Control
from .protocol.coach import Hint
from .session import Session
from .widgets import button, usable_if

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
        ("deal", _("Deal"), intents.Deal(), isinstance(mode, Playing) and bool(mode.attempt.position.stock)),
        ("end", _("End"), intents.End(), True),
    )
    return [
        usable_if(possible and answers(mode, type(intent)), button(name, label, intent))
        for name, label, intent, possible in rows
    ]
