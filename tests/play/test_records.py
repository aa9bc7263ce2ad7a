"""The statistics, the history and the calendar, through the door."""

from datetime import timedelta

from suitruns._play.origin import Daily
from tests.harness.player import Player
from tests.harness.tabs import TODAY, Tab

PRACTICE = "#game=spider-1&deal=1"


def won(tab, moves, *arguments, **fields):
    return tab.deal(*arguments).win("D " * moves, par=100, **fields)


def test_the_statistics_have_the_win_rate_averages_medals_and_moves_against_par():
    tab = won(won(won(Tab(), 110, score=2000), 161, score=1001), 100, score=3000, assisted=True)
    tab.deal().play().leave().deal(Daily.of(TODAY, 4)).end()
    player = Player(storage=tab.storage).show("statistics", mode="spider-1")
    assert player.figures() == {
        "Played": "4",
        "Won": "3",
        "Win rate": "75%",
        "Streak": "0",
        "Longest streak": "3",
        "Assisted": "1",
    }
    assert player.block("grid")["rows"][1:] == [
        ["Score", "2,000", "2,000"],
        ["Time", "1:50", "2:04"],
        ["Moves", "110", "124"],
    ]
    assert [item["text"] for item in player.block("medals")["items"]] == ["Gold: 2", "Silver: 0", "Bronze: 1"]
    assert [bar["medal"] for bar in player.block("trend")["bars"]] == ["gold", "bronze", "gold"]
    assert "124% of par" in player.block("note")["text"]
    titles = [player.click("Next game").block("stepper")["title"] for _ in range(2)]
    assert titles == ["Daily Spider, 4 suits", "Spider, 1 suit"]


def test_a_game_that_was_left_sets_no_best_of_0():
    player = Player(PRACTICE).play("D").send("new-game").show("statistics")
    assert (player.figures()["Played"], player.block("grid")["rows"][1]) == ("1", ["Score", "–", "–"])


def test_a_game_in_the_history_is_reviewed_shared_and_played_again():
    player = Player(PRACTICE).win().link("#game=wasp&deal=1").play("D")
    player.today = "2026-03-15"
    player.wait(86_400).show("statistics").click("History")
    assert player.block("heading")["text"] == "14 March 2026"
    assert player.click("Spider, 1 suit").session.mode.shown.origin.game.id == "spider-1"
    assert (player.dialog, player.attempt.origin.game.id) == (None, "wasp")
    assert (
        player.show("history").click("Result").control("Challenge a friend")["share"]["fragment"].startswith(PRACTICE)
    )
    assert (player.click("Play it again").moves, player.marks) == (0, ["Deal 1"])
    assert player.link("#game=wasp&deal=1").moves == 1


def test_the_history_is_paged():
    tab = Tab()
    for score in range(21):
        tab.deal().win(score=score, par=None)
    player = Player(storage=tab.deal().storage).show("history")
    assert len(player.block("history")["games"]) == 20
    [oldest] = player.click("Older games").block("history")["games"]
    assert (player.block("stepper")["title"], oldest["control"]["detail"]) == (
        "21 to 21 of 21",
        "Won · 0 points · 1 move",
    )


def test_one_calendar_shows_all_three_dailies_and_opens_each():
    yesterday = TODAY - timedelta(1)
    tab = won(won(Tab(), 100, Daily.of(yesterday)), 150, Daily.of(yesterday, 2), late=True)
    tab.deal(Daily.of(TODAY, 2)).play().deal(Daily.of(TODAY, 4)).end()
    player = Player(PRACTICE, storage=tab.storage).show("calendar")
    days = player.block("calendar")["days"]
    assert [[standing["badge"] for standing in day["dailies"]] for day in days[12:15]] == [
        ["gold", "silver", "unplayed"],
        ["unplayed", "begun", "ended"],
        [],
    ]
    assert days[12]["control"]["name"] == "13 March 2026 · 1 suit: Gold · 2 suits: Silver, played late"
    assert player.figures() == {"1 suit": "1", "2 suits": "0", "4 suits": "0"}
    assert player.click("15").click("Next month").block("dailies")["title"] == "14 March 2026"
    assert player.click("Previous month").block("calendar")["weekday"] == 7
    assert player.click("Next month").click("2 suits").moves == 1
    assert player.show("calendar").click("12").click("4 suits").attempt.origin == Daily.of(TODAY - timedelta(2), 4)


def test_a_backup_is_suggested_once_when_a_streak_is_worth_keeping():
    player = Player(PRACTICE, storage=Tab().deal().win().storage)
    suggested = []
    for _ in range(3):
        suggested.append(bool(player.win().control("Export a backup")))
        player = player.send("restart").reload()
    assert suggested == [False, True, False]
