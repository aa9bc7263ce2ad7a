"""The coach beside the player: judging a stretch before its card shows, and what can be done at a stop."""

from collections.abc import Callable
from dataclasses import replace
from itertools import starmap

from suitruns._coach.hints.rivals import tempting_moves
from suitruns._coach.judge.lines import shows_cards
from suitruns._coach.judge.stretch import ends_stretch, is_stop, stretch_from
from suitruns._coach.judge.words import headline, idea_words
from suitruns._engine.position import Line, Position
from suitruns._engine.rules import legal_moves, replay
from suitruns._jobs import Job
from suitruns._language import _, phrase
from suitruns._play.attempt import Attempt
from suitruns._play.findings import Coached, Mistake

from ...actions import assistance, movement, playback, transitions
from ...actions.dispatch import dispatch
from ...protocol import intents
from ...protocol.base import Intent
from ...protocol.coach import LetItStand, TryStretchAgain, WatchPlan
from ...state.feature import on
from ...state.modes.base import Offer, worded
from ...state.modes.own_game import OwnGame, Playing, mode_of
from ...state.open_game import has_coach
from ...state.session import Session
from .stop_mode import BlindComparison, Stop, blind_history, retry_buttons


def so_far(attempt: Attempt) -> tuple[int, Position, Line]:
    """The stretch in progress: where it began, and its moves. As in the review, a hinted move stands alone."""
    positions, moves, at = attempt.history.positions(), attempt.history.played, attempt.history.at
    while at and not any(test(positions[at - 1], moves[at - 1]) for test in (ends_stretch, attempt.was_hinted)):
        at -= 1
    while at < len(moves) and at in attempt.history.carried:
        at += 1
    return at, positions[at], moves[at:]


def holds_back(session: Session, moves: Line, make: Callable[[], None]) -> bool:
    mode = session.playing
    if not (mode and mode.is_coached and has_coach(session.settings, mode.attempt.facts)):
        return False
    attempt = mode.attempt
    steps = list(zip(replay(attempt.position, moves), moves, strict=False))
    # Where many stretches are redone at once, the player has seen their cards.
    is_one_stretch = any(starmap(ends_stretch, steps)) and not any(starmap(shows_cards, steps[:-1]))
    if not is_one_stretch or attempt.was_hinted(*steps[-1]):
        return False
    stop = Stop(mode.game, moves, make)
    job = _judge(session, stop)
    # The verdict is mostly known already, and then the job ends without a pause.
    if next(job, None) is not None:
        transitions.enter(session, stop)
        session.wait_for(_("The coach is looking…"), job)
    return True


def _judge(session: Session, stop: Stop) -> Job[None]:
    at, start, made = so_far(stop.attempt)
    stretch, line = stretch_from(start), made + stop.moves
    size = (yield from stretch.judge(line)).size
    is_retry = earlier_stop(stop.attempt) is not None
    _note(stop.attempt, at, alone=size is None)
    if not is_stop(size, session.settings["coach_level"]):
        stop.make()
        if (after := session.playing) and size is None and is_retry:
            session.offer(worded(lambda: Offer(_("Yes, that is a good plan."))))
        elif after:
            after.notes.passed = stretch, line
        return
    stopped = replace(stop, mistake=(yield from _blame(session, stop, stop.moves)))
    transitions.enter(session, stopped)
    session.happened("hinted")
    offer = stopped.offer(session)
    session.say(" ".join([offer.message, *offer.lines]))
    session.focus("stretch-again")


def _blame(session: Session, mode: OwnGame, held: Line = ()) -> Job[Mistake]:
    at, start, made = so_far(mode.attempt)
    # Having to wait for the reason tells the player as much as the stop will.
    assistance.helped(mode.game)
    transitions.save(session, mode.game)
    mistake = yield from stretch_from(start).mistake(made + held, at, from_start=True)
    _note(mode.attempt, at, alone=False, stop=mistake)
    transitions.save(session, mode.game)
    return mistake


def stop_when_stuck(session: Session, mode: Playing) -> Job[None]:
    """No card will end this stretch, so it is judged as it stands."""
    _at, start, made = so_far(mode.attempt)
    is_judged = made and has_coach(session.settings, mode.attempt.facts)
    if is_judged and is_stop((yield from stretch_from(start).judge(made)).size, session.settings["coach_level"]):
        yield from _blame(session, mode)


def _note(attempt: Attempt, at: int, *, alone: bool, stop: Mistake | None = None) -> None:
    attempt.set_coached((attempt.facts.coached or Coached()).after(at, alone=alone, stop=stop))


def note_help(attempt: Attempt) -> None:
    """After a hint or a nudge, the stretch is not one that the player got right alone."""
    if attempt.facts.coached:
        _note(attempt, so_far(attempt)[0], alone=False)


def earlier_stop(attempt: Attempt) -> Mistake | None:
    coached = attempt.facts.coached
    return coached.stop_at(so_far(attempt)[0]) if coached and coached.stops else None


def think_ahead(mode: Playing) -> Job[None]:
    """Judge each move that would end the stretch: first those of the cards in hand, then the most tempting."""
    _at, start, made = so_far(mode.attempt)
    position, stretch = mode.attempt.position, stretch_from(start)
    moves = dict.fromkeys([*tempting_moves(position), *legal_moves(position)])
    for move in sorted(moves, key=lambda move: (move.source, move.size) != mode.held):
        if ends_stretch(position, move):
            yield from stretch.judge((*made, move))


def praise(session: Session, mode: Playing) -> Job[None]:
    if mode.notes.passed and (yield from mode.notes.passed[0].find(mode.notes.passed[1])) and not mode.offered:
        session.offer(worded(lambda: Offer(_("Well found! The obvious move gains less."))))
    mode.notes.passed = None


def remind(session: Session, mode: Playing) -> None:
    """In a stretch that was stopped, however the player came back to it."""
    if not mode.offered and has_coach(session.settings, mode.attempt.facts) and (stop := earlier_stop(mode.attempt)):
        mode.offered = worded(lambda: _reminder(mode, stop))


def _reminder(mode: OwnGame, mistake: Mistake) -> Offer:
    again, idea, show = retry_buttons()
    made = mode.attempt.history.at - mistake.at
    back = [again] if made else []
    if mode.game.coaching.idea_at == mistake.at:
        return Offer(" ".join(idea_words(mistake, made)), (*back, show))
    return Offer(headline(mistake, made), (*back, idea, show))


@on(OwnGame, TryStretchAgain)
def try_again(session: Session, mode: OwnGame, intent: TryStretchAgain) -> None:
    if mode.state == "playing" and (mistake := earlier_stop(mode.attempt)):
        if intent.with_idea:
            mode.game.coaching.idea_at = mistake.at
        movement.rewind(session, mode.game, mistake.at)
        session.say(_reminder(mode, mistake).message)
        session.focus(None)


@on(OwnGame, WatchPlan)
def watch(session: Session, mode: OwnGame, _intent: WatchPlan) -> None:
    if mistake := mode.mistake if isinstance(mode, Stop) else earlier_stop(mode.attempt):
        both = BlindComparison(
            mode.game,
            underneath=mode,
            history=blind_history(mode.attempt.history),
            name=phrase("Coach"),
            first=mistake.at,
            lines=(mistake.played_line, mistake.better_line),
            gain=mistake.gain.kind,
            made=so_far(mode.attempt)[2] + mode.moves if isinstance(mode, Stop) else (),
            back=phrase("Back to your game"),
        )
        both.start(better=True)
        playback.watch(session, both)


@on(Stop, LetItStand)
def let_it_stand(session: Session, mode: Stop, _intent: LetItStand) -> None:
    session.focus(None)
    mode.make()


@on(Stop, intents.Undo, intents.Cancel, intents.Pause, intents.End)
def withdraw(session: Session, mode: Stop, intent: Intent) -> None:
    """Only the move that is held back."""
    transitions.enter(session, mode_of(mode.game))
    session.focus(None)
    if isinstance(intent, intents.Pause | intents.End):
        dispatch(session, intent)
    else:
        session.say(_("Put back."))
