"""Going back to the last deal, or to a mark."""

from tests.harness.player import Player
from tests.harness.positions import winning_line

LINE = winning_line("spider-1", 1)
DEALS = [index + 1 for index, move in enumerate(LINE) if str(move) == "D"]


def after(moves):
    return Player("#game=spider-1&deal=1").play(LINE[:moves])


def test_a_second_undo_offers_the_last_deal_and_all_can_be_redone():
    player = after(DEALS[1] + 3)
    assert player.send("undo").tray["buttons"] == []
    assert player.send("undo").click("Back to the last deal").moves == DEALS[1]
    assert player.click("Redo it all").moves == DEALS[1] + 1


def test_from_a_deal_the_menu_leads_to_the_one_before():
    assert after(DEALS[1]).show("menu").click("Back to the last deal").moves == DEALS[0]
    assert after(DEALS[0]).show("menu").control("Back to the last deal") is None


def test_a_mark_outlasts_a_reload_and_undo_offers_it():
    player = after(2).show("menu").click("Mark this position").reload().play(LINE[2:6])
    assert player.send("undo").click("Back to your mark").moves == 2
    assert player.show("menu").control("Back to your mark") is None


def test_a_mark_goes_when_its_position_is_no_longer_on_the_line():
    player = after(2).send("mark-position").send("undo").send("undo").play("D D D")
    assert player.show("menu").control("Back to your mark") is None
