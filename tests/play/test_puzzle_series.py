"""How puzzles are served: practice, the ladder, choices, the day's three at midnight, and mistakes that are due."""

from datetime import date, timedelta
from itertools import pairwise

import pytest

from suitruns._app.features.training import mistakes
from suitruns._engine.games import GAMES
from suitruns._engine.position import DEAL
from suitruns._play.origin import Numbered
from suitruns._puzzles.catalogue import NARROW, daily_ids, entries, shipped_puzzle
from suitruns._puzzles.codes import with_code
from suitruns._store import OWN_PUZZLE, TRAINING, OwnPuzzle, Training
from suitruns._store.formats.training import merge_training
from tests.coach.games import HASTY_DEALS
from tests.harness.player import Player
from tests.harness.tabs import Tab
from tests.play.test_training import PRACTICE, TODAY, go_on_to, make, marks, notes, puzzle_of, rows, solve, stored


def last_such(is_wanted):
    return next(filter(is_wanted, map(shipped_puzzle, reversed(entries()))))


def skipped(player, count):
    player.send("next-puzzle", series="practice")
    return [puzzle_of(player), *(puzzle_of(player.click("Skip")) for _ in range(count - 1))]


def with_mistake(**fields):
    tab = Tab()
    own = OwnPuzzle(**{"day": TODAY - timedelta(days=1), "code": with_code(shipped_puzzle("1")).id, **fields})
    tab.archive.records.put(OWN_PUZZLE, own, "key")
    tab.flush()
    return Player(storage=dict(tab.storage))


@pytest.mark.parametrize("game", ["spider-1", "spider-4", "scorpion"])
def test_practice_keeps_to_the_players_game_and_repeats_no_trick_and_no_goal_thrice(game):
    met = skipped(Player(storage=dict(Tab().deal(Numbered(GAMES[game], 1)).win().storage)), 14)
    assert {puzzle.position.game.id for puzzle in met} == {game}
    assert all(one.principle != other.principle for one, other in pairwise(met))
    assert all(len({puzzle.goal.kind for puzzle in met[at : at + 3]}) > 1 for at in range(len(met) - 2))


def test_practice_keeps_to_a_chosen_game_after_a_reload():
    player = Player().show("training").click("4 suits").reload()
    assert player.show("training").control("4 suits")["pressed"]
    assert {puzzle.position.game.id for puzzle in skipped(player, 3)} == {"spider-4"}


def test_the_recent_puzzles_say_how_each_went_and_open_again():
    player = solve(solve(Player("#puzzle=1")).link("#puzzle=2"), helped=True).link("#puzzle=3")
    player.show("training").click("Recent puzzles")
    listed = [row for block in player.dialog["blocks"] for row in block.get("buttons", ()) if "puzzle-" in row["id"]]
    assert [row["detail"].split(" · ")[0] for row in listed] == ["Skipped", "✗ Missed", "✓ Solved"]
    assert puzzle_of(player.click(listed[1]["label"])).id == "2"


def test_a_fall_in_the_rating_shows_at_the_miss_and_trying_again_changes_nothing():
    player = Player("#puzzle=1").send("hint").send("hint")
    assert "Your rating is 798 (−102)." in notes(player)
    before = stored(solve(player)).get(TRAINING)
    assert player.click("Try again").moves == 0
    assert stored(solve(player, helped=True)).get(TRAINING) == before


def test_the_ladder_gets_harder_survives_a_reload_and_ends_at_the_first_miss():
    player, hardness = Player(PRACTICE).show("training").click("Puzzle ladder"), []
    for _ in range(7):
        assert not player.control("Skip")
        hardness.append((puzzle_of(player).level, len(puzzle_of(player).solution)))
        player = solve(player).reload(tab_game=player.view["storage"]["game"]).click("Next")
    assert (hardness, hardness[-1][0]) == (sorted(hardness), 4)
    assert "The ladder ends here, with 7 solved. Your best is 7." in notes(player.send("hint").send("hint"))
    assert player.control("Share")["share"]["text"] == "Suit Runs · Puzzle ladder: 7"
    assert solve(player).click("Start again").view["subtitle"] == "Puzzle ladder: 0"
    assert "Your best is 7." in player.show("training").control("Puzzle ladder")["detail"]


def test_only_an_easy_puzzle_has_quiet_columns():
    easy, hard = (last_such(lambda p, level=level: p.level == level and p.goal.kind == "turns") for level in (1, 3))
    assert [len(marks(Player(f"#puzzle={puzzle.id}"), "quiet")) for puzzle in (easy, hard)] == [1, 0]


def test_a_tangle_is_not_solved_until_the_gap_is_back():
    puzzle = last_such(lambda puzzle: puzzle.goal.free)
    player = Player(f"#puzzle={puzzle.id}")
    assert player.tray["message"].endswith("Get the empty column back.")
    assert [len(mark["cards"]) for mark in marks(player, "differs")] == [1]
    assert make(player, *puzzle.solution[:-1]).view["state"] == "playing"
    assert make(player, puzzle.solution[-1]).view["state"] == "won"


def test_a_choice_is_made_on_the_table_or_by_a_button_and_says_why():
    puzzle = last_such(lambda puzzle: puzzle.options and all(option.line != (DEAL,) for option in puzzle.options))
    player, wrong = Player(f"#puzzle={puzzle.id}"), min(puzzle.options, key=lambda option: option.wins)
    assert len(marks(player, "hint")) == len(puzzle.options)
    player.send("choose-plan", index=puzzle.options.index(wrong))
    assert (player.view["state"], stored(player).get(TRAINING).missed) == ("ended", {puzzle.id})
    assert f"against {wrong.wins}." in notes(player)
    assert solve(player.click("Try again")).tray["message"] == "Yes, that is the best."


def test_a_deal_may_be_chosen_and_shows_no_card():
    puzzle = last_such(lambda puzzle: any(option.line == (DEAL,) for option in puzzle.options))
    player = Player(f"#puzzle={puzzle.id}").send("deal")
    assert (player.view["state"] != "playing", len(player.table["blank"])) == (True, 10)


@pytest.mark.parametrize("reloads", [False, True])
def test_three_that_were_begun_before_midnight_are_finished_for_that_day(reloads):
    player = solve(solve(Player(PRACTICE).send("next-puzzle", series="daily")).click("Next"))
    go_on_to(player, TODAY + timedelta(days=1))
    player = player.reload(tab_game=player.view["storage"]["game"]) if reloads else player
    assert (puzzle_of(player.click("Next")).id, player.view["subtitle"]) == (
        daily_ids(TODAY)[2],
        "Yesterday's puzzle 3 of 3",
    )
    assert puzzle_of(player.click("Close").show("today").click("Yesterday's puzzles")).id == daily_ids(TODAY)[2]
    assert solve(player).session.archive.days_practised(TODAY + timedelta(days=1)) == 1
    assert rows(player)["Today's puzzles"] == "0 of 3 done"


def test_a_streak_stands_while_yesterdays_puzzles_can_be_finished():
    player = Player().win()
    go_on_to(player, TODAY + timedelta(days=1))
    solve(player.send("next-puzzle", series="daily"))
    assert [player.session.archive.days_practised(TODAY + timedelta(days)) for days in (1, 2, 3)] == [1, 1, 0]


def test_a_games_own_mistake_is_never_solved_at_the_first_try():
    player = Player("#game=spider-2&deal=1").play("D D").end()
    assert solve(player.send("next-puzzle", series="game", habit=player.attempt.uid)).tray["message"] == "Solved."


def test_an_ending_offers_to_finish_only_once_the_rest_is_a_chore():
    puzzle = next(each for each in map(shipped_puzzle, list(entries())[NARROW:]) if each.goal.kind == "win")
    player, moves = Player(f"#puzzle={puzzle.id}").send("finish-for-me"), iter(puzzle.solution)
    while not player.control("Finish for me"):
        make(player, next(moves))
    assert (player.session.mode.attempt.position.columns.count(()), len(list(moves)) > 3) == (2, True)
    assert player.click("Finish for me").tray["message"] == "Solved at the first try!"


def test_choosing_the_games_to_practise_leaves_train_open():
    player = Player().show("training").click("4 suits")
    assert (player.dialog["id"], player.control("4 suits")["pressed"]) == ("train", True)


def test_a_skipped_puzzle_of_the_day_comes_round_again():
    player = Player().send("next-puzzle", series="daily")
    met = [puzzle_of(player.click("Skip")).id, puzzle_of(solve(player).click("Next")).id]
    assert [*met, puzzle_of(player.click("Skip")).id] == [daily_ids(TODAY)[place] for place in (1, 2, 0)]


def test_a_mistake_that_is_closed_unsolved_is_not_done():
    player = with_mistake().send("next-puzzle", series="mistakes").send("hint").send("hint").click("Close")
    assert rows(player)["Your mistakes"] == "0 of 1 done"
    assert solve(player.send("next-puzzle", series="mistakes")).tray["message"] == "Solved."
    assert rows(player)["Your mistakes"] == "The next is due tomorrow."


@pytest.mark.parametrize("fields", [{"tries": 10**20}, {"day": date(2031, 1, 1)}])
def test_a_mistake_comes_whatever_its_tries_and_whichever_clock_set_it(fields):
    player = solve(with_mistake(**fields).send("next-puzzle", series="mistakes"))
    assert notes(player) == "It comes back in 3 days."


def test_a_games_mistakes_are_due_from_its_own_day_and_can_be_practised_at_once():
    player = Player(PRACTICE).play(HASTY_DEALS).end()
    later = go_on_to(Player(storage=dict(player.storage)), TODAY + timedelta(days=1)).idle()
    assert mistakes.due(later.session.archive, TODAY + timedelta(days=1))
    player.send("next-puzzle", series="game", habit=player.results[0].uid).look()
    assert solve(player).view["subtitle"] == "From one of your games"


def test_a_game_older_than_all_that_are_noted_is_not_studied_for_ever():
    full = Training(studied=frozenset(range(100, 120)))
    assert [merge_training(full, Training(studied=frozenset([stamp]))).has_studied(stamp) for stamp in (5, 200)] == [
        True,
        True,
    ]
    assert not full.has_studied(200)
