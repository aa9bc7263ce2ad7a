"""The menu, which lays out the rows that the features give it."""

from suitruns._language import _
from suitruns._play.origin import Numbered

from ...actions import opening
from ...parts.widgets import button, buttons, dialog, heading, primary
from ...protocol import intents
from ...protocol.base import Control
from ...protocol.dialogs import Block, DialogView
from ...screen.controls import difficulty_choices, relaxed_choice
from ...state.feature import Section, panel
from ...state.modes.base import Mode
from ...state.session import Session


@panel(Mode, intents.ShowMenu)
def menu(session: Session, mode: Mode, _intent: intents.ShowMenu) -> DialogView:
    rows = sorted((row for feature in session.features for row in feature.menu_rows(session)), key=lambda row: row.rank)

    def section(name: Section) -> list[Control]:
        return [row.control for row in rows if row.section == name]

    return dialog(
        "menu",
        _("Menu"),
        buttons(primary(button("new-game", _("New game"), intents.NewGame())), *mode.menu(session), style="lead"),
        _how_to_deal(session),
        buttons(*section("games"), label=_("Choose a game"), style="tiles"),
        buttons(*section("shelf"), style="rows") if section("shelf") else None,
        heading(_("Coach")),
        buttons(*section("coach"), style="rows"),
        buttons(
            button("about", _("About"), intents.ShowAbout()),
            button("report", _("Something not working?"), intents.ShowReport()),
            style="links",
        ),
        foot=[
            button("help", _("How to play"), intents.ShowHelp()),
            *section("foot"),
            button("settings", _("Settings"), intents.ShowSettings()),
        ],
    )


def _how_to_deal(session: Session) -> Block | None:
    mode = session.own_table
    if mode is None or not isinstance(mode.attempt.origin, Numbered):
        return None
    game = opening.as_preferred(session, mode.attempt.origin.game)
    choices = (*difficulty_choices(session, game), *relaxed_choice(game))
    return buttons(*choices, label=_("New games"), captioned=True, style="chips")
