"""The Today sheet: the day's items, and one calendar for the three dailies and the month's badge."""

from datetime import date, timedelta

from suitruns._language import _, ngettext
from suitruns._play.daily import FIRST_CALENDAR_DAY, parse_day
from suitruns._play.dates import day_name, month_name
from suitruns._play.links import deal_fragment
from suitruns._play.origin import DAILIES, Daily
from suitruns._play.saved_game import SavedGame
from suitruns._store import Days

from ...actions.days import day_items, day_of
from ...parts.paging import tabbed
from ...parts.widgets import button, choice, note, primary, stepper, usable_if, with_detail
from ...protocol.base import Control
from ...protocol.dialogs import Block, DialogView
from ...protocol.intents import NewGame, Resume
from ...protocol.records import Badge, Badged, CalendarDay, ShowCalendar, ShowToday
from ...state.feature import DayItem, panel
from ...state.modes.base import Mode
from ...state.session import Session
from . import month
from .dailies import Dailies

_GAMES_SHOWN = 2
_ONE_DAY = timedelta(days=1)


def _sheet(tab: str, *blocks: Block | None) -> DialogView:
    tabs = {"items": (_("Today"), ShowToday()), "calendar": (_("Calendar"), ShowCalendar())}
    return tabbed("today", _("Today"), tabs, tab, *blocks)


@panel(Mode, ShowToday)
def today(session: Session, _mode: Mode, _intent: ShowToday) -> DialogView:
    archive, day, items = session.archive, session.now.today, day_items(session)
    streak = 0 if session.settings["calm"] else archive.days_practised(day)
    badge = month.badge(archive, day)
    badge["title"] = ngettext("{count} day in a row", "{count} days in a row", streak) if streak else day_name(day)
    waiting, games = [item.control for item in items if item.left], archive.unfinished(at_hand=True)
    rows = [_row(item) for item in items if item.control["id"] not in DAILIES.values()]
    rows += [_game_row(game) for game in games if _is_listed(session, game)][:_GAMES_SHOWN]
    onwards = button("new-game", _("New game"), NewGame())
    if waiting:
        onwards = button("next", _("Next: {item}", item=waiting[0]["label"]), waiting[0]["intent"])
    tiles = Dailies(archive, games).tiles(day, _("Daily games"), {control["id"] for control in waiting})
    last_words = None if waiting else note(_("That is all for today. Well done!"))
    shown = _sheet("items", badge, tiles, {"kind": "items", "label": "", "items": rows}, last_words)
    return {**shown, "buttons": [*_share_button(day, items, streak), primary(onwards)]}


def _row(item: DayItem) -> Badged:
    badge: Badge = ("begun" if item.done else "waiting") if item.left else "done" if item.done else "unplayed"
    return {"badge": badge, "late": False, "control": item.control}


def _is_listed(session: Session, game: SavedGame) -> bool:
    """Today's dailies have their tiles, and what was lost on an earlier day is let be."""
    loss, today = session.archive.result(game.uid), session.now.today
    has_tile = isinstance(game.origin, Daily) and game.origin.day == today
    return not has_tile and (loss is None or game.went_back or day_of(loss.when, session.now) == today)


def _game_row(game: SavedGame) -> Badged:
    control = button(game.uid, game.origin.title, Resume(uid=game.uid))
    return _row(DayItem(with_detail(control, f"{_('In progress')} · {game.origin.subtitle}"), done=1, left=1))


def _share_button(day: date, items: list[DayItem], streak: int) -> list[Control]:
    lines = [item.share for item in items if item.share]
    if not lines:
        return []
    if streak > 1:
        lines.append("🔥 " + ngettext("{count}-day streak", "{count}-day streak", streak))
    text = "\n".join([f"Suit Runs · {day_name(day)}", *lines])
    fragment = deal_fragment(Daily.of(day))
    return [{"id": "share", "label": _("Share your day"), "share": {"text": text, "fragment": fragment}}]


@panel(Mode, ShowCalendar)
def calendar(session: Session, _mode: Mode, intent: ShowCalendar) -> DialogView:
    archive, today = session.archive, session.now.today
    chosen, dailies = parse_day(intent.day) if intent.day else today, Dailies(archive, archive.unfinished())
    return _sheet(
        "calendar",
        _month(dailies, month.counting_days(archive), chosen, today),
        dailies.tiles(chosen, day_name(chosen)),
        month.badge(archive, chosen),
        note(_("A day counts if you finish a daily or the three puzzles that day, or its own daily later.")),
    )


def _month(dailies: Dailies, counting: Days, chosen: date, today: date) -> Block:
    days = month.days_of(chosen)
    first, following = days[0], days[-1] + _ONE_DAY

    def square(day: date) -> CalendarDay:
        control = choice(str(day), str(day.day), ShowCalendar(day=str(day)), chosen=day == chosen)
        return {
            "control": {**usable_if(day <= today, control), "name": dailies.spoken(day)},
            "dailies": [dailies.standing(day, suits) for suits in DAILIES] if day <= today else [],
            "today": day == today,
            "counts": day in counting,
        }

    landing = today if following == today.replace(day=1) else following
    previous = button("previous", _("Previous month"), ShowCalendar(day=str(first - _ONE_DAY)))
    onwards = button("next", _("Next month"), ShowCalendar(day=str(landing)))
    return {
        "kind": "calendar",
        "month": stepper(
            month_name(first), usable_if(first > FIRST_CALENDAR_DAY, previous), usable_if(following <= today, onwards)
        ),
        "weekday": first.isoweekday(),
        "days": [square(day) for day in days],
    }
