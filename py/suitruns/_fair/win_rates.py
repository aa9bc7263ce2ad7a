"""How many plain shuffles of each game the fair player wins. docs/fair-player.md gives the method."""

from typing import NamedTuple


class Record(NamedTuple):
    """Of deals 1 to `games`, with no undo."""

    games: int
    won: int


FAIR_WIN_RATES = {
    "how-they-run": Record(games=1000, won=675),
    "three-blind-mice": Record(games=1000, won=210),
    "scorpion": Record(games=1000, won=65),
    "wasp": Record(games=1000, won=532),
    "applegate": Record(games=1000, won=138),
}
