"""Changing a setting."""

from suitruns._play.settings import parse_settings

from ..state.session import Session


def load(session: Session) -> None:
    session.settings = parse_settings(session.archive.note("settings"))


def change(session: Session, name: str, value: object) -> None:
    session.archive.update_note("settings", {name: value}, session.now.epoch)
    session.settings = parse_settings({**session.settings, name: value})
