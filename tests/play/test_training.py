"""Puzzles and the player's own mistakes, through the door."""

from datetime import date, timedelta
from itertools import pairwise

import pytest

from suitruns._app.actions.days import day_items
from suitruns._app.features.training import mistakes
from suitruns._app.parts.piles import page_name
from suitruns._engine.gains import moves_in_sight, play_blank
from suitruns._engine.position import is_column, pile_text
from suitruns._jobs import finish
from suitruns._puzzles.catalogue import daily_ids, entries, shipped_puzzle
from suitruns._puzzles.disguises import disguised
from suitruns._puzzles.search import line_to_goal
from suitruns._store import OWN_PUZZLE, TRAINING
from tests.coach.games import HASTY_DEALS
from tests.harness.player import Player
from tests.harness.storage import Storage
from tests.harness.tabs import Tab

PRACTICE, TODAY = "#game=spider-2&deal=1", date(2026, 3, 14)
LOST = "The goal is out of reach now."


def puzzle_of(player):
    return player.session.mode.tried.puzzle


def make(player, *moves):
    for move in moves:
        source = page_name(player.session.mode.attempt.position, move.source)
        player.drag(source, pile_text(move.target), move.size).look()
    return player


def solve(player, *, helped=False):
    if helped:
        player.send("hint").send("hint")
    make(player, *puzzle_of(player).solution)
    assert player.view["state"] == "won"
    return player


def notes(player):
    return " ".join(player.tray["panel"]["notes"])


def marks(player, kind):
    return [mark for mark in player.table["marks"] if mark["kind"] == kind]


def rows(player):
    return {item.control["label"]: item.control.get("detail") for item in day_items(player.session)}


def stored(player):
    return Tab(Storage(player.storage)).archive.records


def go_on_to(player, day):
    player.wait((day - date.fromisoformat(player.today)).days * 86_400).today = str(day)
    return player.send("midnight")


@pytest.fixture(scope="module")
def trap():
    """A Spider puzzle, and a first move that puts its goal out of reach."""
    for puzzle in map(shipped_puzzle, entries()):
        for move in moves_in_sight(puzzle.position) if puzzle.position.game.id == "spider-2" else ():
            if finish(line_to_goal(puzzle, play_blank(puzzle.position, move), 200)).verdict == "lost":
                return puzzle, move
    raise AssertionError("no puzzle has a trap")


def test_a_puzzle_is_no_game_and_leaves_the_one_underneath_as_it_was(trap):
    player = Player(PRACTICE).play("D").wait(5)
    table, games = player.table, player.link(f"#puzzle={trap[0].id}").session.archive.unfinished()
    assert (player.view["state"], player.tray["message"][-1], player.cards("stock")) == ("playing", ".", [])
    assert player.send("deal").send("end").send("pause").wait(60).moves == 0
    assert (solve(player).score, player.results, player.session.archive.unfinished()) == (0, [], games)
    assert (player.click("Close").table["piles"], player.seconds, player.view["clean"]) == (table["piles"], 5, True)


def test_a_link_opens_a_puzzle_on_a_first_visit_and_the_daily_follows():
    player = Player("#puzzle=7")
    assert (player.view["state"], player.view["subtitle"]) == (
        "playing",
        f"Puzzle 7, level {shipped_puzzle('7').level}",
    )
    assert player.show("menu").click("Back to your game").view["title"] == "Daily Spider"


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [
        ("#puzzle=999999", "there is no puzzle"),
        ("#puzzle=", "there is no puzzle"),
        ("#puzzle=AXNwaWRlci0yIGtlZXAtdG8tc3VpdCAB", "cut off or altered"),
        ("#puzzle=1&game=wasp&deal=1", "more than one"),
    ],
)
def test_a_bad_link_says_why_and_changes_nothing(fragment, cause):
    player = Player(PRACTICE).play("D").link("#puzzle=2")
    view, storage = player.view, dict(player.storage)
    assert cause in player.link(fragment).toast
    assert (player.view, player.storage) == (view, storage)
    assert Player(fragment).view["title"] == "Daily Spider"


def test_what_a_puzzle_turns_is_blank_and_no_hidden_face_is_sent():
    puzzle = next(each for each in map(shipped_puzzle, entries()) if each.goal[:2] == ("turns", 2))
    player = solve(Player(f"#puzzle={puzzle.id}"))
    faces = {card: face for pile in player.table["piles"] for card, face in pile["cards"]}
    assert [faces[card] for card in player.table["blank"]] == [None, None]


def test_help_comes_in_steps_and_only_the_idea_is_free(trap):
    puzzle, _wrong = trap
    player, first = Player(f"#puzzle={puzzle.id}").look(), puzzle.solution[0]
    card = player.cards(pile_text(first.source))[-first.size][0]
    assert f"in {len(puzzle.solution)} moves" in notes(player.click("Give me the idea"))
    assert (marks(player, "hint"), stored(player).get(TRAINING).missed) == ([], set())
    (mark,) = marks(player.click("Show the card"), "hint")
    assert (mark["cards"][0], mark["target"], stored(player).get(TRAINING).missed) == (card, "", {puzzle.id})
    assert player.click("Show the move").table["marks"][0]["target"] == pile_text(first.target)
    assert (solve(player).tray["message"], stored(player).get(TRAINING).rating.points < 900) == ("Solved.", True)


def test_the_step_back_is_offered_once_the_goal_is_out_of_reach(trap):
    puzzle, wrong = trap
    player = Player(f"#puzzle={puzzle.id}")
    start = player.table["piles"]
    assert not player.drag(pile_text(wrong.source), pile_text(wrong.target), wrong.size).control("Step back")
    assert LOST in notes(player.look())
    assert LOST in player.said
    assert player.click("Step back").table["piles"] == start
    assert solve(player.link(f"#puzzle={puzzle.id}")).tray["message"] == "Solved."


def test_keys_and_the_controller_solve_a_puzzle(trap):
    puzzle, _wrong = trap
    player = Player(f"#puzzle={puzzle.id}")
    for move in puzzle.solution:
        assert is_column(move.source)
        player.keys("right " * ((move.source + 1 - int(player.cursor)) % 10) + "space")
        player.keys("down " * (len(player.table["held"]) - move.size))
        player.keys("right " * ((move.target - move.source) % 10) + "space")
    assert (player.view["state"], player.cursor) == ("won", "next")
    assert player.link("#puzzle=1").send("secondary").view["subtitle"].startswith("Puzzle 1")


def test_a_reload_keeps_the_place_and_the_miss_but_a_new_tab_opens_the_game(trap):
    puzzle, _wrong = trap
    player = Player(PRACTICE).link(f"#puzzle={puzzle.id}").send("hint").send("hint")
    tab = make(player, puzzle.solution[0]).view["storage"]["game"]
    assert player.reload().view["subtitle"].startswith("Game 1")
    again = player.reload(tab_game=tab)
    assert again.table["piles"] == player.table["piles"]
    assert make(again, *puzzle.solution[1:]).tray["message"] == "Solved."
    assert again.reload(tab_game=tab).view["subtitle"].startswith("Game 1")


def test_a_move_in_another_tab_does_not_close_the_puzzle():
    player = Player(PRACTICE).play("D").link("#puzzle=3")
    player.reload().play("D")
    assert player.sync().view["subtitle"].startswith("Puzzle 3")
    assert player.click("Close").moves == 2


def test_a_new_game_is_of_the_players_own_kind():
    assert Player("#game=wasp&deal=1").send("open-lesson", lesson="rules").send("new-game").view["title"] == "Wasp"


def test_the_days_three_give_a_share_with_no_card_in_it_and_a_day_of_practice():
    player = Player().show("today").click("Today's puzzles")
    for number, puzzle_id in enumerate(daily_ids(TODAY), 1):
        assert (puzzle_of(player).id, player.view["subtitle"]) == (puzzle_id, f"Today's puzzle {number} of 3")
        solve(player, helped=number == 2).click("Next")
    assert "Puzzles 🟩🟨🟩" in player.control("Share your day")["share"]["text"]
    assert player.view["record"].endswith("Streak 1 day")


def test_the_rating_picks_harder_puzzles_and_counts_only_first_tries():
    player, levels = Player().send("next-puzzle", series="practice"), []
    for _ in range(8):
        levels.append(puzzle_of(player).level)
        last = puzzle_of(player).id
        solve(player).click("Next")
    assert (levels[0], levels[-1] > 2) == (1, True)
    rating = stored(player).get(TRAINING).rating
    assert stored(solve(player.link(f"#puzzle={last}"), helped=True)).get(TRAINING).rating == rating


@pytest.fixture(scope="module")
def hasty_storage():
    """A game that was left for another, and never reviewed."""
    return Player(PRACTICE).play(HASTY_DEALS).send("new-game").idle().storage


def test_a_mistake_comes_back_in_new_clothes_until_it_is_learnt(hasty_storage):
    player, seen = Player(storage=dict(hasty_storage)), {}
    key = next(iter(stored(player).every(OWN_PUZZLE)))
    for offset in range(45):
        go_on_to(player, TODAY + timedelta(days=offset)).send("next-puzzle", series="mistakes")
        while not player.dialog:
            if is_it := player.session.mode.tried.subject == key:
                seen[offset] = puzzle_of(player).position
            solve(player, helped=is_it and len(seen) == 2).click("Next")
        player.send("dismiss").send("cancel")
    assert list(seen) == [1, 4, 5, 8, 15]
    faces = [sorted(card for column in position.columns for card in column) for position in seen.values()]
    assert (len(set(seen.values())), any(one == other for one, other in pairwise(faces))) == (len(seen), False)
    go_on_to(player, TODAY + timedelta(days=45)).send("next-puzzle", series="mistakes")
    assert notes(solve(player)) == "You have learnt this one."
    backup = Player(storage=dict(hasty_storage)).session.archive.export()
    assert stored(player.send("import", text=backup, size=len(backup))).get(OWN_PUZZLE, key).code == ""


def test_a_mistake_can_be_sent_to_a_friend(hasty_storage):
    player = Player(storage=dict(hasty_storage), today="2026-03-15").show("today").click("Your mistakes")
    friend = Player(player.show("menu").control("Send to a friend")["share"]["fragment"])
    assert (friend.table["piles"], friend.tray["message"]) == (player.table["piles"], player.tray["message"])
    assert (solve(friend).tray["message"], stored(friend).get(TRAINING).rating) == ("Solved at the first try!", (0, 0))
    assert solve(friend.reload().link(f"#puzzle={puzzle_of(friend).id}")).tray["message"] == "Solved."


def test_a_keen_players_new_mistakes_do_not_push_out_those_that_are_due():
    archive, tomorrow = Tab().archive, TODAY + timedelta(days=1)
    for number in range(40):
        mistakes.keep(archive, disguised(shipped_puzzle("1"), number), *[TODAY if number < 20 else tomorrow] * 2)
    assert (len(mistakes.due(archive, tomorrow)), len(archive.records.every(OWN_PUZZLE))) == (3, 24)


def test_puzzles_are_set_only_from_games_that_have_been_reviewed():
    unreviewed = Player(storage=dict(Tab().deal().end().storage))
    assert (len(unreviewed.results), list(mistakes.wishes(unreviewed.session))) == (1, [])


def test_training_works_for_the_visit_when_nothing_can_be_stored():
    storage = Storage()
    storage.room = 0
    player = solve(Player(storage=storage).send("next-puzzle", series="daily"))
    assert (rows(player)["Today's puzzles"], storage) == ("1 of 3 done", {})


def test_the_days_three_can_be_shared_out_between_tabs_and_devices():
    one, abroad = Player(), Player(seed=1)
    tabs = one, one.reload(), abroad
    for player, puzzle_id in zip(tabs, daily_ids(TODAY), strict=True):
        solve(player.link(f"#puzzle={puzzle_id}"))
    backup = abroad.session.archive.export()
    one.sync().send("import", text=backup, size=len(backup))
    assert rows(one.reload())["Today's puzzles"] == "🟩🟩🟩"
    assert one.session.archive.days_practised(TODAY) == 1
