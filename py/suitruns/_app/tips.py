"""What the tray says unasked: the promise, a game's rules the first time, and once the offer of one-tap moves."""

from .._engine.games import Game, strict_twin
from .._language import _, translated
from .._play.daily import is_proved
from .._play.guide import GUIDES
from .._play.origin import Daily, Numbered
from . import preferences
from .handlers import on
from .modes.base import Offer
from .modes.own_game import Playing
from .protocol.intents import AnswerTip, ShowChallenge
from .session import Session
from .widgets import button, primary

# The offer of one-tap moves stands while a game has had this many moves.
_ONE_TAP_MOVES = range(2, 9)
_ONE_TAP = "one-tap"


def with_tip(session: Session, mode: Playing, offer: Offer) -> Offer:
    if offer.message:
        return offer
    attempt = mode.attempt
    if _offers_one_tap(session, mode):
        return Offer(
            _("Move cards with one tap? You can have Undo, Hint and Deal under your thumb too."),
            (
                primary(button("one-tap", _("One tap"), AnswerTip(one_tap=True))),
                button("thumb-bar", _("With a thumb bar"), AnswerTip(one_tap=True, thumb_bar=True)),
                button("no-thanks", _("No thanks"), AnswerTip()),
            ),
        )
    if attempt.started:
        return offer
    if attempt.facts.challenge:
        see = button("challenge", _("See the challenge"), ShowChallenge())
        return Offer(_("A friend challenges you."), (see, *offer.buttons))
    game = attempt.origin.game
    lines = () if _has_seen(session, _rules_of(game)) else tuple(map(translated, GUIDES[game.id].brief))
    origin = attempt.origin
    if isinstance(origin, Daily):
        proved = is_proved(origin.day)
    else:
        proved = isinstance(origin, Numbered) and mode.game.coaching.opening_is_proved()
    return Offer(_("Every deal can be won, and this one is proved.") if proved else "", offer.buttons, lines=lines)


def note_what_was_seen(session: Session) -> None:
    mode = session.mode
    if isinstance(mode, Playing) and mode.attempt.started:
        _mark_seen(session, _rules_of(mode.attempt.origin.game))
        if session.browser.touch and mode.attempt.facts.effort == _ONE_TAP_MOVES.stop:
            _mark_seen(session, _ONE_TAP)


@on(Playing, AnswerTip)
def answer(session: Session, _mode: Playing, intent: AnswerTip) -> None:
    _mark_seen(session, _ONE_TAP)
    preferences.change(session, "one_tap", intent.one_tap)
    preferences.change(session, "thumb_bar", intent.thumb_bar or session.settings["thumb_bar"])
    session.notify(_("You can change this in Settings."))


def _offers_one_tap(session: Session, mode: Playing) -> bool:
    wanted = session.browser.touch and not session.settings["one_tap"] and not _has_seen(session, _ONE_TAP)
    return wanted and mode.attempt.facts.effort in _ONE_TAP_MOVES


def _rules_of(game: Game) -> str:
    return f"rules:{strict_twin(game).id}"


def _has_seen(session: Session, notice: str) -> bool:
    return bool(session.archive.note("notices").get(notice))


def _mark_seen(session: Session, notice: str) -> None:
    if not _has_seen(session, notice):
        session.archive.update_note("notices", {notice: True}, session.now.epoch)
