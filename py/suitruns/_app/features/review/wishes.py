"""Judging a game while it is played, so that its lesson is ready with its result."""

from collections.abc import Iterator
from functools import partial

from suitruns._coach.judge.stretch import ends_stretch, stretch_from, stretches_in
from suitruns._fair import is_all_known, visible
from suitruns._jobs import Budget, Job, finish, run_while
from suitruns._play.history import History

from ...actions.studies import Studies, study
from ...state.jobs import Urgency, Wish
from ...state.open_game import OpenGame
from ...state.session import Session
from . import moments, tries
from .review_mode import ReviewMode

# A result waits for so many positions of judging. What needs more is done in the background.
_AT_ONCE = 3000


class Hurried:
    """The game whose result has already waited."""

    game: OpenGame | None = None


def wishes(session: Session) -> Iterator[Wish]:
    mode = session.mode
    if isinstance(mode, ReviewMode) and mode.review.stage != "complete":
        yield Wish(("review", mode), partial(moments.fill_in, session, mode), shows_progress=True)
    if game := _unjudged(session):
        yield Wish(("judge", game), partial(study, session, game, whole=False))
    if (playing := session.playing) and (history := playing.attempt.history).at:
        yield Wish(("stretch", playing), partial(_judge_so_far, history, slice(-2, None)))
        yield Wish(("stretches", playing), partial(_judge_so_far, history, slice(None)), urgency=Urgency.THIS_GAME)
    yield from tries.wishes(session)


def finish_judging(session: Session) -> None:
    game, hurried = _unjudged(session), session.kept(Hurried)
    if game and game is not hurried.game:
        hurried.game, review = game, session.kept(Studies).of(game)
        finish(Budget(_AT_ONCE).run(run_while(review.study(), lambda _examined: review.findings is None)))
        if review.findings:
            finish(study(session, game, whole=False))


def _unjudged(session: Session) -> OpenGame | None:
    own = session.own_table
    return own.game if own and (facts := own.attempt.facts).finished and facts.at and not facts.findings else None


def _judge_so_far(history: History, which: slice) -> Job[None]:
    positions, moves = history.positions(), history.played
    for first, last in list(stretches_in(positions, moves))[which]:
        if is_all_known(visible(positions[first])):
            return
        stretch = stretch_from(positions[first])
        if last == len(moves) and not ends_stretch(positions[-2], moves[-1]):
            yield from stretch.prepare()
        elif (yield from stretch.judge(moves[first:last])).size:
            yield from stretch.mistake(moves[first:last])
        yield 0
