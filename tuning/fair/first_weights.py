"""Where tuning starts: a guess at the plain sum, and lanes that cancel in pairs but switch at telling places."""

import numpy as np

from suitruns._engine.games import Game
from suitruns._fair import features as kinds
from suitruns._fair.features import KINDS, STAGES
from suitruns._fair.network import DISORDER, QUARTERS, SCALE, Lures
from suitruns._fair.search import Effort
from tuning.compiler import Array

from .compiled import play
from .weights import COMMON, OWN_RANK, OWN_SUIT, PLAIN, Player, array_of


def guessed_player() -> Player:
    """A plain sum, with no lanes."""
    weights = array_of([DISORDER] * STAGES)
    guess = 0.6 * weights[0, :, PLAIN] / QUARTERS - 60 * each_of(kinds.HIDDEN, *range(7)) + 200 * all_of("blank")
    guess -= 150 * all_of("occupied") + 30 * all_of("head") + 40 * each_of(kinds.KING + 4, 0, 1, 1, 1)
    weights[:, :, PLAIN] = guess.astype(int) * QUARTERS
    return Player(weights, Lures())


def smoothed(weights: Array, share: float) -> Array:
    """With all but the plain sum moved so far back to the guess. Each course of learning leaves some noise there."""
    guess = np.zeros_like(weights)
    guess[:, :, PLAIN] = weights[:, :, PLAIN]
    for first, switches in _switches().items():
        guess[:, :, first : first + 2 * len(switches)] = np.repeat(switches, 2, axis=0).T * SCALE * QUARTERS / 4
    return np.array(np.rint(weights + share * (guess - weights)), np.int32)


def first_weights(game: Game) -> Array:
    weights, lures = smoothed(guessed_player().weights, 1), Lures()
    # Make an average plan an even chance.
    plans = np.concatenate(
        [played.decisions[:-1] for played in play(game, range(1, 51), Player(weights, lures), Effort(40, 400))]
    )
    for stage in np.unique(plans["stage"]):
        weights[:, kinds.STAGE + stage, PLAIN] -= int(plans["value"][plans["stage"] == stage].mean() * QUARTERS)
    return weights


def _switches() -> dict[int, list[Array]]:
    one, gaps, blanks = all_of("stage"), all_of("gap") + all_of("free cell"), all_of("blank")
    hidden, heads = each_of(kinds.HIDDEN, *range(7)) / 4, all_of("head") / 4
    exposed, rank_one = each_of(kinds.FOOT, 1), all_of("unseen here")
    near_heads = each_of(kinds.HEAD, *[1, 1, 0, 0] * 4)
    joins, suit_one = each_of(kinds.LENGTH, *range(13)) / 4, all_of("sets seen")
    return {
        COMMON: [
            2 * gaps - one,
            2 * gaps - 3 * one,
            2 * blanks - one,
            3 * one - 2 * blanks,
            hidden - one,
            4 * one - hidden,
            hidden - 7 * one,
            5 * one - heads,
            heads - 8 * one,
            2 * all_of("lifted") - one,
            all_of("step") / 2 - 5 * one,
            2 * all_of("stuck") + all_of("king") - 4.5 * one,
        ],
        OWN_RANK: [2 * exposed - rank_one, near_heads - exposed, all_of("head") - all_of("foot")],
        OWN_SUIT: [
            each_of(kinds.SETS_SEEN, *range(-1, 17, 2)) - 2 * all_of("lifted"),
            joins + each_of(kinds.LENGTH, *[0] * 5, *range(8)) / 2 - 2 * suit_one,
        ],
    }


def all_of(name: str) -> Array:
    return np.array([kind == name for kind in KINDS], float)


def each_of(first: int, *values: float) -> Array:
    weights = np.zeros(len(KINDS))
    weights[first : first + len(values)] = values
    return weights
