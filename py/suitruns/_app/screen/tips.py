"""What the tray says unasked: the promise, the rules the first time, and two settings that are each offered once."""

from suitruns._engine.games import GAMES, Game
from suitruns._language import _, translated
from suitruns._play.daily import is_proved
from suitruns._play.guide import GUIDES
from suitruns._play.origin import Daily, Dealt, Numbered

from ..parts.widgets import button, primary
from ..protocol.intents import AnswerTip
from ..protocol.training import OpenLesson
from ..state.modes.base import Offer
from ..state.modes.own_game import Playing, challenge_reminder
from ..state.session import Session

# The offer of one-tap moves stands while a game has had this many moves.
ONE_TAP_MOVES = range(2, 9)
# What each offer is remembered under, by its setting.
NOTICES = {"one_tap": "one-tap", "four_colours": "four-colours"}


def with_tip(session: Session, mode: Playing, offer: Offer) -> Offer:
    attempt, game = mode.attempt, mode.attempt.origin.game
    if offer.message:
        return offer
    if may_offer_one_tap(session) and attempt.facts.effort in ONE_TAP_MOVES:
        yes = button("one-tap", _("One tap"), AnswerTip(setting="one_tap", wanted=True))
        no = button("no-thanks", _("No thanks"), AnswerTip(setting="one_tap", wanted=False))
        return Offer(_("Move cards with one tap?"), (primary(yes), no))
    if attempt.started:
        return offer
    if attempt.facts.challenge:
        return Offer(_("A friend challenges you."), (challenge_reminder(), *offer.buttons))
    lines = () if _knows_rules(session, game) else tuple(map(translated, GUIDES[game.id].brief))
    extra = []
    if may_offer_four_colours(session, mode):
        extra = [button("four-colours", _("Use four colours"), AnswerTip(setting="four_colours", wanted=True))]
    elif lines and game.family == "spider" and isinstance(attempt.origin, Dealt):
        extra = [button("learn", _("Learn to play"), OpenLesson(lesson="rules"))]
    return Offer(_("This game can be won.") if _is_proved(mode) else "", (*offer.buttons, *extra), lines=lines)


def _is_proved(mode: Playing) -> bool:
    origin = mode.attempt.origin
    if isinstance(origin, Daily):
        return is_proved(origin.day)
    return isinstance(origin, Numbered) and mode.game.coaching.opening_is_proved()


def may_offer_one_tap(session: Session) -> bool:
    is_new = not session.settings["one_tap"] and not has_seen(session, NOTICES["one_tap"])
    return is_new and session.browser.touch and not session.hands.has_had_offer


def may_offer_four_colours(session: Session, mode: Playing) -> bool:
    origin = mode.attempt.origin
    is_new = not session.settings["four_colours"] and not has_seen(session, NOTICES["four_colours"])
    return is_new and isinstance(origin, Dealt) and origin.game.family == "spider" and origin.suits == 4


def rules_of(game: Game) -> str:
    return f"rules:{game.id}"


def _knows_rules(session: Session, game: Game) -> bool:
    brief = GUIDES[game.id].brief
    return any(GUIDES[other.id].brief == brief and has_seen(session, rules_of(other)) for other in GAMES.values())


def has_seen(session: Session, notice: str) -> bool:
    return bool(session.archive.note("notices").get(notice))
