"""Taking a lesson: its example, and then its exercises."""

from suitruns._language import _, translated
from suitruns._puzzles.course.lessons import LESSONS, RULES, lesson_for
from suitruns._puzzles.course.tables import EXERCISES, exercise, read_table
from suitruns._puzzles.puzzle import Puzzle

from ...actions import movement, overlays
from ...actions.dispatch import dispatch
from ...parts.widgets import button
from ...protocol.base import Control
from ...protocol.coach import Hint
from ...protocol.records import ShowToday
from ...protocol.training import NextPuzzle, OpenLesson, ShowTraining
from ...state.feature import on
from ...state.modes.base import Context, Mode
from ...state.session import Session
from . import course, puzzles
from .exercises import applaud, game_of, lay_out, underneath
from .lesson_mode import LessonMode
from .puzzle_mode import PuzzleTry, Series


@on(Mode, OpenLesson)
def open_lesson(session: Session, _mode: Mode, intent: OpenLesson) -> None:
    if lesson := lesson_for(intent.lesson):
        game = game_of(session, read_table(lesson.game, lesson.table))
        lay_out(session, LessonMode(game, underneath=underneath(session), lesson=lesson))
    else:
        dispatch(session, NextPuzzle(series=course.PLACEMENT) if intent.lesson == course.PLACEMENT else ShowTraining())


@on(LessonMode, Hint)
def move_for_me(session: Session, mode: LessonMode, _intent: Hint) -> None:
    if mode.upcoming:
        movement.make_move(session, mode.game, mode.upcoming)


def after_move(session: Session) -> None:
    mode = session.mode
    if not isinstance(mode, LessonMode):
        return
    if mode.has_strayed:
        # Nothing is heard or seen of what that move did.
        session.outbox.say, session.outbox.events = "", []
        session.refuse(_("In this example, follow the arrow"))
        movement.rewind(session, mode.game, mode.attempt.history.at - 1)
    elif mode.upcoming:
        overlays.announce(session)
    else:
        if mode.lesson.id == RULES:
            course.note_steps(session.archive, RULES, EXERCISES, session.now.today)
        applaud(session)


def _number(tried: PuzzleTry) -> int:
    return int(tried.puzzle.id.partition("/")[2])


class CourseSeries(Series):
    """Its subject is the lesson."""

    name = "course"
    is_shared = is_recorded = False
    outlasts_puzzle = True

    def follow(self, session: Session, subject: str, last: PuzzleTry | None) -> None:
        """After the example, a finished lesson begins again, and any other goes on where it was left."""
        taken = course.steps_taken(session.archive, subject)
        done = _number(last) if last else 0 if taken >= EXERCISES else taken
        if done < EXERCISES:
            puzzles.begin(session, PuzzleTry(exercise(f"{subject}/{done + 1}"), self, subject, session.now.today))
        else:
            dispatch(session, ShowToday())

    def find(self, puzzle_id: str) -> Puzzle:
        return exercise(puzzle_id)

    def note(self, session: Session, tried: PuzzleTry, *, is_solved: bool) -> None:
        if is_solved:
            course.note_steps(session.archive, tried.subject, _number(tried), session.now.today)

    def subtitle(self, context: Context, tried: PuzzleTry) -> str:
        return course.lesson_name(tried.subject)

    def notes(self, context: Context, tried: PuzzleTry) -> list[str]:
        if tried.has_idea:
            return [translated(LESSONS[tried.subject].idea)]
        return [_("This one is from a real game.")] if _number(tried) == EXERCISES else []

    def outcome(self, context: Context, tried: PuzzleTry) -> list[str]:
        if _number(tried) == EXERCISES:
            return [_("Lesson finished. Look for this in your next game.")]
        return [_("{done} of {all} done", done=_number(tried), all=EXERCISES)]

    def onwards(self, tried: PuzzleTry, *, is_over: bool) -> Control | None:
        example = button("example", _("Example"), OpenLesson(lesson=tried.subject))
        return super().onwards(tried, is_over=True) if is_over else example


LESSON = CourseSeries()
