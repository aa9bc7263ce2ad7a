"""Every key and controller button: what it asks for, and what the help says of it."""

from typing import NamedTuple

from suitruns._engine.games import Game
from suitruns._language import phrase, translated
from suitruns._play.origin import DAILY

from ..protocol import intents
from ..protocol.base import Intent
from ..protocol.coach import Hint, Nudge
from ..protocol.views import Binding


class _Trigger(NamedTuple):
    intent: Intent
    keys: tuple[str, ...] = ()
    # By the standard gamepad mapping. The left stick counts as the D-pad.
    button: int | None = None
    repeats: bool = False


class _Row(NamedTuple):
    """A line of the help, with the triggers that it describes."""

    keys: str
    buttons: str
    meaning: str
    triggers: tuple[_Trigger, ...]


def _arrow(direction: intents.Direction, button: int) -> _Trigger:
    return _Trigger(intents.Arrow(direction=direction), (f"arrow{direction}",), button, repeats=True)


_ROWS = (
    _Row(
        "← →",
        phrase("D-pad or left stick, sideways"),
        phrase("Move between columns. While you hold a card, any cells come after the last column."),
        (_arrow("left", 14), _arrow("right", 15)),
    ),
    _Row(
        "↑ ↓",
        phrase("D-pad or left stick, up and down"),
        phrase("Go to the stock or cells and to the buttons. While you hold cards, hold more or fewer."),
        (_arrow("up", 12), _arrow("down", 13)),
    ),
    _Row(
        phrase("Space"),
        phrase("A / Cross"),
        phrase("Pick up or put down. Twice on one column sends to the best place."),
        (_Trigger(intents.Press(), (" ",), 0),),
    ),
    _Row(phrase("Enter"), "", phrase("Send to the best place."), (_Trigger(intents.Press(sends=True), ("enter",)),)),
    _Row(phrase("Esc"), "", phrase("Put back, or close."), (_Trigger(intents.Cancel(), ("escape",)),)),
    _Row(
        "",
        phrase("B / Circle"),
        phrase("Put back, close, or send to the best place."),
        (_Trigger(intents.Secondary(), button=1),),
    ),
    _Row("N", phrase("Right bumper"), phrase("Deal a row."), (_Trigger(intents.Deal(), ("n",), 5),)),
    _Row("Z, Ctrl/⌘+Z", "X", phrase("Undo a move."), (_Trigger(intents.Undo(), ("z", "mod+z"), 2, repeats=True),)),
    _Row(
        "Y, Ctrl/⌘+Y, ⇧+Ctrl/⌘+Z",
        phrase("Left bumper"),
        phrase("Redo a move."),
        (_Trigger(intents.Redo(), ("y", "mod+y", "mod+shift+z"), 4, repeats=True),),
    ),
    _Row("H", "Y", phrase("Ask for a hint."), (_Trigger(Hint(), ("h",), 3),)),
    _Row("S", phrase("Left trigger"), phrase("Ask for a nudge: a free idea."), (_Trigger(Nudge(), ("s",), 6),)),
    _Row("C", phrase("Right trigger"), phrase("Count the unseen cards."), (_Trigger(intents.CountCards(), ("c",), 7),)),
    _Row("B", "", phrase("Mark this position, to go back to later."), (_Trigger(intents.MarkPosition(), ("b",)),)),
    _Row("P", "Start", phrase("Pause the game."), (_Trigger(intents.Pause(), ("p",), 9),)),
    _Row("", "Select", phrase("Open the menu."), (_Trigger(intents.ShowMenu(), button=8),)),
    _Row(
        "M, 1, 2, 4",
        "",
        phrase("Choose the daily, or that many suits, before the first move."),
        (
            _Trigger(intents.Switch(mode=DAILY), ("m",)),
            *(_Trigger(intents.Switch(mode=f"spider-{suits}"), (suits,)) for suits in "124"),
        ),
    ),
    _Row(
        "R, T",
        "",
        phrase("With a screen reader: read out this column, or the whole table."),
        (_Trigger(intents.Read(), ("r",)), _Trigger(intents.Read(whole_table=True), ("t",))),
    ),
)


def page_bindings() -> list[Binding]:
    return [
        {"keys": list(keys), "buttons": [] if button is None else [button], "intent": intent, "repeats": repeats}
        for row in _ROWS
        for intent, keys, button, repeats in row.triggers
    ]


def input_help(game: Game, *, controller: bool) -> list[tuple[str, str]]:
    rows = (row for row in _ROWS if game.stock_row or not isinstance(row.triggers[0].intent, intents.Deal))
    named = ((row.buttons if controller else row.keys, row.meaning) for row in rows)
    return [(translated(name), translated(meaning)) for name, meaning in named if name]
