"""More games, and the two pages under it."""

from collections.abc import Iterator
from typing import get_args

from suitruns._engine.games import GAMES, Game, relaxed_twin, strict_twin
from suitruns._language import _, ngettext, number, translated
from suitruns._play.guide import GUIDES
from suitruns._play.saved_game import SavedGame
from suitruns._play.settings import Difficulty

from ...actions import deals
from ...parts.paging import paged
from ...parts.shares import grade_name
from ...parts.widgets import button, buttons, choice, dialog, field, note, primary, submits, text, with_detail
from ...protocol import intents
from ...protocol.base import Control
from ...protocol.dialogs import Block, DialogView, GameTile
from ...screen.controls import menu_section
from ...state.feature import MenuRow, panel
from ...state.modes.base import Mode
from ...state.session import Session


def menu_rows(session: Session) -> Iterator[MenuRow]:
    yield MenuRow("games", button("number", _("Game by number"), intents.ShowNumber()))
    own = session.mode.own_game
    if others := session.archive.count_unfinished() - bool(own and own.attempt.facts.unfinished):
        label = _("Unfinished games ({games})", games=number(others))
        yield MenuRow("games", button("unfinished", label, intents.ShowUnfinished()), rank=-1)


@panel(Mode, intents.ShowGames)
def games(session: Session, _mode: Mode, _intent: intents.ShowGames) -> DialogView:
    tiles = [_tile(session, deals.as_preferred(session, game)) for game in GAMES.values() if not game.relaxes]
    picker: Block = {"kind": "picker", "games": tiles}
    shown = dialog("games", _("More games"), *_how_to_deal(session), buttons(*menu_section(session, "games")), picker)
    return {**shown, "size": "wide"}


def _how_to_deal(session: Session) -> Iterator[Block]:
    mode = session.own_table
    if mode is None:
        return
    game = deals.as_preferred(session, mode.attempt.origin.game)
    chosen = deals.difficulty_of(session, game)
    choices = [
        choice(level, grade_name(level) or _("Any"), intents.SetDifficulty(difficulty=level), chosen=level == chosen)
        for level in get_args(Difficulty)
    ]
    label = _("New games of {game}", game=translated(strict_twin(game).name))
    yield buttons(*choices, label=label, captioned=True, style="segments")
    if relaxed_twin(game) is not strict_twin(game):
        is_relaxed = game.relaxes is not None
        relaxed = choice("relaxed", _("Relaxed"), intents.SetRelaxed(relaxed=not is_relaxed), chosen=is_relaxed)
        yield buttons(with_detail(relaxed, _("The stock deals even when a column is empty.")), style="rows")


def _tile(session: Session, game: Game) -> GameTile:
    return {
        "control": button(game.id, translated(game.name), intents.Choose(mode=game.id)),
        "gist": translated(GUIDES[game.id].gist),
        "badge": _("In progress") if session.archive.find_practice(game) else "",
        "miniature": list(_miniature(game)),
    }


def _miniature(game: Game) -> Iterator[tuple[int, int, str]]:
    last, suits = len(game.heights) - 1, list(dict.fromkeys(game.suits))
    yield from ((lane, 0, "place") for lane in range(len(game.suits)) if game.lifts_runs)
    yield from ((last - cell, 0, "face") for cell in range(game.cells))
    if game.stock_row:
        yield last, 0, "back"
    for lane, (height, hidden) in enumerate(zip(game.heights, game.hidden, strict=True)):
        yield from ((lane, row + 1, "back" if row < hidden else "face") for row in range(height))
        yield lane, height, suits[lane % len(suits)]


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
        field("number", _("Game number or link")),
        note(_("If a friend's link opens in the browser instead of this app, paste it here.")),
        buttons(*keys, {"id": "key-delete", "label": _("Delete"), "types": ""}, style="keypad"),
        foot=[submits(primary(button("deal-number", _("Play it"), intents.DealNumber())), "number")],
    )
