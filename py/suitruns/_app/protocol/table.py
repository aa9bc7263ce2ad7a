"""The part of the protocol for counting the cards, and for going back far."""

from typing import TypedDict

from .base import Intent


class CountView(TypedDict):
    title: str
    # The ranks, then each suit's sign and counts, then the totals.
    rows: list[list[str]]
    note: str


class CountCards(Intent, role="input"):
    """Show the count, or put it away."""


class MarkPosition(Intent): ...


class GoBackTo(Intent):
    index: int
