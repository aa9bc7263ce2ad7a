"""Moves, points and the clock."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from suitruns import GAME_IDS, deal, parse_position
from suitruns._engine.cards import card_text
from suitruns._engine.rules import legal_moves
from suitruns._play.history import History
from suitruns._play.score import score_parts, total
from tests.harness.player import Player
from tests.harness.positions import (
    ONE_MOVE_LEFT,
    PLAIN_ENDING,
    TRAP,
    WITH_FOUNDATIONS,
    position_text,
    run,
    winnable_deal,
)

PRACTICE = "#game=spider-1&deal=1"


@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(st.sampled_from(GAME_IDS), st.integers(1, 10**6), st.randoms(use_true_random=True))
def test_undo_restores_and_every_id_keeps_its_face(game, number, random):
    history, seen = History(deal(game, number)), []
    while len(seen) < 60 and (moves := list(legal_moves(history.position))):
        seen.append(history.position)
        history.push(random.choice(moves))
        for column, cards in enumerate(history.position.columns):
            assert [card_text(history.faces[card]) for card in history.card_ids.piles[column]] == [
                *map(card_text, cards)
            ]
    while seen:
        history.go_to(history.at - 1)
        assert history.position == seen.pop()


def test_in_practice_undo_takes_the_move_off_the_count():
    player = Player(PRACTICE).play("D D").send("undo")
    assert player.moves == 1
    assert player.send("redo").moves == 2


def test_in_the_daily_an_undone_move_stays_counted_and_redo_counts_again():
    player = Player().play("D D").send("undo")
    assert player.moves == 2
    assert player.send("redo").moves == 3


def test_a_new_move_drops_what_could_be_redone():
    player = Player(PRACTICE).play("D D").send("undo").send("undo").play("6-1").send("redo")
    assert (player.moves, player.said) == (1, "Nothing to redo.")


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_win_pays_for_runs_time_and_moves(game):
    player = Player(f"#game={game}&deal={winnable_deal(game)}").win()
    runs = {"spider-1": 800, "spider-2": 1200, "spider-4": 1600}.get(game.removesuffix("-relaxed"), 800)
    assert player.view["state"] == "won"
    assert player.score == runs + 500 + 900 + 2 * max(0, 300 - player.moves)


@pytest.mark.parametrize(("seconds", "bonus"), [(100.9, 800), (899, 1), (5000, 0)])
def test_the_time_bonus(seconds, bonus):
    player = Player.at(PLAIN_ENDING).wait(60).play("2-1x4").wait(seconds).play("3-1x3 4-1x2")
    assert player.score == 800 + 500 + bonus + 2 * 297


def test_a_run_that_is_undone_or_broken_up_takes_its_points_with_it():
    player = Player.at(TRAP).play("2-1")
    assert player.score == 700
    assert player.send("undo").score == 600
    player = Player.at(WITH_FOUNDATIONS)
    assert player.drag("f1", "5").click("Take the king back").score == 400


def test_applegate_pays_only_at_the_win():
    text = position_text("applegate", run("S"), run("H"), run("C"), run("D", "K", "2"), cells="AD - -")
    assert total(score_parts(parse_position(text), moves=0, seconds=0, hints=0)) == 0


def test_a_hint_costs_40_once_for_each_position_and_undo_refunds_nothing():
    player = Player.at(PLAIN_ENDING).send("hint").send("hint")
    assert player.score == 660
    player.play("2-1x4").send("hint").send("undo").send("hint")
    assert player.score == 620
    assert player.reload().send("hint").score == 620


def test_a_hint_that_shows_no_move_is_free():
    player = Player.at(TRAP).play("2-1").send("hint")
    assert (player.score, player.table["marks"]) == (700, [])


def test_the_score_is_never_below_zero():
    assert Player(PRACTICE).send("hint").score == 0


def test_the_clock_starts_at_the_first_move_and_stops_on_pause_in_a_hidden_tab_and_while_closed():
    player = Player(PRACTICE).wait(100).play("D").wait(5)
    assert player.seconds == 5
    player.send("pause").wait(100).send("pause").wait(5)
    player.send("visibility", hidden=True).wait(100).send("visibility", hidden=False).wait(5).play("D")
    assert player.seconds == 15
    assert player.wait(100).reload().wait(1).seconds == 16


def test_the_reading_that_a_closing_page_leaves_is_taken_up():
    player = Player(PRACTICE).play("D")
    player.storage["suitruns:clock"] = f"{player.attempt.uid} 42000"
    assert player.reload().seconds == 42


def test_pause_hides_the_cards_and_stops_play():
    player = Player(PRACTICE).send("pause").send("deal").send("hint")
    assert (player.view["state"], player.moves, player.table["labels"]) == ("paused", 0, {})
    assert {face for pile in player.table["piles"] for _, face in pile["cards"]} == {None}
    assert player.reload().view["state"] == "paused"


def test_end_asks_first_then_finishes_with_the_points_so_far():
    player = Player.at(TRAP).play("2-1").send("end")
    assert player.click("Keep playing").view["state"] == "playing"
    assert (player.end().view["state"], player.figures()["Score"]) == ("ended", "700")


def test_a_finished_game_takes_no_more_moves():
    player = Player.at(ONE_MOVE_LEFT).play("2-1").send("dismiss").send("undo").send("end")
    assert (player.view["state"], player.moves, player.dialog) == ("won", 1, None)
