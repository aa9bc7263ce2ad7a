"""The cursor that keys and a controller steer. Its rows are the top bar, the upper piles, the columns and the tray.

On a pile it is a ring, and on a button it is the page's focus, which each intent reports.
"""

from typing import TypeAlias

from suitruns._engine.position import DEAL, STOCK, Move, Pile, Position, is_cell, is_column
from suitruns._engine.rules import run_length
from suitruns._language import _
from suitruns._play import speech
from suitruns._play.carry import is_mixed

from ...actions import movement, overlays, transitions
from ...actions.dispatch import dispatch
from ...parts.piles import upper_piles
from ...protocol import intents
from ...protocol.base import Control
from ...screen import count
from ...screen.bar import bar
from ...screen.table import cursor_pile
from ...screen.tray import tray
from ...state.feature import on
from ...state.modes.base import GameMode, Mode
from ...state.modes.movable import Held, Movable
from ...state.modes.overlay import Overlay
from ...state.modes.own_game import mode_of
from ...state.session import Session

# A pile, or a button's id.
_Stop: TypeAlias = Pile | str
_STEPS = {"left": -1, "up": -1, "right": 1, "down": 1}


def _in_sight(mode: Mode) -> Position | None:
    return mode.shown.history.position if mode.shown and not mode.shown.face_down else None


def _button_rows(session: Session, focus: str | None) -> list[list[Control]]:
    """Undo is always there to land on, and so is a button that was disabled while it had the focus."""
    # Only the thumb bar shows Deal, and the cursor has the stock.
    upper = [control for control in bar(session) if control["id"] != "deal"]
    lower = tray(session)
    rows = [upper, lower["buttons"], lower["switch"]]
    return [[each for each in row if not each.get("disabled") or each["id"] in ("undo", focus)] for row in rows]


def _rows(session: Session, mode: Mode, focus: str | None) -> list[list[_Stop]]:
    buttons: list[list[_Stop]] = [[control["id"] for control in row] for row in _button_rows(session, focus)]
    rows = buttons[:1]
    if session.movable:
        piles = upper_piles(session.movable.attempt.position)
        rows.append([*(reversed(piles) if session.settings["left_handed"] else piles)])
    if mode.shown:
        rows.append([*range(len(mode.shown.history.position.columns))])
    return [row for row in rows + buttons[1:] if row]


@on(Mode, intents.Arrow)
def arrow(session: Session, mode: Mode, intent: intents.Arrow) -> None:
    if mode.shown is None:
        return
    step, sideways = _STEPS[intent.direction], intent.direction in ("left", "right")
    rows = _rows(session, mode, intent.focus)
    pile = cursor_pile(session)
    here: _Stop = intent.focus if intent.focus and any(intent.focus in row for row in rows) else pile
    if here == pile and is_column(pile):
        session.hands.last_column = pile
    index = next(index for index, row in enumerate(rows) if here in row)
    if session.movable and session.movable.held:
        _steer_held_cards(session, session.movable, session.movable.held, intent.direction)
    elif sideways and here == pile and session.answer_to(intents.Step):
        dispatch(session, intents.Step(by=step))
    elif sideways:
        _go(session, rows[index][(rows[index].index(here) + step) % len(rows[index])])
    else:
        _go(session, _landing(session, rows[index + step]) if 0 <= index + step < len(rows) else here)


def _steer_held_cards(session: Session, mode: Movable, held: Held, direction: intents.Direction) -> None:
    position, step, pile = mode.attempt.position, _STEPS[direction], session.hands.cursor
    sideways = direction in ("left", "right")
    # The cells follow the last column, since up and down are busy changing how many cards are held.
    ring = [*range(len(position.columns))]
    ring += [upper for upper in upper_piles(position) if is_cell(upper) and position.game.refills_cells]
    if not sideways and is_column(held.source):
        size = min(max(1, held.size - step), movement.most_cards(session, position, held.source))
        movement.pick_up(session, mode, Held(held.source, size))
        if size == held.size and direction == "up" and is_mixed(position, held.source, size + 1):
            session.notify(movement.why_not_picked_up(session, position, Held(held.source, size + 1)))
    elif sideways and pile in ring:
        _go(session, ring[(ring.index(pile) + step) % len(ring)])
    elif direction != "up":
        _go(session, min(session.hands.last_column, len(position.columns) - 1))


def _landing(session: Session, row: list[_Stop]) -> _Stop:
    favourites: tuple[_Stop, ...] = ("undo", STOCK, session.hands.last_column)
    cells = (pile for pile in row if not isinstance(pile, str) and is_cell(pile))
    return next((place for place in (*favourites, *cells) if place in row), row[0])


def _go(session: Session, place: _Stop) -> None:
    """A button announces itself, as the page gives it the focus."""
    session.focus(place if isinstance(place, str) else None)
    if not isinstance(place, str):
        session.hands.cursor = place
        if position := _in_sight(session.mode):
            session.say(speech.glance(position, place))


@on(Movable, intents.Press)
def press(session: Session, mode: Movable, intent: intents.Press) -> None:
    """Space on a pile, or with `sends`, Enter."""
    pile, held = cursor_pile(session), mode.held
    run = Held(pile, run_length(mode.attempt.position, pile) if is_column(pile) else 1)
    if pile == STOCK:
        movement.attempt_move(session, mode, DEAL)
    elif held and held.source != pile and not intent.sends:
        movement.attempt_move(session, mode, Move(held.source, pile, held.size))
    elif held or intent.sends:
        movement.send(session, mode, held or run)
    else:
        movement.pick_up(session, mode, run)


@on(GameMode, intents.Cancel)
def cancel(session: Session, mode: GameMode, _intent: intents.Cancel) -> None:
    """One thing at a time: held cards, the count, what is awaited, an overlay, or the game finishing itself."""
    if session.movable and session.movable.held:
        movement.put_back(session)
    elif count.is_shown(session):
        count.show(session, shown=False)
    elif session.jobs.awaited:
        session.jobs.awaited = None
        session.say(_("Cancelled."))
    elif isinstance(mode, Overlay):
        overlays.close(session, mode)
    elif mode.advance_after():
        transitions.enter(session, mode_of(mode.game))


@on(Mode, intents.Secondary)
def secondary(session: Session, mode: Mode, intent: intents.Secondary) -> None:
    """Back out of something, or else act as Enter. Over the player's game, that is only on cards that can move."""
    holding = (session.movable and session.movable.held) or count.is_shown(session)
    controls = [each for row in _button_rows(session, intent.focus) for each in row if each["id"] == intent.focus]
    can_move = session.movable and session.answer_to(intents.Press)
    closes = mode is not session.own_table and (intent.focus or not can_move)
    if holding or closes or session.jobs.awaited or mode.advance_after():
        dispatch(session, intents.Cancel())
    elif not controls:
        dispatch(session, intents.Press(sends=True))
    elif not controls[0].get("disabled"):
        dispatch(session, controls[0]["intent"])


@on(GameMode, intents.CountCards)
def count_cards(session: Session, mode: GameMode, _intent: intents.CountCards) -> None:
    if position := _in_sight(mode):
        count.show(session, shown=not count.is_shown(session))
        session.say(count.spoken(position) if count.is_shown(session) else "")


@on(Mode, intents.Read)
def read(session: Session, mode: Mode, intent: intents.Read) -> None:
    position = _in_sight(mode)
    if position is None:
        return
    if intent.whole_table:
        session.say(speech.overview(position))
    elif session.answer_to(intents.Step):
        # Left and right are busy stepping, so there is no choosing a column.
        session.say(" ".join(speech.reading(position, column) for column in range(len(position.columns))))
    else:
        session.say(speech.reading(position, cursor_pile(session)))
