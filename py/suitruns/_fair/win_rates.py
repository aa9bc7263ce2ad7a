"""How many plain shuffles of each game the fair player wins. docs/fair-player.md gives the method."""

from typing import NamedTuple


class Record(NamedTuple):
    """Of deals 1 to `games`, with no undo."""

    games: int
    won: int


FAIR_WIN_RATES = {
    "spider-1": Record(games=2000, won=1934),
    "spider-2": Record(games=2000, won=1659),
    "spider-4": Record(games=2000, won=935),
    "how-they-run": Record(games=1000, won=711),
    "three-blind-mice": Record(games=1000, won=211),
    "farmers-wife": Record(games=1000, won=780),
    "scorpion": Record(games=1000, won=66),
    "wasp": Record(games=1000, won=532),
    "applegate": Record(games=1000, won=138),
    "spider-1-relaxed": Record(games=1000, won=968),
    "spider-2-relaxed": Record(games=1000, won=826),
    "spider-4-relaxed": Record(games=600, won=270),
    "spiderette": Record(games=2500, won=405),
    "spiderette-relaxed": Record(games=2500, won=416),
}
