"""How many plain shuffles of each game the fair player wins. docs/fair-player.md gives the method."""

from typing import NamedTuple


class Record(NamedTuple):
    """Of deals 1 to `games`, with no undo."""

    games: int
    won: int


FAIR_WIN_RATES: dict[str, Record] = {}
