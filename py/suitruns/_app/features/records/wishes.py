"""Working out a deal's grade, its par for the medal, and the mistakes in every game that has a result."""

from collections.abc import Iterator
from functools import partial

from suitruns._fair import grade
from suitruns._jobs import Job
from suitruns._play.origin import Dealt
from suitruns._solver import par
from suitruns._store import Result

from ...actions import transitions
from ...actions.days import day_of
from ...actions.studies import game_to_study, study
from ...state.jobs import Urgency, Wish
from ...state.open_game import OpenGame
from ...state.session import Session

# Of earlier days' games, so that an import or a new release does not keep a phone busy for an hour.
_OLDER_STUDIED_IN_A_VISIT = 20


class _Backlog:
    # The next game to be studied, and when that was so.
    next: Result | None = None
    moment: object = None

    def __init__(self) -> None:
        self.studied: list[Result] = []


def wishes(session: Session) -> Iterator[Wish]:
    game = session.mode.own_game
    on_table = game.attempt.uid if game else ""
    if game:
        yield from _about(session, game)
    if (uid := session.archive.unweighed()) and uid != on_table:
        yield Wish(("par", uid), partial(_weigh, session, uid), resumes=True, urgency=Urgency.THIS_GAME)
    if result := _next_to_study(session, on_table):
        start = partial(_study, session, result)
        yield Wish(("study", result.uid, result.stamp), start, resumes=True, urgency=Urgency.LATER)


def _next_to_study(session: Session, on_table: str) -> Result | None:
    """A lost game on the table may yet be played on, so it waits for the next day."""
    backlog, now = session.kept(_Backlog), session.now

    def is_older(result: Result) -> bool:
        return day_of(result.when, now) < now.today

    if backlog.moment != (moment := (session.archive.revision, len(backlog.studied), on_table, now.today)):
        waiting = (each for each in session.archive.unstudied() if each not in backlog.studied)
        result = next((each for each in waiting if each.uid != on_table or not each.left or is_older(each)), None)
        is_spent = result and is_older(result) and sum(map(is_older, backlog.studied)) >= _OLDER_STUDIED_IN_A_VISIT
        backlog.moment, backlog.next = moment, None if is_spent else result
    return backlog.next


def _study(session: Session, result: Result) -> Job[None]:
    if game := game_to_study(session, result.uid):
        yield from study(session, game, whole=False)
    session.kept(_Backlog).studied.append(result)


def _about(session: Session, game: OpenGame) -> Iterator[Wish]:
    facts = game.attempt.facts
    won = facts.state == "won"
    if facts.par is None and (won or not game.has_no_par):
        urgency = Urgency.WATCHED if won else Urgency.NEXT_GAME
        yield Wish(("par", game), partial(_find_par, session, game), resumes=True, urgency=urgency)
    if not facts.grade and isinstance(facts.origin, Dealt):
        urgency = Urgency.WATCHED if won else Urgency.THIS_GAME
        yield Wish(("grade", game), partial(_find_grade, session, game), resumes=True, urgency=urgency)


def _find_grade(session: Session, game: OpenGame) -> Job[None]:
    game.attempt.set_grade((yield from grade(game.attempt.history.start)))
    transitions.save(session, game)


def _find_par(session: Session, game: OpenGame) -> Job[None]:
    line = None if game.has_no_par else (yield from par(game.attempt.history.start))
    if line:
        game.coaching.par = line
        game.coaching.learn_opening(line)
    game.has_no_par = line is None
    # Where the solver finds no win, the player's own is the shortest known.
    if line := line or (game.attempt.history.played if game.attempt.state == "won" else None):
        game.attempt.set_par(len(line))
        transitions.save(session, game)


def _weigh(session: Session, uid: str) -> Job[None]:
    """A win that left the table before it had its medal."""
    if saved := session.archive.peek(uid):
        line = yield from par(saved.origin.start())
        session.archive.add_facts(uid, par=len(line) if line else max(saved.at, 1))
