"""Buttons that more than one feature shows."""

from suitruns._language import _, ngettext
from suitruns._play.origin import DAILIES
from suitruns._play.settings import Toggle

from ..actions import assistance
from ..parts.widgets import button, choice
from ..protocol.base import Control
from ..protocol.coach import LightLamp, ShowCoach
from ..protocol.intents import ChangeSetting, WatchReplay
from ..state.feature import Section
from ..state.open_game import OpenGame
from ..state.session import Session


def toggle(session: Session, name: Toggle, label: str, detail: str = "") -> Control:
    on = session.settings[name]
    return {**choice(name, label, ChangeSetting(name=name, value=not on), chosen=on), "detail": detail}


def lamp_toggle(session: Session) -> Control:
    detail = _("A light that answers after every move. Games then count as assisted, and cannot set a record.")
    control, game = toggle(session, "lamp", _("Can I still win?"), detail), session.mode.own_game
    if game and game.attempt.facts.in_progress and not (game.attempt.facts.assisted or session.settings["lamp"]):
        return {**control, "intent": LightLamp()}
    return control


def coach_row(session: Session) -> Control:
    detail = _("It is on.") if session.settings["coach"] else _("It stops you at a mistake, and lets you try again.")
    return {**button("coach", _("Play with the coach"), ShowCoach()), "detail": detail}


def replay_button(session: Session, game: OpenGame) -> Control | None:
    """Only where it would work."""
    if not game.attempt.facts.challenge or assistance.solution_is_locked(session, game.attempt.origin):
        return None
    return button("replay", _("Watch the replay"), WatchReplay())


def suit_choices() -> list[tuple[str, str]]:
    """The games of Spider, each with its short name."""
    return [(f"spider-{suits}", ngettext("{count} suit", "{count} suits", suits)) for suits in DAILIES]


def menu_section(session: Session, section: Section) -> list[Control]:
    rows = (row for feature in session.features for row in feature.menu_rows(session) if row.section == section)
    return [row.control for row in sorted(rows, key=lambda row: row.rank)]
