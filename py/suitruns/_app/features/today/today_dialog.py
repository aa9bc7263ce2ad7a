"""The sheet of the day's items."""

from collections.abc import Iterable

from suitruns._language import _, ngettext
from suitruns._play.dates import day_name
from suitruns._play.links import deal_fragment
from suitruns._play.origin import DAILIES, Daily

from ...actions.days import day_items, day_of
from ...parts.widgets import button, buttons, choice, dialog, note, primary, with_detail
from ...protocol.base import Control
from ...protocol.dialogs import Block, DialogView
from ...protocol.intents import NewGame, Resume
from ...protocol.records import Badge, Badged
from ...protocol.today import ShowCalendar, ShowToday
from ...state.feature import DayItem, panel
from ...state.modes.base import Mode
from ...state.session import Session
from . import month
from .dailies import Dailies

_GAMES_SHOWN = 2


def sheet(tab: str, *blocks: Block | None, foot: Iterable[Control] = ()) -> DialogView:
    tabs = ("items", _("Today"), ShowToday()), ("calendar", _("Calendar"), ShowCalendar())
    controls = buttons(*(choice(*each, chosen=each[0] == tab) for each in tabs), label=_("Today"), style="tabs")
    return {**dialog("today", _("Today"), controls, *blocks, foot=foot), "size": "tall"}


@panel(Mode, ShowToday)
def today(session: Session, _mode: Mode, _intent: ShowToday) -> DialogView:
    archive, day, items = session.archive, session.now.today, day_items(session)
    streak = 0 if session.settings["calm"] else archive.days_practised(day)
    badge = month.badge(archive, day)
    badge["title"] = ngettext("{count} day in a row", "{count} days in a row", streak) if streak else day_name(day)
    rows = [_row(item) for item in items if item.control["id"] not in DAILIES.values()]
    onwards = button("new-game", _("New game"), NewGame())
    if waiting := next((item.control for item in items if item.left), None):
        onwards = button("next", _("Next: {item}", item=waiting["label"]), waiting["intent"])
    return sheet(
        "items",
        badge,
        Dailies(archive, archive.in_progress()).tiles(
            day, _("Daily games"), {item.control["id"] for item in items if item.left}
        ),
        {"kind": "items", "label": "", "items": [*rows, *_games_in_progress(session)]},
        None if waiting else note(_("That is all for today. Well done!")),
        foot=[*_share_button(session, items, streak), primary(onwards)],
    )


def _row(item: DayItem) -> Badged:
    unfinished: Badge = "begun" if item.done else "waiting"
    return {
        "badge": unfinished if item.left else "done" if item.done else "unplayed",
        "late": False,
        "control": item.control,
    }


def _games_in_progress(session: Session) -> list[Badged]:
    """Leaving out today's dailies, which have their tiles, and what was lost on an earlier day."""
    rows: list[Badged] = []
    for game in session.archive.in_progress():
        loss, today = session.archive.result(game.uid), session.now.today
        if not (isinstance(game.origin, Daily) and game.origin.day == today) and (
            loss is None or day_of(loss.when, session.now) == today
        ):
            detail = " · ".join([_("In progress"), game.origin.subtitle])
            control = with_detail(button(game.uid, game.origin.title, Resume(uid=game.uid)), detail)
            rows.append({"badge": "begun", "late": False, "control": control})
    return rows[:_GAMES_SHOWN]


def _share_button(session: Session, items: list[DayItem], streak: int) -> list[Control]:
    day, lines = session.now.today, [item.share for item in items if item.share]
    if not lines:
        return []
    if streak > 1:
        lines.append("🔥 " + ngettext("{count}-day streak", "{count}-day streak", streak))
    text = "\n".join([f"Suit Runs · {day_name(day)}", *lines])
    return [
        {"id": "share", "label": _("Share your day"), "share": {"text": text, "fragment": deal_fragment(Daily.of(day))}}
    ]
