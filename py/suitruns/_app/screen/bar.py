"""The buttons of the top bar and the thumb bar."""

from suitruns._language import _, ngettext, number
from suitruns._play.attempt import fingerprint
from suitruns._play.score import HINT_COST

from ..parts.widgets import button, usable_if
from ..protocol import intents
from ..protocol.base import Control
from ..protocol.coach import Hint, Nudge
from ..state.session import Session


def bar(session: Session) -> list[Control]:
    mode, own = session.mode, session.own_table
    history = mode.shown.history if mode.shown else None
    # In a review, the thumb bar steps through the game.
    steps = session.settings["thumb_bar"] and session.answer_to(intents.Step)
    undo, redo = (intents.Step(by=-1), intents.Step(by=1)) if steps else (intents.Undo(), intents.Redo())
    rows = (
        ("menu", _("Menu"), intents.ShowMenu(), history is not None),
        ("undo", _("Undo"), undo, history is not None and history.at > 0),
        ("redo", _("Redo"), redo, history is not None and history.upcoming is not None),
        ("hint", _("Hint"), Hint(), True),
        ("nudge", _("Nudge"), Nudge(), True),
        ("deal", _("Deal"), intents.Deal(), history is not None and bool(history.position.stock)),
        ("pause", _("Pause"), intents.Pause(), own is not None and (own.attempt.started or own.state == "paused")),
        ("end", _("End"), intents.End(), True),
    )
    controls = (
        usable_if(possible and session.answer_to(type(intent)) is not None, button(name, label, intent))
        for name, label, intent, possible in rows
    )
    return [_priced(session, control) if control["id"] == "hint" else control for control in controls]


def hint_price() -> str:
    return ngettext("Costs {count} point", "Costs {count} points", HINT_COST)


def _priced(session: Session, control: Control) -> Control:
    """Asking again in the same position is free."""
    mode = session.own_table
    if mode is None or control.get("disabled") or fingerprint(mode.attempt.position) in mode.attempt.facts.hinted:
        return control
    return {**control, "badge": f"−{number(HINT_COST)}", "detail": hint_price()}
