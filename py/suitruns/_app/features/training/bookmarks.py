"""Keeping the player's place in a puzzle through a reload."""

from contextlib import suppress

from suitruns._engine.errors import InputError
from suitruns._engine.notation import format_moves, parse_moves
from suitruns._store import BOOKMARK, Bookmark

from ...protocol.training import ReturnToPuzzle
from ...state.feature import on
from ...state.modes.base import Mode
from ...state.session import Session
from . import puzzles
from .practice import PRACTICE
from .puzzle_mode import PuzzleMode, PuzzleTry
from .series import SERIES


class _Written:
    """By this tab, which leaves another's bookmark alone."""

    bookmark: Bookmark | None = None


def keep_place(session: Session) -> None:
    written, bookmark = session.kept(_Written), _bookmark_of(session.mode)
    if bookmark and bookmark != written.bookmark:
        session.archive.records.put(BOOKMARK, bookmark)
    elif written.bookmark and not bookmark:
        session.archive.records.remove(BOOKMARK)
    written.bookmark = bookmark


def _bookmark_of(mode: Mode) -> Bookmark | None:
    if not isinstance(mode, PuzzleMode) or (mode.is_over and not mode.tried.series.outlasts_puzzle):
        return None
    tab, tried = mode.own_game.attempt.uid if mode.own_game else "", mode.tried
    moves, series = format_moves(mode.attempt.history.played), tried.series.name
    return Bookmark(tab, tried.day, tried.puzzle.id, series, tried.subject, moves, tried.is_missed, tried.is_solved)


@on(Mode, ReturnToPuzzle)
def return_to_puzzle(session: Session, _mode: Mode, intent: ReturnToPuzzle) -> None:
    """Yesterday's too, since midnight may have come between."""
    mark = session.archive.records.get(BOOKMARK)
    if mark and mark.tab == intent.tab and 0 <= (session.now.today - mark.day).days <= 1:
        # A bookmark that cannot be followed costs only the place.
        with suppress(InputError):
            series = SERIES.get(mark.series, PRACTICE)
            tried = PuzzleTry(series.find(mark.puzzle), series, mark.subject, mark.day, mark.is_missed, mark.is_solved)
            puzzles.begin(session, tried, parse_moves(mark.moves))
