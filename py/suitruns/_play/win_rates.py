"""How many deals of each game the solver wins with all cards known. docs/figures.md gives the method."""

from typing import NamedTuple


class Survey(NamedTuple):
    """Verdicts on deals 1 to `deals`; those that are neither winnable nor lost were undecided."""

    deals: int
    winnable: int
    lost: int


WIN_RATES: dict[str, Survey] = {
    "spider-1": Survey(deals=500, winnable=500, lost=0),
    "spider-2": Survey(deals=500, winnable=500, lost=0),
    "spider-4": Survey(deals=500, winnable=500, lost=0),
    "how-they-run": Survey(deals=2000, winnable=1787, lost=199),
    "three-blind-mice": Survey(deals=2000, winnable=422, lost=1575),
    "farmers-wife": Survey(deals=2000, winnable=1935, lost=63),
    "scorpion": Survey(deals=2000, winnable=230, lost=1769),
    "wasp": Survey(deals=2000, winnable=1717, lost=278),
    "applegate": Survey(deals=2000, winnable=300, lost=1700),
    "spider-1-relaxed": Survey(deals=500, winnable=500, lost=0),
    "spider-2-relaxed": Survey(deals=500, winnable=500, lost=0),
    "spider-4-relaxed": Survey(deals=500, winnable=500, lost=0),
    "spiderette": Survey(deals=500, winnable=464, lost=14),
    "spiderette-relaxed": Survey(deals=200, winnable=182, lost=7),
}
