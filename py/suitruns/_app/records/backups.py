"""Exporting and importing."""

from ..._language import _
from ..._store import MAX_BACKUP_BYTES
from .. import transitions
from ..handlers import on
from ..modes.base import Mode
from ..protocol.base import Control
from ..protocol.dialogs import Block
from ..protocol.records import Export, Import
from ..session import Session
from ..widgets import button, buttons, heading, text


def backup_blocks(session: Session) -> list[Block]:
    upload: Control = {"id": "import", "label": _("Import a backup"), "upload": MAX_BACKUP_BYTES}
    return [
        heading(_("Your games and statistics")),
        text(_("They live in this browser alone, and some browsers clear sites that go unvisited. A backup is safer.")),
        buttons(button("export", _("Export a backup"), Export()), upload),
    ]


@on(Mode, Export)
def export(session: Session, mode: Mode, _intent: Export) -> None:
    if mode.own_game:
        transitions.save(session, mode.own_game)
    name = f"suit-runs-{session.now.today}.json"
    session.outbox.events.append({"kind": "download", "name": name, "text": session.archive.export()})


@on(Mode, Import)
def import_file(session: Session, _mode: Mode, intent: Import) -> None:
    session.archive.begin_import(intent.text, intent.size)
