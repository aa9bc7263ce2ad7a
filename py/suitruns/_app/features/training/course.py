"""How far the player has come in the course, and its list of lessons."""

from datetime import date

from suitruns._engine.games import GAMES
from suitruns._language import _, translated
from suitruns._puzzles.course.lessons import CHAPTERS, LESSONS
from suitruns._puzzles.course.tables import EXERCISES
from suitruns._store import Archive, Training

from ...parts.widgets import button, buttons, heading, with_detail
from ...protocol.base import Control
from ...protocol.dialogs import Block
from ...protocol.training import OpenLesson
from . import record

# It is stored among the lessons, with a step for having begun and one for each exercise that was passed.
PLACEMENT = "placement"
# The lesson to begin with, after each count of those.
STARTS = ("keep-to-suit", "empty-a-column", "carry-with-two", "swap-tails", "make-the-gap-pay")


def lesson_name(lesson: str) -> str:
    return _("Find your level") if lesson == PLACEMENT else translated(LESSONS[lesson].name)


def steps_taken(archive: Archive, lesson: str) -> int:
    """Those in an earlier release's lesson count for the one that has taken its place."""
    steps = record.training(archive).lessons
    return max(steps.get(name, 0) for name in (lesson, *LESSONS[lesson].principles))


def is_done(archive: Archive, lesson: str) -> bool:
    return steps_taken(archive, lesson) >= EXERCISES


def note_steps(archive: Archive, lesson: str, steps: int, today: date) -> None:
    if steps >= EXERCISES and not is_done(archive, lesson):
        record.mark_done(archive, record.LESSON_DONE, today)
    record.add(archive, Training(lessons={lesson: steps}))


def next_lesson(archive: Archive) -> str | None:
    """Never the rules, which are for those who ask; and a lesson in Scorpion only for those who play its family."""
    steps = record.training(archive).lessons
    if not steps:
        return PLACEMENT
    start = STARTS[max(1, min(steps.get(PLACEMENT, 1), len(STARTS))) - 1]
    families = {"spider", *(GAMES[mode].family for mode in archive.modes_played() if mode in GAMES)}
    ahead = list(LESSONS)[list(LESSONS).index(start) :]
    left = (lesson for lesson in ahead if GAMES[LESSONS[lesson].game].family in families)
    return next((lesson for lesson in left if not is_done(archive, lesson)), None)


def blocks(archive: Archive) -> list[Block]:
    coming = next_lesson(archive)

    def row(lesson: str) -> Control:
        steps, name = steps_taken(archive, lesson) if lesson in LESSONS else 0, lesson_name(lesson)
        control = button(lesson, f"✓ {name}" if steps >= EXERCISES else name, OpenLesson(lesson=lesson))
        if 0 < steps < EXERCISES:
            return with_detail(control, _("{done} of {all} done", done=steps, all=EXERCISES))
        return with_detail(control, _("Next") if lesson == coming else "")

    shown = [heading(_("Course")), buttons(row(PLACEMENT), style="rows")]
    for title, lessons in CHAPTERS.items():
        shown += heading(translated(title)), buttons(*(row(lesson.id) for lesson in lessons), style="rows")
    return shown
