"""The review of a finished game."""

from collections.abc import Iterator
from functools import partial

from suitruns._language import _

from ...parts.widgets import button
from ...protocol.coach import Review
from ...state.feature import Feature, MenuRow, answers_in
from ...state.jobs import Wish
from ...state.session import Session
from . import reviewing
from .modes import Reviewing


def _wishes(session: Session) -> Iterator[Wish]:
    mode = session.mode
    if isinstance(mode, Reviewing) and mode.review.stage != "complete":
        yield Wish(("review", mode), partial(reviewing.study, session, mode), shows_progress=True, resumes=True)


def _menu_rows(session: Session) -> Iterator[MenuRow]:
    mode = session.own_table
    if mode and mode.attempt.facts.finished:
        yield MenuRow("coach", button("review", _("Review this game"), Review()))
    elif mode and (finished := session.archive.finished()):
        yield MenuRow("coach", button("review", _("Review your last game"), Review(uid=finished[0].uid)))


FEATURE = Feature(answers_in(reviewing), _wishes, _menu_rows)
