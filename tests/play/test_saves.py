"""Saves, two tabs and backups, through the door."""

import json
from pathlib import Path

import pytest

from suitruns._store import TRAINING, Training
from suitruns._store.formats.moves import pack
from tests.harness.player import Player
from tests.harness.storage import Storage
from tests.harness.tabs import crowded
from tests.harness.veteran import veteran

PRACTICE = "#game=spider-1&deal=1"
SAMPLES = Path(__file__).parents[1] / "data"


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
    second.end().click("Next game")
    assert (first.sync().view["state"], len(first.results)) == ("ended", 1)


def backup_of(player):
    return next(event["text"] for event in player.send("export").events if event["kind"] == "download")


def take(player, backup):
    return player.send("import", text=backup, size=len(backup))


def test_format_1_opens_whole():
    player = Player(storage=json.loads((SAMPLES / "saves-v1.json").read_text()), today="2026-03-15")
    assert (player.toast, player.view["settings"]["theme"]) == ("", "dark")
    assert (player.view["title"], player.moves, player.seconds) == ("Spider, 4 suits", 2, 65)
    assert player.send("redo").moves == 3
    assert player.send("open-daily", day="2026-03-13").marks == ["13 March 2026", "assisted", "played late"]
    assert player.show("statistics", mode="daily").figures()["Days won in a row"] == "1"
    assert player.show("statistics", mode="spider-1").figures()["Played"] == "1"
    assert player.show("unfinished").click("Spider, 1 suit, Your own position").faces("1").endswith("6S")
    assert not any(":damaged:" in key for key in player.storage)


def test_a_game_loads_as_far_as_its_moves_are_sound_and_the_player_is_told():
    player = Player(PRACTICE).play("6-1 D D")
    [key] = [key for key, text in player.storage.items() if pack("6-1 D D") in text]
    damaged = player.storage[key] = player.storage[key].replace(pack("6-1 D D"), pack("6-1 D 1-1"))
    again = player.reload()
    assert (again.moves, "damaged save was set aside" in again.toast) == (2, True)
    assert [text for key, text in player.storage.items() if ":damaged:" in key] == [damaged]


def test_a_newer_release_is_mentioned_once():
    player = Player(storage={"suitruns:note:settings": '{"v":4}'})
    assert "newer version" in player.toast
    assert player.play("D").toast == ""


def test_following_another_tab_writes_nothing():
    first = Player(PRACTICE).play("6-1")
    first.reload().play("D").setting(theme="dark")
    assert (first.sync().reply["writes"], first.view["settings"]["theme"]) == (None, "dark")


def test_a_game_that_was_left_elsewhere_is_no_loss_while_it_goes_on():
    first = Player(PRACTICE).play("D")
    backup = backup_of(first.reload().send("new-game"))
    assert first.sync().view["record"].endswith("Played 1")
    assert take(first.play("D"), backup).view["record"].endswith("Played 0")


def test_a_win_is_recorded_exactly_once():
    player = Player(PRACTICE).win().idle()
    recorded = player.results
    assert player.wait(9).reload().send("undo").send("redo").reload().send("new-game").results == recorded
    assert len(recorded) == 1


@pytest.mark.parametrize("outcome", ["won", "ended"])
def test_a_game_finished_on_one_device_and_played_further_on_another_is_kept_both_ways(outcome):
    one = Player(PRACTICE).play("6-1")
    other = take(Player(seed=1), backup_of(one)).link(PRACTICE).play("D D")
    one.win() if outcome == "won" else one.end()
    backups = backup_of(one), backup_of(other)
    assert "1 new game." in take(one, backups[1]).toast
    assert (one.view["state"], take(other, backups[0]).moves) == (outcome, 3)
    assert one.link(PRACTICE).moves == 3
    take(one, backup_of(other.send("undo").send("undo").win()))
    assert [[result.outcome for result in player.results] for player in (one, other)] == [[outcome, "won"]] * 2


def test_a_half_played_daily_takes_the_place_of_a_new_devices_blank_one():
    player = take(Player(seed=1).show("settings"), backup_of(Player().play("D D")))
    assert player.send("open-daily").moves == 2


def test_an_import_says_what_it_skipped_and_a_refusal_says_why():
    backup = backup_of(Player(PRACTICE).end().send("restart").play("D"))
    player = Player(storage=Storage(), seed=1).show("settings")
    saved = dict(player.storage)
    assert take(player, "[" * 100_000).dialog["error"] == "That file is not a Suit Runs backup."
    player.storage.room = player.storage.size
    assert "no room" in take(player, backup).dialog["error"]
    assert player.storage == saved
    player.storage.room = None
    damaged = backup.replace("ended", "ending")
    assert take(player, damaged).toast == "Backup imported: 1 new game. 1 is unfinished. 1 damaged save was skipped."


def read_back(player):
    return take(player, backup_of(player.send("make-room")))


def test_full_storage_is_called_full_and_history_is_cleared_only_after_a_backup_has_been_read_back():
    player = Player(PRACTICE, storage=veteran(30)[0].storage)
    player.storage.room = player.storage.size
    assert "Storage is full" in player.play("D").toast
    backup = backup_of(player.show("settings").click("Clear old history"))
    assert "incomplete" in take(player, backup[:-100]).dialog["error"]
    assert player.control("All but the last week")["disabled"]
    assert "none was cleared" in take(player, backup_of(Player(seed=1).win())).click("All but the last week").toast
    assert take(player, backup).click("All but the last week").toast == "210 old games were cleared."
    assert (player.carrier.state, player.reload().moves) == ("saved", 1)


def test_making_room_ends_in_advice_when_nothing_can_be_cleared():
    player = Player(PRACTICE, storage=Storage())
    player.storage.room = player.storage.size
    assert (
        read_back(player.play("D")).click("All but the last week").block("heading")["text"] == "There is still no room"
    )
    player.storage.room = None
    assert "no room" not in str(player.send("visibility", hidden=False).dialog)
    assert player.reload().moves == 1


def test_unfinished_games_are_cleared_only_by_a_choice_of_their_own():
    player = Player().play("D").link(PRACTICE).play("D").send("new-game").play("D").wait(40 * 86_400)
    for choice, left in (("All but the last week", 3), ("Those not opened for a month", 2)):
        read_back(player).click(choice)
        assert len(player.session.archive.unfinished()) == left


def test_a_player_is_told_once_before_any_game_sheds_its_moves():
    storage = Player(PRACTICE).end().storage | {"suitruns:padding": "x" * 2_300_000}
    player = Player(storage=storage)
    assert "about half full" in player.toast
    assert "about half full" in player.show("today").control("Export a backup")["detail"]
    assert player.reload().toast == ""


@pytest.mark.parametrize("feat", ["a loss", "a puzzle"])
def test_whoever_loses_or_only_trains_has_their_storage_kept_and_is_advised_a_backup(feat):
    player, advised = Player(PRACTICE), []
    assert {"kind": "earned"} not in player.events + player.play("D").events
    for number in range(10):
        if feat == "a loss":
            player.link(PRACTICE).end()
        else:
            player.session.archive.records.put(TRAINING, Training(solved=frozenset([str(number)])))
            player.send("dismiss")
        assert {"kind": "earned"} in player.events
        advised.append(bool(player.show("today").control("Export a backup")))
    assert advised == [False] * 9 + [True]
    assert not player.click("Export a backup").control("Export a backup")


def test_an_import_says_that_it_left_out_a_position_where_there_is_another():
    here, there = (Player(seed=seed).show("position").send("type-position", text=f"{seed}: 5H") for seed in (1, 2))
    assert "“Your own position” was left out" in take(here, backup_of(there)).toast
    assert "left out" not in take(Player(seed=3), backup_of(there)).toast


def test_waiting_writes_are_tried_again_before_an_import():
    player = Player(PRACTICE, storage=Storage())
    player.storage.room = player.storage.size
    player.play("D").storage.room = None
    assert take(player, backup_of(Player(seed=1).play("D"))).toast.startswith("Backup imported")


def test_an_import_says_what_it_brought_and_the_next_visit_stays_on_this_devices_game():
    here = Player(PRACTICE).play("D")
    there = take(Player(seed=1).wait(500), backup_of(here)).link(PRACTICE).play("D")
    there.link("#game=wasp&deal=1").end().send("restart").play("D")
    here.link("#daily=2026-03-14").play("D")
    assert take(here, backup_of(there)).toast == (
        "Backup imported: 2 new games. 1 is unfinished. 1 game here was brought up to date."
    )
    assert here.reload().view["title"] == "Daily Spider"


def test_an_untouched_game_stays_while_another_tab_browses():
    first = Player(PRACTICE)
    second = first.reload()
    for day in range(1, 14):
        second.link(f"#daily=2026-03-{day}")
    assert (first.sync().toast, first.marks) == ("", ["Game 1"])
    assert first.reload(tab_game=first.attempt.uid).marks == ["Game 1"]


def test_a_game_stays_on_the_table_when_the_sites_data_is_cleared():
    player = Player(PRACTICE).play("D")
    player.storage.clear()
    assert (player.sync().toast, player.moves, player.reload().moves) == ("", 1, 1)


def test_a_game_is_said_to_be_finished_elsewhere_when_it_was():
    asleep = Player(PRACTICE).play("D")
    with crowded(finished=1):
        asleep.reload().play("D").end().send("restart").end()
        assert asleep.sync().toast == "That game was finished elsewhere."
    assert asleep.session.archive.unfinished() == []


def test_a_challenge_that_is_not_begun_outlasts_the_switch_and_any_browsing():
    fragment = Player(PRACTICE).play("D").end().control("Challenge a friend")["share"]["fragment"]
    player = Player(fragment).send("dismiss").click("Daily")
    assert player.control("Back to your last game")
    assert "0 to beat" in player.click("1 suit").marks
    for day in range(1, 14):
        player.link(f"#daily=2026-03-{day}")
    assert "0 to beat" in player.reload().show("unfinished").click("Spider, 1 suit, Game 1").marks


def test_tabs_share_a_half_typed_position_without_echo():
    first = Player(PRACTICE)
    second = first.reload().show("position")
    first.show("position").send("type-position", text="game: wasp\n1: 5H oops")
    assert (second.sync().reply["writes"], second.block("position")["text"]) == (None, "game: wasp\n1: 5H oops")
