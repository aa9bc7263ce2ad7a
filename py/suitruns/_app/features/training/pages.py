"""Today's work, and the list of lessons."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from suitruns._language import _, ngettext, translated
from suitruns._play.dates import day_name
from suitruns._puzzles import daily_ids, puzzle_fragment, shipped_puzzle
from suitruns._store import Archive

from ...parts.widgets import button, buttons, choice, dialog, heading, note, primary, text, usable_if
from ...protocol.base import Control, Intent
from ...protocol.dialogs import Block, DialogView
from ...protocol.training import NextPuzzle, OpenLesson, OpenPuzzle, ShowCourse, ShowTraining
from ...state.feature import panel
from ...state.modes.base import Mode
from ...state.session import Session
from . import course, mistakes, record


class _Part(NamedTuple):
    """Of today's work."""

    name: str
    label: str
    detail: str
    intent: Intent | None
    done: int
    left: int


def page(tab: str, *blocks: Block | None, foot: Iterable[Control] = ()) -> DialogView:
    tabs = ("today", _("Today"), ShowTraining()), ("course", _("Course"), ShowCourse())
    controls = (choice(*each, chosen=each[0] == tab) for each in tabs)
    shown = dialog(f"train-{tab}", _("Train"), buttons(*controls, label=_("Train"), style="tabs"), *blocks, foot=foot)
    return {**shown, "size": "tall"}


def row(name: str, label: str, detail: str, intent: Intent, *, is_done: bool = False) -> Control:
    return {**button(name, f"✓ {label}" if is_done else label, intent), "detail": detail}


@panel(Mode, ShowTraining)
def today(session: Session, _mode: Mode, _intent: ShowTraining) -> DialogView:
    archive, day = session.archive, session.now.today
    lesson, days = course.next_lesson(archive, day), archive.days_practised(day)
    puzzles = _puzzles(archive, day)
    work = [puzzles, _mistakes(archive, day)]
    if lesson:
        work.insert(0 if lesson == course.RULES else len(work), _lesson(archive, day, lesson))
    onwards = next((part.intent for part in work if part.left), None)
    start = _("Continue") if any(part.done for part in work) else _("Start")
    more = button("practice", _("More puzzles"), NextPuzzle(series="practice"))
    run = ngettext("You have practised {count} day in a row.", "You have practised {count} days in a row.", days)
    return page(
        "today",
        text(_("Today's training takes about five minutes.") if onwards else _("That is all for today. Well done!")),
        buttons(*map(_row_of, work), style="rows"),
        note(run) if days > 1 else None,
        None if puzzles.left else buttons(_share_button(archive, day, days)),
        foot=[primary(button("start", start, onwards)), more] if onwards else [primary(more)],
    )


def _row_of(part: _Part) -> Control:
    detail = part.detail or _("{done} of {all} done", done=part.done, all=part.done + part.left)
    control = row(part.name, part.label, detail, part.intent or ShowTraining(), is_done=part.done > 0 and not part.left)
    return usable_if(part.intent is not None, control)


def _puzzles(archive: Archive, day: date) -> _Part:
    three, left = daily_ids(day), len(record.unsolved_on(archive, day))
    intent = NextPuzzle(series="daily") if left else OpenPuzzle(puzzle=three[0])
    return _Part("daily-puzzles", _("Today's puzzles"), "", intent, len(three) - left, left)


def _mistakes(archive: Archive, day: date) -> _Part:
    done, left = mistakes.done_today(archive, day), len(mistakes.due(archive, day))
    detail = "" if done + left else _("None today. Mistakes from your games come back here as puzzles.")
    return _Part("mistakes", _("Your mistakes"), detail, NextPuzzle(series="mistakes") if left else None, done, left)


def _lesson(archive: Archive, day: date, lesson: str) -> _Part:
    is_done, name = record.was_done(archive, record.LESSON_DONE, day), course.lesson_name(lesson)
    detail = _("Next: {lesson}", lesson=name) if is_done else name
    return _Part("lesson", _("A lesson"), detail, OpenLesson(lesson=lesson), is_done, not is_done)


def _share_button(archive: Archive, day: date, days: int) -> Control:
    lines = [" · ".join(["Suit Runs", _("Today's puzzles"), day_name(day)]), record.squares(archive, day)]
    if days > 1:
        lines.append("🔥 " + ngettext("{count}-day streak", "{count}-day streak", days))
    fragment = puzzle_fragment(shipped_puzzle(daily_ids(day)[0]))
    return {
        "id": "share",
        "label": _("Share today's puzzles"),
        "share": {"text": "\n".join(lines), "fragment": fragment},
    }


@panel(Mode, ShowCourse)
def show_course(session: Session, _mode: Mode, _intent: ShowCourse) -> DialogView:
    archive = session.archive

    def lesson_row(lesson: str) -> Control:
        is_done = course.is_done(archive, lesson)
        standing = "" if is_done else course.lesson_standing(archive, lesson)
        return row(lesson, course.lesson_name(lesson), standing, OpenLesson(lesson=lesson), is_done=is_done)

    blocks: list[Block] = []
    for chapter in course.CHAPTERS:
        blocks += heading(translated(chapter.title)), buttons(*map(lesson_row, chapter.lessons), style="rows")
    return page("course", *blocks)
