"""How a date's three dailies stand."""

from collections.abc import Container, Iterator
from datetime import date, timedelta

from suitruns._language import _, ngettext
from suitruns._play.dates import day_name
from suitruns._play.origin import DAILIES, DAILY, Daily, mode_name
from suitruns._play.saved_game import SavedGame
from suitruns._store import Archive, Result

from ...parts.badges import badge_name, standing_of, summary_of
from ...parts.shares import MEDAL_SIGNS
from ...parts.widgets import button, with_detail
from ...protocol.dialogs import Block
from ...protocol.intents import OpenDaily
from ...protocol.records import Badged, Standing
from ...state.feature import DayItem
from ...state.session import Session

_RANK, _DAYS_REMEMBERED = 10, 7


def day_items(session: Session) -> Iterator[DayItem]:
    """Only the dailies that the player is used to, or has begun, are waiting."""
    archive, today = session.archive, session.now.today
    games = archive.unfinished(at_hand=True)
    begun, played = {game.origin.mode for game in games if _day_of(game) == today}, _played_on(archive, today)
    habits = (_played_on(archive, today - timedelta(back + 1)) for back in range(_DAYS_REMEMBERED))
    wanted = begun | next(filter(None, habits), set() if begun or played else {DAILY})
    dailies = Dailies(archive, games)
    for suits, mode in DAILIES.items():
        control, result = button(mode, mode_name(mode), OpenDaily(suits=suits)), dailies.result(today, mode)
        is_waiting = mode in wanted - played
        yield DayItem(control, mode in played, is_waiting, _RANK, _shared(suits, result) if result else "")


def _played_on(archive: Archive, day: date) -> set[str]:
    return {mode for mode in DAILIES.values() if day in archive.tally(mode).days_on_time}


def _day_of(game: SavedGame) -> date | None:
    return game.origin.day if isinstance(game.origin, Daily) else None


def _shared(suits: int, result: Result) -> str:
    sign = MEDAL_SIGNS[result.medal] if result.medal else "✅" if result.won else "⬜"
    return " · ".join([f"{sign} {_suits_name(suits)}", *summary_of(result)])


def _suits_name(suits: int) -> str:
    return ngettext("{count} suit", "{count} suits", suits)


def _outcome(standing: Standing) -> str:
    return " · ".join([badge_name(standing["badge"]), *([_("played late")] if standing["late"] else [])])


class Dailies:
    def __init__(self, archive: Archive, unfinished: list[SavedGame]) -> None:
        self._archive = archive
        self._begun = {(_day_of(game), game.origin.mode): game for game in unfinished[::-1]}

    def result(self, day: date, mode: str) -> Result | None:
        """The date's own, or else that of a game that lies at a dead end."""
        game = self._begun.get((day, mode))
        loss = self._archive.result(game.uid) if game and game.at_dead_end else None
        return self._archive.daily(day, mode) or (loss and loss._replace(outcome="ended"))

    def standing(self, day: date, suits: int) -> Standing:
        if result := self.result(day, DAILIES[suits]):
            return standing_of(result)
        return {"badge": "begun" if (day, DAILIES[suits]) in self._begun else "unplayed", "late": False}

    def spoken(self, day: date) -> str:
        """The date, and how each of its dailies went, leaving out those not played."""
        played = ((suits, each) for suits in DAILIES if (each := self.standing(day, suits))["badge"] != "unplayed")
        parts = (_("{suits}: {outcome}", suits=_suits_name(suits), outcome=_outcome(each)) for suits, each in played)
        return " · ".join([day_name(day), *parts])

    def tiles(self, day: date, label: str, waiting: Container[str] = ()) -> Block:
        tiles: list[Badged] = []
        for suits, mode in DAILIES.items():
            standing, intent = self.standing(day, suits), OpenDaily(day=str(day), suits=suits)
            control = with_detail(button(mode, _suits_name(suits), intent), _outcome(standing))
            badge = "waiting" if mode in waiting and standing["badge"] == "unplayed" else standing["badge"]
            tiles.append({"badge": badge, "late": standing["late"], "control": control})
        return {"kind": "dailies", "label": label, "items": tiles}
