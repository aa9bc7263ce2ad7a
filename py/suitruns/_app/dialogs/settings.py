"""The settings."""

from collections.abc import Mapping

from ..._language import _, pgettext
from ..._play.settings import Switch
from ..handlers import panel
from ..modes.base import Mode
from ..protocol.base import Control
from ..protocol.dialogs import Block, ButtonStyle, DialogView
from ..protocol.intents import ChangeSetting, ShowSettings
from ..records.backups import backup_blocks
from ..session import Session
from ..widgets import buttons, choice, dialog, heading


def _toggle(session: Session, name: Switch, label: str, detail: str = "") -> Control:
    on = session.settings[name]
    return {**choice(name, label, ChangeSetting(name=name, value=not on), chosen=on), "detail": detail}


def lamp_toggle(session: Session) -> Control:
    detail = _("A light that answers after every move. Games then count as assisted, and set no best.")
    return _toggle(session, "lamp", _("Can I still win?"), detail)


def _one_of(name: str, label: str, chosen: str, labels: Mapping[str, str], style: ButtonStyle = "segments") -> Block:
    controls = (
        choice(f"{name}-{value}", words, ChangeSetting(name=name, value=value), chosen=value == chosen)
        for value, words in labels.items()
    )
    return buttons(*controls, label=label, captioned=True, style=style)


@panel(Mode, ShowSettings)
def settings(session: Session, _mode: Mode, _intent: ShowSettings) -> DialogView:
    chosen = session.settings
    themes = {"auto": _("Auto"), "light": pgettext("theme", "Light"), "dark": pgettext("theme", "Dark")}
    felts = {"green": _("Green"), "blue": _("Blue"), "wine": pgettext("colour", "Wine")}
    backs = {"web": pgettext("card back", "Web"), "lattice": _("Lattice"), "waves": _("Waves")}
    languages = {"auto": _("As the browser"), **dict(session.browser.languages)}
    return dialog(
        "settings",
        _("Settings"),
        heading(_("Playing")),
        buttons(
            _toggle(session, "one_tap", _("One-tap moves"), _("A tap sends a card to its best place. Drag to choose.")),
            _toggle(session, "thumb_bar", _("Thumb bar"), _("Undo, Hint and Deal at the foot of an upright phone.")),
            _toggle(session, "shade", _("Shade blocked cards")),
            _toggle(session, "calm", _("Calm mode"), _("Hides the clock and the score.")),
            _toggle(session, "left_handed", _("Left-handed layout")),
            _toggle(session, "sound", _("Sound")),
            lamp_toggle(session),
            style="rows",
        ),
        heading(_("Look")),
        _one_of("theme", _("Theme"), chosen["theme"], themes),
        _one_of("felt", _("Felt"), chosen["felt"], felts),
        _one_of("back", _("Card back"), chosen["back"], backs),
        buttons(_toggle(session, "four_colours", _("Four-colour pack")), style="rows"),
        _one_of("language", _("Language"), chosen["language"], languages, "chips"),
        *backup_blocks(session),
    )
