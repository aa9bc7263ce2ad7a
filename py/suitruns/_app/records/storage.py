"""How storing went, and what other tabs have stored."""

from ..._language import _, ngettext
from .. import preferences, transitions
from ..handlers import on
from ..modes.base import Mode
from ..protocol.records import StorageView, Stored, Sync
from ..session import Session


def storage_view(session: Session) -> StorageView:
    game = session.mode.own_game
    return {"game": game.attempt.uid if game else ""}


def report_storage(session: Session) -> None:
    reports = session.archive.take_reports()
    if "damage" in reports:
        session.notify(_("A damaged save was set aside. Everything sound has been loaded."))
    elif "newer" in reports:
        session.notify(_("Some saves are from a newer release, and have been left as they are."))


@on(Mode, Sync)
def sync(session: Session, _mode: Mode, intent: Sync) -> None:
    session.archive.absorb(intent.changes)
    _catch_up(session)


@on(Mode, Stored)
def stored(session: Session, _mode: Mode, intent: Stored) -> None:
    imported = session.archive.hear(intent.state, intent.trial)
    if imported and imported.stored:
        session.notify(
            ngettext("Backup imported: {count} new game.", "Backup imported: {count} new games.", imported.added)
        )
        _catch_up(session)
    elif imported:
        session.notify(_("There is no room to store that backup, so nothing has changed."))


def _catch_up(session: Session) -> None:
    preferences.load(session)
    game = session.mode.own_game
    if game is None or not session.archive.changed(game.attempt.uid):
        return
    saved = session.archive.load(game.attempt.uid)
    if saved is None:
        session.notify(_("That game was finished elsewhere."))
    transitions.follow(session, game, saved)
