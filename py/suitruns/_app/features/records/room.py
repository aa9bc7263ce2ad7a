"""Making room. Nothing goes but what the player chooses, and what a backup that has been read back holds."""

from suitruns._language import _, ngettext
from suitruns._store import MAX_BACKUP_BYTES

from ...parts.widgets import button, buttons, dialog, heading, note, text, usable_if
from ...protocol.base import Control
from ...protocol.dialogs import Block, DialogView
from ...protocol.records import ClearHistory, Export, MakeRoom
from ...state.feature import on
from ...state.modes.base import Mode
from ...state.session import Session

_DAY_MS = 86_400_000
_DIALOG = "room"


def is_making_room(session: Session) -> bool:
    return session.dialog is not None and session.dialog.draw()["id"] == _DIALOG


@on(Mode, MakeRoom)
def make_room(session: Session, _mode: Mode, _intent: MakeRoom) -> None:
    session.archive.backed_up = None
    session.show(lambda: _choices(session, has_cleared=False))


def _choices(session: Session, *, has_cleared: bool) -> DialogView:
    is_safe = session.archive.backed_up is not None
    check: Control = {"id": "check", "label": _("Check the backup"), "upload": MAX_BACKUP_BYTES}
    unfinished = button("unfinished", _("Those not opened for a month"), ClearHistory(days_kept=30, unfinished=True))
    return dialog(
        _DIALOG,
        _("Clear old history"),
        *(_no_room(has_cleared=has_cleared) if session.archive.state == "full" else ()),
        text(_("Older practice games will leave your statistics. Your dailies and their streaks stay.")),
        heading(_("First, keep a copy")),
        buttons(button("export", _("Export a backup"), Export()), check),
        note(_("Export it, and then choose that file to have it checked. Importing it brings everything back.")),
        heading(_("Then clear")),
        buttons(
            usable_if(is_safe, button("year", _("All but the last year"), ClearHistory(days_kept=365))),
            usable_if(is_safe, button("week", _("All but the last week"), ClearHistory(days_kept=7))),
            label=_("Finished games"),
            captioned=True,
        ),
        buttons(usable_if(is_safe, unfinished), label=_("Unfinished games"), captioned=True),
    )


def _no_room(*, has_cleared: bool) -> list[Block]:
    if not has_cleared:
        return [text(_("This browser has no room left for Suit Runs, so your latest moves are not saved."))]
    return [
        heading(_("There is still no room")),
        text(_("Other pages at this address share the room. Keep this tab open, since it holds your latest moves.")),
        text(
            _(
                "You can import your backup in another browser. Or clear this site's data in the browser's settings,"
                " which erases that of the other pages too, and then import it here."
            )
        ),
    ]


@on(Mode, ClearHistory)
def clear(session: Session, _mode: Mode, intent: ClearHistory) -> None:
    archive, before = session.archive, session.now.epoch - intent.days_kept * _DAY_MS
    if count := archive.clear_history(before, unfinished=intent.unfinished):
        session.notify(ngettext("{count} old game was cleared.", "{count} old games were cleared.", count))
    else:
        session.notify(_("No practice game that old is in the backup, so none was cleared."))
    session.show(lambda: _choices(session, has_cleared=True))
