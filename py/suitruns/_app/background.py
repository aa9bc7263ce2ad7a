"""What to work on while the player thinks. It is all bounded, so a table left alone comes to rest."""

from collections.abc import Iterator
from functools import partial

from .._engine.games import GAMES, Game
from .._fair import grade
from .._play.allowance import Job, paced
from .._play.origin import DAILIES, Dealt
from .._solver import par
from . import opening, transitions
from .coach import wishes as coach
from .jobs import Wish
from .modes.own_game import Playing
from .open_game import OpenGame
from .session import Session
from .tray import switch_is_open


def choose_work(session: Session) -> None:
    wishes = () if session.browser.hidden else _wishes(session)
    session.jobs.grant(next((wish for wish in wishes if wish.key not in session.jobs.failed), None))


def _wishes(session: Session) -> Iterator[Wish]:
    """The most pressing first."""
    game = session.mode.own_game
    if game is None:
        return
    if game.attempt.state == "won":
        yield from _assessment(session, game)
    yield from coach.pressing(session)
    yield from (wish._replace(can_wait=True) for wish in _in_idle_time(session, game))


def _in_idle_time(session: Session, game: OpenGame) -> Iterator[Wish]:
    yield from _assessment(session, game, par_too=False)
    yield from coach.in_idle_time(session)
    yield from _next_deal(session, game.attempt.origin.game)
    yield from _assessment(session, game)
    if isinstance(session.mode, Playing) and switch_is_open(session.mode):
        for suits in DAILIES:
            yield from _next_deal(session, opening.as_preferred(session, GAMES[f"spider-{suits}"]))


def _next_deal(session: Session, game: Game) -> Iterator[Wish]:
    difficulty = opening.difficulty_of(session, game)
    if not session.dealer.has_ready(game, difficulty):
        yield Wish(("prepare", game, difficulty), partial(session.dealer.prepare, game, difficulty), resumes=True)


def _assessment(session: Session, game: OpenGame, *, par_too: bool = True) -> Iterator[Wish]:
    facts = game.attempt.facts
    if par_too and facts.par is None and (facts.state == "won" or not game.has_no_par):
        yield Wish(("par", game), partial(_find_par, session, game), resumes=True)
    elif not facts.grade and isinstance(facts.origin, Dealt):
        yield Wish(("grade", game), partial(_find_grade, session, game), resumes=True)


def _find_grade(session: Session, game: OpenGame) -> Job[None]:
    game.attempt.set_grade((yield from paced(grade(game.attempt.history.start))))
    transitions.save(session, game)


def _find_par(session: Session, game: OpenGame) -> Job[None]:
    line = None if game.has_no_par else (yield from paced(par(game.attempt.history.start)))
    if line:
        game.coaching.learn_par(line)
    game.has_no_par = line is None
    # Where the solver finds no win, the player's own is the shortest known.
    if line := line or (game.attempt.history.played if game.attempt.state == "won" else None):
        game.attempt.set_par(len(line))
        transitions.save(session, game)
