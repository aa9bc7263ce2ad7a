"""Training: puzzles, the player's own mistakes, and the course."""

from collections.abc import Iterator

from suitruns._language import _

from ...parts.widgets import button, with_icon
from ...protocol.training import ShowTraining
from ...state.feature import Feature, MenuRow, answers_in
from ...state.jobs import Wish
from ...state.session import Session
from . import bookmarks, lessons, mistakes, pages, puzzles, series
from .day_items import day_items


def _wishes(session: Session) -> Iterator[Wish]:
    yield from puzzles.wishes(session)
    yield from mistakes.wishes(session)


def _after_move(session: Session, _game: object) -> None:
    puzzles.after_move(session)
    lessons.after_move(session)


FEATURE = Feature(
    answers_in(bookmarks, lessons, pages, series, puzzles),
    _wishes,
    lambda _session: [MenuRow("today", with_icon(button("train", _("Train"), ShowTraining()), "target"))],
    _after_move,
    bookmarks.keep_place,
    day_items=day_items,
)
