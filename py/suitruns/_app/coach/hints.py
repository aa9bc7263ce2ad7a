"""Hints and the way out."""

from ..._engine.rules import is_short_of_cards
from ..._language import _, ngettext
from ..._play import speech
from ..._play.allowance import Job
from ..._solver.outcome import Verdict
from .. import assistance, moving, transitions
from ..handlers import on
from ..modes.base import Offer
from ..modes.own_game import Playing
from ..protocol.base import Control
from ..protocol.coach import Hint, WayOut
from ..protocol.intents import NewGame
from ..session import Session
from ..widgets import button, primary
from .marks import marked
from .state import POLISH_SECONDS

HINT_SECONDS = 10
WAY_OUT_SECONDS = 2.2


def way_on(mode: Playing) -> Control:
    """The way out; or a new game, where no earlier position could be won."""
    history = mode.attempt.history
    if history.at and mode.game.coaching.knowledge.verdict(history.start) != "lost":
        return primary(button("way-out", _("Back to where you could still win"), WayOut()))
    return button("new-game", _("New game"), NewGame())


def offer_way_out(session: Session, mode: Playing, verdict: Verdict) -> None:
    if is_short_of_cards(mode.attempt.position):
        message = _("This game is lost: too few cards are left to fill every column, so the stock cannot be dealt.")
    elif verdict == "lost":
        message = _("This position is lost: no line of play wins from here.")
    else:
        message = _("Undecided: the solver found no win from here, and could not rule one out.")
    session.offer(Offer(message, (way_on(mode),), "lost" if verdict == "lost" else None))


def judge(session: Session, mode: Playing, seconds: float) -> Job[Verdict]:
    """Decide the position on the table. A line that has just been found earns time to be shortened."""
    coaching, positions = mode.game.coaching, mode.attempt.history.positions()
    is_new = coaching.knowledge.line(positions[-1]) is None
    verdict = yield from coaching.knowledge.judge(positions, session.allow(seconds))
    if is_new:
        coaching.polish.left = POLISH_SECONDS[mode.attempt.origin.game.moves]
    return verdict


@on(Playing, Hint)
def hint(session: Session, mode: Playing, _intent: Hint) -> None:
    def job() -> Job[None]:
        verdict = yield from judge(session, mode, HINT_SECONDS)
        position = mode.attempt.position
        line = mode.game.coaching.knowledge.line(position)
        if not line:
            offer_way_out(session, mode, verdict)
            return
        mode.notes.marks = [marked("hint", mode.attempt.history, line[0])]
        session.happened("hinted")
        session.say(_("Hint: {move}.", move=speech.move_name(position, line[0])))
        mode.game.coaching.hint_path[position] = line[0]
        mode.attempt.pay_for_hint()
        transitions.save(session, mode.game)

    if session.jobs.awaited is None:
        session.wait_for(_("Looking for a move that wins…"), job())


@on(Playing, WayOut)
def way_out(session: Session, mode: Playing, _intent: WayOut) -> None:
    def job() -> Job[None]:
        knowledge, history = mode.game.coaching.knowledge, mode.attempt.history
        positions = history.positions()
        yield from knowledge.bisect(positions, WAY_OUT_SECONDS)
        won, lost = knowledge.bounds(positions)
        back = history.at - won
        if won < 0:
            message = _("Back at the start. No position in this game has been proved winnable.")
        elif back == 0:
            message = _("You can still win from here.")
        elif won + 1 == lost:
            message = ngettext(
                "{count} move back: you can win from here. The move that lost was {move}.",
                "{count} moves back: you can win from here. The move that lost was {move}.",
                back,
                move=speech.move_name(positions[won], history.moves[won]),
            )
        else:
            message = ngettext(
                "{count} move back: the latest position proved winnable.",
                "{count} moves back: the latest position proved winnable.",
                back,
            )
        assistance.helped(mode.game)
        moving.go_back(session, mode.game, max(won, 0), message)

    session.wait_for(_("Looking for the way back…"), job())
