"""One number for how well a game was played. It is made of costs alone, which leave luck out."""

from collections.abc import Iterable

from .._play.findings import CERTAIN
from .judging import Judgement

# Two good searches disagree by about this share of the odds.
_NOISE = 0.05
# The mean share of the odds lost a move at which accuracy is 50.
_HALFWAY = 0.08


def accuracy(judgements: Iterable[Judgement]) -> int | None:
    """A move counts for more, the more open the game still was. None if no move could have mattered."""
    lost = weight = 0.0
    for judged in judgements:
        openness = judged.chance * (CERTAIN + 20 - judged.chance)
        lost += openness * max(judged.odds_lost - _NOISE, 0)
        weight += openness
    if not weight:
        return None
    return round(100 * _HALFWAY / (_HALFWAY + lost / weight))
