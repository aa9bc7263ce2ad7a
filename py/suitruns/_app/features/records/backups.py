"""Exporting and importing."""

from suitruns._language import _, ngettext
from suitruns._store import Imported

from ...actions import transitions
from ...parts.widgets import button, buttons, note
from ...protocol.dialogs import Block
from ...protocol.records import Export, Import
from ...state.feature import on
from ...state.modes.base import Mode
from ...state.open_game import OpenGame
from ...state.session import Session
from .room import show_clearing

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
        show_clearing(session, exported=True)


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
    _stored, added, unfinished, advanced, skipped = imported
    sentences = [ngettext("Backup imported: {count} new game.", "Backup imported: {count} new games.", added)]
    if unfinished:
        sentences.append(ngettext("{count} is unfinished.", "{count} are unfinished.", unfinished))
    if advanced:
        sentences.append(
            ngettext(
                "{count} game here was brought up to date.", "{count} games here were brought up to date.", advanced
            )
        )
    if skipped:
        sentences.append(ngettext("{count} damaged save was skipped.", "{count} damaged saves were skipped.", skipped))
    session.notify(" ".join(sentences))
