"""Having the next deal ready before it is asked for."""

from collections.abc import Iterator
from functools import partial

from suitruns._engine.games import GAMES, Game
from suitruns._play.origin import DAILIES

from ...actions import deals
from ...screen.tray import switch_is_open
from ...state.jobs import Urgency, Wish
from ...state.session import Session


def wishes(session: Session) -> Iterator[Wish]:
    if game := session.mode.own_game:
        yield from _next_deal(session, game.attempt.origin.game, Urgency.NEXT_GAME)
    if session.playing and switch_is_open(session.playing):
        for suits in DAILIES:
            yield from _next_deal(session, deals.as_preferred(session, GAMES[f"spider-{suits}"]), Urgency.LATER)


def _next_deal(session: Session, game: Game, urgency: Urgency) -> Iterator[Wish]:
    difficulty = deals.difficulty_of(session, game)
    if not session.dealer.has_ready(game, difficulty):
        prepare = partial(session.dealer.prepare, game, difficulty)
        yield Wish(("prepare", game, difficulty), prepare, resumes=True, urgency=urgency)
