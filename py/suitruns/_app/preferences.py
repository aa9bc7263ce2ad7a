"""Changing a setting."""

from .._play.settings import parse_settings
from . import transitions
from .assistance import apply_standing_rules
from .handlers import on
from .modes.base import Mode
from .modes.own_game import Playing
from .protocol.intents import ChangeSetting
from .session import Session


def load(session: Session) -> None:
    session.settings = parse_settings(session.archive.note("settings"))


def change(session: Session, name: str, value: object) -> None:
    session.archive.update_note("settings", {name: value}, session.now.epoch)
    session.settings = parse_settings({**session.settings, name: value})


@on(Mode, ChangeSetting)
def change_setting(session: Session, mode: Mode, intent: ChangeSetting) -> None:
    change(session, intent.name, intent.value)
    if intent.name == "lamp" and (game := mode.own_game):
        apply_standing_rules(session, game)
        transitions.save(session, game)
        if isinstance(mode, Playing):
            mode.offered = None
