"""The Train sheet: practice, the ladder, recent puzzles, and the course."""

from collections.abc import Iterator

from suitruns._language import _, number, translated
from suitruns._puzzles.catalogue import shipped_puzzle
from suitruns._puzzles.words import goal_words
from suitruns._store import Practice, Training

from ...parts.widgets import button, buttons, choice, dialog, heading, with_detail
from ...protocol.base import Control
from ...protocol.dialogs import DialogView
from ...protocol.training import NextPuzzle, OpenPuzzle, SetPractice, ShowTraining
from ...state.feature import on, panel
from ...state.modes.base import Mode
from ...state.session import Session
from . import course, record
from .practice import CHOICES, share_ladder


@panel(Mode, ShowTraining)
def show_training(session: Session, _mode: Mode, intent: ShowTraining) -> DialogView:
    archive = session.archive
    so_far, recent = record.training(archive), record.recent(archive)
    games = (
        choice(f"games-{key}", translated(name), SetPractice(games=key), chosen=key == so_far.practice.games)
        for key, name in CHOICES.items()
    )
    fold = choice("recent", _("Recent puzzles"), ShowTraining(recent=not intent.recent), chosen=intent.recent)
    shown = dialog(
        "train",
        _("Train"),
        heading(_("Puzzles")),
        buttons(*games, label=_("Puzzles"), style="chips"),
        buttons(*_rows(so_far), style="rows"),
        buttons(share_ladder(so_far.best_ladder), style="links") if so_far.best_ladder else None,
        buttons(fold, style="fold") if recent else None,
        buttons(*(_recent_row(so_far, each) for each in recent), style="rows") if intent.recent else None,
        *course.blocks(archive),
    )
    return {**shown, "size": "tall"}


@on(Mode, SetPractice)
def set_practice(session: Session, _mode: Mode, intent: SetPractice) -> None:
    changes = record.training(session.archive).practice.changes
    record.add(session.archive, Training(practice=Practice(changes + 1, intent.games)))


def _rows(so_far: Training) -> Iterator[Control]:
    rating = _("Your rating is {rating}.", rating=number(so_far.rating.points))
    practice = button("practice", _("Practise"), NextPuzzle(series="practice"))
    yield with_detail(practice, rating if so_far.rating.puzzles else _("Puzzles at your level."))
    best = [_("Your best is {count}.", count=number(so_far.best_ladder))] if so_far.best_ladder else []
    ladder = button("ladder", _("Puzzle ladder"), NextPuzzle(series="ladder"))
    yield with_detail(ladder, " ".join([_("Ever harder, until the first miss."), *best]))


def _recent_row(so_far: Training, puzzle_id: str) -> Control:
    puzzle, standing = shipped_puzzle(puzzle_id), _("Skipped")
    if puzzle_id in so_far.missed or puzzle_id in so_far.solved:
        standing = f"✗ {_('Missed')}" if puzzle_id in so_far.missed else f"✓ {_('Solved')}"
    name = _("Puzzle {number}, level {level}", number=puzzle_id, level=puzzle.level)
    control = button(f"puzzle-{puzzle_id}", goal_words(puzzle), OpenPuzzle(puzzle=puzzle_id))
    return with_detail(control, f"{standing} · {name}")
