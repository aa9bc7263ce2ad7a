"""Making room. Nothing goes but what the player chooses, after exporting it."""

from suitruns._language import _, ngettext

from ...parts.widgets import button, buttons, dialog, heading, note, primary, text, usable_if
from ...protocol.dialogs import DialogView
from ...protocol.records import ClearHistory, Export, ShowClearing
from ...state.feature import on
from ...state.modes.base import Mode
from ...state.session import Session

_DAY_MS = 86_400_000


@on(Mode, ShowClearing)
def clearing(session: Session, _mode: Mode, _intent: ShowClearing) -> None:
    show_clearing(session, exported=False)


def show_clearing(session: Session, *, exported: bool) -> None:
    session.show(lambda: _choices(session, exported=exported))


def _choices(session: Session, *, exported: bool) -> DialogView:
    export = button("export", _("Export a backup"), Export(to_clear=True))
    full = _("This browser has no room left for Suit Runs, so your latest moves are not saved.")
    unfinished = button("unfinished", _("Those not opened for a month"), ClearHistory(days_kept=30, unfinished=True))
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
            label=_("Finished games"),
            captioned=True,
        ),
        buttons(usable_if(exported, unfinished), label=_("Unfinished games"), captioned=True),
    )


@on(Mode, ClearHistory)
def clear(session: Session, _mode: Mode, intent: ClearHistory) -> None:
    archive, before = session.archive, session.now.epoch - intent.days_kept * _DAY_MS
    count = archive.clear_unfinished(before) if intent.unfinished else archive.clear_history(before)
    if count:
        session.notify(ngettext("{count} old game was cleared.", "{count} old games were cleared.", count))
    else:
        session.notify(_("No game is that old, so none was cleared."))
    if archive.state == "full":
        session.show(_advice)


def _advice() -> DialogView:
    return dialog(
        "no-room",
        _("There is still no room"),
        text(_("Other pages at this address share the room. Keep this tab open, since it holds your latest moves.")),
        text(
            _(
                "You can import your backup in another browser. Or clear this site's data in the browser's settings,"
                " which erases that of the other pages too, and then import it here."
            )
        ),
        foot=[primary(button("export", _("Export a backup"), Export()))],
    )


def stop_advising(session: Session) -> None:
    """There is room again."""
    if session.dialog and session.dialog.draw is _advice:
        session.dialog = None
