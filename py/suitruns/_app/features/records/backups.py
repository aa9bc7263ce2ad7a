"""Exporting and importing."""

from suitruns._language import _, ngettext
from suitruns._store import Imported

from ...actions import transitions
from ...protocol.records import Export, Import
from ...state.feature import on
from ...state.modes.base import Mode
from ...state.session import Session
from .room import is_making_room


@on(Mode, Export)
def export(session: Session, mode: Mode, _intent: Export) -> None:
    session.archive.update_note("notices", {"backup": "exported"}, session.now.epoch)
    if mode.own_game:
        transitions.save(session, mode.own_game)
    name = f"suit-runs-{session.now.today}.json"
    session.outbox.events.append({"kind": "download", "name": name, "text": session.archive.export()})
    session.notify(_("Your backup is {file}.", file=name))


@on(Mode, Import)
def import_file(session: Session, _mode: Mode, intent: Import) -> None:
    if is_making_room(session):
        session.archive.read_back(intent.text, intent.size)
        session.notify(_("That backup can be read. Only games that it holds will be cleared."))
    else:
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
    _stored, added, unfinished, advanced, skipped, left_out = imported
    games = ngettext("Backup imported: {count} new game.", "Backup imported: {count} new games.", added)
    sentences = [games if added else _("Backup imported. It had no new games.")]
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
    if left_out:
        sentences.append(_("The backup's “Your own position” was left out, since you have another one here."))
    session.notify(" ".join(sentences))
