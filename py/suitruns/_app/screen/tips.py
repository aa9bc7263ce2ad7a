"""What the tray says unasked: the promise, a game's rules the first time, and once the offer of one-tap moves."""

from suitruns._engine.games import Game, strict_twin
from suitruns._language import _, translated
from suitruns._play.daily import is_proved
from suitruns._play.guide import GUIDES
from suitruns._play.origin import Daily, Numbered

from ..parts.widgets import button, primary
from ..protocol.intents import AnswerTip, ShowChallenge
from ..state.modes.base import Offer
from ..state.modes.own_game import Playing
from ..state.session import Session

# The offer of one-tap moves stands while a game has had this many moves.
ONE_TAP_MOVES = range(2, 9)
ONE_TAP = "one-tap"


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
    lines = () if has_seen(session, rules_of(game)) else tuple(map(translated, GUIDES[game.id].brief))
    origin = attempt.origin
    if isinstance(origin, Daily):
        proved = is_proved(origin.day)
    else:
        proved = isinstance(origin, Numbered) and mode.game.coaching.opening_is_proved()
    return Offer(_("This game can be won.") if proved else "", offer.buttons, lines=lines)


def _offers_one_tap(session: Session, mode: Playing) -> bool:
    wanted = session.browser.touch and not session.settings["one_tap"] and not has_seen(session, ONE_TAP)
    return wanted and mode.attempt.facts.effort in ONE_TAP_MOVES


def rules_of(game: Game) -> str:
    return f"rules:{strict_twin(game).id}"


def has_seen(session: Session, notice: str) -> bool:
    return bool(session.archive.note("notices").get(notice))
