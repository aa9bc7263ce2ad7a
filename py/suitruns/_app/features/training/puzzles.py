"""Playing a puzzle: its help, the step back, and what comes of a try."""

from collections.abc import Iterator
from functools import partial

from suitruns._engine.gains import tables_along
from suitruns._engine.position import Line
from suitruns._jobs import Job
from suitruns._language import _
from suitruns._puzzles import line_to_goal

from ...actions import movement, overlays
from ...protocol.coach import Hint
from ...protocol.training import StepBack
from ...state.feature import on
from ...state.jobs import Wish
from ...state.session import Session
from . import course, mistakes, record
from .exercises import applaud, game_of, lay_out, underneath
from .puzzle_mode import MOVE, PuzzleMode, PuzzleTry


def begin(session: Session, tried: PuzzleTry, moves: Line = ()) -> None:
    # With no stock on the table, no kind of input can deal.
    start = tried.puzzle.position._replace(stock=())
    tried.puzzle = tried.puzzle._replace(position=start)
    tried.is_first = record.is_untried(session.archive, tried.puzzle)
    lay_out(session, PuzzleMode(game_of(session, start, moves), underneath=underneath(session), tried=tried))


def wishes(session: Session) -> Iterator[Wish]:
    mode = session.mode
    if isinstance(mode, PuzzleMode) and not mode.is_over and mode.reach is None:
        yield Wish(("reach", mode), partial(_search, session, mode))


def _search(session: Session, mode: PuzzleMode) -> Job[None]:
    position, tried = mode.attempt.position, mode.tried
    if position not in tried.reaches:
        reach = yield from line_to_goal(tried.puzzle, position)
        # A new search from each table along it might lead in a circle.
        for made, table in enumerate(tables_along(position, reach.moves)):
            tried.reaches[table] = reach._replace(moves=reach.moves[made:])
        _say_if_lost(session, mode)


def _say_if_lost(session: Session, mode: PuzzleMode) -> None:
    if mode.is_stuck:
        _miss(session, mode.tried)
        session.happened("refused")
        overlays.announce(session)
        session.say(_("Below the columns: {button}.", button=_("Step back")))


def after_move(session: Session) -> None:
    mode = session.mode
    if isinstance(mode, PuzzleMode) and mode.is_over:
        _note_try(session, mode.tried, is_solved=True)
        applaud(session)
    elif isinstance(mode, PuzzleMode):
        _say_if_lost(session, mode)


def _miss(session: Session, tried: PuzzleTry) -> None:
    """It is noted at once, so that closing the puzzle takes nothing back."""
    if not tried.is_missed:
        tried.is_missed = True
        _note_try(session, tried, is_solved=False)


def _note_try(session: Session, tried: PuzzleTry, *, is_solved: bool) -> None:
    archive, today = session.archive, session.now.today
    if tried.series == "mistakes" and not (is_solved and tried.is_missed):
        mistakes.note_try(archive, tried.subject, today, is_solved=is_solved)
    if tried.puzzle.level:
        tried.rating_change += record.note_try(archive, tried.puzzle, tried.day, is_solved=is_solved)
    if tried.series == "lesson" and is_solved:
        course.note_steps(archive, tried.subject, course.steps_taken(archive, tried.subject) + 1, today)


@on(PuzzleMode, Hint)
def give_help(session: Session, mode: PuzzleMode, _intent: Hint) -> None:
    """The idea is free, as a nudge is in a game."""
    if mode.tried.has_idea:
        session.wait_for(_("Thinking…"), _show_more(session, mode))
    else:
        mode.tried.has_idea = True
        overlays.announce(session)


def _show_more(session: Session, mode: PuzzleMode) -> Job[None]:
    yield from _search(session, mode)
    mode.clue = min(mode.clue + 1, MOVE)
    _miss(session, mode.tried)
    session.happened("hinted")
    overlays.announce(session)


@on(PuzzleMode, StepBack)
def step_back(session: Session, mode: PuzzleMode, _intent: StepBack) -> None:
    """A position that was left before its search had ended gets another, and then perhaps another step back."""
    reaches = [mode.tried.reaches.get(position) for position in mode.attempt.history.positions()[:-1]]
    hopeful = (at for at, reach in enumerate(reaches) if reach is None or reach.verdict == "reachable")
    movement.rewind(session, mode.game, max(hopeful, default=0))
    session.focus(None)
    overlays.announce(session)
