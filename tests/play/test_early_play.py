"""Moves that the page showed before Python was up."""

import pytest

from tests.harness.player import Player


def early_move(player, day, link=""):
    """As the page records a first move on that player's table."""
    card, [target, *_] = next(iter(player.table["drops"].items()))
    pile = next(pile["name"] for pile in player.table["piles"] if pile["cards"][-1][0] == int(card))
    table = {"stamp": player.table["stamp"], "game": player.view["storage"]["game"], "link": link}
    return {**table, "day": day, "moves": [{"card": int(card), "pile": pile, "target": target}], "held": None}


@pytest.mark.parametrize("is_stored", [True, False], ids=["return visit", "first visit"])
@pytest.mark.parametrize(("day", "late"), [("2026-03-14", False), ("2026-03-15", True)])
def test_they_are_made_as_of_their_own_day_however_late_python_comes(is_stored, day, late):
    player = Player(today="2026-03-14")
    assert player.view["keeps_until"] == "2026-03-14"
    play = early_move(player, day, "" if is_stored else "#daily=2026-03-14")
    later = Player(storage=player.storage if is_stored else {}, today="2026-03-16", early=[play]).reload()
    assert (later.marks[0], later.moves, later.session.mode.attempt.facts.late) == ("14 March 2026", 1, late)


def test_those_on_several_tables_are_all_kept_and_a_link_still_opens():
    links = ("#daily=2026-03-14", "#daily=2026-03-14&suits=2")
    plays = [early_move(Player(link, today="2026-03-14", seed=7), "2026-03-14", link) for link in links]
    player = Player("#daily=2026-03-01", today="2026-03-14", early=plays)
    assert (player.marks[0], player.moves) == ("1 March 2026", 0)
    assert [player.reload(link).moves for link in links] == [1, 1]


def test_a_held_card_is_still_held_and_not_sent_even_with_one_tap_moves():
    player = Player(today="2026-03-14").send("change-setting", name="one_tap", value=True)
    play = early_move(player, "")
    card = play["moves"][0]["card"]
    later = player.reload(early=[{**play, "moves": [], "held": card}])
    assert (later.table["held"], later.moves) == ([card], 0)


def test_they_are_not_made_in_a_game_that_has_moved_on_elsewhere():
    player = Player(today="2026-03-14")
    play = early_move(player, "2026-03-14")
    later = player.send("deal").reload(early=[play])
    assert later.table["stamp"] == player.table["stamp"]
    assert "had moved on" in later.toast
