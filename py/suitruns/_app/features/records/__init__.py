"""What is stored, as the player meets it: results, statistics, backups and other tabs."""

from suitruns._language import _

from ...parts.widgets import button
from ...protocol.records import ShowStatistics
from ...state.feature import Feature, MenuRow, answers_in
from . import backups, result, room, safekeeping, statistics, storage, wishes

FEATURE = Feature(
    answers_in(backups, statistics, result, room, storage),
    wishes.wishes,
    lambda _session: [MenuRow("foot", button("statistics", _("Statistics"), ShowStatistics()))],
    after_move=result.celebrate,
    settle=safekeeping.settle,
    day_items=safekeeping.day_items,
)
