"""Training's rows in Today."""

from collections.abc import Iterator
from datetime import date, timedelta

from suitruns._language import _, ngettext
from suitruns._puzzles.catalogue import daily_ids
from suitruns._store import Archive

from ...parts.widgets import button, usable_if, with_detail
from ...protocol.training import NextPuzzle, OpenLesson, OpenPuzzle
from ...state.feature import DayItem
from ...state.session import Session
from . import course, mistakes, record


def day_items(session: Session) -> Iterator[DayItem]:
    archive, today, yesterday = session.archive, session.now.today, session.now.today - timedelta(days=1)
    if record.training(archive).began_puzzles(yesterday) and record.unsolved_on(archive, yesterday):
        yield _puzzles(archive, yesterday, "late-puzzles", _("Yesterday's puzzles"))
    yield _puzzles(archive, today, "daily-puzzles", _("Today's puzzles"))
    yield _mistakes(session)
    if lesson := course.next_lesson(archive):
        is_done, name = record.was_done(archive, record.LESSON_DONE, today), course.lesson_name(lesson)
        detail = _("Next: {lesson}", lesson=name) if is_done else name
        control = with_detail(button("lesson", _("A lesson"), OpenLesson(lesson=lesson)), detail)
        yield DayItem(control, is_done, not is_done, 40)


def _puzzles(archive: Archive, day: date, name: str, label: str) -> DayItem:
    three, left = daily_ids(day), len(record.unsolved_on(archive, day))
    intent = NextPuzzle(series="daily", habit=str(day)) if left else OpenPuzzle(puzzle=three[0])
    done, squares = len(three) - left, record.squares(archive, day)
    control = with_detail(button(name, label, intent), _steps(done, left) if left else squares)
    return DayItem(control, done, left, 20, "" if left else f"{_('Puzzles')} {squares}")


def _mistakes(session: Session) -> DayItem:
    archive, today = session.archive, session.now.today
    done, left = mistakes.done_today(archive, today), len(mistakes.due(archive, today))
    if left:
        detail = _steps(done, left)
    elif (days := mistakes.days_to_next(archive, today)) == 1:
        detail = _("The next is due tomorrow.")
    elif next(archive.unstudied(), None) or any(mistakes.wishes(session)):
        detail = _("Your latest games are still to be studied.")
    elif days:
        detail = ngettext("The next is due in {count} day.", "The next is due in {count} days.", days)
    else:
        detail = _("None today. Mistakes from your games come back here as puzzles.")
    control = with_detail(button("mistakes", _("Your mistakes"), NextPuzzle(series="mistakes")), detail)
    return DayItem(usable_if(left > 0, control), done, left, 30)


def _steps(done: int, left: int) -> str:
    return _("{done} of {all} done", done=done, all=done + left)
