"""The coach's work in the background."""

from collections.abc import Iterator
from functools import partial

from ..._play.allowance import Job
from ..jobs import Wish
from ..modes.own_game import Playing
from ..session import Session
from . import hints, lamp
from .finishing import Finishing, inspect
from .reviewing import Reviewing, analyse

_OPENING_SECONDS = 15


def pressing(session: Session) -> Iterator[Wish]:
    """Work whose result the player is looking at."""
    mode = session.mode
    if isinstance(mode, Reviewing) and not mode.analysed:
        yield Wish(("review", mode), partial(analyse, session, mode), shows_progress=True)
    if not isinstance(mode, Playing) or isinstance(mode, Finishing):
        return
    knowledge, start = mode.game.coaching.knowledge, mode.attempt.history.start
    if not mode.notes.inspected:
        yield Wish(("inspect", mode), partial(inspect, session, mode))
    if mode.attempt.origin.day and knowledge.verdict(start) == "unknown" and not knowledge.tried(start):
        yield Wish(("opening", mode.game), partial(_prove_opening, session, mode), resumes=True)
    if session.settings["lamp"]:
        verdict = lamp.lamp_verdict(mode)
        if verdict == "thinking" or (verdict == "lost" and mode.offered is None):
            yield Wish(("lamp", mode), partial(_light_lamp, session, mode))


def in_idle_time(session: Session) -> Iterator[Wish]:
    mode = session.mode
    if isinstance(mode, Playing):
        coaching = mode.game.coaching
        if coaching.polish.left > 0 and coaching.knowledge.line(mode.attempt.position):
            yield Wish(("polish", mode), partial(_polish, mode))


def _prove_opening(session: Session, mode: Playing) -> Job[None]:
    yield from mode.game.coaching.knowledge.judge([mode.attempt.history.start], session.allow(_OPENING_SECONDS))


def _light_lamp(session: Session, mode: Playing) -> Job[None]:
    verdict = yield from hints.judge(session, mode, lamp.LAMP_SECONDS)
    if verdict == "lost" and mode.offered is None:
        hints.offer_way_out(session, mode, verdict)


def _polish(mode: Playing) -> Job[None]:
    coaching, position = mode.game.coaching, mode.attempt.position
    knowledge = coaching.knowledge
    line = knowledge.line(position) or ()
    yield from coaching.polish.shorten(
        position, line, lambda short: knowledge.learn(position, short, coaching.hint_path)
    )
