"""One number for how well a game was played. It is made of costs alone, which leave luck out."""

from collections.abc import Iterable
from math import sqrt

from ..._play.findings import CERTAIN, Mistake
from ..judge.judgement import Judgement, odds_lost

# Two good searches disagree by about this share of the odds.
_NOISE = 0.04
# The mean share of the odds lost at which accuracy is 50. It keeps the scale of stored accuracies.
_HALFWAY = 0.09
# With less of a chance than this, no stretch matters.
_HOPELESS = 5
# Keeps some weight for a stretch in a game that is as good as won.
_MARGIN = 20


def accuracy(stretches: Iterable[tuple[Judgement | Mistake, int]]) -> int | None:
    """Of stretches, each with its length. The more open the game, the more one counts; None if none could."""
    lost = weight = 0.0
    for judged, moves in stretches:
        openness = judged.chance * (CERTAIN + _MARGIN - judged.chance) if judged.chance >= _HOPELESS else 0
        lost += openness * max(odds_lost(judged.chance, judged.cost) - _NOISE, 0)
        weight += openness * sqrt(moves)
    if not weight:
        return None
    return round(100 * _HALFWAY / (_HALFWAY + lost / weight))
