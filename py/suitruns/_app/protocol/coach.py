"""The coach's part of the protocol."""

from typing import Literal, TypeAlias, TypedDict

from .base import Intent

Verdict: TypeAlias = Literal["winnable", "lost", "thinking", "undecided"]
HintKind: TypeAlias = Literal["proved", "guess", "lost"]


class Hint(Intent, role="input"): ...


class WayOut(Intent): ...


class FinishForMe(Intent): ...


class Review(Intent):
    """With no uid, the finished game on the table."""

    uid: str = ""


class MarkedMove(TypedDict):
    kind: Literal["hint", "losing", "winning", "useful"]
    # None for a deal from the stock.
    cards: list[int]
    target: str


class LampView(TypedDict):
    verdict: Verdict
    label: str


class TimelineView(TypedDict):
    at: int
    length: int
    # The slider's value in words.
    label: str
    # One for each position of a review.
    verdicts: list[Verdict]
