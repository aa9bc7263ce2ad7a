"""A position that the player brings, and a game from another app that they follow."""

from collections.abc import Iterator

from suitruns._language import _

from ...parts.widgets import button
from ...protocol.own_position import ShowPosition
from ...state.feature import Feature, MenuRow, answers_in
from ...state.session import Session
from . import editing, keeping, playing, starting, table


def _menu_rows(session: Session) -> Iterator[MenuRow]:
    yield MenuRow("games", button("position", _("Your own position"), ShowPosition()))
    yield from starting.menu_rows(session)


FEATURE = Feature(
    answers_in(editing, keeping, playing, starting, table), table.wishes, _menu_rows, table.after_move, keeping.keep
)
