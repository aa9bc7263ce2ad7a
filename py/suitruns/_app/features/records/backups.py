"""Exporting, importing, and clearing old history to make room."""

from suitruns._language import _, ngettext
from suitruns._store import Imported

from ...actions import transitions
from ...parts.widgets import button, buttons, dialog, heading, note, primary, text, usable_if
from ...protocol.dialogs import Block, DialogView
from ...protocol.records import ClearHistory, Export, Import, ShowClearing
from ...state.feature import on, panel
from ...state.modes.base import Mode
from ...state.open_game import OpenGame
from ...state.session import Session

_DAY_MS = 86_400_000
_STREAK_WORTH_KEEPING = 3


def choose_when_to_suggest_backup(session: Session, game: OpenGame) -> None:
    """At the first win that makes a streak worth keeping, and at no other."""
    archive, facts = session.archive, game.attempt.facts
    streak = archive.statistics(facts.origin.mode, session.now.today).streak
    is_worth_it = facts.state == "won" and streak >= _STREAK_WORTH_KEEPING and archive.state != "blocked"
    if is_worth_it and "backup" not in archive.note("notices"):
        archive.update_note("notices", {"backup": facts.uid}, session.now.epoch)


def backup_suggestion(session: Session, game: OpenGame) -> list[Block]:
    if session.archive.note("notices").get("backup") != game.attempt.uid:
        return []
    advice = _(
        "A streak worth keeping! Some browsers clear a site after a week away, so export a backup."
        " Or add Suit Runs to your home screen, and import the backup there."
    )
    return [note(advice), buttons(button("export", _("Export a backup"), Export()), style="links")]


@on(Mode, Export)
def export(session: Session, mode: Mode, intent: Export) -> None:
    if mode.own_game:
        transitions.save(session, mode.own_game)
    name = f"suit-runs-{session.now.today}.json"
    session.outbox.events.append({"kind": "download", "name": name, "text": session.archive.export()})
    session.notify(_("Your backup is {file}.", file=name))
    if intent.to_clear:
        session.show(lambda: _clearing(session, exported=True))


@on(Mode, Import)
def import_file(session: Session, _mode: Mode, intent: Import) -> None:
    session.archive.begin_import(intent.text, intent.size)


def report_import(session: Session, imported: Imported) -> None:
    if not imported.stored:
        if session.archive.state == "blocked":
            words = _("Nothing can be stored here (private mode?), so that backup was not imported.")
        else:
            words = _("There is no room to store that backup, so nothing has changed.")
        if session.dialog:
            session.dialog.error = words
        else:
            session.notify(words)
        return
    added = ngettext("Backup imported: {count} new game.", "Backup imported: {count} new games.", imported.added)
    skipped = ngettext("{count} damaged record was skipped.", "{count} damaged records were skipped.", imported.skipped)
    session.notify(f"{added} {skipped}" if imported.skipped else added)


@panel(Mode, ShowClearing)
def clearing(session: Session, _mode: Mode, _intent: ShowClearing) -> DialogView:
    return _clearing(session, exported=False)


def _clearing(session: Session, *, exported: bool) -> DialogView:
    export = button("export", _("Export a backup"), Export(to_clear=True))
    full = _("This browser has no room left for Suit Runs, so your latest moves are not saved.")
    return dialog(
        "clearing",
        _("Clear old history"),
        text(full) if session.archive.state == "full" else None,
        text(_("Older practice games will leave your statistics. Your dailies and their streaks stay.")),
        heading(_("First, keep a copy")),
        buttons(export if exported else primary(export)),
        note(_("Importing it brings everything back.")),
        heading(_("Then clear")),
        buttons(
            usable_if(exported, button("year", _("All but the last year"), ClearHistory(days_kept=365))),
            usable_if(exported, button("week", _("All but the last week"), ClearHistory(days_kept=7))),
        ),
    )


@on(Mode, ClearHistory)
def clear_history(session: Session, _mode: Mode, intent: ClearHistory) -> None:
    count = session.archive.clear_history(session.now.epoch - intent.days_kept * _DAY_MS)
    session.notify(ngettext("{count} old game was cleared.", "{count} old games were cleared.", count))
