"""The menu, and its page about the game on the table. Both lay out the rows that the features give them."""

from suitruns._engine.games import strict_twin
from suitruns._language import _
from suitruns._play.origin import Numbered

from ...parts.widgets import button, buttons, choice, dialog, note, primary, with_detail
from ...protocol import intents
from ...protocol.dialogs import Block, DialogView
from ...screen.controls import menu_section, suit_choices
from ...screen.view import progress, record
from ...state.feature import panel
from ...state.modes.base import Mode
from ...state.session import Session


@panel(Mode, intents.ShowMenu)
def menu(session: Session, mode: Mode, _intent: intents.ShowMenu) -> DialogView:
    origin = mode.shown.origin if mode.shown else None
    on_table = strict_twin(origin.game).id if isinstance(origin, Numbered) else ""
    suits = (choice(game, name, intents.Choose(mode=game), chosen=game == on_table) for game, name in suit_choices())
    standing = [record(session, origin) if origin else "", _("Game saved") if session.archive.state == "saved" else ""]
    return dialog(
        "menu",
        _("Menu"),
        buttons(primary(button("new-game", _("New game"), intents.NewGame()))),
        buttons(*suits, label=_("Choose a game"), style="segments"),
        buttons(*menu_section(session, "today"), style="tiles"),
        buttons(
            with_detail(button("games", _("More games"), intents.ShowGames()), _("Easier, harder, or another kind")),
            with_detail(button("this-game", _("This game"), intents.ShowThisGame()), _("Help, rules, restart, share")),
            style="rows",
        ),
        note(" · ".join(filter(None, standing))),
        foot=[*menu_section(session, "foot"), button("settings", _("Settings"), intents.ShowSettings())],
    )


@panel(Mode, intents.ShowThisGame)
def this_game(session: Session, mode: Mode, _intent: intents.ShowThisGame) -> DialogView:
    facts = [mode.title(), mode.subtitle(session), progress(mode.shown.history.position) if mode.shown else ""]
    coach, table = menu_section(session, "coach"), menu_section(session, "table")
    return dialog(
        "this-game",
        _("This game"),
        note(" · ".join(filter(None, facts))),
        buttons(button("help", _("How to play"), intents.ShowHelp()), *table, *mode.menu(session), style="rows"),
        buttons(*coach, label=_("Coach"), captioned=True, style="rows") if coach else None,
        small_print(),
    )


def small_print() -> Block:
    return buttons(
        button("about", _("About"), intents.ShowAbout()),
        button("report", _("Something not working?"), intents.ShowReport()),
        style="links",
    )
