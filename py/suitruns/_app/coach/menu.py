"""The coach's rows in the menu."""

from ..._language import _
from ..modes.own_game import Finished, Playing
from ..protocol.base import Control
from ..protocol.coach import Review, ShowMoves
from ..session import Session
from ..widgets import button


def coach_rows(session: Session) -> list[Control]:
    rows: list[Control] = []
    if isinstance(session.mode, Finished):
        return [button("review", _("Review this game"), Review())]
    if isinstance(session.mode, Playing):
        rows.append({**button("show-moves", _("Show my moves"), ShowMoves()), "detail": _("Free")})
    latest = next(iter(session.archive.finished()), None)
    if latest and session.archive.load(latest.uid):
        rows.append(button("review", _("Review your last game"), Review(uid=latest.uid)))
    return rows
