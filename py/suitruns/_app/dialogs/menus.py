"""The menu, and the dialogs that choose a game."""

from ..._engine.games import GAMES, Game
from ..._language import _, ngettext, translated
from ..._play.guide import GUIDES
from ..._play.origin import Numbered
from ..._play.saved_game import SavedGame
from .. import assistance, opening
from ..coach.menu import coach_rows
from ..handlers import panel
from ..modes.base import Mode
from ..modes.own_game import OwnGame
from ..protocol import intents
from ..protocol.base import Control
from ..protocol.dialogs import Block, DialogView, GameTile
from ..protocol.own_position import ShowPosition
from ..protocol.records import ShowCalendar, ShowStatistics
from ..session import Session
from ..tray import difficulty_choices, relaxed_choice
from ..widgets import button, buttons, dialog, field, heading, primary, submits, text, with_icon
from .settings import lamp_toggle


@panel(Mode, intents.ShowMenu)
def menu(session: Session, mode: Mode, _intent: intents.ShowMenu) -> DialogView:
    games = [
        with_icon(button("daily", _("Today's daily"), intents.OpenDaily()), "sun"),
        with_icon(button("calendar", _("Daily calendar"), ShowCalendar()), "calendar"),
        with_icon(button("games", _("More games"), intents.ShowGames()), "cards"),
        with_icon(button("number", _("Deal by number"), intents.ShowNumber()), "hash"),
    ]
    shelved = len(_other_unfinished(session))
    unfinished = button("unfinished", _("Unfinished games ({games})", games=shelved), intents.ShowUnfinished())
    coaching = [button("position", _("Your own position"), ShowPosition())]
    if isinstance(mode, OwnGame):
        coaching[:0] = [*coach_rows(session), button("solution", _("Watch the solution"), intents.ShowSolution())]
    return dialog(
        "menu",
        _("Menu"),
        buttons(primary(button("new-game", _("New game"), intents.NewGame())), *mode.menu(session), style="lead"),
        _how_to_deal(session, mode),
        buttons(*games, label=_("Choose a game"), style="tiles"),
        buttons(unfinished, style="rows") if shelved else None,
        heading(_("Coach")),
        buttons(lamp_toggle(session), *coaching, style="rows"),
        buttons(
            button("about", _("About"), intents.ShowAbout()),
            button("report", _("Something not working?"), intents.ShowReport()),
            style="links",
        ),
        foot=[
            button("help", _("How to play"), intents.ShowHelp()),
            button("statistics", _("Statistics"), ShowStatistics()),
            button("settings", _("Settings"), intents.ShowSettings()),
        ],
    )


def _how_to_deal(session: Session, mode: Mode) -> Block | None:
    if not isinstance(mode, OwnGame) or not isinstance(mode.attempt.origin, Numbered):
        return None
    game = opening.as_preferred(session, mode.attempt.origin.game)
    choices = (*difficulty_choices(session, game), *relaxed_choice(game))
    return buttons(*choices, label=_("New deals"), captioned=True, style="chips")


@panel(Mode, intents.ShowGames)
def games(session: Session, _mode: Mode, _intent: intents.ShowGames) -> DialogView:
    tiles = [_tile(session, opening.as_preferred(session, game)) for game in GAMES.values() if not game.relaxes]
    return {**dialog("games", _("More games"), {"kind": "picker", "games": tiles}), "size": "wide"}


def _tile(session: Session, game: Game) -> GameTile:
    return {
        "control": button(game.id, translated(game.name), intents.Choose(mode=game.id)),
        "gist": translated(GUIDES[game.id].gist),
        "badge": _("In progress") if opening.practice_in_progress(session, game) else "",
        "picture": {
            "heights": list(game.heights),
            "hidden": list(game.hidden),
            "cells": game.cells,
            "stock": bool(game.stock_row),
            "foundations": len(game.suits) if game.lifts_runs else 0,
            "suits": game.suits,
        },
    }


def _other_unfinished(session: Session) -> list[SavedGame]:
    own = session.mode.own_game
    return [saved for saved in session.archive.unfinished() if own is None or saved.uid != own.attempt.uid]


@panel(Mode, intents.ShowUnfinished)
def unfinished(session: Session, _mode: Mode, _intent: intents.ShowUnfinished) -> DialogView:
    controls: list[Control] = [
        {
            **button(saved.uid, saved.origin.full_name, intents.Resume(uid=saved.uid)),
            "detail": ngettext("{count} move", "{count} moves", saved.at),
        }
        for saved in _other_unfinished(session)
    ]
    return dialog("unfinished", _("Unfinished games"), buttons(*controls, style="rows"))


@panel(Mode, intents.ShowNumber)
def deal_number(_session: Session, mode: Mode, _intent: intents.ShowNumber) -> DialogView:
    name = translated(mode.shown.origin.game.name) if mode.shown else ""
    keys: list[Control] = [{"id": f"key-{digit}", "label": digit, "types": digit} for digit in "1234567890"]
    return dialog(
        "number",
        _("Deal by number"),
        text(_("{game}: a number gives the same cards for ever, and is proved before you play it.", game=name)),
        field("number", _("Deal number")),
        buttons(*keys, {"id": "key-delete", "label": _("Delete"), "types": ""}, style="keypad"),
        foot=[submits(primary(button("deal-number", _("Play it"), intents.DealNumber())), "number")],
    )


@panel(OwnGame, intents.ShowSolution)
def solution(session: Session, mode: OwnGame, _intent: intents.ShowSolution) -> DialogView:
    attempt = mode.attempt
    if assistance.solution_is_locked(session, attempt.origin):
        why = _("A daily's solution opens once you have finished or ended it.")
        return dialog("solution", _("Watch the solution"), text(why))
    foot = [button("from-start", _("From the start"), intents.WatchSolution(from_start=True))]
    if attempt.state != "won" and attempt.history.at:
        foot.insert(0, button("from-here", _("From here"), intents.WatchSolution(from_start=False)))
    return dialog(
        "solution",
        _("Watch the solution"),
        text(_("You can pause and step, or take over at any point: its moves then become those of your game.")),
        text(_("Games of this deal will then count as assisted, which means that they set no best.")),
        foot=foot,
    )
