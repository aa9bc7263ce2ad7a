"""A position that the player brings, and a game from another app that they follow."""

from collections.abc import Iterator

from suitruns._language import _

from ...parts.widgets import button
from ...protocol.own_position import ShowPosition
from ...state.feature import Feature, MenuRow, answers_in
from ...state.session import Session
from . import correction, editor, followed, storage, wishes


def _menu_rows(session: Session) -> Iterator[MenuRow]:
    yield MenuRow("games", button("position", _("Your own position"), ShowPosition()))
    yield from followed.menu_rows(session)


FEATURE = Feature(
    answers_in(correction, editor, followed, storage),
    wishes=wishes.wishes,
    menu_rows=_menu_rows,
    after_move=followed.after_move,
    settle=storage.keep,
)
