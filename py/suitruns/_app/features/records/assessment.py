"""Working out a deal's grade, and its par for the medal."""

from collections.abc import Iterator
from functools import partial

from suitruns._fair import grade
from suitruns._jobs import Job
from suitruns._play.origin import Dealt
from suitruns._solver import par

from ...actions import transitions
from ...state.jobs import Urgency, Wish
from ...state.open_game import OpenGame
from ...state.session import Session


def wishes(session: Session) -> Iterator[Wish]:
    game = session.mode.own_game
    if game:
        yield from _about(session, game)
    if (uid := session.archive.unweighed()) and not (game and game.attempt.uid == uid):
        yield Wish(("par", uid), partial(_weigh, session, uid), resumes=True, urgency=Urgency.THIS_GAME)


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
        game.coaching.learn_par(line)
    game.has_no_par = line is None
    # Where the solver finds no win, the player's own is the shortest known.
    if line := line or (game.attempt.history.played if game.attempt.state == "won" else None):
        game.attempt.set_par(len(line))
        transitions.save(session, game)


def _weigh(session: Session, uid: str) -> Job[None]:
    """A win that left the table before it had its medal."""
    if saved := session.archive.peek(uid):
        line = yield from par(saved.origin.start())
        session.archive.add_par(uid, len(line) if line else max(saved.at, 1))
