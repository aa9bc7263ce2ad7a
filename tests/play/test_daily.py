"""The daily deal, its streak and its calendar."""

from datetime import date

import pytest

from suitruns import deal
from suitruns._app import opening
from suitruns._play import daily
from tests.harness.player import Player


@pytest.mark.parametrize(
    ("day", "uncovered"),
    [
        ("2026-01-01", "JS 2S 4S QS QS 9S KS QS KS TS"),
        ("2026-12-25", "3S 9S KS TS 6S 7S TS AS KS 5S"),
        ("2050-12-31", "3S AS 6S 5S 7S KS TS JS 8S 7S"),
    ],
)
def test_a_date_keeps_its_cards(day, uncovered):
    player = Player(today=day)
    assert " ".join(player.faces(str(column))[-2:] for column in range(1, 11)) == uncovered
    assert player.position == deal("spider-1", int(day.replace("-", ""))) == Player(f"#daily={day}").position


def test_a_date_in_the_table_takes_its_number_plus_a_hundred_million(monkeypatch):
    monkeypatch.setattr(daily, "SUBSTITUTED", {1: frozenset({20300506})})
    assert daily.daily_deal(date(2030, 5, 6)) == 120300506


@pytest.mark.parametrize("later", ["2026-03-15", "2026-03-13"], ids=["midnight", "flying west"])
def test_a_daily_in_progress_counts_for_its_own_date(later):
    player = Player(today="2026-03-14")
    line = player.app.session.table.knowledge.line(player.position)
    player.play(line[:5]).wait(7).play(line[5:6])
    player.today, player.epoch = later, 5
    player = player.reload().play(line[6:])
    [result] = player.records("result")
    assert (result["day"], result["late"], result["outcome"], result["seconds"]) == ("2026-03-14", False, "won", 7)


def test_a_new_day_brings_a_new_daily_to_a_page_left_open():
    player = Player(today="2026-03-14").win()
    player.today = "2026-03-15"
    assert player.send("visibility", hidden=False).dialog["title"] == "You won!"
    player.send("dismiss")
    assert player.send("visibility", hidden=False).table["subtitle"] == "15 March 2026"


def test_the_first_finished_attempt_is_the_result_and_later_ones_are_replays():
    player = Player().play("D").end().click("Play it again")
    assert player.table["subtitle"].endswith("replay")
    player.epoch = 1
    player.win().show("statistics")
    assert [(result["outcome"], result["replay"]) for result in player.records("result")] == [
        ("ended", False),
        ("won", True),
    ]
    assert (player.figures()["Played"], player.figures()["Won"]) == ("1", "0")


def test_a_finished_daily_can_be_shared_after_moving_on():
    player = Player().win()
    shared = player.control("Challenge a friend")
    assert player.click("New game").reload().send("daily").control("Challenge a friend") == shared


def test_an_unfinished_daily_of_yesterday_offers_todays():
    player = Player(storage=Player(today="2026-03-14").play("D").storage, today="2026-03-15")
    assert player.table["moves"] == 1
    assert player.click("Today's daily").table["subtitle"] == "15 March 2026"


def test_restarting_a_daily_keeps_its_count():
    player = Player().play("D D").send("restart")
    assert (player.table["moves"], player.position) == (2, deal("spider-1", 20260314))


def test_the_streak_counts_days_won_on_time_and_the_calendar_plays_past_days_late():
    storage = {}
    for day in ("10", "12", "13"):
        Player(storage=storage, today=f"2026-03-{day}").win()
    player = Player(storage=storage, today="2026-03-14").show("calendar")
    assert player.figures()["Streak"] == "2"
    assert player.control("15")["disabled"]
    player.click("11")
    assert player.table["subtitle"] == "11 March 2026 · played late"
    player.win().show("calendar")
    assert [player.control(day)["mark"] for day in ("9", "10", "11")] == ["", "won", "late"]
    assert player.figures() == {"Streak": "2", "Longest": "2", "Won": "4"}
    assert Player(storage=storage, today="2026-03-15").show("calendar").figures()["Streak"] == "0"


def test_a_daily_does_not_depend_on_the_solvers_time(monkeypatch):
    monkeypatch.setattr(opening, "PROOF_SECONDS", 0)
    player = Player(today="2026-03-14")
    assert (player.position, player.tray["message"]) == (deal("spider-1", 20260314), "This daily is still undecided.")
