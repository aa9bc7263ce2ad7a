"""How many plain shuffles of each game the fair player wins. docs/figures.md gives the method."""

from typing import NamedTuple


class FairWins(NamedTuple):
    """Of deals 1 to `games`, with no undo."""

    games: int
    won: int


FAIR_WIN_RATES = {
    "spider-1": FairWins(games=2000, won=1934),
    "spider-2": FairWins(games=4000, won=3395),
    "spider-4": FairWins(games=4000, won=2048),
    "how-they-run": FairWins(games=1000, won=711),
    "three-blind-mice": FairWins(games=1000, won=211),
    "farmers-wife": FairWins(games=1000, won=780),
    "scorpion": FairWins(games=1000, won=66),
    "wasp": FairWins(games=1000, won=532),
    "applegate": FairWins(games=1000, won=138),
    "spider-1-relaxed": FairWins(games=1000, won=968),
    "spider-2-relaxed": FairWins(games=1000, won=835),
    "spider-4-relaxed": FairWins(games=1000, won=493),
    "spiderette": FairWins(games=2500, won=457),
    "spiderette-relaxed": FairWins(games=2500, won=455),
}
