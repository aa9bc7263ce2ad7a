"""The statistics, and the history, through the door."""

import json
from pathlib import Path

from suitruns._app.features.records import wishes
from suitruns._play.findings import Findings, Proof
from suitruns._play.origin import Daily
from tests.harness.player import Player
from tests.harness.positions import ONE_MOVE_LEFT
from tests.harness.tabs import DAY, TODAY, Tab, crowded, study

PRACTICE = "#game=spider-1&deal=1"


def won(tab, moves, *arguments, **fields):
    return tab.deal(*arguments).win("D " * moves, par=100, **fields)


def test_the_statistics_have_the_win_rate_averages_and_medals():
    tab = won(won(won(Tab(), 110, score=2000), 161, score=1001), 100, score=3000, assisted=True)
    tab.deal().play().leave().deal(Daily.of(TODAY, 4)).end()
    player = Player(storage=tab.storage).show("statistics", mode="spider-1")
    assert player.figures() == {
        "Played": "4",
        "Won": "3",
        "Win rate": "75%",
        "Clean wins": "0",
        "Wins in a row": "0",
        "Most in a row": "3",
        "Assisted": "1",
    }
    assert player.block("grid")["rows"][1:] == [
        ["Score", "2,000", "–", "2,000"],
        ["Time", "1:50", "–", "2:04"],
        ["Moves", "110", "–", "124"],
    ]
    assert [item["text"] for item in player.block("medals")["items"]] == ["Gold: 2", "Silver: 0", "Bronze: 1"]
    titles = [player.click("Next game").block("stepper")["title"] for _ in range(2)]
    assert titles == ["Daily Spider, 4 suits", "Spider, 1 suit"]


def test_a_game_that_was_left_sets_no_best_of_0():
    player = Player(PRACTICE).play("D").send("new-game").show("statistics")
    assert (player.figures()["Played"], player.view["record"]) == ("1", "No best yet · Played 1")


def test_a_game_in_the_history_is_reviewed_shared_and_played_again():
    player = Player(PRACTICE).win().link("#game=wasp&deal=1").play("D")
    player.today = "2026-03-15"
    player.wait(86_400).show("statistics").click("History")
    assert player.block("history")["label"] == "14 March 2026"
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
    assert len(player.block("history")["items"]) == 20
    [oldest] = player.click("Older games").block("history")["items"]
    assert (player.block("stepper")["title"], oldest["control"]["detail"]) == (
        "21 to 21 of 21",
        "Game 7 · Won · 0 points · 1 move",
    )


def details(player):
    blocks = player.show("history").dialog["blocks"]
    return [game["control"]["detail"] for block in blocks if block["kind"] == "history" for game in block["items"]]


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
    assert player.block("history")["label"] == "12 March 2026"


def test_clean_wins_are_counted_apart():
    player = Player(PRACTICE).win().send("restart").play("D").send("undo").win().show("statistics")
    assert (player.figures()["Win rate"], player.figures()["Clean wins"], curves(player)["Clean wins"]["value"]) == (
        "100%",
        "1",
        "50%",
    )
    assert ["clean" in detail for detail in details(player)] == [False, True]


def curves(player):
    return {curve["name"]: curve for curve in player.block("curves")["curves"]}


def test_an_empty_page_says_what_will_come():
    player = Player().show("statistics")
    assert [block["kind"] for block in player.dialog["blocks"]] == ["buttons", "text", "list"]


def test_the_curves_compare_the_later_games_with_the_earlier_and_say_what_they_rest_on():
    tab = Tab()
    for number in range(8):
        findings = Findings((), 60 + 4 * number, Proof(), 100 - 50 * number, 0) if number else None
        tab.deal().win("1-2 2-1 " * 5, clean=number > 4, findings=findings, accuracy=findings and findings.accuracy)
        if number == 4:
            early = Player(storage=dict(tab.storage)).show("statistics")
    assert [curve["points"] for curve in curves(early).values()] == [[], [], []]
    assert "A trend needs 1 more game." in early.block("note")["text"]
    player = Player(storage=tab.storage).show("statistics")
    assert {name: (curve["value"], curve["detail"]) for name, curve in curves(player).items()} == {
        "Accuracy": ("82", "Last 4 games; before: 68"),
        "Clean wins": ("75%", "Last 4 games; before: 0%"),
        "Luck": ("−20%", "3 games"),
    }
    assert curves(player)["Clean wins"]["points"] == [0, 0, 0, 0.333, 0.667, 1]
    assert player.block("note")["text"].startswith("From 8 games of Spider, 1 suit. 1 is still to be studied.")


def test_a_game_of_a_few_moves_does_not_flatter_the_accuracy():
    tab = Tab().deal().win("1-2 2-1 " * 5, accuracy=40).deal().play(accuracy=100).end()
    assert curves(Player(storage=tab.storage).show("statistics"))["Accuracy"]["value"] == "40"


def test_every_game_is_studied_in_time_and_the_costliest_habit_can_be_practised(monkeypatch):
    monkeypatch.setattr(wishes, "_OLDER_STUDIED_IN_A_VISIT", 4)
    player = Player(PRACTICE)
    with crowded(recent=2):
        for _ in range(7):
            player.play("D").send("restart")
        for unstudied in (3, 0):
            player = study(player.reload().wait(2 * 86_400).send("dismiss"))
            assert len(list(player.session.archive.unstudied())) == unstudied
    assert "to be studied" not in str(player.show("statistics").dialog)
    assert player.click("Practise: Turn up cards before you deal").session.mode.own_game is not player.session.mode.game


def test_the_store_with_which_a_release_studied_one_game_for_ever_comes_to_rest():
    storage = json.loads((Path(__file__).parents[1] / "data" / "never-rests.json").read_text())
    player = Player(storage=storage).idle()
    assert [wish.key for feature in player.session.features for wish in feature.wishes(player.session)] == []


def test_a_win_that_was_left_before_it_was_weighed_gets_its_medal():
    player = Player.at(ONE_MOVE_LEFT).win()
    assert player.results[0].medal is None
    player = player.link(PRACTICE).reload()
    assert player.work_while(lambda: not player.results[0].medal).results[0].medal == "gold"


def test_unfinished_games_are_paged_and_count_a_dailys_moves_as_the_table_does():
    tab = Tab()
    for _ in range(45):
        tab.deal().play().leave()
    player = (
        Player(storage=tab.deal(Daily.of(TODAY)).storage)
        .send("dismiss")
        .play("D")
        .send("undo")
        .play("D")
        .link(PRACTICE)
    )
    player.show("menu").click("Unfinished games (46)")
    assert player.control("Daily Spider, 14 March 2026")["detail"] == "2 moves"
    assert player.click("Older games").click("Older games").click("Spider, 1 suit, Game 7").moves == 1
