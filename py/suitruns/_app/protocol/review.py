"""The review's part of the protocol."""

from typing import NotRequired, TypedDict

from suitruns._coach.review.moments import MomentKind

from .base import Control, Intent
from .coach import ShownVerdict


class ShowMoment(Intent):
    """Go to one of the moments on the review's chart: with -1, to the first page; with no index, to the next."""

    index: int | None = None


class ShowBetter(Intent):
    """Play out the moment's lines. One that gives a win away is asked about, if that would mark a game."""

    confirmed: bool = False


class ShowLine(Intent):
    """Play one of two lines again."""

    better: bool


class TryMoves(Intent):
    """Move the cards in a review: to find the better move, or else freely."""


class GiveClue(Intent):
    """The idea, and then the move."""


class StudyFurther(Intent): ...


class MomentView(TypedDict):
    kind: MomentKind
    at: int
    label: str
    # Of its move.
    number: str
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
    verdicts: list[ShownVerdict]
    review: NotRequired[ChartView]
    # Buttons beside the slider.
    steps: NotRequired[list[Control]]
