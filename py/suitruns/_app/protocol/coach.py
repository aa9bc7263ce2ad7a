"""The coach's part of the protocol."""

from typing import Literal, TypeAlias, TypedDict

from .base import Control, Intent

ShownVerdict: TypeAlias = Literal["winnable", "lost", "thinking", "undecided"]
HintKind: TypeAlias = Literal["proved", "guess", "lost"]


class Hint(Intent, role="input"):
    # In place of a guess, once another move has been proved to win.
    proved: bool = False


class Nudge(Intent, role="input"): ...


class WayOut(Intent):
    confirmed: bool = False


class LightLamp(Intent):
    """In a game that it would mark as assisted."""

    confirmed: bool = False


class LookFurther(Intent):
    """After the way out: seek a later position, among those up to where the player was."""

    until: int


class FinishForMe(Intent): ...


class Review(Intent):
    """With no uid, the player's open game; with `aside`, the game that is laid over it."""

    uid: str = ""
    aside: bool = False


class PlayOn(Intent):
    """In an unfinished game that has been reviewed."""

    confirmed: bool = False


class ShowCoach(Intent): ...


class InviteCoach(Intent):
    """To the game on the table, to a new one, to any that it would cost nothing, or to none."""

    to: Literal["this", "new", "any", "none"]


class TryStretchAgain(Intent):
    with_idea: bool = False


class WatchPlan(Intent): ...


class LetItStand(Intent):
    """Make the move that the coach stopped."""


class MarkedMove(TypedDict):
    kind: Literal["hint", "losing", "winning", "differs", "quiet"]
    # None for a deal from the stock. Where two tables differ, there are either cards or an empty column.
    cards: list[int]
    target: str


class PlanView(TypedDict):
    steps: list[str]
    # How many of them have been made.
    made: int


class LampView(TypedDict):
    verdict: ShownVerdict
    label: str


class PanelView(TypedDict):
    """The tray as a panel of words about the position, under the tray's message."""

    notes: list[str]
    # What else there is to know about them.
    more: Control | None
