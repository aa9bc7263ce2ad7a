"""The series of puzzles, the day's three among them, and the puzzle that a link names."""

from datetime import timedelta

from suitruns._engine.errors import InputError
from suitruns._language import _, translated
from suitruns._puzzles.catalogue import daily_ids, shipped_puzzle
from suitruns._puzzles.codes import find_puzzle

from ...actions.dispatch import dispatch
from ...protocol.records import ShowToday
from ...protocol.training import NextPuzzle, OpenPuzzle
from ...state.feature import on
from ...state.modes.base import Context, Mode
from ...state.session import Session
from . import puzzles, record
from .lessons import LESSON
from .mistakes import GAME_MISTAKES, MISTAKES
from .placement import PLACEMENT
from .practice import LADDER, PRACTICE
from .puzzle_mode import PuzzleMode, PuzzleTry, Series


class _Daily(Series):
    """Its subject is their date, so that three begun before midnight go on as that day's; or nothing, for today."""

    name = "daily"
    outlasts_puzzle = True

    def follow(self, session: Session, subject: str, last: PuzzleTry | None) -> None:
        yesterday = session.now.today - timedelta(days=1)
        day = yesterday if subject == str(yesterday) else session.now.today
        three, left = daily_ids(day), record.unsolved_on(session.archive, day)
        skipped = three.index(last.puzzle.id) if last and last.puzzle.id in three else -1
        others = [each for each in (*three[skipped + 1 :], *three[: max(skipped, 0)]) if each in left]
        if others:
            puzzles.begin(session, PuzzleTry(shipped_puzzle(others[0]), self, str(day), day))
        else:
            dispatch(session, ShowToday())

    def subtitle(self, context: Context, tried: PuzzleTry) -> str:
        three = daily_ids(tried.day)
        if tried.puzzle.id not in three:
            return super().subtitle(context, tried)
        step, steps = three.index(tried.puzzle.id) + 1, len(three)
        if tried.day == context.now.today:
            return _("Today's puzzle {step} of {steps}", step=step, steps=steps)
        return _("Yesterday's puzzle {step} of {steps}", step=step, steps=steps)


DAILY = _Daily()
SERIES = {series.name: series for series in (DAILY, PRACTICE, LADDER, MISTAKES, GAME_MISTAKES, LESSON, PLACEMENT)}


@on(Mode, NextPuzzle)
def next_puzzle(session: Session, mode: Mode, intent: NextPuzzle) -> None:
    series = SERIES[intent.series]
    last = mode.tried if isinstance(mode, PuzzleMode) and mode.tried.series is series else None
    series.follow(session, intent.habit, last)


@on(Mode, OpenPuzzle)
def open_puzzle(session: Session, _mode: Mode, intent: OpenPuzzle) -> None:
    try:
        puzzle = find_puzzle(intent.puzzle)
    except InputError as error:
        session.notify(_("That link cannot be opened: {cause}.", cause=translated(error.args[0])))
        return
    today = session.now.today
    series, subject = (DAILY, str(today)) if puzzle.id in daily_ids(today) else (PRACTICE, "")
    puzzles.begin(session, PuzzleTry(puzzle, series, subject, today))
