"""The tuner's copy of the player makes the shipped player's moves, and its learner learns."""

import numpy as np
import pytest

from suitruns._engine.games import GAMES
from suitruns._fair.search import Effort
from suitruns._fair.weights import NETWORKS
from tuning.fair import learner
from tuning.fair.agreement import agreed_moves
from tuning.fair.compiled import play
from tuning.fair.weights import frozen_player, parsed, shipped_player, text_of

SLIGHT = Effort(usual=8, most=40, varied=24, splitting=12)


@pytest.mark.parametrize("game", GAMES)
def test_the_compiled_player_is_the_shipped_one(game):
    assert agreed_moves(GAMES[game], range(1, 3), SLIGHT)


@pytest.mark.parametrize("network", NETWORKS)
def test_weights_are_written_as_they_are_read(network):
    weights = shipped_player(GAMES[network]).weights
    assert text_of(weights) == NETWORKS[network].strip()
    weights[1, 0, 0] += 1
    assert (parsed(text_of(weights)) == weights).all()


def test_a_player_that_keeps_losing_learns_to_expect_less(monkeypatch):
    monkeypatch.setattr(learner, "LEAST_STEPS", 60)
    monkeypatch.setattr(learner, "SURVEYED_BATCHES", 10)
    game, numbers, hasty = GAMES["spider-2"], range(1, 101), Effort(1, 1)
    player = frozen_player(game)
    records = play(game, numbers, player, hasty)
    wiser = player._replace(weights=learner.Learner(game, player).learn([each.decisions for each in records]))
    hopes = [
        np.mean([each.decisions["value"][0] for each in games])
        for games in (records, play(game, numbers, wiser, hasty))
    ]
    assert hopes[1] < hopes[0] - 20
