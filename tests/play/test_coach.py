"""Hints, the way out, the light, finishing, the solution and the review."""

from functools import cache
from random import Random

import pytest

from suitruns import GAME_IDS, deal, format_position, solve
from suitruns._app.coach import hints, lamp
from suitruns._engine.rules import legal_moves, play
from tests.harness.player import Player
from tests.harness.positions import PLAIN_ENDING, TRAP, position_text, run, winnable_deal, winning_line

PRACTICE = "#game=spider-1&deal=1"
WAY_OUT = "Back to where you could still win"
# The third move loses, and two more follow it.
INTO_THE_TRAP = "3-4 4-3 2-1 3-4 4-5"


def hinted_move(player):
    return player.send("hint").session.mode.game.coaching.hint_path[player.position]


@pytest.mark.parametrize("game", GAME_IDS)
def test_following_hints_wins_and_never_repeats_a_position(game):
    player, seen = Player(f"#game={game}&deal={winnable_deal(game)}"), set()
    while player.view["state"] != "won":
        assert player.position not in seen
        seen.add(player.position)
        player.play([hinted_move(player)])
        # A little background work, so that the line is shortened under the player's feet.
        player.app.handle('{"type": "work"}')


def test_a_hint_after_straying_still_wins():
    player = Player("#game=spider-2&deal=1").play("9-1 D")
    player.play([hinted_move(player)]).win()
    assert player.view["state"] == "won"


def test_a_long_search_shows_that_it_is_thinking_and_can_be_cancelled():
    player = Player("#game=spider-4&deal=1").play("D D D D")
    player.ask("hint")
    assert player.tray["thinking"]
    player.click("Cancel")
    assert (player.tray["thinking"], player.table["marks"], player.attempt.facts.hinted) == (False, [], set())


def test_an_undecided_hint_says_so_shows_no_move_and_offers_the_way_out(monkeypatch):
    monkeypatch.setattr(hints, "HINT_SECONDS", 0.001)
    player = Player("#game=spider-4&deal=1").play("D D D").send("hint")
    assert player.tray["message"].startswith("Undecided")
    assert (player.table["marks"], player.attempt.facts.hinted) == ([], set())
    assert player.control(WAY_OUT)


def test_too_few_cards_to_deal_is_explained_and_the_way_out_can_be_redone():
    player = Player.at(TRAP).play(INTO_THE_TRAP).reload().look()
    assert "too few cards" in player.tray["message"]
    player.click(WAY_OUT)
    assert player.tray["message"] == (
        "3 moves back: you can win from here. The move that lost was ace of spades from column 2 to column 1."
    )
    assert (player.moves, player.marks) == (2, ["Your own position", "assisted"])
    assert player.click("Redo it all").moves == 5


def test_the_way_out_names_no_losing_move_without_a_proof(monkeypatch):
    monkeypatch.setattr(hints, "WAY_OUT_SECONDS", 0.001)
    player = Player("#game=spider-4&deal=1").play("D D D").send("way-out")
    assert player.tray["message"] == "3 moves back: the latest position proved winnable."


@cache
def lost_game(game):
    """Random moves that end in a position proved lost."""
    random = Random(1)
    for _ in range(30):
        position, moves = deal(game, winnable_deal(game)), []
        while len(moves) < 25 and (choices := list(legal_moves(position))):
            moves.append(random.choice(choices))
            position = play(position, moves[-1])
        if solve(position, seconds=60).verdict == "lost":
            return moves
    raise AssertionError("no random game was lost")


@pytest.mark.parametrize("game", ["scorpion", "applegate", "wasp"])
def test_the_way_out_goes_to_the_very_last_winnable_position(game):
    player = Player(f"#game={game}&deal={winnable_deal(game)}").play(lost_game(game)).send("hint").click(WAY_OUT)
    assert solve(player.position, seconds=60).verdict == "winnable"
    assert solve(player.send("redo").position, seconds=60).verdict == "lost"


def test_a_game_with_no_useful_move_offers_the_way_out_unasked():
    fillers = [f"{rank}C" for rank in "Q9753"] + [f"{rank}D" for rank in "Q9"]
    buried = "<KC> <JC> <TC> <8C> <6C> <4C> <2C> <AC> <KD> <JD> <TD> <8D> <7D> <6D> <5D> <4D> <3D> <2D> <AD>"
    text = position_text("scorpion", f"{buried} {fillers[0]}", *fillers[1:], foundations="KS KH")
    player = Player.at(text).click("Play it anyway").look()
    assert player.tray["message"] == "No useful move is left."
    assert Player(PRACTICE).play("D").look().tray["message"] == ""


def test_the_light_is_off_until_asked_for_and_speaks_in_words():
    player = Player.at(TRAP)
    assert player.view["lamp"] is None
    assert player.setting(lamp=True).view["lamp"]["verdict"] == "winnable"
    assert "assisted" not in player.marks
    assert player.play("3-9x3").view["lamp"]["verdict"] == "thinking"
    assert player.look().view["lamp"]["verdict"] == "winnable"
    assert player.play("2-1").view["lamp"]["verdict"] == "lost"
    assert "assisted" in player.marks
    assert player.send("undo").said.endswith("The light says: Winnable.")


def test_the_light_can_be_undecided(monkeypatch):
    monkeypatch.setattr(lamp, "LAMP_SECONDS", 0.001)
    player = Player("#game=spider-4&deal=1").setting(lamp=True)
    assert player.play("D D D").look().view["lamp"]["verdict"] == "undecided"


def test_finish_for_me_plays_counted_moves_and_is_no_assistance():
    player = Player.at(PLAIN_ENDING).look().click("Finish for me")
    while player.view["advance"]:
        player.send("advance")
    assert (player.view["state"], player.moves, player.marks) == ("won", 3, ["Your own position"])


def test_finishing_is_not_offered_while_a_card_is_hidden_or_the_stock_remains():
    hidden = position_text("spider-1", run("S", "K", "3"), "<2S> AS", foundations="KS " * 7)
    assert [Player.at(text).look().control("Finish for me") for text in (hidden, TRAP)] == [None, None]


def test_the_solution_plays_pauses_steps_and_can_be_taken_over():
    player = Player(PRACTICE).play(winning_line("spider-1", 1)[:2]).show("solution").click("From here")
    assert (player.tray["timeline"]["at"], player.view["advance"]) == (2, 900)
    assert player.send("advance").click("Speed 1×").view["advance"] == 450
    assert player.click("Pause").view["advance"] is None
    shown = player.keys("right right left").table["piles"]
    player.click("Take over")
    assert (player.table["piles"], player.moves, player.marks) == (shown, 4, ["Deal 1", "assisted"])


def test_taking_over_from_the_start_can_be_redone():
    player = Player(PRACTICE).play("D D").show("solution").click("From the start").click("Take over")
    assert player.moves == 0
    assert player.send("redo").send("redo").moves == 2


@pytest.mark.parametrize("fragment", ["", "#game=spider-1&deal=20260314"])
def test_a_dailys_solution_is_shown_only_once_it_is_over(fragment):
    player = Player(fragment).show("solution")
    assert ("once you have finished or ended it" in str(player.dialog), player.dialog["buttons"]) == (True, [])
    assert player.send("open-daily").end().show("solution").click("From the start").tray["timeline"]
    assert not player.results[0].assisted


def test_the_review_finds_the_losing_move_and_a_better_one():
    player = Player.at(TRAP).play(INTO_THE_TRAP).end().click("See where it went wrong").look()
    assert (player.moves, player.tray["timeline"]["verdicts"]) == (2, ["winnable"] * 3 + ["lost"] * 3)
    assert [mark["kind"] for mark in player.table["marks"]] == ["losing", "winning"]
    assert player.tray["message"].startswith("This move lost the game: ace of spades from column 2 to column 1.")
    player.click("Retry from here")
    assert (player.view["state"], player.moves) == ("playing", 2)
    assert "assisted" in player.marks


def test_the_timeline_fills_in_as_the_solver_works():
    player = Player(PRACTICE).play("D D").end().click("See where it went wrong")
    assert player.tray["timeline"]["verdicts"] == ["winnable", "thinking", "thinking"]
    assert player.look().tray["timeline"]["verdicts"] == ["winnable"] * 3


def test_a_win_cannot_be_taken_over_and_so_counted_again():
    player = Player(PRACTICE).win().click("Review").send("seek", index=10**6).click("Retry from here")
    assert (len(player.results), player.toast[:15]) == (1, "Step back first")


def test_a_copied_position_gives_away_no_daily_and_assists_the_game_it_came_from():
    player = Player().play("D")
    player.send("play-position", text=format_position(player.position)).send("watch-solution", from_start=True)
    assert "only after you have finished" in player.toast
    player.link(PRACTICE).play("D")
    player.send("play-position", text=format_position(player.position)).send("watch-solution", from_start=True)
    assert player.link(PRACTICE).marks == ["Deal 1", "assisted"]


def test_every_position_of_a_win_is_winnable():
    player = Player.at(PLAIN_ENDING).play("4-3x2 3-2x5 2-1x9").click("Review").look()
    assert set(player.tray["timeline"]["verdicts"]) == {"winnable"}
