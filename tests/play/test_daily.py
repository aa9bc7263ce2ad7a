"""The daily deal, and its streak."""

from datetime import date

import pytest

from suitruns import deal
from suitruns._app.actions import deals
from suitruns._play import daily, links
from suitruns._play.origin import Daily
from tests.harness.player import Player
from tests.harness.positions import line_from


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


@pytest.mark.parametrize(
    ("day", "numbers", "former"),
    [
        (date(2027, 1, 14), [20270114] * 3, [20270114] * 3),
        (date(2027, 1, 15), [20270115, 220270115, 420270115], [20270115] * 3),
        (date(2030, 6, 27), [20300627, 220300627, 420300627], [20300627, 20300627, 120300627]),
        (date(2039, 4, 22), [20390422, 220390422, 520390422], [20390422] * 3),
        (date(2046, 12, 1), [20461201, 220461201, 420461201], [20461201, 20461201, 120461201]),
    ],
    ids=str,
)
def test_a_dates_numbers_in_one_two_and_four_suits(day, numbers, former):
    assert [daily.daily_deal(day, suits) for suits in (1, 2, 4)] == numbers
    assert [daily.former_daily_deal(day, suits) for suits in (1, 2, 4)] == former


@pytest.mark.parametrize("number", sorted(daily.SUBSTITUTED[4]))
def test_each_substitute_can_be_won(number):
    assert line_from(deal("spider-4", number + 100_000_000))


@pytest.mark.parametrize("later", ["2026-03-15", "2026-03-13"], ids=["midnight", "flying west"])
def test_a_daily_in_progress_counts_for_its_own_date(later):
    player = Player(today="2026-03-14")
    line = line_from(player.position)
    player.play(line[:5]).wait(7).play(line[5:6])
    player.today, player.epoch = later, 5
    player = player.reload().play(line[6:])
    [result] = player.results
    assert (str(result.origin.day), result.late, result.outcome, result.seconds) == ("2026-03-14", False, "won", 7)


def test_a_new_day_brings_a_new_daily_to_a_page_left_open():
    player = Player(today="2026-03-14").win()
    player.today = "2026-03-15"
    assert player.send("visibility", hidden=False).dialog["title"] == "You won!"
    assert player.send("dismiss").marks == ["15 March 2026"]


def test_the_first_finished_attempt_is_the_result_and_later_ones_are_replays():
    player = Player().play("D").end().click("Play it again")
    assert player.marks[-1] == "played again"
    player.epoch = 1
    player.win()
    assert [(result.outcome, result.replay) for result in player.results] == [
        ("ended", False),
        ("won", True),
    ]
    assert player.view["record"] == "No best yet · Played 1 · Streak 1 day"


def test_a_finished_daily_can_be_shared_after_moving_on():
    player = Player().win()
    shared = player.control("Challenge a friend")["share"]["fragment"]
    again = player.click("Next game").reload().send("open-daily")
    assert again.control("Challenge a friend")["share"]["fragment"] == shared


@pytest.mark.parametrize("dealt", ["2026-03-13", "2026-03-15", "2027-03-14"])
def test_an_unfinished_daily_of_another_date_offers_todays_whatever_else_is_said(dealt):
    player = Player(storage=Player(today=dealt).play("D").storage)
    assert player.play("D").send("nudge").look().tray["message"]
    assert player.click("Today's daily").marks == ["14 March 2026"]


def test_restarting_a_daily_keeps_its_count():
    player = Player().play("D D").send("restart")
    assert (player.moves, player.position) == (2, deal("spider-1", 20260314))


def test_the_streak_counts_days_won_on_time_and_past_days_are_played_late():
    storage = {}
    for day in ("10", "12", "13"):
        Player(storage=storage, today=f"2026-03-{day}").win()
    player = Player(storage=storage, today="2026-03-14")
    assert player.view["record"].endswith("Streak 2 days")
    player.send("open-daily", day="2026-03-11")
    assert player.marks == ["11 March 2026", "played late"]
    assert player.win().show("statistics").figures()["Days won in a row"] == "2"
    assert Player(storage=storage, today="2026-03-15").show("statistics").figures()["Days won in a row"] == "0"


def test_a_daily_does_not_depend_on_the_solvers_time(monkeypatch):
    monkeypatch.setattr(deals, "PROOF_SECONDS", 0)
    player = Player(today="2051-03-14")
    assert (player.position, player.tray["message"]) == (
        deal("spider-1", 20510314),
        "No win has been found for this daily yet.",
    )


@pytest.mark.parametrize("suits", [2, 4])
def test_the_harder_dailies_have_their_own_cards_link_and_streak(suits):
    player = Player(f"#daily=2026-03-14&suits={suits}")
    assert (player.view["title"], player.position) == (
        f"Daily Spider, {suits} suits",
        deal(f"spider-{suits}", 20260314),
    )
    assert player.win().control("Share your score")["share"]["fragment"] == f"#daily=2026-03-14&suits={suits}"
    assert player.show("statistics").figures()["Days won in a row"] == "1"
    assert player.send("open-daily").view["record"].startswith("No best yet · Played 0")


@pytest.mark.parametrize("news", ["midnight", "deal"])
def test_an_untouched_daily_left_open_over_midnight_gives_way_and_takes_no_stray_move(news):
    player = Player(today="2026-03-14")
    player.today = "2026-03-15"
    assert (player.send(news).marks, player.moves) == (["15 March 2026"], 0)


def test_being_on_time_is_decided_at_the_first_move():
    player = Player(challenge_of(Player(today="2026-03-14").win()), today="2026-03-14").send("dismiss")
    assert player.marks[0] == "14 March 2026"
    player.today = "2026-03-15"
    assert "played late" in player.play("D").marks


def challenge_of(player):
    return player.control("Challenge a friend")["share"]["fragment"]


def test_tomorrows_daily_is_on_time_and_a_later_one_is_practice():
    assert Player("#daily=2026-03-15").win().view["record"].endswith("Streak 1 day")
    ahead = Player("#daily=2026-03-16").win()
    assert (ahead.view["title"], ahead.marks) == ("Spider, 1 suit", ["Game 20260316"])
    assert Player(storage=ahead.storage, today="2026-03-16").send("open-daily").view["record"].endswith("Played 0")


def test_ending_a_daily_breaks_its_streak_at_once_but_is_a_day_of_practice():
    storage = {}
    for day in ("12", "13"):
        winner = Player(storage=storage, today=f"2026-03-{day}").win()
    assert winner.block("medal")["cheer"] == "2 days in a row"
    player = Player(storage=storage).play("D").end()
    assert player.show("statistics").figures()["Days won in a row"] == "0"
    assert player.view["record"].endswith("Streak 3 days")


def test_opening_a_daily_with_the_light_on_warns_before_it_is_assisted():
    player = Player("#game=wasp").setting(lamp=True).send("open-daily")
    assert "will count as assisted" in player.tray["message"]
    assert player.click("Switch it off").play("D").marks == ["14 March 2026"]


def test_a_dailys_challenge_offers_the_replay_only_once_it_would_work():
    friend = Player(challenge_of(Player().win()))
    assert friend.control("Watch the replay") is None
    assert "once you have finished or ended this daily" in str(friend.dialog)
    assert friend.click("Play this game").play("D").end().click("Watch the replay").tray["timeline"]["at"] == 0


def test_a_challenge_to_a_daily_keeps_its_cards_whichever_release_made_it():
    released = "#daily=2027-02-01&suits=2&moves=AQAAAAAAAAIAAAAJ_8H_wci1HEU"
    former = links.parse_fragment(released)
    assert (former.origin.number, former.fragment) == (20270201, released)
    assert links.deal_fragment(former.origin) == "#game=spider-2&deal=20270201"
    present = links.challenge_fragment(Daily.of(date(2027, 2, 1), 2), former.challenge)
    assert links.parse_fragment(present).origin.number == 220270201


def test_a_daily_that_was_dealt_by_a_clock_a_year_ahead_gives_way_to_todays():
    assert Player(storage=Player(today="2027-03-14").storage).marks == ["14 March 2026"]
