"""Which puzzle comes next, and the one that a link names."""

from datetime import timedelta
from functools import reduce

from suitruns._engine.errors import InputError
from suitruns._language import _, translated
from suitruns._puzzles import daily_ids, disguised, entries, find_puzzle, puzzle_ids, shipped_puzzle

from ...actions.dispatch import dispatch
from ...protocol.training import NextPuzzle, OpenPuzzle, ShowTraining
from ...state.feature import on
from ...state.modes.base import Mode
from ...state.session import Session
from . import course, mistakes, puzzles, record
from .puzzle_mode import PuzzleTry

# Practice keeps off the puzzles of so many days to come, unless the others are this many levels worse.
_DAYS_SPARED, _COST_OF_SPOILING = 90, 2


@on(Mode, NextPuzzle)
def next_puzzle(session: Session, _mode: Mode, intent: NextPuzzle) -> None:
    """At the end of a series, today's work is shown again."""
    if tried := _next_of(session, intent.series, intent.habit):
        puzzles.begin(session, tried)
    else:
        dispatch(session, ShowTraining())


def _next_of(session: Session, series: str, habit: str) -> PuzzleTry | None:
    archive, today = session.archive, session.now.today
    if series == "daily" and (left := record.unsolved_on(archive, today)):
        return PuzzleTry(shipped_puzzle(left[0]), series, "", today)
    if series == "mistakes" and (due := mistakes.due(archive, today)):
        key, puzzle, tries = due[0]
        # Each disguise is put on over the last, so that two suits change places every time.
        return PuzzleTry(reduce(disguised, range(tries + 1), puzzle), series, key, today)
    if series == "lesson" and not course.is_done(archive, habit):
        level, game = course.steps_taken(archive, habit) + 1, course.CHAPTER_OF[habit].game
        return PuzzleTry(shipped_puzzle(_pick(session, habit, level, game)), series, habit, today)
    if series == "practice":
        return PuzzleTry(shipped_puzzle(_pick(session, habit, record.fitting_level(archive))), series, habit, today)
    return None


def _pick(session: Session, habit: str, level: int, game: str = "") -> str:
    """The nearest to that level and game, of those that have not been solved."""
    solved, every = record.training(session.archive).solved, course.puzzles_for(habit) if habit else puzzle_ids()
    soon = {each for ahead in range(_DAYS_SPARED) for each in daily_ids(session.now.today + timedelta(days=ahead))}

    def unfitness(puzzle_id: str) -> tuple[bool, int]:
        entry = entries()[puzzle_id]
        distance = abs(entry.level - level) + (entry.game != game) + _COST_OF_SPOILING * (puzzle_id in soon)
        return bool(habit) and entry.principle != habit, distance

    fresh = [each for each in every if each not in solved]
    return min(fresh, key=unfitness) if fresh else session.random.choice(every)


@on(Mode, OpenPuzzle)
def open_puzzle(session: Session, _mode: Mode, intent: OpenPuzzle) -> None:
    try:
        puzzle = find_puzzle(intent.puzzle)
    except InputError as error:
        session.notify(_("That link cannot be opened: {cause}.", cause=translated(error.args[0])))
        return
    today = session.now.today
    puzzles.begin(session, PuzzleTry(puzzle, "daily" if puzzle.id in daily_ids(today) else "link", "", today))
