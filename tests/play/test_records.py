"""The statistics, the history and the calendar, through the door."""

from datetime import timedelta

from suitruns._engine.notation import format_moves
from suitruns._play.origin import Daily
from tests.harness.player import Player
from tests.harness.positions import ONE_MOVE_LEFT, line_from
from tests.harness.tabs import DAY, TODAY, Tab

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
    assert [bar["badge"] for bar in player.block("trend")["bars"]] == ["gold", "bronze", "gold"]
    assert "you make 124 moves where the target is 100" in player.block("note")["text"]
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
    assert (player.click("Play it again").moves, player.marks) == (0, ["Game 1"])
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
        "Game 7 · Won · 0 points · 1 move",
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


def details(player):
    blocks = player.show("history").dialog["blocks"]
    return [game["control"]["detail"] for block in blocks if block["kind"] == "history" for game in block["games"]]


def test_the_history_names_each_deal_and_lists_a_game_that_was_left():
    player = Player("#daily=2026-03-10").play("D").end().link("#daily=2026-03-14").end()
    player.link(PRACTICE).play("D D").send("new-game")
    assert details(player) == [
        "Game 1 · Left unfinished · 0 points · 2 moves",
        "Ended · 0 points · 0 moves",
        "10 March 2026 · Ended · 0 points · 1 move · played late",
    ]
    assert player.click("Spider, 1 suit").tray["timeline"]["length"] == 2
    assert player.show("history").click("Play on").moves == 2


def test_a_game_dated_in_the_future_is_listed_before_the_one_that_followed_it():
    now = Player().epoch
    tab = Tab(epoch=now + 365 * DAY).deal().win(score=1)
    tab.epoch = now - 2 * DAY
    player = Player(storage=tab.deal().win(score=2).deal().storage)
    assert [detail.split(" · ")[2] for detail in details(player)] == ["2 points", "1 point"]
    assert player.block("heading")["text"] == "12 March 2026"


def test_an_old_daily_shows_the_streak_that_it_made():
    tab = Tab()
    for back in (3, 2, 1):
        tab.deal(Daily.of(TODAY - timedelta(back))).win()
    line = format_moves(line_from(Daily.of(TODAY - timedelta(4)).start()))
    player = Player(storage=tab.deal(Daily.of(TODAY - timedelta(4))).win(line).deal().storage)
    player.send("open-daily", day="2026-03-10")
    assert player.block("medal")["cheer"] == "1-day streak"
    assert "streak" not in player.control("Share your score")["share"]["text"]
    assert "4-day streak" in player.send("open-daily").show("menu").control("Share your score")["share"]["text"]


def test_clean_wins_are_counted_apart():
    player = Player(PRACTICE).win().send("restart").play("D").send("undo").win().show("statistics")
    *_, title, counts, _meaning = player.dialog["blocks"]
    assert (player.figures()["Win rate"], title["text"]) == ("100%", "Clean wins: 1 of 2")
    assert counts["rows"][:3] == [["Win rate", "50%"], ["Streak", "0"], ["Longest streak", "1"]]
    assert ["clean" in detail for detail in details(player)] == [False, True]


def test_a_win_that_was_left_before_it_was_weighed_gets_its_medal():
    player = Player.at(ONE_MOVE_LEFT).win()
    assert player.results[0].medal is None
    player = player.link(PRACTICE).reload()
    assert player.work_while(lambda: not player.results[0].medal).results[0].medal == "gold"


def test_unfinished_games_are_paged_and_count_a_dailys_moves_as_the_table_does():
    tab = Tab()
    for _ in range(45):
        tab.deal().play().leave()
    player = Player(storage=tab.deal(Daily.of(TODAY)).storage).play("D").send("undo").play("D").link(PRACTICE)
    player.show("menu").click("Unfinished games (46)")
    assert player.control("Daily Spider, 14 March 2026")["detail"] == "2 moves"
    assert player.click("Older games").click("Older games").click("Spider, 1 suit, Game 7").moves == 1
