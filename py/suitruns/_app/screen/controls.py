"""Buttons that the tray and more than one dialog show."""

from typing import get_args

from suitruns._engine.games import Game, relaxed_twin, strict_twin
from suitruns._language import _
from suitruns._play.settings import Difficulty, Switch

from ..actions import assistance
from ..parts.sharing import grade_name
from ..parts.widgets import button, choice
from ..protocol import intents
from ..protocol.base import Control
from ..protocol.coach import LightLamp
from ..protocol.intents import ChangeSetting, WatchReplay
from ..state.open_game import OpenGame
from ..state.session import Session


def toggle(session: Session, name: Switch, label: str, detail: str = "") -> Control:
    on = session.settings[name]
    return {**choice(name, label, ChangeSetting(name=name, value=not on), chosen=on), "detail": detail}


def lamp_toggle(session: Session) -> Control:
    detail = _("A light that answers after every move. Games then count as assisted, and cannot set a record.")
    control, game = toggle(session, "lamp", _("Can I still win?"), detail), session.mode.own_game
    if game and game.attempt.facts.in_progress and not (game.attempt.facts.assisted or session.settings["lamp"]):
        return {**control, "intent": LightLamp()}
    return control


def replay_button(session: Session, game: OpenGame) -> Control | None:
    """Only where it would work."""
    if not game.attempt.facts.challenge or assistance.solution_is_locked(session, game.attempt.origin):
        return None
    return button("replay", _("Watch the replay"), WatchReplay())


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
