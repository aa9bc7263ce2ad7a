"""The statistics."""

from ..._engine.games import GAMES
from ..._language import _
from ..._play.origin import DAILIES, DAILY, mode_name
from ..._play.speech import clock_text
from ..handlers import panel
from ..modes.base import Mode
from ..protocol.dialogs import DialogView
from ..protocol.records import ShowStatistics
from ..session import Session
from ..widgets import buttons, choice, dialog, figures


@panel(Mode, ShowStatistics)
def statistics(session: Session, mode: Mode, intent: ShowStatistics) -> DialogView:
    chosen = intent.mode or (mode.shown.origin.mode if mode.shown else DAILY)
    record = session.archive.statistics(chosen, session.now.today)
    keys = (*DAILIES.values(), *GAMES)
    modes = [choice(key, mode_name(key), ShowStatistics(mode=key), chosen=key == chosen) for key in keys]
    rows = {
        _("Played"): record.played,
        _("Won"): record.won,
        _("Assisted"): record.assisted,
        _("Streak"): record.streak,
        _("Longest streak"): record.longest_streak,
        _("Best score"): record.best_score,
        _("Best time"): None if record.best_seconds is None else clock_text(record.best_seconds),
        _("Fewest moves"): record.fewest_moves,
    }
    shown = figures((name, "–" if value is None else str(value)) for name, value in rows.items())
    return dialog("statistics", _("Statistics"), buttons(*modes, label=_("Game"), style="chips"), shown)
