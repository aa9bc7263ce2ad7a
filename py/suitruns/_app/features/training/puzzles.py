"""Playing a puzzle: its help, the step back, and what comes of a try."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from suitruns._engine.gains import tables_along
from suitruns._engine.position import Line
from suitruns._jobs import Job
from suitruns._language import _
from suitruns._puzzles.search import line_to_goal

from ...actions import movement, overlays
from ...protocol.coach import FinishForMe, Hint
from ...protocol.training import ChoosePlan, RetryPuzzle, StepBack
from ...state.feature import on
from ...state.jobs import Wish
from ...state.session import Session
from . import record
from .choice_mode import ChoiceMode
from .exercises import applaud, game_of, lay_out, underneath
from .puzzle_mode import MOVE, PuzzleMode, PuzzleTry


def begin(session: Session, tried: PuzzleTry, moves: Line = ()) -> None:
    puzzle = tried.puzzle
    # With no stock on the table, no kind of input can deal. A choice turns on how many deals are left.
    start = puzzle.position if puzzle.options else puzzle.position._replace(stock=())
    tried.puzzle = puzzle._replace(position=start)
    tried.is_first = tried.series.is_recorded and not tried.is_solved and record.is_untried(session.archive, puzzle)
    record.note_opened(session.archive, puzzle)
    mode = ChoiceMode if puzzle.options else PuzzleMode
    lay_out(session, mode(game_of(session, start, moves), underneath=underneath(session), tried=tried))


def wishes(session: Session) -> Iterator[Wish]:
    mode = session.mode
    if type(mode) is PuzzleMode and not mode.is_over and mode.reach is None:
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
    if not isinstance(mode, PuzzleMode):
        return
    if isinstance(mode, ChoiceMode) and not mode.rests():
        movement.rewind(session, mode.game, mode.attempt.history.at - 1)
        session.refuse(_("Choose one of the marked moves"))
    elif mode.is_over:
        if isinstance(mode, ChoiceMode) and not mode.is_right:
            _miss(session, mode.tried)
        _note_try(session, mode.tried, is_solved=True)
        applaud(session)
    else:
        _say_if_lost(session, mode)


def _miss(session: Session, tried: PuzzleTry) -> None:
    """It is noted at once, so that closing the puzzle takes nothing back."""
    if not tried.is_missed and not tried.is_solved:
        tried.is_missed = True
        _note_try(session, tried, is_solved=False)


def _note_try(session: Session, tried: PuzzleTry, *, is_solved: bool) -> None:
    if not tried.is_solved:
        tried.is_solved = is_solved
        if tried.series.is_recorded:
            tried.rating_change += record.note_try(session.archive, tried.puzzle, tried.day, is_solved=is_solved)
        tried.series.note(session, tried, is_solved=is_solved)


@on(PuzzleMode, RetryPuzzle)
def retry(session: Session, mode: PuzzleMode, _intent: RetryPuzzle) -> None:
    begin(session, replace(mode.tried, has_idea=False, rating_change=0))


@on(ChoiceMode, ChoosePlan)
def choose_plan(session: Session, mode: ChoiceMode, intent: ChoosePlan) -> None:
    mode.attempt.go_back_to(0)
    movement.make_move(session, mode.game, *mode.tried.puzzle.options[intent.index].line)


@on(PuzzleMode, FinishForMe)
def finish(session: Session, mode: PuzzleMode, _intent: FinishForMe) -> None:
    if rest := mode.easy_rest():
        movement.make_move(session, mode.game, *rest)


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
    movement.rewind(session, mode.game, mode.last_hope())
    session.focus(None)
    overlays.announce(session)
