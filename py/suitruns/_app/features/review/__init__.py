"""The review of a game."""

from collections.abc import Iterator
from functools import partial

from suitruns._language import _

from ...actions.studies import study
from ...parts.widgets import button
from ...protocol.coach import Review
from ...state.feature import Feature, MenuRow, answers_in
from ...state.jobs import Urgency, Wish
from ...state.open_game import OpenGame
from ...state.session import Session
from . import lines, moments, tries
from .review_mode import ReviewMode


def _wishes(session: Session) -> Iterator[Wish]:
    mode, own = session.mode, session.own_table
    if isinstance(mode, ReviewMode) and mode.review.stage != "complete":
        yield Wish(("review", mode), partial(moments.fill_in, session, mode), shows_progress=True)
    if own and own.attempt.facts.finished and own.attempt.facts.at and own.attempt.facts.findings is None:
        # The result has the accuracy and the lesson, and the review then opens at once.
        yield Wish(("judge", own.game), partial(study, session, own.game, whole=False), urgency=Urgency.THIS_GAME)
    yield from tries.wishes(session)


def _menu_rows(session: Session) -> Iterator[MenuRow]:
    mode = session.own_table
    yield from (MenuRow("coach", back) for back in moments.back_to_review(session))
    if mode and mode.attempt.facts.finished:
        yield MenuRow("coach", button("review", _("Review this game"), Review()))
    elif mode and (latest := next((result for result in session.archive.history() if result.moves), None)):
        yield MenuRow("coach", button("review", _("Review your last game"), Review(uid=latest.uid)))


def _after_move(session: Session, game: OpenGame) -> None:
    tries.weigh_try(session)
    moments.keep_offering_review(session, game)


FEATURE = Feature(answers_in(moments, lines, tries), _wishes, _menu_rows, after_move=_after_move)
