"""The review of a game."""

from collections.abc import Iterator

from suitruns._language import _

from ...parts.widgets import button
from ...protocol.coach import Review
from ...state.feature import Feature, MenuRow, answers_in
from ...state.open_game import OpenGame
from ...state.session import Session
from . import lines, moments, tries, wishes


def _menu_rows(session: Session) -> Iterator[MenuRow]:
    mode = session.own_table
    yield from (MenuRow("coach", back) for back in moments.back_to_review(session))
    if mode and mode.attempt.facts.finished:
        yield MenuRow("coach", button("review", _("Review this game"), Review()), rank=1)
    elif mode and (latest := next((result for result in session.archive.history() if result.moves), None)):
        yield MenuRow("coach", button("review", _("Review your last game"), Review(uid=latest.uid)), rank=1)


def _after_move(session: Session, game: OpenGame) -> None:
    tries.weigh_try(session)
    moments.keep_offering_review(session, game)


FEATURE = Feature(answers_in(moments, lines, tries), wishes.wishes, _menu_rows, _after_move, wishes.finish_judging)
