"""Working out advice for a followed game."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from suitruns._fair import advise, visible
from suitruns._jobs import Job

from ...state.jobs import Wish
from ...state.session import Session
from .followed import enter
from .followed_mode import FollowedMode


def wishes(session: Session) -> Iterator[Wish]:
    mode = session.mode
    if isinstance(mode, FollowedMode) and mode.awaits_advice:
        yield Wish(("advise", mode), partial(_advise, session, mode))


def _advise(session: Session, mode: FollowedMode) -> Job[None]:
    moves, chance, _whole = yield from advise(visible(mode.attempt.position))
    advised = mode.followed._replace(is_advised=bool(moves), advice=moves, steps_made=0, chance=round(1000 * chance))
    session.happened("hinted")
    enter(session, replace(mode, followed=advised, is_stuck=not moves))
