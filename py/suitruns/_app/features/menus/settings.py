"""The settings."""

from collections.abc import Mapping

from suitruns._language import _, pgettext
from suitruns._store.backup import MAX_BACKUP_BYTES

from ...actions import assistance, transitions
from ...parts import questions
from ...parts.widgets import button, buttons, choice, dialog, heading, note, text
from ...protocol.base import Control
from ...protocol.coach import LightLamp
from ...protocol.dialogs import Block, ButtonStyle, DialogView
from ...protocol.intents import ChangeSetting, ShowSettings
from ...protocol.records import Export, MakeRoom
from ...screen.controls import coach_row, lamp_toggle, toggle
from ...state.feature import on, panel
from ...state.modes.base import Mode
from ...state.session import Session
from .menu import small_print


def _one_of(name: str, label: str, chosen: str, labels: Mapping[str, str], style: ButtonStyle = "segments") -> Block:
    controls = (
        choice(f"{name}-{value}", words, ChangeSetting(name=name, value=value), chosen=value == chosen)
        for value, words in labels.items()
    )
    return buttons(*controls, label=label, captioned=True, style=style)


def _backup_blocks() -> list[Block]:
    upload: Control = {"id": "import", "label": _("Import a backup"), "upload": MAX_BACKUP_BYTES}
    return [
        heading(_("Your games and statistics")),
        text(_("They live in this browser alone, and some browsers clear sites that go unvisited. A backup is safer.")),
        buttons(button("export", _("Export a backup"), Export()), upload),
        note(_("An import adds to what is here, so it can also join up two devices.")),
        buttons(button("clear", _("Clear old history"), MakeRoom()), style="links"),
    ]


@panel(Mode, ShowSettings)
def settings(session: Session, _mode: Mode, _intent: ShowSettings) -> DialogView:
    chosen = session.settings
    themes = {"auto": _("Auto"), "light": pgettext("theme", "Light"), "dark": pgettext("theme", "Dark")}
    felts = {"green": _("Green"), "blue": _("Blue"), "wine": pgettext("colour", "Wine")}
    backs = {"web": pgettext("card back", "Web"), "lattice": _("Lattice"), "waves": _("Waves")}
    speeds = {
        "slow": pgettext("animation", "Slow"),
        "normal": pgettext("animation", "Normal"),
        "fast": pgettext("animation", "Fast"),
        "none": pgettext("animation", "None"),
    }
    languages = {"auto": _("As the browser"), **dict(session.browser.languages)}
    return dialog(
        "settings",
        _("Settings"),
        buttons(
            toggle(session, "large", _("Large cards and text")),
            toggle(session, "four_colours", _("Four-colour pack")),
            toggle(session, "sound", _("Sound")),
            style="rows",
        ),
        _one_of("motion", _("Animation"), chosen["motion"], speeds),
        heading(_("Playing")),
        buttons(
            coach_row(session),
            toggle(session, "one_tap", _("One-tap moves"), _("A tap sends a card to its best place. Drag to choose.")),
            toggle(session, "thumb_bar", _("Thumb bar"), _("Puts Undo, Hint and Deal under your thumb.")),
            toggle(session, "carry", _("Carry piles"), _("Moves mixed suits in one go, by way of empty columns.")),
            toggle(session, "shade", _("Shade blocked cards")),
            toggle(session, "calm", _("Calm mode"), _("Hides the clock, the score and streaks.")),
            toggle(session, "left_handed", _("Left-handed layout")),
            lamp_toggle(session),
            style="rows",
        ),
        heading(_("Look")),
        _one_of("theme", _("Theme"), chosen["theme"], themes),
        _one_of("felt", _("Felt"), chosen["felt"], felts),
        _one_of("back", _("Card back"), chosen["back"], backs),
        _one_of("language", _("Language"), chosen["language"], languages, "chips"),
        *_backup_blocks(),
        small_print(),
    )


@on(Mode, ChangeSetting)
def change_setting(session: Session, mode: Mode, intent: ChangeSetting) -> None:
    session.change_setting(intent.name, intent.value)
    if intent.name == "lamp" and (game := mode.own_game):
        assistance.apply_standing_rules(session, game)
        transitions.save(session, game)
        if playing := session.playing:
            playing.offered = None


@on(Mode, LightLamp)
def light_lamp(session: Session, mode: Mode, intent: LightLamp) -> None:
    if intent.confirmed:
        change_setting(session, mode, ChangeSetting(name="lamp", value=True))
    else:
        switch_on = button("light-lamp", _("Switch it on"), LightLamp(confirmed=True))
        session.show(lambda: questions.would_assist(_("Can I still win?"), switch_on))
