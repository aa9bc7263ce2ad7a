"""The tray under the columns: the mode's line and buttons, and until the first move the choice of game."""

from itertools import accumulate

from suitruns._coach.hints.words import step_words
from suitruns._engine.games import strict_twin
from suitruns._language import _
from suitruns._play.origin import DAILIES, DAILY, Daily, Dealt, Origin

from ..parts.widgets import button, choice
from ..protocol import intents
from ..protocol.base import Control
from ..protocol.coach import PlanView, ShowCoach
from ..protocol.views import TrayView
from ..state.modes.base import Offer
from ..state.modes.movable import Movable
from ..state.modes.own_game import Playing
from ..state.open_game import has_coach
from ..state.session import Session
from . import tips
from .controls import suit_choices

COACH_NOTICE = "coach"


def switch_is_open(mode: Playing) -> bool:
    origin = mode.attempt.origin
    on_the_switch = strict_twin(origin.game).id in (f"spider-{suits}" for suits in DAILIES)
    return on_the_switch and not mode.attempt.started and isinstance(origin, Dealt)


def tray(session: Session) -> TrayView:
    mode, awaited = session.mode, session.jobs.awaited
    switch: list[Control] = []
    offer = mode.offer(session)
    if awaited:
        cancel = (button("cancel", _("Cancel"), intents.Cancel()),) if mode.shown else ()
        offer = Offer(awaited.label, cancel, panel=offer.panel and {"notes": [], "more": None})
    if (playing := session.playing) and not awaited:
        offer = tips.with_tip(session, playing, offer)
        if _offers_coach(session, playing):
            offer = offer._replace(buttons=(*offer.buttons, button("coach", _("Play with the coach"), ShowCoach())))
        if switch_is_open(playing):
            switch = _switch(playing.attempt.origin)
    return {
        "message": offer.message,
        "hint": offer.hint,
        "plan": offer.plan or (_plan(session.movable) if session.movable else None),
        "lines": list(offer.lines),
        "buttons": list(offer.buttons),
        "switch": switch,
        "thinking": awaited is not None,
        "timeline": mode.timeline(),
        "panel": offer.panel,
    }


def _offers_coach(session: Session, mode: Playing) -> bool:
    """Before the first move: to a newcomer, and where the coach is on but waits to be asked."""
    facts = mode.attempt.facts
    is_wanted = session.settings["coach"] or not tips.has_seen(session, COACH_NOTICE)
    return is_wanted and not (facts.effort or mode.offered or has_coach(session.settings, facts))


def _plan(mode: Movable) -> PlanView | None:
    plan = mode.notes.plan
    if plan is None:
        return None
    steps, made = step_words(plan.start, plan.moves), len(plan.moves) - len(plan.rest(mode.attempt.position))
    ends = accumulate(moves for _words, moves in steps)
    return {"steps": [words for words, _moves in steps], "made": sum(end <= made for end in ends)}


def _switch(origin: Origin) -> list[Control]:
    chosen = DAILY if isinstance(origin, Daily) else strict_twin(origin.game).id
    labels = {DAILY: _("Daily"), **dict(suit_choices())}
    return [
        choice(f"switch-{mode}", label, intents.Switch(mode=mode), chosen=mode == chosen)
        for mode, label in labels.items()
    ]
