"""The tuner's copy of the beam scores and sweeps as the solver does, and tuning improves on a guess."""

import pytest

from suitruns._engine.deals import deal
from suitruns._engine.games import GAMES
from suitruns._jobs import finish
from suitruns._solver.spider.beam import beam_search
from suitruns._solver.spider.weights import thrifty
from tuning.beam import __main__ as tuner
from tuning.beam.sweeps import start_of, sweep


@pytest.mark.parametrize("game", ["spider-1", "spider-4", "spiderette"])
def test_the_copy_scores_every_position_of_a_win_as_the_solver_does(game):
    tuner.check_scores(deal(GAMES[game], 2))


def test_the_copy_wins_in_about_as_many_moves_as_the_solver():
    game = GAMES["spider-1"]
    starts, weights = [deal(game, number) for number in range(1, 7)], thrifty(game)
    lines = [finish(beam_search(start, weights, [12], by_moves=True)).line for start in starts]
    lengths = [sweep(start_of(start), weights, 12, by_moves=True)[0] for start in starts]
    won = [(length, len(line)) for length, line in zip(lengths, lines, strict=True) if length and line]
    copied, real = map(sum, zip(*won, strict=True))
    assert len(won) >= 4
    assert copied == pytest.approx(real, rel=0.05)


def test_a_little_tuning_wins_in_fewer_moves_than_the_guess(monkeypatch):
    monkeypatch.setattr(tuner, "DEALS", tuner.DEALS[:100])
    aim = tuner.AIMS["thrifty-1"]._replace(width=2, steps=600)
    starts = [start_of(deal(GAMES[aim.game], number)) for number in range(1, 101)]

    def moves(weights):
        return sum(sweep(start, weights, aim.width, by_moves=True)[0] or 200 for start in starts)

    assert moves(tuner.tune("thrifty-1", aim)) < moves(tuner.GUESS._replace(move=aim.first_move))
