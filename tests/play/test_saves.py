"""Saves and two tabs, through the door."""

from tests.harness.player import Player

PRACTICE = "#game=spider-1&deal=1"


def test_a_reload_brings_back_the_game_with_its_undo_history():
    player = Player(PRACTICE).play("6-1 D D").send("undo")
    again = player.reload()
    assert again.table["piles"] == player.table["piles"]
    assert again.send("redo").moves == 3


def test_settings_are_kept():
    player = Player().show("settings").click("Dark").click("Sound").click("Waves")
    assert player.reload().view["settings"] == Player().view["settings"] | {
        "sound": False,
        "theme": "dark",
        "back": "waves",
    }


def test_two_tabs_on_one_game_follow_each_other_and_record_it_once():
    first = Player(PRACTICE).play("6-1")
    second = first.reload().play("D")
    assert first.sync().moves == 2
    second.end().click("New game")
    assert (first.sync().view["state"], len(first.results)) == ("ended", 1)
