"""What is stored, as the player meets it: results, statistics, backups and other tabs."""

from collections.abc import Iterator

from suitruns._language import _

from ...parts.widgets import button
from ...protocol.records import ShowStatistics
from ...state.feature import Feature, MenuRow, answers_in
from ...state.session import Session
from . import backups, history, result, room, safekeeping, statistics, storage, wishes


def _menu_rows(_session: Session) -> Iterator[MenuRow]:
    yield MenuRow("foot", button("statistics", _("Statistics"), ShowStatistics()))


FEATURE = Feature(
    answers_in(backups, history, result, room, statistics, storage),
    wishes.wishes,
    _menu_rows,
    after_move=result.celebrate,
    settle=safekeeping.settle,
    day_items=safekeeping.day_items,
)
