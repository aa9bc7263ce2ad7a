"""The lamp, “Can I still win?”, which answers after every move."""

from suitruns._language import _

from ..protocol.coach import LampView, ShownVerdict
from ..state.modes.own_game import Playing
from ..state.session import Session

LAMP_SECONDS = 5


def lamp_verdict(mode: Playing) -> ShownVerdict:
    knowledge, positions = mode.game.coaching.knowledge, mode.attempt.history.positions()
    won, lost = knowledge.bounds(positions)
    if won == len(positions) - 1:
        return "winnable"
    if lost < len(positions):
        return "lost"
    return "undecided" if knowledge.tried(positions[-1]) >= LAMP_SECONDS else "thinking"


def verdict_name(verdict: ShownVerdict) -> str:
    return {"winnable": _("Winnable"), "lost": _("Lost"), "thinking": _("Thinking"), "undecided": _("Not known")}[
        verdict
    ]


def lamp_view(session: Session) -> LampView | None:
    mode = session.playing
    if not (session.settings["lamp"] and mode):
        return None
    verdict = lamp_verdict(mode)
    return {"verdict": verdict, "label": verdict_name(verdict)}
