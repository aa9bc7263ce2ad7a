"""The lamp, “Can I still win?”, which answers after every move."""

from ..._language import _
from ..modes.own_game import Playing
from ..protocol.coach import LampView, Verdict
from ..session import Session

LAMP_SECONDS = 5


def lamp_verdict(mode: Playing) -> Verdict:
    knowledge, positions = mode.game.coaching.knowledge, mode.attempt.history.positions()
    won, lost = knowledge.bounds(positions)
    if won == len(positions) - 1:
        return "winnable"
    if lost < len(positions):
        return "lost"
    return "undecided" if knowledge.tried(positions[-1]) >= LAMP_SECONDS else "thinking"


def verdict_name(verdict: Verdict) -> str:
    return {"winnable": _("Winnable"), "lost": _("Lost"), "thinking": _("Thinking"), "undecided": _("Undecided")}[
        verdict
    ]


def lamp_view(session: Session) -> LampView | None:
    if not (session.settings["lamp"] and isinstance(session.mode, Playing)):
        return None
    verdict = lamp_verdict(session.mode)
    return {"verdict": verdict, "label": verdict_name(verdict)}


def announce_lamp(session: Session) -> None:
    lamp, game = lamp_view(session), session.mode.own_game
    if lamp and game and lamp["verdict"] not in ("thinking", game.coaching.lamp_announced):
        game.coaching.lamp_announced = lamp["verdict"]
        session.say(_("The light says: {verdict}.", verdict=lamp["label"]))
