"""Remembering which tips have been seen, answering their offers, and pointing out a whole suit."""

from suitruns._engine.cards import SUIT_LETTERS, make_card
from suitruns._engine.position import Position
from suitruns._language import _

from ...actions import preferences
from ...protocol.intents import AnswerTip
from ...screen.tips import NOTICES, ONE_TAP_MOVES, has_seen, may_offer_four_colours, may_offer_one_tap, rules_of
from ...state.feature import on
from ...state.modes.base import Offer
from ...state.modes.own_game import Playing
from ...state.open_game import OpenGame
from ...state.session import Session


def note_what_was_seen(session: Session) -> None:
    mode = session.playing
    if mode and mode.attempt.started:
        _mark_seen(session, rules_of(mode.attempt.origin.game))
        if mode.attempt.facts.effort == 1 and may_offer_four_colours(session, mode):
            _close_offer(session, "four_colours")
        if mode.attempt.facts.effort == ONE_TAP_MOVES.stop and may_offer_one_tap(session):
            _close_offer(session, "one_tap")


@on(Playing, AnswerTip)
def answer(session: Session, _mode: Playing, intent: AnswerTip) -> None:
    _close_offer(session, intent.setting)
    preferences.change(session, intent.setting, intent.wanted)
    session.notify(_("You can change this in Settings."))


def _close_offer(session: Session, setting: str) -> None:
    session.hands.has_had_offer = True
    _mark_seen(session, NOTICES[setting])


def _mark_seen(session: Session, notice: str) -> None:
    if not has_seen(session, notice):
        session.archive.update_note("notices", {notice: True}, session.now.epoch)


def point_out_whole_suit(session: Session, game: OpenGame) -> None:
    """In four suits, at the move that brings it into view. With fewer, a whole suit is in view most of the time."""
    origin, history = game.attempt.origin, game.attempt.history
    if game is not session.mode.own_game or origin.game.family != "spider" or origin.suits < 4 or not history.at:
        return
    words = {
        "C": _("All thirteen clubs are in view."),
        "S": _("All thirteen spades are in view."),
        "H": _("All thirteen hearts are in view."),
        "D": _("All thirteen diamonds are in view."),
    }
    if new := _whole_suits(history.position) - _whole_suits(history.snapshots[history.at - 1].position):
        session.offer(Offer(" ".join(words[suit] for suit in sorted(new))))


def _whole_suits(position: Position) -> set[str]:
    in_view = {card for cards, hidden in zip(position.columns, position.hidden, strict=True) for card in cards[hidden:]}
    ranks = range(1, position.game.ranks + 1)
    return {name for suit, name in enumerate(SUIT_LETTERS) if all(make_card(rank, suit) in in_view for rank in ranks)}
