"""A position that the player brings."""

from collections.abc import Iterator

from suitruns._language import _

from ...parts.widgets import button
from ...protocol.own_position import ShowPosition
from ...state.feature import Feature, MenuRow, answers_in
from ...state.session import Session
from . import editing, keeping, playing


def _menu_rows(_session: Session) -> Iterator[MenuRow]:
    yield MenuRow("coach", button("position", _("Your own position"), ShowPosition()))


FEATURE = Feature(answers_in(editing, keeping, playing), menu_rows=_menu_rows, settle=keeping.keep)
