"""The part of the protocol for counting the cards, and for going back far."""

from typing import Literal, TypedDict

from .base import Intent


class SuitCount(TypedDict):
    sign: str
    is_red: bool
    # How many are unseen of each rank.
    unseen: list[int]


class CountView(TypedDict):
    title: str
    ranks: list[str]
    suits: list[SuitCount]
    note: str


class CountCards(Intent, role="input"):
    """Show the count, or put it away."""


class MarkPosition(Intent): ...


class GoBackTo(Intent):
    landmark: Literal["deal", "mark"]
