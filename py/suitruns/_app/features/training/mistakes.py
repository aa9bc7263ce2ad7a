"""The player's own mistakes: found in idle time, set as puzzles, and brought back after longer and longer waits."""

from collections.abc import Iterator
from datetime import date
from functools import cache, partial

from suitruns._engine.errors import InputError
from suitruns._engine.suits import in_usual_suits
from suitruns._jobs import Job
from suitruns._puzzles import Puzzle, find_puzzle, from_mistake
from suitruns._store import OWN_PUZZLE, Archive, OwnPuzzle, Result, Training

from ...actions.studies import game_to_study, study
from ...state.jobs import Urgency, Wish
from ...state.session import Session
from . import record

# In days. A puzzle that is solved after the last wait is learnt.
WAITS = (1, 3, 7, 30)
_A_DAY = 3
# Older games are not studied unasked, so that an import or a new release does not keep a phone busy for an hour.
_LATEST_GAMES = 5
# A keen player makes more mistakes than three a day can clear, so only the latest wait for a first try.
_MOST_UNTRIED = 12


def wishes(session: Session) -> Iterator[Wish]:
    studied = record.training(session.archive).studied
    for result in session.archive.latest_results(_LATEST_GAMES):
        if result.stamp not in studied:
            start = partial(_set_puzzles, session, result)
            yield Wish(("study", result.stamp), start, resumes=True, urgency=Urgency.LATER)


def _set_puzzles(session: Session, result: Result) -> Job[None]:
    archive, game = session.archive, game_to_study(session, result.uid)
    if game and game.attempt.facts.at:
        # A game that was left may be taken up again while this waits its turn. It is then not wished for.
        yield from study(session, game, whole=False)
        positions, findings = game.attempt.history.positions(), game.attempt.facts.findings
        for mistake in findings.mistakes if findings else ():
            if puzzle := (yield from from_mistake(in_usual_suits(positions[mistake.at]), mistake)):
                keep(archive, puzzle, session.now.today)
    record.add(archive, Training(studied=frozenset([result.stamp])))


def keep(archive: Archive, puzzle: Puzzle, today: date) -> None:
    # A code ends with its checksum.
    archive.records.put(OWN_PUZZLE, OwnPuzzle(today, puzzle.id), puzzle.id[-8:])
    untried = sorted((own.day, key) for key, own in archive.records.every(OWN_PUZZLE).items() if not own.tries)
    # Today's are not due yet, and so must not push out those that are.
    for is_todays in (False, True):
        for key in [key for day, key in untried if (day == today) == is_todays][:-_MOST_UNTRIED]:
            archive.records.remove(OWN_PUZZLE, key)


def _is_due(own: OwnPuzzle, today: date) -> bool:
    return own.stage < len(WAITS) and (today - own.day).days >= WAITS[own.stage]


def tried_today(archive: Archive, today: date) -> int:
    return sum(own.day == today and own.tries > 0 for own in archive.records.every(OWN_PUZZLE).values())


def due(archive: Archive, today: date) -> list[tuple[str, Puzzle, int]]:
    """What is left of today's, each with its key and its tries. Those that have been begun come first."""
    owns = sorted(archive.records.every(OWN_PUZZLE).items(), key=lambda each: (not each[1].tries, each[1].day))
    waiting = [(key, puzzle, own.tries) for key, own in owns if _is_due(own, today) and (puzzle := _read(own.code))]
    return waiting[: max(0, _A_DAY - tried_today(archive, today))]


@cache
def _read(code: str) -> Puzzle | None:
    """A later release's code is passed over."""
    try:
        return find_puzzle(code)
    except InputError:
        return None


def note_try(archive: Archive, key: str, today: date, *, is_solved: bool) -> None:
    own = archive.records.get(OWN_PUZZLE, key)
    # Another tab may have been first, and a try that needed help is over before it is solved.
    if own and _is_due(own, today):
        stage = own.stage + 1 if is_solved else 0
        code = own.code if stage < len(WAITS) else ""
        archive.records.put(OWN_PUZZLE, OwnPuzzle(today, code, own.tries + 1, stage), key)


def next_wait(archive: Archive, key: str) -> int | None:
    own = archive.records.get(OWN_PUZZLE, key)
    return WAITS[own.stage] if own and own.stage < len(WAITS) else None
