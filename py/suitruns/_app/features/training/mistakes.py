"""The player's own mistakes: found in idle time, set as puzzles, and brought back after longer and longer waits."""

from collections.abc import Iterator
from datetime import date
from functools import cache, partial, reduce

from suitruns._engine.errors import InputError
from suitruns._engine.position import Position
from suitruns._engine.suits import in_usual_suits
from suitruns._jobs import Job
from suitruns._language import _, ngettext
from suitruns._play.findings import Mistake
from suitruns._puzzles.codes import find_puzzle
from suitruns._puzzles.disguises import disguised
from suitruns._puzzles.own import from_mistake
from suitruns._puzzles.puzzle import Puzzle
from suitruns._store import OWN_PUZZLE, Archive, OwnPuzzle, Result, Training

from ...actions.days import day_of
from ...actions.dispatch import dispatch
from ...actions.studies import game_to_study, study
from ...protocol.records import ShowToday
from ...state.jobs import Urgency, Wish
from ...state.modes.base import Context
from ...state.session import Session
from . import puzzles, record
from .puzzle_mode import PuzzleTry, Series

# In days. A puzzle that is solved after the last wait is learnt.
WAITS = (1, 3, 7, 30)
_A_DAY = 3
# Fewer than `Training.studied` keeps.
_LATEST_GAMES = 15
# A keen player makes more mistakes than three a day can clear, so only the latest wait for a first try.
_MOST_UNTRIED = 12


def wishes(session: Session) -> Iterator[Wish]:
    """Only for games that have been reviewed, and so are off the table."""
    so_far = record.training(session.archive)
    for result in session.archive.latest_results(_LATEST_GAMES):
        if not so_far.has_studied(result.stamp) and (saved := session.archive.peek(result.uid)) and saved.findings:
            start = partial(_set_puzzles, session, result)
            yield Wish(("own puzzles", result.stamp), start, resumes=True, urgency=Urgency.LATER)


def _set_puzzles(session: Session, result: Result) -> Job[None]:
    for position, mistake in (yield from _mistakes_of(session, result.uid)):
        if puzzle := (yield from from_mistake(position, mistake)):
            keep(session.archive, puzzle, day_of(result.when, session.now), session.now.today)
    record.add(session.archive, Training(studied=frozenset([result.stamp])))


def _mistakes_of(session: Session, uid: str) -> Job[list[tuple[Position, Mistake]]]:
    """In order, each with where it was made. Where the coach stopped a stretch, that stands for it."""
    if not (game := game_to_study(session, uid)):
        return []
    yield from study(session, game, whole=False)
    facts, positions = game.attempt.facts, game.attempt.history.positions()
    found = (*(facts.findings.mistakes if facts.findings else ()), *(facts.coached.stops if facts.coached else ()))
    by_move = {mistake.at: mistake for mistake in found if mistake.at < len(positions)}
    return [(in_usual_suits(positions[at]), by_move[at]) for at in sorted(by_move)]


def keep(archive: Archive, puzzle: Puzzle, played_on: date, today: date) -> None:
    archive.records.put(OWN_PUZZLE, OwnPuzzle(played_on, puzzle.id), record.key_of(puzzle))
    untried = sorted((own.day, key) for key, own in archive.records.every(OWN_PUZZLE).items() if not own.tries)
    # Today's are not due yet, and so must not push out those that are.
    for is_todays in (False, True):
        for key in [key for day, key in untried if (day == today) == is_todays][:-_MOST_UNTRIED]:
            archive.records.remove(OWN_PUZZLE, key)


def _days_to_wait(own: OwnPuzzle, today: date) -> int | None:
    """None once it is learnt. One that is dated further ahead than any time zone was set under a wrong clock."""
    if own.stage >= len(WAITS):
        return None
    waited = (today - own.day).days
    return 0 if own.is_open or waited < -1 else max(0, WAITS[own.stage] - waited)


def done_today(archive: Archive, today: date) -> int:
    owns = archive.records.every(OWN_PUZZLE).values()
    return sum(own.day == today and own.tries > 0 and not own.is_open for own in owns)


def due(archive: Archive, today: date) -> list[str]:
    """The keys of what is left of today's. Those that have been begun come first."""
    owns = archive.records.every(OWN_PUZZLE)
    waiting = [key for key, own in owns.items() if _days_to_wait(own, today) == 0 and _is_readable(own.code)]
    waiting.sort(key=lambda key: (not owns[key].is_open, not owns[key].tries, owns[key].day))
    return waiting[: max(0, _A_DAY - done_today(archive, today))]


def days_to_next(archive: Archive, today: date) -> int | None:
    """With none left for today."""
    waits = (_days_to_wait(own, today) for own in archive.records.every(OWN_PUZZLE).values())
    return min((max(wait, 1) for wait in waits if wait is not None), default=None)


class _Mistakes(Series):
    """Its subject is the key of the stored puzzle."""

    name = "mistakes"
    is_recorded = False

    def follow(self, session: Session, subject: str, last: PuzzleTry | None) -> None:
        keys = due(session.archive, session.now.today)
        later = keys[keys.index(subject) + 1 :] if subject in keys else keys
        if later and (own := session.archive.records.get(OWN_PUZZLE, later[0])):
            # A second disguise goes over the first, so that two suits change places every time.
            puzzle = reduce(disguised, range(own.tries - own.tries % 2, own.tries + 1), find_puzzle(own.code))
            puzzles.begin(session, PuzzleTry(puzzle, self, later[0], session.now.today, is_missed=own.is_open))
        else:
            dispatch(session, ShowToday())

    def note(self, session: Session, tried: PuzzleTry, *, is_solved: bool) -> None:
        own, today = session.archive.records.get(OWN_PUZZLE, tried.subject), session.now.today
        # Another tab may have been first.
        if own and _days_to_wait(own, today) == 0:
            stage = own.stage + 1 if is_solved and not own.is_open else 0
            code = own.code if stage < len(WAITS) else ""
            tries = own.tries + (not own.is_open or own.day != today)
            session.archive.records.put(OWN_PUZZLE, OwnPuzzle(today, code, tries, stage, not is_solved), tried.subject)

    def subtitle(self, context: Context, tried: PuzzleTry) -> str:
        return _("From one of your games")

    def outcome(self, context: Context, tried: PuzzleTry) -> list[str]:
        own = context.archive.records.get(OWN_PUZZLE, tried.subject)
        if days := own and _days_to_wait(own, context.now.today):
            return [ngettext("It comes back in {count} day.", "It comes back in {count} days.", days)]
        return [_("You have learnt this one.")] if own and not own.code else []


class _GameMistakes(Series):
    """Those of one game, straight after it. Its subject is the game's uid, and then the move of the last one."""

    name = "game"
    is_recorded = False

    def follow(self, session: Session, subject: str, last: PuzzleTry | None) -> None:
        session.wait_for(_("Thinking…"), self._lay_out_next(session, *subject.partition(" ")[::2]))

    def _lay_out_next(self, session: Session, uid: str, after: str) -> Job[None]:
        last = int(after) if after.isdecimal() else -1
        for position, mistake in (yield from _mistakes_of(session, uid)):
            if mistake.at > last and (puzzle := (yield from from_mistake(position, mistake))):
                puzzles.begin(session, PuzzleTry(puzzle, self, f"{uid} {mistake.at}", session.now.today))
                return
        if after:
            dispatch(session, ShowToday())
        else:
            session.notify(_("None of this game's mistakes can be set as a puzzle."))

    def subtitle(self, context: Context, tried: PuzzleTry) -> str:
        return _("From one of your games")


MISTAKES, GAME_MISTAKES = _Mistakes(), _GameMistakes()


@cache
def _is_readable(code: str) -> bool:
    """A later release's code is passed over."""
    try:
        find_puzzle(code)
    except InputError:
        return False
    return True
