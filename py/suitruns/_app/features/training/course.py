"""The course: its lessons in order, and how far the player has come."""

from datetime import date
from typing import NamedTuple

from suitruns._coach.judge.principles import scorpion, spider
from suitruns._coach.review.words import habit_name
from suitruns._language import _, phrase
from suitruns._puzzles import puzzle_ids
from suitruns._store import Archive, Training

from . import record

RULES = "rules"
# A lesson's steps are its puzzles, or the three moves that show the rules.
STEPS = 3


class Chapter(NamedTuple):
    title: str
    # Its puzzles come from this game where they can.
    game: str
    lessons: tuple[str, ...]


_FIRST = ("keep-to-suit", "higher-card-first", "count-the-turns", "turn-before-dealing", "finish-the-run")
_GAPS = ("empty-a-column", "keep-the-gap", "make-the-gap-pay", "borrow-the-gap")
_LATER = tuple(habit for habit in spider.PRINCIPLES if habit not in _FIRST + _GAPS)
CHAPTERS = (
    Chapter(phrase("First steps"), "spider-2", (RULES, *_FIRST)),
    Chapter(phrase("Empty columns"), "spider-2", _GAPS),
    Chapter(phrase("On to four suits"), "spider-4", _LATER),
    Chapter(phrase("Scorpion and its family"), "scorpion", tuple(scorpion.PRINCIPLES)),
)
CHAPTER_OF = {lesson: chapter for chapter in CHAPTERS for lesson in chapter.lessons}


def lesson_name(lesson: str) -> str:
    return _("The rules") if lesson == RULES else habit_name(lesson)


def steps_taken(archive: Archive, lesson: str) -> int:
    return record.training(archive).lessons.get(lesson, 0)


def is_done(archive: Archive, lesson: str) -> bool:
    return steps_taken(archive, lesson) >= STEPS


def note_steps(archive: Archive, lesson: str, steps: int, today: date) -> None:
    if steps >= STEPS and not is_done(archive, lesson):
        record.mark_done(archive, record.LESSON_DONE, today)
    record.add(archive, Training(lessons={lesson: steps}))


def next_lesson(archive: Archive, today: date) -> str | None:
    """Whoever has won a game knows the rules."""
    knows_rules = any(archive.statistics(mode, today).won for mode in archive.modes_played())
    left = (lesson for lesson in CHAPTER_OF if not is_done(archive, lesson))
    return next((lesson for lesson in left if not (lesson == RULES and knows_rules)), None)


def puzzles_for(habit: str) -> list[str]:
    """Few mistakes against some habits can be counted, and those borrow the puzzles of their chapter."""
    own = puzzle_ids(principle=habit)
    lessons = CHAPTER_OF[habit].lessons
    return own if len(own) >= STEPS else [each for lesson in lessons for each in puzzle_ids(principle=lesson)]


def lesson_standing(archive: Archive, lesson: str) -> str:
    if is_done(archive, lesson):
        return _("Lesson finished")
    steps = steps_taken(archive, lesson)
    return _("{done} of {all} done", done=steps, all=STEPS) if steps else ""
