"""Today, its calendar and the days practised, through the door."""

import json
from datetime import date, timedelta
from functools import cache

import pytest

from suitruns._app.actions.days import day_items
from suitruns._app.features import training
from suitruns._play.origin import Daily
from tests.harness.player import Player
from tests.harness.tabs import TODAY, Tab, study

PRACTICE = "#game=spider-1&deal=1"
# In the two-suit daily of 14 March, and so in that number's practice game, these lose.
TWO_SUITS = "#daily=2026-03-14&suits=2"
STUCK = "D D D D D"


class Visitor(Player):
    """A player whose clock keeps to their calendar."""

    def _request(self, kind, **fields):
        self.epoch = 1_800_000_000_000 + (date.fromisoformat(self.today) - TODAY).days * 86_400_000 + self.tick
        super()._request(kind, **fields)

    def days_later(self, days=1, fragment=""):
        return Visitor(fragment, storage=self.storage, today=str(date.fromisoformat(self.today) + timedelta(days)))


def is_marked(player):
    return "detail" in player.view["bar"][0]


def lead(player):
    return player.show("today").dialog["buttons"][-1]["label"]


@cache
def _stored_when_lost(fragment):
    player = Visitor(fragment).play(STUCK).send("hint")
    assert player.tray["hint"] == "lost"
    return player.storage


def lost(fragment):
    return Visitor(storage=dict(_stored_when_lost(fragment)))


def test_a_new_days_first_visit_opens_on_today_and_no_other_does():
    player = Visitor()
    assert (player.dialog, player.days_later(0).dialog) == (None, None)
    player = player.days_later()
    assert (player.dialog["id"], player.marks, player.days_later(0).dialog) == ("today", ["15 March 2026"], None)
    linked = player.days_later(1, PRACTICE)
    assert (linked.dialog, linked.play("D").days_later().dialog) == (None, None)


def test_a_page_that_was_out_of_sight_overnight_opens_on_today_and_one_in_use_does_not():
    hidden, watched = Visitor().send("visibility", hidden=True), Visitor()
    for player, shown in ((hidden, "today"), (watched, None)):
        player.today = "2026-03-15"
        dialog = player.send("midnight").send("visibility", hidden=False).dialog
        assert (dialog and dialog["id"]) == shown


@pytest.mark.parametrize("leaving", ["closing the page", "review and new game", "another game"])
@pytest.mark.parametrize("fragment", ["#daily=2026-03-14&suits=2", "#game=spider-2&deal=20260314"])
def test_a_lost_game_counts_and_is_studied_however_it_is_left(fragment, leaving):
    player = lost(fragment)
    uid, mode = player.attempt.uid, player.attempt.origin.mode
    if leaving == "review and new game":
        player.send("review").send("cancel").send("new-game")
    elif leaving == "another game":
        player.link(PRACTICE)
    player = player.days_later()
    assert player.dialog["id"] == "today"
    assert study(player).session.archive.peek(uid).findings.mistakes
    figures = player.show("statistics", mode=mode).figures()
    assert (figures["Played"], figures["Won"]) == ("1", "0")


def test_yesterdays_lost_daily_gives_way_to_todays_was_a_day_of_practice_and_can_be_taken_up():
    player = lost("#daily=2026-03-14&suits=2").days_later()
    assert (player.marks, player.block("medal")["title"]) == (["15 March 2026"], "1 day in a row")
    assert player.click("Calendar").click("14").click("2 suits").moves == 5


def test_playing_on_from_a_review_after_midnight_keeps_a_daily_on_time():
    player = Visitor(today="2026-03-13").win().days_later().send("dismiss").play("D")
    player.today = "2026-03-15"
    assert player.send("midnight").view["record"].endswith("Streak 1 day")
    player.send("review").look().send("take-over")
    assert (player.marks, player.moves) == (["14 March 2026", "assisted"], 1)
    assert player.win().show("statistics").figures()["Days won in a row"] == "2"


def test_the_dailies_that_wait_are_those_that_the_player_is_used_to():
    def waiting(player):
        return [item.control["id"] for item in day_items(player.session) if item.left and item.rank == 10]

    player = Visitor()
    assert waiting(player) == ["daily"]
    assert waiting(player.send("open-daily", suits=4).play("D")) == ["daily-4"]
    assert waiting(player.end().send("open-daily", suits=2).end()) == []
    assert waiting(player.days_later(3)) == ["daily-2", "daily-4"]


def test_the_menu_is_marked_until_nothing_waits_and_calm_mode_hides_the_mark_and_the_streak():
    player = Visitor().end().days_later()
    player.session.features = [each for each in player.session.features if each is not training.FEATURE]
    assert (is_marked(player), lead(player)) == (True, "Next: Daily Spider")
    assert not is_marked(player.setting(calm=True))
    assert "in a row" not in str(player.show("today").dialog) + str(player.show("statistics").dialog)
    assert "Streak" not in player.view["record"]
    player.setting(calm=False).show("today").click("Next: Daily Spider").end()
    assert (is_marked(player), lead(player)) == (False, "New game")


def test_one_share_covers_the_day():
    player = Visitor().end().days_later()
    assert player.control("Share your day") is None
    moves, score = player.win().moves, f"{player.score:,}"
    shared = player.send("open-daily", suits=2).play("D").end().show("today").control("Share your day")["share"]
    assert (shared["text"].splitlines(), shared["fragment"]) == (
        [
            "Suit Runs · 15 March 2026",
            f"✅ 1 suit · Won · {score} points · {moves} moves · clean",
            "⬜ 2 suits · Ended · 0 points · 1 move",
            "🔥 2-day streak",
        ],
        "#daily=2026-03-15",
    )


def test_a_game_in_progress_is_listed():
    player = Visitor(PRACTICE).play("D").send("open-daily").show("today")
    assert player.click("Spider, 1 suit").moves == 1


def test_any_dates_daily_makes_today_a_day_of_practice_and_no_other_day():
    player = Visitor().end().days_later(1, "#daily=2026-03-13").play("D")
    assert player.view["record"].endswith("Streak 1 day")
    assert player.end().view["record"].endswith("Streak 2 days")
    assert "Streak" not in player.days_later(2).view["record"]


@pytest.mark.parametrize(("days", "badge"), [(9, None), (10, "bronze"), (20, "silver"), (27, "silver"), (28, "gold")])
def test_a_past_months_badge_is_worked_out_from_its_dailies_however_late(days, badge):
    tab = Tab()
    for day in range(days):
        tab.deal(Daily.of(date(2026, 2, day + 1))).play(late=day % 2 == 0).end()
    shown = Player(storage=tab.storage).show("calendar").click("Previous month").block("medal")
    assert (shown["medal"], shown["title"].split(": ")[-1]) == (badge, f"{days} of 28 days")


def test_one_calendar_shows_all_three_dailies_and_opens_each():
    yesterday, tab = TODAY - timedelta(1), Tab()
    tab.deal(Daily.of(yesterday)).win().deal(Daily.of(yesterday, 2)).win("D D D", par=2, late=True)
    tab.deal(Daily.of(TODAY, 2)).play().deal(Daily.of(TODAY, 4)).end()
    player = Player(PRACTICE, storage=tab.storage).show("calendar")
    days = player.block("calendar")["days"]
    assert [([standing["badge"] for standing in day["dailies"]], day["counts"]) for day in days[12:15]] == [
        (["gold", "silver", "unplayed"], True),
        (["unplayed", "begun", "ended"], True),
        ([], False),
    ]
    assert days[12]["control"]["name"] == "13 March 2026 · 1 suit: Gold · 2 suits: Silver · played late"
    assert player.click("15").click("Next month").block("dailies")["label"] == "14 March 2026"
    assert player.click("Previous month").block("calendar")["weekday"] == 7
    assert player.click("Next month").click("2 suits").moves == 1
    assert player.show("calendar").click("12").click("4 suits").attempt.origin == Daily.of(TODAY - timedelta(2), 4)


def test_a_lost_daily_shows_as_over_and_is_in_the_days_share():
    player = lost(TWO_SUITS).send("new-game").show("today")
    assert player.control("2 suits")["detail"] == "Ended"
    assert "⬜ 2 suits" in player.control("Share your day")["share"]["text"]


def test_a_game_that_was_rescued_is_in_the_middle_the_next_morning():
    later = lost(TWO_SUITS).send("undo").days_later()
    assert (later.dialog, later.attempt.history.at) == (None, 4)
    assert "In progress" in json.dumps(later.show("today").block("items"))


def test_a_daily_that_was_won_from_its_review_opens_on_that_win():
    player = lost(TWO_SUITS).send("review").look().send("seek", index=0).send("take-over").win()
    assert player.send("new-game").show("today").click("2 suits").view["state"] == "won"


def test_mistakes_are_not_called_none_while_a_game_is_still_to_be_studied():
    player = lost(TWO_SUITS).days_later()
    assert player.control("Your mistakes")["detail"] == "Your latest games are still to be studied."
