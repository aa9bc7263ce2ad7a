"""With few cards unseen, a chance of 0 or 1 is the truth, and the advice lives up to it."""

import json
from collections import defaultdict
from dataclasses import replace
from functools import cache
from itertools import permutations
from pathlib import Path
from random import Random

import pytest

from suitruns._engine.deals import deal
from suitruns._engine.games import GAMES
from suitruns._engine.notation import parse_moves
from suitruns._engine.position import DEAL
from suitruns._engine.position_text import parse_position
from suitruns._engine.rules import is_won, legal_moves, play, settle, shift
from suitruns._engine.unseen import filled, unseen_cards
from suitruns._fair import QUICK, advise, advise_after, is_all_known, visible
from suitruns._fair.search import Effort
from suitruns._fair.sight import blind
from suitruns._jobs import finish
from tests.harness.positions import position_text, run

CASES = json.loads((Path(__file__).parents[1] / "data" / "endings.json").read_text(encoding="utf-8"))
MINIATURES = [
    replace(GAMES["scorpion"], suits="CH", ranks=5, heights=(3, 3, 2), hidden=(1, 0, 0), stock_row=2),
    replace(GAMES["wasp"], suits="CH", ranks=5, heights=(4, 3, 3), hidden=(2, 1, 0), stock_row=0),
    replace(GAMES["how-they-run"], suits="CH", ranks=5, heights=(3, 3, 3), hidden=(1, 1, 1), cells=1, first_column=0),
    replace(GAMES["farmers-wife"], ranks=3, heights=(4, 4, 3), hidden=(1, 1, 0), cells=1),
    replace(GAMES["spiderette"], suits="CH", ranks=5, heights=(3, 3, 2, 2), hidden=(1, 1, 1, 0), stock_row=4),
]


def worlds_of(position):
    table = blind(visible(position))
    return frozenset(filled(table, order) for order in permutations(unseen_cards(table)))


@cache
def most_wins(worlds):
    """How many of these look-alike worlds the best play wins without peeking, by trying everything."""
    best, met, pending = 0, {worlds}, [worlds]
    while pending and best < len(worlds):
        now = pending.pop()
        one = next(iter(now))
        if is_won(one):
            return len(now)
        for move in legal_moves(one):
            after = frozenset(settle(shift(world, move)) for world in now)
            if move == DEAL or next(iter(after)).hidden != one.hidden:
                by_look = defaultdict(set)
                for world in after:
                    by_look[visible(world)].add(world)
                best = max(best, sum(most_wins(frozenset(alike)) for alike in by_look.values()))
            elif after not in met:
                met.add(after)
                pending.append(after)
    return best


def wins_move_by_move(position):
    met = set()
    while moves := finish(advise(visible(position))).moves:
        assert position not in met
        met.add(position)
        position = play(position, moves[0])
    return is_won(position)


@pytest.mark.parametrize("case", CASES)
def test_endings_that_were_once_misjudged(case):
    position = parse_position(case["position"])
    assert finish(advise(visible(position))).chance == case["chance"]
    if case["chance"]:
        assert wins_move_by_move(position)
    else:
        assert finish(advise(visible(position), QUICK)).chance == 0


def test_the_last_card_is_known_and_a_move_that_loses_to_it_is_priced_so():
    seen = visible(parse_position(CASES[0]["position"]))
    assert is_all_known(seen)
    assert [finish(advise_after(seen, move, QUICK)).chance for move in parse_moves("6-7x2 8-6x2")] == [0, 1]


@pytest.mark.parametrize(("hidden", "known"), [("<AS> <AS>", True), ("<AS> <2S>", False)])
def test_two_cards_are_known_only_if_they_are_alike(hidden, known):
    rest = "2S 2S" if known else "AS 2S"
    text = position_text("spider-1", f"{hidden} {rest}", run("S", "K", "3"), run("S", "K", "3"), foundations="KS " * 6)
    assert is_all_known(visible(parse_position(text))) == known


@pytest.mark.parametrize("game", MINIATURES)
def test_chances_are_those_of_perfect_play_without_peeking(game):
    truths = set()
    for number in range(1, 16):
        start = settle(deal(game, number))
        worlds = worlds_of(start)
        truth = most_wins(worlds) / len(worlds)
        chance = finish(advise(visible(start))).chance
        assert (chance == 0, chance == 1) == (truth == 0, truth == 1), number
        if truth == 1:
            assert wins_move_by_move(start)
        move = Random(number).choice([*legal_moves(start), None])
        if move and (after := finish(advise_after(visible(start), move, QUICK)).chance) == 1:
            assert truth == after
        truths.add(truth)
    assert len(truths) > 1


def test_a_guess_is_no_certain_win_though_every_arrangement_can_be_won():
    starts = (settle(deal(game, number)) for number in range(1, 400) for game in MINIATURES)
    guess = next(
        start
        for start in starts
        if all(most_wins(frozenset([world])) for world in worlds_of(start))
        and most_wins(worlds_of(start)) < len(worlds_of(start))
    )
    assert 0 < finish(advise(visible(guess))).chance < 1


@pytest.mark.parametrize("case", CASES)
def test_a_budget_that_runs_out_claims_nothing_false(case):
    chance = finish(advise(visible(parse_position(case["position"])), Effort(1, 1))).chance
    assert 0 < chance < 1
