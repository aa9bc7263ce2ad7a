"""Keeping the player's place in a puzzle through a reload."""

from contextlib import suppress
from dataclasses import dataclass

from suitruns._engine.errors import InputError
from suitruns._engine.notation import format_moves, parse_moves
from suitruns._puzzles import find_puzzle
from suitruns._store import BOOKMARK, Bookmark

from ...protocol.training import ReturnToPuzzle
from ...state.feature import on
from ...state.modes.base import Mode
from ...state.session import Session
from . import puzzles
from .puzzle_mode import PuzzleMode, PuzzleTry


@dataclass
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
    if not isinstance(mode, PuzzleMode) or mode.is_over:
        return None
    tab, tried = mode.own_game.attempt.uid if mode.own_game else "", mode.tried
    moves = format_moves(mode.attempt.history.played)
    return Bookmark(tab, tried.day, tried.puzzle.id, tried.series, tried.subject, moves, tried.is_missed)


@on(Mode, ReturnToPuzzle)
def return_to_puzzle(session: Session, _mode: Mode, intent: ReturnToPuzzle) -> None:
    mark = session.archive.records.get(BOOKMARK)
    if mark and (mark.tab, mark.day) == (intent.tab, session.now.today):
        # A bookmark that cannot be followed costs only the place.
        with suppress(InputError):
            tried = PuzzleTry(find_puzzle(mark.puzzle), mark.series, mark.subject, mark.day, mark.is_missed)
            puzzles.begin(session, tried, parse_moves(mark.moves))
