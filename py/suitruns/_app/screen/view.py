"""The whole of what the page shows, as plain data."""

from suitruns._engine.gains import is_blank
from suitruns._engine.position import Position
from suitruns._engine.rules import finished_runs
from suitruns._language import _, ngettext, number
from suitruns._play.origin import Daily, Origin

from ..actions.days import count_waiting
from ..parts.widgets import button
from ..protocol.base import Control
from ..protocol.intents import OpenDaily
from ..protocol.views import TrayView, View
from ..state.session import Session
from .bar import bar
from .lamp import lamp_view
from .table import table_view
from .tray import tray


def view(session: Session) -> View:
    mode, shown = session.mode, session.mode.shown
    at_rest = session.browser.hidden or session.dialog is not None
    return {
        "state": mode.state,
        "settings": session.settings,
        "title": mode.title(),
        "subtitle": mode.subtitle(session),
        "readouts": mode.readouts(session),
        "progress": progress(shown.history.position) if shown else "",
        "record": record(session, (mode.home.shown or shown).origin) if shown else "",
        "lamp": lamp_view(session),
        "clean": bool(session.own_table and session.own_table.attempt.facts.clean),
        "bar": [_marked(session, control) if control["id"] == "menu" else control for control in bar(session)],
        "tray": _with_todays_daily(session, tray(session)),
        "dialog": {**session.dialog.draw(), "error": session.dialog.error} if session.dialog else None,
        "table": table_view(session, shown) if shown else None,
        "storage": {"game": mode.own_game.attempt.uid if mode.own_game else ""},
        "advance": None if at_rest else mode.advance_after(),
        "keeps_until": _keeps_until(session),
    }


def _marked(session: Session, menu: Control) -> Control:
    """The page draws a quiet mark on a Menu button that has a detail."""
    is_marked = not (session.settings["calm"] or menu.get("disabled")) and count_waiting(session)
    return {**menu, "detail": _("Something is waiting in Today")} if is_marked else menu


def _with_todays_daily(session: Session, shown: TrayView) -> TrayView:
    """Beside another date's daily, whatever else is said there, unless that is a past one opened on purpose."""
    mode, today = session.playing, session.now.today
    if mode is None or shown["thinking"] or not isinstance(origin := mode.attempt.origin, Daily) or origin.day == today:
        return shown
    if (origin.day < today and mode.attempt.facts.late) or today in session.archive.tally(origin.mode).days_played:
        return shown
    return {**shown, "buttons": [*shown["buttons"], button("daily", _("Today's daily"), OpenDaily(suits=origin.suits))]}


def progress(position: Position) -> str:
    game = position.game
    hidden = sum(count - is_blank(position, column) for column, count in enumerate(position.hidden))
    parts = []
    if game.lifts_runs:
        parts.append(_("Runs {done}/{all}", done=finished_runs(position), all=len(game.suits)))
    if hidden:
        parts.append(ngettext("{count} face down", "{count} face down", hidden))
    return " · ".join(parts)


def record(session: Session, origin: Origin) -> str:
    figures = session.archive.tally(origin.mode)
    parts = [
        _("Best {score}", score=number(figures.best_score)) if figures.best_score else _("No best yet"),
        _("Played {games}", games=number(figures.played)),
    ]
    if not session.settings["calm"] and (days := session.archive.days_practised(session.now.today)):
        parts.append(ngettext("Streak {count} day", "Streak {count} days", days))
    return " · ".join(parts)


def _keeps_until(session: Session) -> str | None:
    """A daily that is finished or untouched is replaced by the next day's."""
    mode = session.own_table
    if mode is None:
        return None
    facts = mode.attempt.facts
    is_replaced = not facts.late and (facts.finished or not facts.effort)
    return str(facts.origin.day) if isinstance(facts.origin, Daily) and is_replaced else ""
