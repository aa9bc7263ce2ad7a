"""What the tray says unasked: the promise, the rules the first time, and three settings that are each offered once."""

from typing import Literal, TypeAlias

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

Habit: TypeAlias = Literal["one_tap", "thumb_bar"]


class Suggestion:
    """A habit of other apps, which is on offer in one game for a few moves."""

    setting: Habit | None = None
    uid = ""
    until = 0


def suggested(session: Session, mode: Playing) -> Habit | None:
    kept, facts = session.kept(Suggestion), mode.attempt.facts
    return kept.setting if kept.uid == facts.uid and facts.effort < kept.until else None


def _habit_offer(setting: Habit) -> Offer:
    if setting == "one_tap":
        question, label = _("Move cards with one tap?"), _("One tap")
    else:
        question, label = _("Put Undo, Hint and Deal under your thumb?"), _("Thumb bar")
    yes = button(notice_of(setting), label, AnswerTip(setting=setting, wanted=True))
    no = button("no-thanks", _("No thanks"), AnswerTip(setting=setting, wanted=False))
    return Offer(question, (primary(yes), no))


def with_tip(session: Session, mode: Playing, offer: Offer) -> Offer:
    attempt, game = mode.attempt, mode.attempt.origin.game
    if offer.message:
        return offer
    if (setting := suggested(session, mode)) and not offer.buttons and not session.settings[setting]:
        return _habit_offer(setting)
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


def may_offer_four_colours(session: Session, mode: Playing) -> bool:
    origin = mode.attempt.origin
    is_new = not session.settings["four_colours"] and not has_seen(session, notice_of("four_colours"))
    return is_new and isinstance(origin, Dealt) and origin.game.family == "spider" and origin.suits == 4


def notice_of(setting: str) -> str:
    """What its offer is remembered under."""
    return setting.replace("_", "-")


def rules_of(game: Game) -> str:
    return f"rules:{game.id}"


def _knows_rules(session: Session, game: Game) -> bool:
    brief = GUIDES[game.id].brief
    return any(GUIDES[other.id].brief == brief and has_seen(session, rules_of(other)) for other in GAMES.values())


def has_seen(session: Session, notice: str) -> bool:
    return bool(session.archive.note("notices").get(notice))
