"""Proofs, and finding where a game stopped being winnable."""

from math import inf

import pytest

from suitruns import deal, solve
from suitruns._coach.hints.knowledge import Knowledge
from suitruns._coach.hints.way_out import Lookout, narrow
from suitruns._engine.notation import parse_moves
from suitruns._engine.position_text import parse_position
from suitruns._engine.rules import is_won, replay
from suitruns._jobs import finish
from tests.coach.games import thrown_away
from tests.harness.positions import TRAP


@pytest.mark.parametrize("game", ["scorpion", "applegate", "wasp"])
def test_narrowing_finds_the_very_move_that_lost(knowledge, game):
    start, moves = thrown_away(game)
    positions = replay(start, moves)
    finish(narrow(knowledge, positions, knowledge.allow(inf)))
    won, lost = knowledge.bounds(positions)
    assert won + 1 == lost <= len(moves)
    assert is_won(replay(positions[won], knowledge.line(positions[won]))[-1])
    assert solve(positions[lost], seconds=60).verdict == "lost"


def test_a_search_goes_on_from_where_a_move_interrupted_it(knowledge):
    positions = [deal("spider-4", 1)]
    whole = Knowledge(knowledge.timer)
    allowance = whole.allow(100)
    assert finish(whole.judge(positions, allowance)) == "winnable"
    third = (100 - allowance.left) * 0.4
    verdicts = [finish(knowledge.judge(positions, knowledge.allow(third))) for _ in range(3)]
    assert verdicts == ["unknown", "unknown", "winnable"]


def test_a_loss_reaches_back_over_moves_that_can_be_taken_back_and_no_further(knowledge):

    knowledge.learn_lost(replay(deal("spider-1", 1), parse_moves("D")))
    assert knowledge.verdict(deal("spider-1", 1)) == "unknown"
    positions = replay(parse_position(TRAP), parse_moves("3-4 4-5"))
    knowledge.learn_lost(positions)
    assert knowledge.bounds(positions).lost == 0


def test_keeping_up_spends_only_what_moves_have_earned(knowledge):
    # Nobody has won this deal, nor proved it lost.
    positions, lookout = [deal("spider-4", 14934)], Lookout(knowledge)
    assert not lookout.is_behind(positions)
    lookout.moved()
    assert lookout.is_behind(positions)
    finish(lookout.keep_up(positions))
    assert not lookout.is_behind(positions)
    assert knowledge.tried(positions[0]) == pytest.approx(1, abs=0.01)
