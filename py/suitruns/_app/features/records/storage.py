"""How storing went, and what other tabs have stored."""

from suitruns._language import _

from ...actions import opening, preferences, transitions
from ...protocol.records import Stored, Sync
from ...state.feature import on
from ...state.modes.base import Mode
from ...state.session import Session
from .backups import report_import


@on(Mode, Sync)
def sync(session: Session, _mode: Mode, intent: Sync) -> None:
    session.archive.absorb(intent.changes)
    _catch_up(session)


@on(Mode, Stored)
def stored(session: Session, _mode: Mode, intent: Stored) -> None:
    was = session.archive.state
    imported = session.archive.hear(intent.state, intent.trial)
    if imported:
        report_import(session, imported)
        _catch_up(session)
        _replace_blank_game(session)
    elif intent.state == "full" and was != "full":
        session.notify(_("Storage is full. In Settings, you can export a backup and then clear old history."))


def _replace_blank_game(session: Session) -> None:
    """A new device has dealt today's daily afresh by the time that a backup brings the half-played one."""
    game = session.mode.own_game
    if game and not game.attempt.facts.in_progress and not game.attempt.facts.finished:
        uid = session.archive.find(game.attempt.origin)
        if uid:
            opening.resume(session, uid)


def _catch_up(session: Session) -> None:
    preferences.load(session)
    game = session.mode.own_game
    if game is None or not session.archive.changed(game.attempt.uid):
        return
    saved = session.archive.load(game.attempt.uid)
    if saved is None:
        session.notify(_("That game was finished elsewhere."))
    transitions.follow(session, game, saved)
