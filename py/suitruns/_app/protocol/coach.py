"""The coach's part of the protocol."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from .base import Control, Intent

Verdict: TypeAlias = Literal["winnable", "lost", "thinking", "undecided"]
HintKind: TypeAlias = Literal["proved", "guess", "lost"]


class Hint(Intent, role="input"): ...


class ProvedHint(Intent):
    """In place of a guess, once another move has been proved to win."""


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


class ShowMoment(Intent):
    """Go to one of the review's moments; with no index, to the next."""

    index: int | None = None


class ShowBetter(Intent):
    """Play out the moment's lines. One that gives a win away is asked about, if that would mark a game."""

    confirmed: bool = False


class ShowWay(Intent):
    """Play one of two lines again."""

    better: bool


class TryMoves(Intent):
    """Move the cards in a review: to find the better move, or else freely."""


class GiveClue(Intent):
    """The idea, and then the move."""


class StudyFurther(Intent): ...


class PlayOn(Intent):
    """In an unfinished game that has been reviewed."""

    confirmed: bool = False


class MarkedMove(TypedDict):
    kind: Literal["hint", "losing", "winning", "differs"]
    # None for a deal from the stock. Where two tables differ, there are either cards or an empty column.
    cards: list[int]
    target: str


class PlanView(TypedDict):
    steps: list[str]
    # How many of them have been made.
    made: int


class LampView(TypedDict):
    verdict: Verdict
    label: str


class MomentView(TypedDict):
    kind: Literal["mistake", "find", "luck", "last", "par"]
    at: int
    label: str
    chosen: bool


class ChartView(TypedDict):
    heading: str
    accuracy: str
    # What is still being worked out; "" once the review is complete.
    working: str
    # In percent, for as many positions as have been weighed.
    chances: list[int]
    # The chance at the top of the chart, and its label.
    ceiling: tuple[int, str]
    # The positions that follow a deal, and a lifted run.
    deals: list[int]
    runs: list[int]
    moments: list[MomentView]
    # A sign's kind, and its meaning.
    legend: list[tuple[str, str]]


class TimelineView(TypedDict):
    at: int
    length: int
    # The slider's value in words.
    label: str
    # One for each position of a review.
    verdicts: list[Verdict]
    review: NotRequired[ChartView]
    # Buttons beside the slider.
    steps: NotRequired[list[Control]]


class PanelView(TypedDict):
    """The tray as a panel of words about the position, under the tray's message."""

    notes: list[str]
    # What else there is to know about them.
    more: Control | None
