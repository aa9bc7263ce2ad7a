"""The coach at the table: hints, the way out, the lamp and finishing."""

from collections.abc import Iterator

from suitruns._language import _

from ...parts.widgets import button
from ...protocol.coach import ShowMoves
from ...screen.controls import lamp_toggle
from ...screen.lamp import lamp_view
from ...state.feature import Feature, MenuRow, answers_in
from ...state.open_game import OpenGame
from ...state.session import Session
from . import finishing, hints, way_out, wishes


def _menu_rows(session: Session) -> Iterator[MenuRow]:
    yield MenuRow("coach", lamp_toggle(session), rank=-1)
    if session.answer_to(ShowMoves):
        yield MenuRow("coach", {**button("show-moves", _("Show my moves"), ShowMoves()), "detail": _("Free")})


def _note_move(_session: Session, game: OpenGame) -> None:
    game.coaching.note_move()


def _announce_lamp(session: Session) -> None:
    lamp, game = lamp_view(session), session.mode.own_game
    if lamp and game and lamp["verdict"] not in ("thinking", game.coaching.lamp_announced):
        game.coaching.lamp_announced = lamp["verdict"]
        session.say(_("The light says: {verdict}.", verdict=lamp["label"]))


FEATURE = Feature(
    answers_in(finishing, hints, way_out), wishes.wishes, _menu_rows, after_move=_note_move, settle=_announce_lamp
)
