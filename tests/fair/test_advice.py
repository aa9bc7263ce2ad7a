"""Advice sees no hidden card, is legal, ends where it should and never circles."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from suitruns._engine.deals import deal
from suitruns._engine.games import GAMES
from suitruns._engine.notation import parse_moves
from suitruns._engine.position import DEAL
from suitruns._engine.position_text import parse_position
from suitruns._engine.rules import is_won, legal_moves, play, replay
from suitruns._fair import QUICK, advise, chance, finish, play_out, price, sample, visible
from suitruns._fair.search import Effort
from suitruns._fair.sight import blind
from tests.harness.positions import ONE_MOVE_LEFT, TRAP, position_text, run

SLIGHT = Effort(usual=12, most=150)
seeded = settings(max_examples=30, derandomize=True, deadline=None)


@st.composite
def positions(draw):
    """Some way into a game played at random."""
    position = deal(draw(st.sampled_from(list(GAMES.values()))), draw(st.integers(1, 10**6)))
    random = Random(draw(st.integers(0, 1000)))
    for _ in range(draw(st.integers(0, 40))):
        if moves := list(legal_moves(position)):
            position = play(position, random.choice(moves))
    return position


def shows_a_card(before, after):
    return before.hidden != after.hidden or before.stock != after.stock


@seeded
@given(positions(), st.randoms(use_true_random=False))
def test_reshuffling_the_unseen_cards_never_changes_the_advice(position, random):
    other = sample(blind(visible(position)), random)
    assert finish(advise(visible(other), QUICK)) == finish(advise(visible(position), QUICK))


@seeded
@given(positions())
def test_advice_is_legal_and_ends_with_the_first_new_card(position):
    line = replay(position, finish(advise(visible(position), QUICK)).moves)
    *quiet, last = line
    assert not any(shows_a_card(position, later) for later in quiet)
    assert not quiet or shows_a_card(position, last) or is_won(last)


@pytest.mark.parametrize("game", GAMES)
def test_asking_again_after_every_move_never_circles(game):
    position, met = deal(GAMES[game], 5), set()
    while moves := finish(advise(visible(position), SLIGHT)).moves:
        assert position not in met
        met.add(position)
        position = play(position, moves[0])
    assert met


def test_a_sample_keeps_what_is_known():
    whole = deal(GAMES["spider-4"], 1)
    partly = blind(visible(whole))._replace(stock=whole.stock)
    first, second = (sample(partly, Random(seed)) for seed in (1, 2))
    assert (visible(first), first.stock) == (visible(whole), whole.stock)
    assert sorted(sum(first.columns, ())) == sorted(sum(whole.columns, ()))
    assert first != second


def test_a_win_in_sight_is_certain():
    position = parse_position(ONE_MOVE_LEFT)
    advice = finish(advise(visible(position)))
    won = replay(position, advice.moves)[-1]
    assert is_won(won)
    assert advice.chance == finish(chance(visible(won))) == 1
    assert finish(advise(visible(won))).moves == ()


def test_it_gives_up_where_nothing_can_move():
    stuck = position_text("scorpion", f"{run('S', 'K', '4')} AS 2S 3S", foundations="KC KD KH")
    advice = finish(advise(visible(parse_position(stuck))))
    assert (advice.moves, advice.chance) == ((), 0)


def test_it_fills_every_gap_and_deals_rather_than_lift_into_too_few_cards():
    position = parse_position(TRAP)
    seen = visible(position)
    advice = finish(advise(seen, QUICK))
    assert advice.moves[-1] == DEAL
    assert not replay(position, advice.moves)[-1].foundations[len(position.foundations) :]
    [lift] = [move for move in legal_moves(position) if str(move) == "2-1"]
    assert finish(price(seen, lift)).played == 0


def test_it_brings_back_a_broken_foundation():
    position = parse_position(position_text("how-they-run", "KH", cells="- -", foundations="KS KC KD QH"))
    assert finish(play_out(position)).won


def test_a_variant_that_was_not_tuned_is_played():
    hornet = replace(GAMES["wasp"], id="hornet", stock_row=0, cells=3, refills_cells=True)
    assert sum(finish(play_out(deal(hornet, number), QUICK)).won for number in range(1, 7)) >= 3


def test_its_own_move_costs_nothing_and_dealing_at_once_costs_much():
    seen = visible(deal(GAMES["spider-2"], 1))
    assert finish(price(seen, finish(advise(seen, QUICK)).moves[0])).cost == 0
    assert finish(price(seen, DEAL)).cost > 0.05


@seeded
@given(positions(), st.data())
def test_a_price_is_for_the_move_and_never_negative(position, data):
    if moves := list(legal_moves(position)):
        priced = finish(price(visible(position), data.draw(st.sampled_from(moves))))
        assert 0 <= priced.played <= priced.best.chance <= 1
        replay(position, priced.best.moves)


def test_thinking_pauses_often():
    counts = list(advise(visible(deal(GAMES["wasp"], 1)), QUICK))
    assert sum(counts) == QUICK.usual
    assert max(counts) <= 16


def test_a_table_that_can_only_be_shuffled_about_has_next_to_no_chance():
    moves = parse_moves("4-7 4-2 D 1-8 5-7 D 10-4 2-10 D 1-4 1-2 D 2-6 9-1 D")
    stalled = visible(replay(deal(GAMES["spider-4"], 1), moves)[-1])
    assert not finish(advise(stalled, QUICK)).moves
    assert 0 < finish(chance(stalled)) < 0.02
