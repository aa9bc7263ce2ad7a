"""The coach's work in the background."""

from collections.abc import Iterator
from functools import partial

from suitruns._coach.judge.stretch import stretch_from
from suitruns._jobs import Job
from suitruns._play.origin import Daily

from ...screen import lamp
from ...state.jobs import Urgency, Wish
from ...state.modes.own_game import Playing
from ...state.open_game import has_coach
from ...state.session import Session
from .hints import think_further
from .offers import inspect, offer_lost
from .stop import praise, so_far, think_ahead

_OPENING_SECONDS = 15


def wishes(session: Session) -> Iterator[Wish]:
    mode = session.playing
    if not (mode and mode.is_coached):
        return
    coaching, positions = mode.game.coaching, mode.attempt.history.positions()
    knowledge = coaching.knowledge
    if not mode.notes.inspected:
        yield Wish(("inspect", mode), partial(inspect, session, mode))
    if mode.notes.passed:
        yield Wish(("praise", mode), partial(praise, session, mode))
    if has_coach(session.settings, mode.attempt.facts):
        stretch = stretch_from(so_far(mode.attempt)[1])
        yield Wish(("best-plan", stretch), stretch.prepare)
        yield Wish(("ahead", mode, mode.held), partial(think_ahead, mode))
    if mode.notes.guessing:
        yield Wish(("guess", mode), partial(think_further, session, mode))
    if isinstance(mode.attempt.origin, Daily) and knowledge.verdict(positions[0]) == "unknown":
        prove = partial(knowledge.judge, positions[:1], knowledge.allow(_OPENING_SECONDS), _OPENING_SECONDS)
        yield Wish(("opening", mode.game), prove)
    if session.settings["lamp"]:
        verdict = lamp.lamp_verdict(mode)
        if verdict == "thinking" or (verdict == "lost" and not mode.notes.is_dead_end):
            yield Wish(("lamp", mode), partial(_light_lamp, session, mode))
    if coaching.lookout.is_behind(positions):
        yield Wish(("keep-up", mode), partial(coaching.lookout.keep_up, positions), urgency=Urgency.THIS_GAME)
    if coaching.polish.left > 0 and knowledge.line(positions[-1]):
        polish = partial(knowledge.shorten, positions[-1], coaching.polish)
        yield Wish(("polish", mode), polish, urgency=Urgency.THIS_GAME)


def _light_lamp(session: Session, mode: Playing) -> Job[None]:
    coaching, history = mode.game.coaching, mode.attempt.history
    coaching.learn_from_undone_moves(history)
    seconds = lamp.LAMP_SECONDS
    verdict = yield from coaching.knowledge.judge(history.positions(), session.allow(seconds), until=seconds)
    if verdict == "lost" and not mode.notes.is_dead_end:
        offer_lost(session, mode)
