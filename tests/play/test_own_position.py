"""A position that the player brings."""

from suitruns import deal, format_position
from tests.harness.player import Player
from tests.harness.positions import ONE_MOVE_LEFT, TRAP

PRACTICE = "#game=spider-1&deal=1"


def test_a_position_can_be_copied_pasted_and_asked_about():
    player = Player(PRACTICE).play("D").show("position")
    assert player.control("Copy this position")["copy"] == format_position(player.position)
    assert player.click("Play it", text=TRAP.replace("2: AS", "2: AX")).dialog["error"].count('"AX"')
    assert player.click("Can it be won?", text=ONE_MOVE_LEFT.lower()).dialog["title"] == "This position can be won"
    assert player.click("Play it").play("2-1").view["state"] == "won"
    assert player.view["record"] == "No best yet · Played 0"
    lost = format_position(deal("scorpion", 1))
    assert player.show("position").click("Can it be won?", text=lost).dialog["title"] == "This position cannot be won"


def test_a_position_that_is_in_progress_offers_a_choice():
    player = Player.at(TRAP).play("3-4").show("position").click("Play it", text=TRAP)
    assert player.click("Go on with that game").moves == 1
    assert player.show("position").click("Play it", text=TRAP).click("Start afresh").moves == 0
    assert player.click("Back to your last game").moves == 1


def test_asking_about_a_copy_of_ones_own_game_warns_first():
    player = Player(PRACTICE).play("D")
    player.show("position").click("Can it be won?", text=format_position(player.position))
    assert (player.dialog["id"], player.marks) == ("would-assist", ["Deal 1"])
    assert player.click("Ask anyway").marks == ["Deal 1", "assisted"]


def test_a_position_that_was_lost_from_the_start_offers_no_way_back():
    player = Player.at(format_position(deal("scorpion", 1))).click("Play it anyway").play("D").send("hint")
    assert [control["id"] for control in player.tray["buttons"]] == ["new-game"]
