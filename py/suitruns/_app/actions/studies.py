"""Working out a game's review, once a visit, and storing what it finds."""

from suitruns._coach.review.review import GameReview
from suitruns._engine.position import Line, Position
from suitruns._jobs import Job
from suitruns._play.attempt import Attempt
from suitruns._play.daily import is_proved
from suitruns._play.origin import Daily, SetPosition

from ..state.open_game import OpenGame
from ..state.session import Session

_KEPT = 3


class Studies:
    def __init__(self) -> None:
        self._reviews: dict[tuple[str, Position, Line], GameReview] = {}

    def of(self, game: OpenGame) -> GameReview:
        key = game.attempt.uid, game.attempt.history.start, game.attempt.history.played
        review = self._reviews.pop(key, None) or _new_review(game)
        self._reviews = dict([*self._reviews.items(), (key, review)][-_KEPT:])
        return review


def _new_review(game: OpenGame) -> GameReview:
    attempt, facts = game.attempt, game.attempt.facts
    is_proved_daily = isinstance(facts.origin, Daily) and is_proved(facts.origin.day)
    return GameReview(
        attempt.history.start,
        attempt.history.played,
        hinted=attempt.hinted_moves(),
        clean_moves=facts.clean_moves,
        dealt_winnable=is_proved_daily or facts.par is not None or game.coaching.opening_is_proved(),
        stored=facts.findings,
        known_par=game.coaching.par,
        is_followed=isinstance(facts.origin, SetPosition),
        stops=facts.coached.stops if facts.coached else (),
    )


def game_to_study(session: Session, uid: str) -> OpenGame | None:
    """The player's open game, which needs no uid, or else a copy of a stored one."""
    own = session.mode.own_game
    if own and uid in ("", own.attempt.uid):
        return own
    if saved := session.archive.peek(uid):
        attempt = Attempt(saved)
        return OpenGame.of(attempt, session.timer)
    return None


def study(session: Session, game: OpenGame, *, whole: bool) -> Job[None]:
    """To the end of the review, or only until every move is judged. Each stage is stored as it ends."""
    review = session.kept(Studies).of(game)
    stage = review.stage
    for _pause in review.study():
        if review.stage != stage:
            stage = review.stage
            _store(session, game, review)
        if not whole and review.findings:
            break
        yield 0
    _store(session, game, review)


def _store(session: Session, game: OpenGame, review: GameReview) -> None:
    if review.findings and review.findings != game.attempt.facts.findings:
        game.attempt.set_findings(review.findings)
        session.archive.add_findings(game.attempt.uid, review.findings)
