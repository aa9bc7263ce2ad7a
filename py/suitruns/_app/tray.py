"""The tray under the columns: the mode's line and buttons, and until the first move the choice of game."""

from typing import get_args

from .._engine.games import Game, relaxed_twin, strict_twin
from .._language import _, ngettext
from .._play.origin import DAILIES, DAILY, Daily, Dealt, Numbered, Origin
from .._play.settings import Difficulty
from . import tips
from .modes.base import Offer
from .modes.own_game import Playing
from .protocol import intents
from .protocol.base import Control
from .protocol.views import TrayView
from .session import Session
from .sharing import grade_name
from .widgets import button, choice


def suits_name(suits: int) -> str:
    return ngettext("{count} suit", "{count} suits", suits)


def switch_is_open(mode: Playing) -> bool:
    origin = mode.attempt.origin
    on_the_switch = strict_twin(origin.game).id in (f"spider-{suits}" for suits in DAILIES)
    return on_the_switch and not mode.attempt.started and isinstance(origin, Dealt)


def tray(session: Session) -> TrayView:
    mode, awaited = session.mode, session.jobs.awaited
    switch: list[Control] = []
    options: list[Control] = []
    if awaited:
        offer = Offer(awaited.label, (button("cancel", _("Cancel"), intents.Cancel()),) if mode.shown else ())
    else:
        offer = mode.offer(session)
    if isinstance(mode, Playing) and not awaited:
        offer = tips.with_tip(session, mode, offer)
        if switch_is_open(mode):
            switch = _switch(mode.attempt.origin)
        if not mode.attempt.started and not mode.attempt.facts.challenge:
            options = _options(session, mode.attempt.origin)
    return {
        "message": offer.message,
        "hint": offer.hint,
        "lines": list(offer.lines),
        "buttons": list(offer.buttons),
        "switch": switch,
        "options": options,
        "thinking": awaited is not None,
        "timeline": mode.timeline(),
    }


def _switch(origin: Origin) -> list[Control]:
    chosen = DAILY if isinstance(origin, Daily) else strict_twin(origin.game).id
    labels = {DAILY: _("Daily"), **{f"spider-{suits}": suits_name(suits) for suits in DAILIES}}
    return [
        choice(f"switch-{mode}", label, intents.Switch(mode=mode), chosen=mode == chosen)
        for mode, label in labels.items()
    ]


def _options(session: Session, origin: Origin) -> list[Control]:
    if isinstance(origin, Daily):
        return [_daily_option(origin, suits) for suits in DAILIES]
    return (
        [*difficulty_choices(session, origin.game), *relaxed_choice(origin.game)]
        if isinstance(origin, Numbered)
        else []
    )


def _daily_option(origin: Daily, suits: int) -> Control:
    label = ngettext("{count}-suit daily", "{count}-suit daily", suits)
    intent = intents.OpenDaily(day=str(origin.day), suits=suits)
    return choice(f"daily-{suits}", label, intent, chosen=suits == origin.suits)


def difficulty_choices(session: Session, game: Game) -> list[Control]:
    chosen = session.settings["difficulty"].get(strict_twin(game).id, "any")
    levels: tuple[Difficulty, ...] = get_args(Difficulty)
    return [
        choice(level, grade_name(level) or _("Any"), intents.SetDifficulty(difficulty=level), chosen=level == chosen)
        for level in levels
    ]


def relaxed_choice(game: Game) -> list[Control]:
    """The switch, for a game that has one."""
    if relaxed_twin(game) is strict_twin(game):
        return []
    relaxed = game.relaxes is not None
    control = choice("relaxed", _("Relaxed"), intents.SetRelaxed(relaxed=not relaxed), chosen=relaxed)
    return [{**control, "name": _("Relaxed: the stock deals on empty columns too")}]
