"""Each principle: its picture shows it, and a table that only looks like it does not."""

import pytest

from suitruns._coach.judge.principles import PRINCIPLES, breaches, scorpion, spider
from suitruns._coach.judge.words import cause_words
from suitruns._engine.gains import count_gains, gains_between, moves_in_sight, play_blank, tables_along
from suitruns._engine.notation import parse_moves
from suitruns._engine.position import DEAL
from suitruns._engine.rules import refusal
from tests.coach.pictures import picture, small_table

SPIDER = "spider-2-relaxed"
# The game, the columns and the cells; the played line and the better one; the gain.
NEAR_MISSES = {
    # Both lines finish the run.
    "finish-the-run": (
        SPIDER,
        "KS QS JS TS 9S 8S 7S | 6S 5S 4S 3S 2S AS | # 4H | # 5H",
        "",
        "2-1x6",
        "2-1x6 3-4",
        "turns",
    ),
    "turn-before-dealing": (SPIDER, "# 9H 8S | # 9S", "", "", "1-2", "joins"),
    "tidy-before-dealing": (SPIDER, "# 8H | # 9S", "", "", "1-2", "turns"),
    # The better line does not get the column back.
    "borrow-the-gap": (SPIDER, "# 5S 2H | # 8S JH | # 9S | -", "", "1-4", "2-4 2-3", "turns"),
    # The better line fills it too.
    "keep-the-gap": (SPIDER, "# 5S 2H | # 8S JH | # 9S | -", "", "1-4", "2-4 2-3", "turns"),
    "make-the-gap-pay": (SPIDER, "# 8H | # 7H | -", "", "1-3", "2-1 1-3x2", "turns"),
    # The column was empty already.
    "empty-a-column": (SPIDER, "# KH | # 7S | # 8S | -", "", "1-4", "2-3", "gaps"),
    # On its own suit, a card goes along.
    "higher-card-first": (SPIDER, "# 7S | # 8S | # 9S", "", "1-2", "2-3 1-3", "turns"),
    "keep-to-suit": (SPIDER, "# KS 7H | # 7H | # 8S", "", "1-3", "2-3", "turns"),
    "let-it-wait": (SPIDER, "# KS 7H | # 7H | # 8S", "", "1-3", "2-3", "turns"),
    "count-the-turns": (SPIDER, "# 7H | # 7S | # 8S", "", "1-3", "2-3", "joins"),
    "turn-before-joining": (SPIDER, "# KS 7H | # 7H | # 8S", "", "1-3", "2-3", "turns"),
    "share-out-places": (SPIDER, "# 7S | # 8H | # 8S", "", "1-2", "1-3", "joins"),
    "keep-columns-clean": (SPIDER, "# 7S | # 9S 8H | # 2S QS 8H", "", "1-2", "1-3", "shape"),
    "stock-comes-last": ("scorpion", "# 8H | 3D 7H 2C", "", "", "2-1x2", "shape"),
    "save-the-gap": ("scorpion", "# KS | 4D QS | -", "", "1-3", "1-3 2-3", "joins"),
    "keep-cells-free": ("how-they-run", "# 9C | 4D 3H | 2S 4H", "- JD", "1-a", "2-3 1-a", "joins"),
    # The two cards shared a column before the move.
    "tie-no-knots": ("scorpion", "# 4C 5C 8H | 2D 7H | 6C", "", "2-1", "1-3x2", "alive"),
    # A cell is worth emptying.
    "hold-the-reserve": ("how-they-run", "KD 8H | # 4S | 5S", "7H -", "a-1", "2-3", "turns"),
    "joins-can-wait": ("scorpion", "# 7H | 8H | # 4C | 5C", "", "1-2", "3-4 1-2", "turns"),
    "hidden-cards-first": ("scorpion", "# 9H 4C 8H | 2D 7H 5C", "", "2-1x2", "1-2x2 2-1", "joins"),
}


def lines_of(shown):
    return () if shown.wrong == (DEAL,) else shown.wrong, shown.right


def test_every_principle_has_a_name_and_two_sentences():
    assert (len(spider.PRINCIPLES), len(scorpion.PRINCIPLES)) == (14, 7)
    assert set(PRINCIPLES) == set(NEAR_MISSES)
    assert {principle.advice.count(".") for principle in PRINCIPLES.values()} == {2}


@pytest.mark.parametrize("principle", PRINCIPLES)
def test_a_picture_is_legal_and_shows_its_principle_before_any_other(principle):
    shown = picture(principle)
    wrong, right = lines_of(shown)
    assert refusal(shown.table, shown.wrong[0]) is None
    for line in (wrong, right):
        assert all(
            move in moves_in_sight(at) for at, move in zip(tables_along(shown.table, line)[:-1], line, strict=True)
        )
    assert breaches(shown.table, wrong, right, shown.gain)[0].principle == principle


@pytest.mark.parametrize("principle", [one for one in PRINCIPLES if picture(one).gain != "shape"])
def test_nothing_makes_up_for_a_pictures_wrong_move(principle):
    shown = picture(principle)
    wrong, right = lines_of(shown)
    reached = tables_along(shown.table, wrong)[-1:]
    for table in reached if wrong else ():
        reached += {play_blank(table, move) for move in moves_in_sight(table)} - set(reached)
    most = max(gains_between(shown.table, table).of(shown.gain) for table in reached)
    assert count_gains(shown.table, wrong).of(shown.gain) == most < count_gains(shown.table, right).of(shown.gain)


@pytest.mark.parametrize("principle", PRINCIPLES)
def test_a_near_miss_does_not_break_a_principle(principle):
    game, columns, cells, played, better, gain = NEAR_MISSES[principle]
    table, lines = small_table(game, columns, cells), (parse_moves(played), parse_moves(better))
    for line in lines:
        assert all(move in moves_in_sight(at) for at, move in zip(tables_along(table, line)[:-1], line, strict=True))
    assert principle not in dict(breaches(table, *lines, gain))


@pytest.mark.parametrize(
    ("principle", "cause"),
    [
        ("finish-the-run", "The 7♠ was needed for the 6♠. Moving it turns up a card."),
        ("borrow-the-gap", "Other cards could have passed through the empty column before the K♥ took it."),
        ("keep-the-gap", "The K♥ did not need the empty column yet."),
        ("make-the-gap-pay", "The empty column does more for the J♥. Moving it frees the 8♠."),
        ("higher-card-first", "The 7♠ covered the 8♥, which had to move first."),
        ("keep-to-suit", "The 7♠ could have gone on its own suit, the 8♠."),
        ("let-it-wait", "The 7♠ could have waited."),
        ("count-the-turns", "The 8♠ was needed for the 7♥. Moving it frees the 4♥."),
        ("turn-before-joining", "The 8♠ was needed for the 7♥. Moving it turns up a card."),
        ("share-out-places", "The 8♠ was needed for the 7♥ further right. Moving it frees the 4♠."),
        ("keep-columns-clean", "The column of the 8♥ showed a single run."),
        ("save-the-gap", "The empty column does more for the K♥. Moving it turns up a card."),
        ("keep-cells-free", "The 9♣ did not need a cell yet."),
        ("tie-no-knots", "Your move put the 4♣ in the same column as the 5♣, which it needs."),
        ("joins-can-wait", "The 7♥ covered the 8♥, which had to move first."),
        ("hold-the-reserve", "The 7♥ could have waited."),
    ],
)
def test_the_cause_names_the_cards(principle, cause):
    shown = picture(principle)
    assert cause_words(shown.table, *lines_of(shown), shown.gain) == cause
