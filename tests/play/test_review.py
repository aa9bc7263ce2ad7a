"""The review of a game, through the door."""

import re

import pytest

from suitruns import solve
from suitruns._coach.judge.lines import up_to_first_turn
from suitruns._engine.notation import parse_moves
from suitruns._engine.position import DEAL, pile_text
from suitruns._engine.rules import legal_moves
from tests.coach.games import HASTY_DEALS, INTO_THE_TRAP
from tests.harness.player import Player
from tests.harness.positions import PLAIN_ENDING, TRAP

PRACTICE = "#game=spider-1&deal=1"
ONWARDS = "Go through the game"
# Its last stretch throws away a turn. After it, 5-1 splits a run in suit, and can be taken back.
SLIPPED_AWAY = (
    "4-2 D 3-8 1-8 6-1 5-1 D 3-7 3-8 7-3x2 3-7x3 7-9x4 1-9 5-9 4-1 D 6-7 1-2 4-3 4-2 10-4 9-4 D 6-8 5-8 7-5 7-2x2 7-5 "
    "10-4 10-9 6-4"
)


def trapped():
    return Player.at(TRAP).play(INTO_THE_TRAP).end().send("review").look()


def chart(player):
    return player.tray["timeline"]["review"]


def notes(player):
    return " ".join(player.tray["panel"]["notes"])


def arrows(player):
    return [mark["kind"] for mark in player.table["marks"]]


def go_to(player, kind):
    kinds = [moment["kind"] for moment in chart(player)["moments"]]
    return player.send("show-moment", index=kinds.index(kind))


def try_move(player, move):
    if move == DEAL:
        return player.send("deal")
    return player.drag(pile_text(move.source), pile_text(move.target), move.size)


@pytest.fixture(scope="module")
def hasty_storage():
    return Player("#game=spider-2&deal=1").play(HASTY_DEALS).end().send("review").look().storage


@pytest.fixture
def hasty(hasty_storage):
    """A reopened review, on its first mistake, which is a deal."""
    return Player(storage=dict(hasty_storage)).send("review").look().click(ONWARDS)


def test_the_first_page_shares_the_change_out_between_luck_and_play_and_says_what_to_take_away(hasty_storage):
    player = Player(storage=dict(hasty_storage)).send("review").look()
    assert (player.tray["message"], player.moves, arrows(player)) == ("The story of this game", 0, [])
    *change, take_away = player.tray["panel"]["notes"]
    first, last, luck, play = map(int, re.findall(r"-?\d+", " ".join(change).replace("−", "-")))
    assert (last - first, play < -20) == (luck + play, True)
    assert take_away == "For your next game: Turn up cards before you deal. That went wrong 3 times."


def test_a_mistake_is_shown_with_its_answer_hidden():
    player = trapped().click(ONWARDS)
    assert (player.moves, player.tray["timeline"]["verdicts"]) == (2, ["winnable"] * 3 + ["lost"] * 3)
    assert (player.tray["message"], arrows(player), player.tray["panel"]["more"]) == (
        "Move 3: a blunder",
        ["losing"],
        None,
    )
    assert "Finishing this run left too few cards to deal on." in notes(player)
    assert "Better" not in notes(player) + player.said
    assert (len(chart(player)["chances"]), chart(player)["runs"], chart(player)["working"]) == (6, [3], "")
    assert "You could still win after move 2, and move 3 lost the game." in notes(player.send("seek", index=5))
    assert arrows(go_to(player, "last")) == ["losing", "winning"]


def test_it_opens_at_once_and_fills_in_as_it_works():
    player = Player(PRACTICE).play("D D").end().send("review")
    assert player.tray["timeline"]["verdicts"] == ["thinking"] * 3
    assert (chart(player)["working"], chart(player)["deals"]) == ("Still studying…", [1, 2])
    assert player.look().tray["timeline"]["verdicts"] == ["winnable"] * 3
    assert "You could still have won when you stopped." in notes(player.send("seek", index=2))


def test_it_leaves_a_player_who_is_looking_around_where_they_are():
    player = Player(PRACTICE).play("D D D").end().send("review").send("seek", index=2)
    assert player.look().moves == 2


def test_a_reopened_review_says_the_same_and_has_its_proofs_at_once():
    player = trapped()
    again = player.reload().send("review")
    assert notes(again) in notes(player)
    assert again.tray["timeline"]["verdicts"] == player.tray["timeline"]["verdicts"]
    assert again.look().tray == player.tray


def test_the_result_has_the_accuracy_and_the_lesson_as_it_opens():
    player = Player("#game=spider-2&deal=313")
    for move in SLIPPED_AWAY.split():
        player.play(move).work_while(lambda: player.session.jobs.running.key[0] == "stretch")
    player.end()
    assert player.attempt.facts.findings.accuracy == player.results[0].accuracy < 80
    assert "For your next game: " in str(player.dialog)


def test_next_goes_through_the_moments_in_order_and_ends_in_practice(hasty):
    moments, pages = chart(hasty)["moments"], []
    while hasty.control("Next"):
        pages.append((hasty.tray["message"], hasty.moves, "The same went wrong at move" in notes(hasty)))
        hasty.click("Next")
    assert [page[:2] for page in pages] == [(moment["label"], moment["at"]) for moment in moments]
    assert sorted(at for _title, at, _again in pages) == [at for _title, at, _again in pages]
    assert [again for title, _at, again in pages if title.startswith("Move") and "luck" not in title] == [
        False,
        True,
        True,
    ]
    assert hasty.tray["message"] == hasty.send("show-moment").tray["message"] == "The end of the game"
    assert hasty.control("Turn up cards before you deal")["intent"]["lesson"] == "turn-before-dealing"
    assert hasty.click("Back to the summary").tray["message"] == "The story of this game"
    hasty.send("show-moment", index=len(moments)).click("Practise its mistakes")
    assert "From one of your games" in hasty.view["subtitle"]


def test_show_me_plays_both_lines_and_marks_where_they_differ(hasty):
    at, title, shown = hasty.moves, hasty.tray["message"], []
    hasty.click("Show me")
    while hasty.view["advance"]:
        shown.append((hasty.tray["message"], *arrows(hasty)))
        hasty.send("advance")
    assert list(dict.fromkeys(shown)) == [("Your moves", "losing"), ("The better plan", "winning")]
    assert (hasty.moves > at, arrows(hasty), bool(hasty.table["marks"][0]["cards"])) == (True, ["differs"], True)
    assert hasty.send("seek", index=-5).moves == at
    assert (hasty.click("Back to the review").moves, hasty.tray["message"]) == (at, title)
    assert arrows(hasty) == ["losing", "winning"]
    assert hasty.tray["panel"]["more"]["intent"]["lesson"] == "turn-before-dealing"


def test_wrong_tries_bring_the_idea_and_then_the_plan_and_each_has_its_verdict(hasty):
    stored, at = dict(hasty.storage), hasty.moves
    hasty.click("Find the better move").send("deal")
    assert (hasty.moves, notes(hasty)) == (at, "Not that one. That is what you played.")
    assert "can be turned here." in notes(hasty.send("deal"))
    assert arrows(hasty.send("deal")) == ["losing", "winning"]
    assert notes(hasty).startswith("Not that one. That is what you played.")
    assert hasty.storage == stored


def test_a_move_that_can_be_taken_back_settles_nothing_and_only_the_whole_plan_is_praised():
    player = Player("#game=spider-2&deal=313").play(SLIPPED_AWAY).end().send("review").look()
    assert "Yes" not in notes(try_move(player.send("seek", index=30), *parse_moves("5-1")).look())
    mistake = max(player.click("Back to the review").session.mode.review.mistakes)
    try_move(player.send("seek", index=mistake.at).click("Find the better move"), *parse_moves("5-1"))
    assert (player.moves, "Go on" in notes(player), "Yes" in notes(player)) == (mistake.at + 1, True, False)
    *first, last = up_to_first_turn(player.send("undo").session.mode.attempt.position, mistake.better_line)
    assert first
    for move in first:
        assert "Yes" not in notes(try_move(player, move))
    assert notes(try_move(player, last)).startswith("Yes, that is a good plan.")
    assert arrows(player) == ["losing", "winning"]


def test_a_try_is_begun_by_touching_a_card(hasty):
    assert notes(try_move(hasty, hasty.session.mode.moment().better[0])).startswith("Yes, that is a good plan.")


def test_the_idea_and_the_move_can_be_asked_for(hasty):
    assert arrows(hasty.click("Find the better move").click("Give me the idea")) == []
    assert arrows(hasty.click("Show the plan")) == ["losing", "winning"]


def test_cards_move_freely_with_the_chance_shown_and_no_game_or_statistic_changes():
    player = trapped().send("seek", index=0)
    stored, record = dict(player.storage), player.view["record"]
    start = player.session.mode.history.position
    try_move(player, next(legal_moves(start))).look()
    assert (player.moves, player.tray["message"][-1]) == (1, "%")
    for refused in "hint", "pause", "end", "restart":
        assert player.send(refused).dialog is None
    assert player.send("undo").moves == 0
    for move in parse_moves(" ".join(solve(start).moves)):
        try_move(player, move)
    assert (player.send("undo").tray["message"], player.dialog, player.view["state"]) == (
        "And that wins.",
        None,
        "ended",
    )
    assert (player.click("Back to the review").moves, player.view["record"], player.storage) == (0, record, stored)


def test_playing_on_starts_where_it_says_and_keeps_a_game_in_progress_on_the_same_cards():
    player = trapped().click("Close").send("restart").play(INTO_THE_TRAP.split()[0])
    going = player.attempt.uid
    player.show("menu").click("Review your last game").look()
    assert player.send("seek", index=5).send("take-over").tray["timeline"]
    go_to(player, "last").click("Play on from here")
    assert (player.view["state"], player.moves, player.marks[-1]) == ("playing", 2, "assisted")
    assert solve(player.position).verdict == "winnable"
    kept = player.session.archive.peek(going)
    assert (kept.at, kept.assisted) == (1, False)
    player.play(solve(player.position).moves[0]).send("undo").look()
    assert (player.click("Back to the review").tray["timeline"]["length"], player.moves) == (5, 2)


def test_showing_a_win_asks_first_if_it_would_mark_a_game_in_progress():
    player = trapped().click("Close").send("restart").play(INTO_THE_TRAP.split()[0])
    go_to(player.show("menu").click("Review your last game").look(), "last")
    assert player.click("Show me").dialog["id"] == "would-assist"
    assert not player.click("Not now").attempt.facts.assisted
    assert player.click("Show me").click("Show me").attempt.facts.assisted


def test_a_lost_game_is_reviewed_in_one_tap_and_playing_on_in_it_asks_first():
    player = Player.at(TRAP).play(INTO_THE_TRAP).look().click("Review").look().click(ONWARDS)
    assert player.tray["message"] == "Move 3: a blunder"
    for tab in player.click("Close"), player.reload():
        assert (tab.send("undo").moves, tab.dialog["id"], tab.attempt.facts.assisted) == (5, "would-assist", False)
    assert (player.click("Play on").send("undo").moves, player.marks[-1]) == (4, "assisted")


def test_a_game_left_for_a_new_one_is_reviewed_in_one_tap_and_stays_left():
    player = Player(PRACTICE).play("D D").send("new-game").click("Review it").look()
    assert player.tray["timeline"]["length"] == 2
    (left,) = player.click("Close").reload().session.archive.history()
    assert (left.left, left.assisted, left.accuracy is None, player.moves) == (True, False, False, 0)
    assert player.send("resume", uid=left.uid).tray["message"] == "You have reviewed this game."


def test_a_win_says_where_the_moves_over_par_went_and_can_watch_par():
    player = Player.at(PLAIN_ENDING).play("4-5x2 5-4x2 4-5x2 5-3x2 3-2x5 2-1x9").click("Review")
    player.work_while(lambda: chart(player)["working"]).click(ONWARDS)
    assert (player.tray["message"], set(player.tray["timeline"]["verdicts"])) == (
        "3 moves over the target",
        {"winnable"},
    )
    assert player.tray["panel"]["notes"][:2] == [
        "2 moves only led back to where you were.",
        "1 extra move put cards in an empty column or cell.",
    ]
    assert player.click("Show me").tray["timeline"]["length"] == 3
