"""The course's lessons and their exercises. See docs/course.md."""

from .lessons import CHAPTERS, LESSONS, RULES, Lesson, lesson_for
from .tables import EXERCISES, exercise, read_table

__all__ = ["CHAPTERS", "EXERCISES", "LESSONS", "RULES", "Lesson", "exercise", "lesson_for", "read_table"]
