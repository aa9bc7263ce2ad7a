"""Remembering which tips have been seen, answering their offers, and pointing out a whole suit."""

from suitruns._engine.position import Position
from suitruns._engine.unseen import whole_suits
from suitruns._language import _
from suitruns._play.best_place import best_place

from ...protocol.intents import AnswerTip
from ...screen import count
from ...screen.tips import Habit, Suggestion, has_seen, may_offer_four_colours, notice_of, rules_of, suggested
from ...state.feature import on
from ...state.modes.base import Offer
from ...state.modes.own_game import Playing
from ...state.open_game import OpenGame
from ...state.session import Session

_MOVES_ON_OFFER = 6


def note_what_was_seen(session: Session) -> None:
    mode = session.playing
    if mode and mode.attempt.started:
        _mark_seen(session, rules_of(mode.attempt.origin.game))
        if mode.attempt.facts.effort == 1 and may_offer_four_colours(session, mode):
            _mark_seen(session, notice_of("four_colours"))


def after_move(session: Session, game: OpenGame) -> None:
    history, facts = game.attempt.history, game.attempt.facts
    if game is not session.mode.own_game:
        return
    if facts.effort > history.at or facts.hinted:
        # The player has had to reach for the top bar.
        suggest(session, "thumb_bar")
    if history.at:
        before, move = history.snapshots[history.at - 1].position, history.moves[history.at - 1]
        if session.browser.touch and facts.effort > 1 and move == best_place(before, move.source, move.size):
            suggest(session, "one_tap")
        _point_out_whole_suit(session, before, history.position)


def suggest(session: Session, setting: Habit) -> None:
    """On a touch screen, once, and one at a time."""
    mode, kept = session.playing, session.kept(Suggestion)
    is_new = session.browser.touch and not session.settings[setting] and not has_seen(session, notice_of(setting))
    if is_new and mode and not suggested(session, mode) and not mode.offer(session).message:
        kept.setting, kept.uid, kept.until = setting, mode.attempt.uid, mode.attempt.facts.effort + _MOVES_ON_OFFER
        _mark_seen(session, notice_of(setting))


@on(Playing, AnswerTip)
def answer(session: Session, _mode: Playing, intent: AnswerTip) -> None:
    session.kept(Suggestion).setting = None
    _mark_seen(session, notice_of(intent.setting))
    session.change_setting(intent.setting, intent.wanted)
    session.notify(_("You can change this in Settings."))


def _mark_seen(session: Session, notice: str) -> None:
    if not has_seen(session, notice):
        session.archive.update_note("notices", {notice: True}, session.now.epoch)


def _point_out_whole_suit(session: Session, before: Position, after: Position) -> None:
    """In four suits, at the move that brings it into view. With fewer, a whole suit is in view most of the time."""
    is_rare = after.game.family == "spider" and len(set(after.game.suits)) == 4
    if is_rare and (new := whole_suits(after) - whole_suits(before)):
        session.offer(Offer(count.whole_suit_words(new)))
