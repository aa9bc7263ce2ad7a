"""Noticing, with no solver, a game that is as good as won or has come to a stop; and playing out the first kind."""

from dataclasses import dataclass

from ..._coach.endgame import is_stuck, plain_finish
from ..._engine.position import Line
from ..._engine.rules import is_short_of_cards
from ..._language import _
from ..._play.allowance import Job
from .. import moving, transitions
from ..handlers import on
from ..modes.base import Context, Offer
from ..modes.own_game import Playing
from ..open_game import OpenGame
from ..protocol.coach import FinishForMe
from ..protocol.intents import Advance, Cancel
from ..session import Session
from ..widgets import button, primary
from .way_out import offer_way_out, way_on

_STEP_MS = 170


@dataclass(eq=False)
class Finishing(Playing):
    line: Line = ()

    def offer(self, context: Context) -> Offer:
        return Offer(_("Finishing…"), (button("stop", _("Stop"), Cancel()),))

    def advance_after(self) -> int:
        return _STEP_MS


def inspect(session: Session, mode: Playing) -> Job[None]:
    position = mode.attempt.position
    if is_short_of_cards(position):
        offer_way_out(session, mode)
    elif (yield from plain_finish(position)):
        # A hint that came first keeps its line.
        offer = mode.offered if mode.offered and mode.offered.hint else Offer(_("The rest is plain."))
        session.offer(offer._replace(buttons=(primary(button("finish", _("Finish for me"), FinishForMe())),)))
    elif (yield from is_stuck(position)):
        mode.game.coaching.knowledge.learn_lost(mode.attempt.history.positions())
        if not (mode.offered and mode.offered.hint):
            session.offer(Offer(_("No useful move is left."), (primary(way_on(mode)),)))
    mode.notes.inspected = True


@on(Playing, FinishForMe)
def finish(session: Session, mode: Playing, _intent: FinishForMe) -> None:
    def job() -> Job[None]:
        _play_out(session, mode.game, (yield from plain_finish(mode.attempt.position)))

    session.wait_for(_("Finishing…"), job())


def _play_out(session: Session, game: OpenGame, line: Line) -> None:
    if line:
        transitions.enter(session, Finishing(game, line=line))


@on(Finishing, Advance)
def advance(session: Session, mode: Finishing, _intent: Advance) -> None:
    moving.make_move(session, mode.game, mode.line[0])
    _play_out(session, mode.game, mode.line[1:])


@on(Finishing, Cancel)
def stop(session: Session, mode: Finishing, _intent: Cancel) -> None:
    transitions.enter(session, Playing(mode.game))
