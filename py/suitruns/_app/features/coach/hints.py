"""Hints, the plan that stays on show while it is followed, and nudges."""

from suitruns._coach.hints import hinter
from suitruns._coach.hints.aims import aim_of
from suitruns._coach.hints.words import aim_words, nudge_words, reason_words
from suitruns._coach.wording import as_sentence
from suitruns._engine.position import Line, Move, Position
from suitruns._jobs import Job
from suitruns._language import _
from suitruns._play import speech
from suitruns._play.carry import carry, gestures

from ...actions import transitions
from ...parts.marks import marked
from ...parts.widgets import button
from ...protocol.base import Control
from ...protocol.coach import Hint, Nudge
from ...screen.bar import hint_price
from ...state.feature import on
from ...state.modes.base import Offer, worded
from ...state.modes.own_game import Playing
from ...state.open_game import ShownPlan
from ...state.session import Session
from .offers import inspect, offer_lost, way_out_button
from .stop import note_help

_POLISH_SECONDS = 0.6


@on(Playing, Hint)
def hint(session: Session, mode: Playing, intent: Hint) -> None:
    def job() -> Job[None]:
        coaching, history = mode.game.coaching, mode.attempt.history
        yield from inspect(session, mode)
        coaching.learn_from_undone_moves(history)
        if intent.proved:
            coaching.hinter.withdraw_guess(history.position)
        answer = yield from coaching.hinter.ask(history.positions())
        mode.notes.guessing = answer.kind == "guess"
        if not answer.is_free:
            coaching.polish.left = _POLISH_SECONDS
            mode.attempt.pay_for_hint()
        if answer.plan:
            note_help(mode.attempt)
            session.happened("hinted")
            _announce(session, history.position, answer.plan)
        _show(session, mode, answer)

    if session.jobs.awaited is None:
        session.wait_for(_("Looking for a good move…"), job())


def think_further(session: Session, mode: Playing) -> Job[None]:
    """The search goes on behind a guess, and says so if it learns anything."""
    coaching, positions = mode.game.coaching, mode.attempt.history.positions()
    yield from coaching.hinter.think_further(positions)
    if coaching.knowledge.verdict(positions[-1]) != "unknown":
        _show(session, mode, (yield from coaching.hinter.answer(positions)))
    mode.notes.guessing = False


def follow_plan(session: Session, mode: Playing) -> None:
    """After a move. The plan has been shown whole, so its next step is marked for nothing."""
    coaching, position = mode.game.coaching, mode.attempt.position
    rest = coaching.plan.rest(position) if coaching.plan else ()
    if coaching.plan is None or not rest or not mode.is_coached:
        coaching.plan = None
        return
    is_guess = coaching.plan.is_guess

    def offer() -> Offer:
        aim = as_sentence(aim_words(aim_of(position, rest)))
        return Offer(_guess_words(aim) if is_guess else aim)

    _mark(session, mode, rest, is_guess=is_guess)
    _announce(session, position, rest)
    session.offer(worded(offer))


def _first_step(session: Session, position: Position, plan: Line) -> Move:
    return gestures(position, plan)[0].whole if session.settings["carry"] else plan[0]


def _announce(session: Session, position: Position, plan: Line) -> None:
    session.say(_("Hint: {move}.", move=speech.move_name(position, _first_step(session, position, plan))))


def _show(session: Session, mode: Playing, answer: hinter.HintAnswer) -> None:
    if answer.kind == "lost":
        mode.attempt.spoil()
        offer_lost(session, mode)
        return
    if answer.plan:
        _mark(session, mode, answer.plan, is_guess=answer.kind == "guess")
    offer = worded(lambda: _offer(mode, answer))
    session.offer(offer._replace(buttons=offer.buttons + mode.notes.standing))


def _mark(session: Session, mode: Playing, plan: Line, *, is_guess: bool) -> None:
    coaching, position = mode.game.coaching, mode.attempt.position
    # The steps keep their numbers while they are followed.
    shown = coaching.plan if coaching.plan and coaching.plan.rest(position) == plan else ShownPlan(position, plan)
    coaching.plan = shown._replace(is_guess=is_guess) if len(shown.moves) > 1 else None
    step = _first_step(session, position, plan)
    mode.notes.marks, mode.notes.plan = [marked("hint", mode.attempt.history, step)], coaching.plan
    mode.attempt.show_hint(plan[0])
    # The game's own carry may take other moves than the plan's to the same table.
    mode.attempt.show_hint(*carry(position, step) or ())
    transitions.save(session, mode.game)


def _offer(mode: Playing, answer: hinter.HintAnswer) -> Offer:
    position = mode.attempt.position
    if not answer.plan:
        message = _("This looks tough. No win found yet, and no move in view seems to help.")
        return Offer(message, () if mode.notes.standing else (way_out_button(mode),), "guess")
    reason = reason_words(position, answer)
    if answer.kind == "proved":
        return Offer(_("That guess wins. {reason}", reason=reason) if answer.is_free else reason, (), "proved")
    if mode.game.coaching.knowledge.verdict(position) == "winnable":
        message = _("A win was found, but not by this free guess. {reason}", reason=reason)
        proved: Control = {
            **button("proved-hint", _("Show the winning move"), Hint(proved=True)),
            "detail": hint_price(),
        }
        return Offer(message, (proved,), "guess")
    goes_back = mode.attempt.history.at and not mode.notes.standing
    return Offer(_guess_words(reason), (way_out_button(mode),) if goes_back else (), "guess")


def _guess_words(reason: str) -> str:
    return _("No win found yet, so this is a free guess. {reason}", reason=reason)


@on(Playing, Nudge)
def nudge(session: Session, mode: Playing, _intent: Nudge) -> None:
    def job() -> Job[None]:
        position = mode.attempt.position
        yield from inspect(session, mode)
        if mode.offered and mode.notes.is_dead_end:
            session.offer(mode.offered)
            return
        note_help(mode.attempt)
        advice = yield from mode.game.coaching.hinter.soundness.advice(position)
        buttons = mode.offered.buttons if mode.offered and mode.offered.hint else mode.notes.standing
        session.offer(worded(lambda: Offer(nudge_words(position, advice)))._replace(buttons=buttons))

    if session.jobs.awaited is None:
        session.wait_for(_("Looking for an idea…"), job())
