"""What a grade promises, and that it never changes."""

import pytest

from suitruns._engine.deals import deal
from suitruns._engine.games import GAMES
from suitruns._engine.rules import is_won, replay
from suitruns._fair import EASY_DEALS, easy_is_rare, grade, is_plainly_easy, tuned, weights
from suitruns._fair.grades import GRADERS, ease, grade_of, graders_vectors, scale_of
from suitruns._fair.whole_games import follow_plans
from suitruns._jobs import finish

# Recorded from the first release that graded deals: the two bounds, then the ease and grade of deals 1, 2 and 3.
# Players have seen and stored these grades. If this fails, mend the code and leave the numbers.
RELEASED = {
    "spider-1": ((4942, 4964), [(4972, "easy"), (700, "hard"), (4964, "easy")]),
    "spider-2": ((1721, 3822), [(4882, "easy"), (393, "hard"), (598, "hard")]),
    "spider-4": ((228, 1000), [(2430, "easy"), (85, "hard"), (203, "hard")]),
    "how-they-run": ((992, 4583), [(4477, "medium"), (4453, "medium"), (4629, "easy")]),
    "three-blind-mice": ((4362, 4442), [(144, "hard"), (88, "hard"), (4407, "medium")]),
    "farmers-wife": ((526, 4533), [(485, "hard"), (4536, "easy"), (1525, "medium")]),
    "scorpion": ((1107, 4273), [(24, "hard"), (24, "hard"), (100, "hard")]),
    "wasp": ((1656, 4732), [(1633, "hard"), (304, "hard"), (4773, "easy")]),
    "applegate": ((4259, 4336), [(296, "hard"), (16, "hard"), (52, "hard")]),
    "spider-1-relaxed": ((4944, 4964), [(4971, "easy"), (722, "hard"), (4962, "medium")]),
    "spider-2-relaxed": ((1706, 3804), [(4873, "easy"), (416, "hard"), (594, "hard")]),
    "spider-4-relaxed": ((219, 1000), [(375, "medium"), (88, "hard"), (214, "hard")]),
    "spiderette": ((101, 1000), [(48, "hard"), (108, "medium"), (28, "hard")]),
}


@pytest.mark.parametrize("game", RELEASED)
def test_no_deal_is_ever_regraded(game, monkeypatch):
    # The graders owe nothing to what the tuner writes.
    monkeypatch.setattr(weights, "NETWORKS", None)
    monkeypatch.setattr(tuned, "LURES", None)
    bounds, deals = RELEASED[game]
    eases = [finish(ease(deal(GAMES[game], number))) for number in (1, 2, 3)]
    assert [(each, grade_of(GAMES[game], each)) for each in eases] == deals
    scale = scale_of(GAMES[game])
    assert (scale.medium, scale.easy) == bounds


@pytest.mark.parametrize("game", ["spider-2", "spiderette"])
def test_an_easy_deal_has_really_been_won_by_a_fair_player(game):
    starts = (deal(GAMES[game], number) for number in range(1, 30))
    easy = next(start for start in starts if finish(grade(start)) == "easy")
    games = (finish(follow_plans(easy, graders_vectors, effort))[0] for effort in GRADERS)
    assert any(is_won(replay(easy, played.moves)[-1]) for played in games)


def test_deals_come_in_every_grade():
    assert {finish(grade(deal(GAMES["spiderette"], number))) for number in range(1, 21)} == {"easy", "medium", "hard"}


@pytest.mark.parametrize("game", ["spider-4", "spider-4-relaxed"])
def test_the_deals_that_are_listed_as_easy_are(game):
    listed = EASY_DEALS[game].split()
    assert len(set(listed)) > 400
    assert {finish(grade(deal(GAMES[game], int(number)))) for number in listed[::100]} == {"easy"}


def test_the_sieve_lets_through_only_easy_deals_where_they_are_rare():
    starts = [deal(GAMES["spiderette"], number) for number in range(1, 61)]
    promising = [start for start in starts if finish(is_plainly_easy(start))]
    assert 2 <= len(promising) <= 15
    assert {finish(grade(start)) for start in promising} == {"easy"}
    assert [easy_is_rare(GAMES[game]) for game in ("spiderette", "spider-4", "spider-2")] == [True, True, False]
