"""How storing went, and what other tabs have stored."""

from suitruns._language import _

from ...actions import assistance, deals, transitions
from ...protocol.records import Stored, Sync
from ...state.feature import on
from ...state.modes.base import Mode
from ...state.open_game import OpenGame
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
        _keep_own_game_first(session)
    elif intent.state == "full" and was != "full":
        session.notify(_("Storage is full. In Settings, you can export a backup and then clear old history."))


def _keep_own_game_first(session: Session) -> None:
    """The next visit opens the game that was saved last, which must not be one of the backup's."""
    if game := session.mode.own_game:
        facts = game.attempt.facts
        # A new device has dealt today's daily afresh by the time that a backup brings the half-played one.
        begun = None if facts.unfinished or facts.finished else session.archive.find(facts.origin)
        if begun:
            deals.resume(session, begun)
        else:
            transitions.save(session, game)


def _catch_up(session: Session) -> None:
    session.load_settings()
    game = session.mode.own_game
    if game is None:
        return
    if session.archive.changed(game.attempt.uid):
        _follow(session, game)
    assistance.note_known_cards(session, game)


def _follow(session: Session, game: OpenGame) -> None:
    if saved := session.archive.load(game.attempt.uid):
        transitions.follow(session, game, saved)
    elif not game.attempt.facts.finished:
        # It was swept away untouched, or the site's data was cleared. Only a result of its own can undo this save.
        transitions.save(session, game)
        if session.archive.peek(game.attempt.uid) is None:
            session.notify(_("That game was finished elsewhere."))
            transitions.follow(session, game, None)
