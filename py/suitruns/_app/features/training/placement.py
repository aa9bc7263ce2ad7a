"""A few exercises, ever harder, that find the lesson to begin with. The first that is not solved unaided ends them."""

from suitruns._language import _
from suitruns._puzzles.course.lessons import RULES
from suitruns._puzzles.course.tables import exercise
from suitruns._store import Training

from ...actions.dispatch import dispatch
from ...parts.widgets import button
from ...protocol.base import Control
from ...protocol.training import NextPuzzle, OpenLesson
from ...state.modes.base import Context
from ...state.session import Session
from . import course, puzzles, record
from .lessons import CourseSeries
from .puzzle_mode import PuzzleTry

# Each stands for the lessons between two of `course.STARTS`.
_TRIALS = ("count-the-turns/1", "carry/2", "spare-card/2", "borrow-the-gap/2")


def _goes_on(tried: PuzzleTry) -> bool:
    return int(tried.subject) < tried.passed < len(_TRIALS)


class _Placement(CourseSeries):
    """Its subject is how many came before."""

    name = course.PLACEMENT

    def follow(self, session: Session, subject: str, last: PuzzleTry | None) -> None:
        if last and subject and not _goes_on(last):
            self.note(session, last, is_solved=False)
            dispatch(session, OpenLesson(lesson=course.STARTS[last.passed]))
        else:
            passed = last.passed if last and subject else 0
            puzzles.begin(session, PuzzleTry(exercise(_TRIALS[passed]), self, str(passed), session.now.today))

    def note(self, session: Session, tried: PuzzleTry, *, is_solved: bool) -> None:
        record.add(session.archive, Training(lessons={self.name: 1 + tried.passed}))

    def subtitle(self, context: Context, tried: PuzzleTry) -> str:
        return course.lesson_name(self.name)

    def notes(self, context: Context, tried: PuzzleTry) -> list[str]:
        return [_("Step {step} of {steps}.", step=int(tried.subject) + 1, steps=len(_TRIALS))]

    def outcome(self, context: Context, tried: PuzzleTry) -> list[str]:
        start = course.lesson_name(course.STARTS[tried.passed])
        return [] if _goes_on(tried) else [_("Your course begins with this lesson: {lesson}.", lesson=start)]

    def onwards(self, tried: PuzzleTry, *, is_over: bool) -> Control | None:
        if is_over:
            return super().onwards(tried, is_over=True)
        if tried.subject == "0" and not tried.is_missed:
            return button("learn", _("Learn to play"), OpenLesson(lesson=RULES))
        return button("skip", _("Teach me"), NextPuzzle(series=self.name, habit=tried.subject))


PLACEMENT = _Placement()
