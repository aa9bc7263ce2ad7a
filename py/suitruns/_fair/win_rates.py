"""How many plain shuffles of each game the fair player wins. docs/fair-player.md gives the method."""

from typing import NamedTuple


class Record(NamedTuple):
    """Of deals 1 to `games`, with no undo."""

    games: int
    won: int


FAIR_WIN_RATES = {
    "spider-1": Record(games=1000, won=967),
    "spider-2": Record(games=2000, won=1618),
    "spider-4": Record(games=2000, won=901),
    "how-they-run": Record(games=1000, won=675),
    "three-blind-mice": Record(games=1000, won=210),
    "farmers-wife": Record(games=2500, won=1631),
    "scorpion": Record(games=1000, won=65),
    "wasp": Record(games=1000, won=532),
    "applegate": Record(games=2500, won=333),
    "spider-1-relaxed": Record(games=1000, won=968),
    "spider-2-relaxed": Record(games=500, won=409),
    "spider-4-relaxed": Record(games=500, won=228),
    "spiderette": Record(games=2500, won=406),
    "spiderette-relaxed": Record(games=2500, won=405),
}
