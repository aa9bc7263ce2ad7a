"""The count of the unseen cards."""

from collections import Counter

from suitruns._engine.cards import card_text
from tests.harness.player import Player
from tests.harness.positions import PLAIN_ENDING, WITH_FOUNDATIONS

SIGNS = dict(zip("♣♠♥♦", "CSHD", strict=True))


def unseen(player):
    (_corner, *ranks), *rows = player.table["count"]["rows"]
    cells = ((rank, sign, count) for sign, *counts in rows for rank, count in zip(ranks, counts, strict=True))
    return +Counter({rank.replace("10", "T") + SIGNS[sign]: int(count) for rank, sign, count in cells if sign in SIGNS})


def test_one_tap_on_the_runs_place_counts_the_cards_that_are_face_down_or_in_the_stock():
    for game in ("spider-4", "spider-2", "spider-1", "wasp"):
        player = Player(f"#game={game}&deal=1").play("D").tap("f1")
        position = player.position
        hidden = [card for cards, down in zip(position.columns, position.hidden, strict=True) for card in cards[:down]]
        assert unseen(player) == Counter(map(card_text, (*hidden, *position.stock)))
        assert sum(map(int, player.table["count"]["rows"][-1][1:])) == len(hidden) + len(position.stock)
        assert player.view["clean"]
        assert player.dialog is None


def test_finished_runs_are_not_unseen_and_a_whole_suit_is_named():
    player = Player.at(PLAIN_ENDING).send("count-cards")
    assert (unseen(player), player.table["count"]["note"]) == (Counter(), "All thirteen spades are in view.")
    assert Player("#game=spider-4&deal=1").tap("f1").table["count"]["note"] == "No suit is wholly in view."


def test_it_outlasts_a_double_tap_and_goes_with_the_next_tap_or_move_or_escape():
    player = Player("#game=spider-4&deal=1")
    assert "count" in player.tap("f1").tap("f1").table
    assert "count" not in player.wait(1).tap("f1").table
    for put_away in (lambda: player.tap("1").tap("1", 2), lambda: player.send("deal"), lambda: player.send("cancel")):
        assert "count" in player.wait(1).send("count-cards").table
        assert "count" not in put_away().table


def test_the_badge_does_not_count_a_run_that_has_been_broken_up():
    def badge(player):
        return next(pile["runs"] for pile in player.table["piles"] if "runs" in pile)

    player = Player.at(WITH_FOUNDATIONS)
    assert badge(player) == "3/4"
    assert badge(player.drag("f1", "3").click("Take the king back")) == "2/4"
