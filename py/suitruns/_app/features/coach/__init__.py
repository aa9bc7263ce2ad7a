"""The coach at the table: its stops, hints, nudges, the way out, the lamp and finishing."""

from suitruns._language import _

from ...screen.controls import coach_row
from ...screen.lamp import lamp_view
from ...state.feature import Feature, MenuRow, answers_in
from ...state.open_game import OpenGame
from ...state.session import Session
from . import beside, hints, offers, stop, way_out, wishes


def _after_move(session: Session, game: OpenGame) -> None:
    game.coaching.lookout.moved()
    if mode := session.playing:
        hints.follow_plan(session, mode)


def _settle(session: Session) -> None:
    offers.offer_to_finish(session)
    if mode := session.playing:
        lamp = lamp_view(session)
        if lamp and lamp["verdict"] not in ("thinking", mode.game.coaching.lamp_announced):
            mode.game.coaching.lamp_announced = lamp["verdict"]
            session.say(_("The light says: {verdict}.", verdict=lamp["label"]))
        beside.settle_in(session, mode)
        stop.remind(session, mode)


FEATURE = Feature(
    answers_in(beside, offers, hints, stop, way_out),
    wishes.wishes,
    lambda session: [MenuRow("coach", coach_row(session), rank=-1)] if session.own_table else [],
    _after_move,
    settle=_settle,
    holds_back=stop.holds_back,
)
