"""The coach at the table: its stops, hints, nudges, the way out, the lamp and finishing."""

from ...screen.controls import coach_row
from ...state.feature import Feature, MenuRow, answers_in
from ...state.open_game import OpenGame
from ...state.session import Session
from . import beside, finish, hints, lamp, stop, way_out, wishes


def _after_move(session: Session, game: OpenGame) -> None:
    game.coaching.lookout.moved()
    if mode := session.playing:
        hints.follow_plan(session, mode)


def _settle(session: Session) -> None:
    finish.offer_to_finish(session)
    lamp.announce(session)
    if mode := session.playing:
        beside.settle_in(session, mode)
        stop.remind(session, mode)


FEATURE = Feature(
    answers_in(beside, finish, hints, lamp, stop, way_out),
    wishes.wishes,
    lambda session: [MenuRow("coach", coach_row(session), rank=-1)],
    _after_move,
    settle=_settle,
    holds_back=stop.holds_back,
)
