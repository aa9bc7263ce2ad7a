"""What a plan is for, how it compares with another move, and a nudge: in words, and true of any line."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from suitruns import check, deal
from suitruns._coach.hints.aims import aim_of, plan_of
from suitruns._coach.hints.hinter import HintAnswer
from suitruns._coach.hints.rivals import rival_of
from suitruns._coach.hints.words import aim_words, nudge_words, purpose_words, reason_words, step_words
from suitruns._coach.judge.principles import principle_name
from suitruns._coach.judge.stretch import stretch_from
from suitruns._engine.notation import format_moves, parse_moves
from suitruns._engine.position_text import parse_position
from suitruns._engine.rules import legal_moves, play, replay
from suitruns._fair import QUICK, advise, sample, visible
from suitruns._fair.sight import blind
from suitruns._jobs import finish
from tests.coach.promises import is_kept
from tests.coach.tables import table
from tests.harness.positions import ONE_MOVE_LEFT, PLAIN_ENDING, TRAP, line_from, winnable_deal

TABLE = table("spiderette", "# 5H", "9S 4C", "# TS", "# QD 3C", "# KC TH", "# KS 6C", "# KH 4D")


@pytest.mark.parametrize(
    ("position", "line", "plan", "words"),
    [
        (TABLE, "1-6 4-7", "1-6", "Turns up a card"),
        (TABLE, "4-7 1-6 2-6", "4-7 1-6", "Turns up a card in 2 moves"),
        (TABLE, "2-1 2-3 4-7", "2-1 2-3", "Empties a column in 2 moves"),
        (TABLE, "4-2 2-1x2", "4-2", "Makes a longer run"),
        (TABLE, "4-7 D 1-2", "4-7 D", "Tidies up before the deal"),
        (TABLE, "4-7", "4-7", "Prepares the next moves"),
        (TABLE, "D 1-2", "D", "Time to deal"),
        (TABLE, "", "", "No useful move can be seen"),
        (parse_position(ONE_MOVE_LEFT), "2-1", "2-1", "Wins the game"),
        (parse_position(PLAIN_ENDING), "2-1x4 3-1x3 4-1x2", "2-1x4 3-1x3 4-1x2", "Wins the game in 3 moves"),
        (parse_position(TRAP), "3-4 2-1 3-5", "3-4 2-1", "Finishes a run in 2 moves"),
        (table("spider-1", "5S 9S", ""), "1-2 D", "1-2 D", "Fills every column, so that you can deal"),
        # The column was empty to begin with.
        (table("spider-1", "6S 9S", "", "5S"), "1-2 2-1", "1-2 2-1", "Prepares the next moves"),
    ],
)
def test_a_plan_ends_with_what_it_is_for(position, line, plan, words):
    cut = plan_of(position, parse_moves(line))
    assert (format_moves(cut), aim_words(aim_of(position, cut))) == (plan, words)


def reason_for(position, plan):
    return reason_words(position, HintAnswer("proved", plan, aim_of(position, plan), finish(rival_of(position, plan))))


def test_a_reason_says_what_the_judge_does_of_the_most_tempting_other_move_and_names_its_principle():
    named = 0
    for position in (deal("spider-2", number) for number in range(1, 9)):
        plan = plan_of(position, finish(stretch_from(position).prepare()).moves)
        if rival := finish(rival_of(position, plan)):
            words = reason_for(position, plan)
            assert ("would be a mistake" in words) == check(position, str(rival.move)).stop
            named += bool(rival.principle and words.endswith(f" {principle_name(rival.principle)}."))
    assert named


def test_no_move_is_called_good_where_there_is_no_hope():
    position = table("spider-4", "# # # # KH 9H", "# # # # KH TS", "# # # # KH 9S", *["# # # # KD"] * 7, stock=0)
    assert reason_for(position, parse_moves("1-2")) == "Prepares the next moves."


def test_steps_name_the_cards_as_they_will_lie():
    steps = step_words(TABLE, parse_moves("2-1 2-3 4-2 D"))
    assert steps == [("4♣ → 5♥", 1), ("9♠ → 10♠", 1), ("3♣ → empty", 1), ("Deal", 1)]


def test_a_carry_is_one_step():
    steps = step_words(table("spider-2", "KS 9S 8H", "TH", ""), parse_moves("1-3 1-2 3-2 1-3"))
    assert steps == [("9♠ → 10♥ (carried in 3 moves)", 3), ("K♠ → empty", 1)]


def test_the_purpose_of_a_followed_plan_is_that_of_its_end_and_has_no_count():
    assert purpose_words(TABLE, parse_moves("2-1 2-3 4-7 4-2")) == "This plan turns up a card."


def rambling(position, random, length):
    line = []
    while len(line) < length and (moves := list(legal_moves(position))):
        line.append(random.choice(moves))
        position = play(position, line[-1])
    return tuple(line)


@settings(max_examples=150, derandomize=True, database=None, deadline=None)
@given(
    st.sampled_from(["spider-1", "spider-2-relaxed", "how-they-run", "applegate"]),
    st.randoms(use_true_random=True),
    st.booleans(),
)
def test_every_countdown_along_a_plan_is_true(game, random, strays):
    start = deal(game, winnable_deal(game))
    made = random.randrange(len(line_from(start)))
    position = replay(start, line_from(start))[made]
    plan = plan_of(position, rambling(position, random, 14) if strays else line_from(start)[made:])
    for step, along in enumerate(replay(position, plan)[:-1]):
        assert is_kept(along, HintAnswer("proved", plan[step:], aim_of(along, plan[step:])), plan[step:])


def nudged(position):
    return nudge_words(position, finish(advise(visible(position), QUICK)))


def test_a_nudge_gives_the_idea_and_where_to_look():
    assert nudged(deal("spider-2", 1)) == "4 cards can be turned up here. Look at the jacks."
    assert nudged(parse_position(ONE_MOVE_LEFT)) == "The game can be won from here. Look at the aces."


@pytest.mark.parametrize("game", ["spider-4", "scorpion", "how-they-run"])
def test_no_hidden_card_changes_a_nudge(game):
    position = deal(game, 3)
    assert {nudged(sample(blind(visible(position)), Random(seed))) for seed in range(3)} == {nudged(position)}
