"""Advice sees no hidden card, is legal, ends where it should and never circles."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from suitruns._engine.deals import deal
from suitruns._engine.gains import table_after
from suitruns._engine.games import GAMES
from suitruns._engine.notation import parse_moves
from suitruns._engine.position import DEAL
from suitruns._engine.position_text import parse_position
from suitruns._engine.rules import is_won, legal_moves, play, replay
from suitruns._fair import QUICK, advise, advise_after, play_out, sample, visible
from suitruns._fair.advice import full_effort
from suitruns._fair.all_lines import is_final
from suitruns._fair.piles import Effects, Table
from suitruns._fair.search import Effort, search
from suitruns._fair.sight import blind
from suitruns._fair.tuned import vectors_for
from suitruns._fair.turns import first_turn
from suitruns._jobs import finish
from tests.harness.positions import ONE_MOVE_LEFT, TRAP, position_text, run, with_the_rest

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
    effort = SLIGHT._replace(varied=min(full_effort(position.game).varied, 30), splitting=30)
    while moves := finish(advise(visible(position), effort)).moves:
        assert position not in met
        met.add(position)
        position = play(position, moves[0])
    assert met


def test_the_varied_order_finds_better_plans_but_opens_with_no_shuffle_of_its_own():
    start, better = deal(GAMES["spider-4"], 4), 0
    for position in replay(start, finish(play_out(start, QUICK)).moves)[:150:3]:
        strict, varied = (finish(advise(visible(position), QUICK._replace(varied=count))) for count in (0, 150))
        assert varied.chance >= strict.chance
        assert varied.moves[:1] == strict.moves[:1] or is_final(position, play(position, varied.moves[0]))
        better += varied.chance > strict.chance
    assert better >= 5


def whole_plan(effort, last_but_one):
    """The diamonds can leave their hidden card only once their two has gone to the three of hearts, for the ace."""
    columns = ("<QC> 4D 3D 2D", "KC 5D AC", "KD 3H 8C", "KH 9C", "KC", "KD", "KH", "KS 7S", last_but_one)
    seen = visible(parse_position(with_the_rest(*columns)))
    plan = finish(search(seen, vectors_for(seen), effort)).plan
    return set(plan.whole if plan else ())


def test_a_run_is_split_onto_another_suit_where_the_tables_run_out():
    split, effort = set(parse_moves("1-3 2-3 1-2x2")), full_effort(GAMES["spider-4"])
    assert split <= whole_plan(effort, "<QD> 6S")
    assert split.isdisjoint(whole_plan(effort._replace(splitting=0), "<QD> 6S"))


def test_runs_are_split_freely_where_there_is_no_other_plan():
    assert not whole_plan(QUICK, "JS")
    assert set(parse_moves("1-3 2-3 1-2x2")) <= whole_plan(QUICK._replace(varied=100), "JS")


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
    assert advice.chance == finish(advise(visible(won), QUICK)).chance == 1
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
    assert finish(advise_after(seen, lift, QUICK)).chance == 0


def test_it_brings_back_a_broken_foundation():
    position = parse_position(position_text("how-they-run", "KH", cells="- -", foundations="KS KC KD QH"))
    assert finish(play_out(position)).won


def test_a_variant_that_was_not_tuned_is_played():
    hornet = replace(GAMES["wasp"], id="hornet", stock_row=0, cells=3, refills_cells=True)
    assert sum(finish(play_out(deal(hornet, number), QUICK)).won for number in range(1, 7)) >= 3


def test_its_own_move_costs_nothing_and_dealing_at_once_costs_much():
    seen = visible(deal(GAMES["spider-2"], 1))
    best = finish(advise(seen, QUICK))
    assert finish(advise_after(seen, best.moves[0], QUICK)).chance >= best.chance
    assert finish(advise_after(seen, DEAL, QUICK)).chance < best.chance - 0.05


@seeded
@given(positions(), st.data())
def test_advice_after_a_move_begins_with_it_and_is_legal(position, data):
    if moves := list(legal_moves(position)):
        move = data.draw(st.sampled_from(moves))
        advice = finish(advise_after(visible(position), move, QUICK))
        assert 0 <= advice.chance <= 1
        assert advice.moves[0] == move
        replay(position, advice.moves)


def test_thinking_pauses_often():
    counts = list(advise(visible(deal(GAMES["wasp"], 1)), QUICK))
    assert sum(counts) == QUICK.usual
    assert max(counts) <= 16


def test_a_table_that_can_only_be_shuffled_about_has_next_to_no_chance():
    moves = parse_moves("4-7 4-2 D 1-8 5-7 D 10-4 2-10 D 1-4 1-2 D 2-6 9-1 D")
    stalled = visible(replay(deal(GAMES["spider-4"], 1), moves)[-1])
    assert not finish(advise(stalled, QUICK)).moves
    assert 0 < finish(advise(stalled, QUICK)).chance < 0.02


def test_moves_that_can_wait_are_put_off_until_the_new_card_is_seen():
    start, reordered = deal(GAMES["spider-4"], 4), 0
    for position in replay(start, finish(play_out(start, QUICK)).moves)[:-1][:150:3]:
        seen = visible(position)
        plan, _ = finish(search(seen, vectors_for(seen), QUICK))
        effects = Effects(Table(seen, vectors_for(seen)))
        line, count = first_turn(effects, list(plan.whole), hastens=True)
        assert table_after(blind(seen), line) == table_after(blind(seen), plan.whole)
        if count:
            assert replay(position, line[:count])[-1].hidden != position.hidden
            assert count <= len(plan.moves)
            reordered += count < len(plan.moves)
    assert reordered >= 3
