"""The dialogs that choose a game."""

from collections.abc import Iterator

from suitruns._engine.games import GAMES, Game
from suitruns._language import _, ngettext, number, translated
from suitruns._play.guide import GUIDES
from suitruns._play.saved_game import SavedGame

from ...actions import opening
from ...parts.paging import paged
from ...parts.widgets import button, buttons, dialog, field, primary, submits, text, with_icon
from ...protocol import intents
from ...protocol.base import Control
from ...protocol.dialogs import DialogView, GameTile
from ...state.feature import MenuRow, panel
from ...state.modes.base import Mode
from ...state.session import Session


def menu_rows(session: Session) -> Iterator[MenuRow]:
    yield MenuRow("games", with_icon(button("daily", _("Today's daily"), intents.OpenDaily()), "sun"), rank=-1)
    yield MenuRow("games", with_icon(button("games", _("More games"), intents.ShowGames()), "cards"), rank=1)
    yield MenuRow("games", with_icon(button("number", _("Game by number"), intents.ShowNumber()), "hash"), rank=1)
    own = session.mode.own_game
    if others := session.archive.count_unfinished() - bool(own and own.attempt.facts.unfinished):
        label = _("Unfinished games ({games})", games=number(others))
        yield MenuRow("shelf", button("unfinished", label, intents.ShowUnfinished()))


@panel(Mode, intents.ShowGames)
def games(session: Session, _mode: Mode, _intent: intents.ShowGames) -> DialogView:
    tiles = [_tile(session, opening.as_preferred(session, game)) for game in GAMES.values() if not game.relaxes]
    return {**dialog("games", _("More games"), {"kind": "picker", "games": tiles}), "size": "wide"}


def _tile(session: Session, game: Game) -> GameTile:
    return {
        "control": button(game.id, translated(game.name), intents.Choose(mode=game.id)),
        "gist": translated(GUIDES[game.id].gist),
        "badge": _("In progress") if session.archive.find_practice(game) else "",
        "picture": {
            "heights": list(game.heights),
            "hidden": list(game.hidden),
            "cells": game.cells,
            "stock": bool(game.stock_row),
            "foundations": len(game.suits) if game.lifts_runs else 0,
            "suits": game.suits,
        },
    }


@panel(Mode, intents.ShowUnfinished)
def unfinished(session: Session, _mode: Mode, intent: intents.ShowUnfinished) -> DialogView:
    own = session.mode.own_game
    others = [saved for saved in session.archive.unfinished() if own is None or saved.uid != own.attempt.uid]
    listed, pager = paged(others, intent.page, lambda page: intents.ShowUnfinished(page=page))
    return dialog("unfinished", _("Unfinished games"), pager, buttons(*map(_resume, listed), style="rows"))


def _resume(saved: SavedGame) -> Control:
    detail = [ngettext("{count} move", "{count} moves", saved.move_count)]
    if saved.to_beat is not None:
        detail.append(_("{score} to beat", score=number(saved.to_beat)))
    return {**button(saved.uid, saved.origin.full_name, intents.Resume(uid=saved.uid)), "detail": " · ".join(detail)}


@panel(Mode, intents.ShowNumber)
def deal_number(_session: Session, mode: Mode, _intent: intents.ShowNumber) -> DialogView:
    name = translated(mode.shown.origin.game.name) if mode.shown else ""
    keys: list[Control] = [{"id": f"key-{digit}", "label": digit, "types": digit} for digit in "1234567890"]
    return dialog(
        "number",
        _("Game by number"),
        text(_("{game}: a number always gives the same cards. You are told if they cannot be won.", game=name)),
        field("number", _("Game number")),
        buttons(*keys, {"id": "key-delete", "label": _("Delete"), "types": ""}, style="keypad"),
        foot=[submits(primary(button("deal-number", _("Play it"), intents.DealNumber())), "number")],
    )
