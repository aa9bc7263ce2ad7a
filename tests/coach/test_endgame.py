"""What is noticed without a solver, against brute force."""

from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from suitruns._coach.hints.endgame import is_stuck, plain_finish
from suitruns._engine.cards import NO_CARD
from suitruns._engine.games import GAMES
from suitruns._engine.position import Position
from suitruns._engine.rules import is_won, replay, settle
from suitruns._jobs import finish
from tests.solver.brute_force import is_winnable
from tests.solver.test_any_rules import RULES

PLACES = 3


def miniature(chance, changes):
    """One of the games in a few cards, some of its rules changed, and perhaps a run already lifted."""
    game = chance.choice(list(GAMES.values()))
    suits = chance.choice(["SH", "CSH"] if game.family == "scorpion" else ["SS", "SH", "SHS"])
    empty = (0,) * PLACES
    game = replace(game, suits=suits, ranks=3, heights=empty, hidden=empty, stock_row=min(game.stock_row, PLACES))
    game = replace(game, pack_order="suit", **changes)
    lifted = game.lifts_runs and chance.random() < 0.5
    cards = list(game.pack[game.ranks if lifted else 0 :])
    chance.shuffle(cards)
    cells = tuple(cards.pop() if cards and chance.random() < 0.6 else NO_CARD for _ in range(game.cells))
    stock = tuple(cards.pop() for _ in range(chance.randint(0, min(4, len(cards))) if game.stock_row else 0))
    columns = [[] for _ in range(PLACES)]
    for card in cards:
        chance.choice(columns).append(card)
    hidden = tuple(chance.randint(0, len(column)) for column in columns)
    foundations = (game.pack[game.ranks - 1],) if lifted else ()
    return settle(Position(game, tuple(map(tuple, columns)), hidden, cells, stock, foundations))


@pytest.mark.parametrize("changed", [(), ("takes_back",), tuple(RULES)], ids=["as shipped", "takes back", "any rules"])
def test_a_stuck_game_is_lost_and_a_plain_finish_wins(changed):
    found = Counter()

    @settings(max_examples=400, derandomize=True, database=None, deadline=None)
    @given(st.randoms(use_true_random=True))
    def check(chance):
        position = miniature(chance, {name: chance.choice(RULES[name]) for name in changed})
        if finish(is_stuck(position)):
            assert is_winnable(position, 5000) is False, (vars(position.game), position)
            found["stuck", position.game.moves] += 1
        if line := plain_finish(position):
            assert is_won(replay(position, line)[-1])
            found["plain"] += 1

    check()
    assert len(found) == 3


def test_relaxed_dealing_gets_a_game_going_that_strict_dealing_stops():
    two, ace = GAMES["spider-1"].pack[1], GAMES["spider-1"].pack[0]
    for name, stuck in ("spider-1", True), ("spider-1-relaxed", False):
        game = replace(GAMES[name], suits="S", ranks=2, heights=(0, 0), hidden=(0, 0), stock_row=2)
        assert finish(is_stuck(Position(game, ((two,), ()), (0, 0), (), (ace,), ()))) is stuck
