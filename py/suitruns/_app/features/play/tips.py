"""Remembering which tips have been seen, and answering the offer of one-tap moves."""

from suitruns._language import _

from ...actions import preferences
from ...protocol.intents import AnswerTip
from ...screen.tips import ONE_TAP, ONE_TAP_MOVES, has_seen, rules_of
from ...state.feature import on
from ...state.modes.own_game import Playing
from ...state.session import Session


def note_what_was_seen(session: Session) -> None:
    mode = session.playing
    if mode and mode is session.own_table and mode.attempt.started:
        _mark_seen(session, rules_of(mode.attempt.origin.game))
        if session.browser.touch and mode.attempt.facts.effort == ONE_TAP_MOVES.stop:
            _mark_seen(session, ONE_TAP)


@on(Playing, AnswerTip)
def answer(session: Session, _mode: Playing, intent: AnswerTip) -> None:
    _mark_seen(session, ONE_TAP)
    preferences.change(session, "one_tap", intent.one_tap)
    preferences.change(session, "thumb_bar", intent.thumb_bar or session.settings["thumb_bar"])
    session.notify(_("You can change this in Settings."))


def _mark_seen(session: Session, notice: str) -> None:
    if not has_seen(session, notice):
        session.archive.update_note("notices", {notice: True}, session.now.epoch)
