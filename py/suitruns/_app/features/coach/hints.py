"""Hints, and showing the player's useful moves."""

from suitruns._coach import hints
from suitruns._coach.useful import useful_moves
from suitruns._coach.wording import reason_words
from suitruns._engine.position import DEAL
from suitruns._engine.rules import refusal
from suitruns._language import _, ngettext
from suitruns._play import speech
from suitruns._play.allowance import Job
from suitruns._play.score import HINT_COST

from ...actions import transitions
from ...parts.marks import marked
from ...parts.widgets import button
from ...protocol.base import Control
from ...protocol.coach import Hint, ProvedHint, ShowMoves
from ...state.feature import on
from ...state.modes.base import Offer
from ...state.modes.own_game import Playing
from ...state.session import Session
from .way_out import offer_way_out, way_on

_POLISH_SECONDS = 0.6


@on(Playing, Hint)
def hint(session: Session, mode: Playing, _intent: Hint) -> None:
    def job() -> Job[None]:
        coaching, history = mode.game.coaching, mode.attempt.history
        coaching.learn_from_undone_moves(history)
        answer = yield from coaching.hinter.ask(history.positions())
        mode.notes.guessing = answer.kind == "guess"
        if answer.move:
            session.happened("hinted")
            session.say(_("Hint: {move}.", move=speech.move_name(history.position, answer.move)))
        _show(session, mode, answer)
        if not answer.is_free:
            coaching.polish.left = _POLISH_SECONDS
            mode.attempt.pay_for_hint()
            transitions.save(session, mode.game)

    if session.jobs.awaited is None:
        session.wait_for(_("Looking for a good move…"), job())


@on(Playing, ProvedHint)
def proved_hint(session: Session, mode: Playing, _intent: ProvedHint) -> None:
    mode.game.coaching.hinter.withdraw_guess(mode.attempt.position)
    hint(session, mode, Hint())


def think_further(session: Session, mode: Playing) -> Job[None]:
    """The search goes on behind a guess, and says so if it learns anything."""
    coaching, positions = mode.game.coaching, mode.attempt.history.positions()
    yield from coaching.hinter.think_further(positions)
    mode.notes.guessing = False
    if coaching.knowledge.verdict(positions[-1]) != "unknown":
        _show(session, mode, coaching.hinter.answer(positions))


def _show(session: Session, mode: Playing, answer: hints.Hint) -> None:
    mode.notes.marks = [marked("hint", mode.attempt.history, answer.move)] if answer.move else []
    if answer.kind == "lost":
        offer_way_out(session, mode)
    elif answer.move is None:
        message = _("This looks tough. No win found yet, and no move in view seems to help.")
        session.offer(Offer(message, (way_on(mode),), "guess"))
    elif answer.kind == "guess":
        session.offer(_guess(mode, _reason(answer)))
    else:
        reason = _reason(answer)
        message = _("That guess is now proved to win. {reason}", reason=reason) if answer.is_free else reason
        session.offer(Offer(message, (), "proved"))


def _reason(answer: hints.Hint) -> str:
    if answer.move == DEAL and answer.purpose is None:
        return _("Deal now. The reason lies in the hidden cards.")
    return reason_words(answer.purpose)


def _guess(mode: Playing, reason: str) -> Offer:
    if mode.game.coaching.knowledge.verdict(mode.attempt.position) == "winnable":
        message = _("Another move wins. This free guess is still not proved: {reason}", reason=reason)
        price = ngettext("Costs {count} point", "Costs {count} points", HINT_COST)
        proved: Control = {**button("proved-hint", _("Show the proved move"), ProvedHint()), "detail": price}
        return Offer(message, (proved,), "guess")
    message = _("This looks tough. No win found yet. A free guess, not proved: {reason}", reason=reason)
    return Offer(message, (way_on(mode),) if mode.attempt.history.at else (), "guess")


@on(Playing, ShowMoves)
def show_moves(session: Session, mode: Playing, _intent: ShowMoves) -> None:
    history, position = mode.attempt.history, mode.attempt.position
    moves, may_deal = useful_moves(position), refusal(position, DEAL) is None
    if moves:
        message = ngettext("{count} useful move is marked.", "{count} useful moves are marked.", len(moves))
    elif may_deal:
        message = _("No move gains anything at once. You can deal.")
    elif position.stock:
        message = _("No move gains anything at once. Fill every column, and you can deal.")
    else:
        message = _("No move gains anything at once. A hint looks further ahead.")
    session.let_go()
    mode.notes.guessing = False
    mode.notes.marks = [marked("useful", history, move) for move in moves or ([DEAL] if may_deal else [])]
    session.offer(Offer(message))
    session.say(speech.listed(speech.move_name(position, move) for move in moves))
