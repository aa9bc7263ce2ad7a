"""The review of a finished game, through the door."""

from suitruns import solve
from tests.coach.games import HASTY_DEALS, INTO_THE_TRAP
from tests.harness.player import Player
from tests.harness.positions import PLAIN_ENDING, TRAP

PRACTICE = "#game=spider-1&deal=1"
WHERE = "See where it went wrong"


def trapped():
    return Player.at(TRAP).play(INTO_THE_TRAP).end().click(WHERE).look()


def chart(player):
    return player.tray["timeline"]["review"]


def test_it_stops_at_the_losing_move_with_both_arrows():
    player = trapped()
    assert (player.moves, player.tray["timeline"]["verdicts"]) == (2, ["winnable"] * 3 + ["lost"] * 3)
    assert [mark["kind"] for mark in player.table["marks"]] == ["losing", "winning"]
    assert chart(player)["outcome"] == "You could still win after move 2, and move 3 lost the game."
    assert (len(chart(player)["chances"]), chart(player)["runs"], chart(player)["working"]) == (6, [3], "")
    assert player.tray["message"] == "Move 3: a mistake"
    assert player.tray["timeline"]["notes"][0] == "Lifting this run left too few cards to deal on."


def test_it_opens_at_once_and_fills_in_as_it_works():
    player = Player(PRACTICE).play("D D").end().click(WHERE)
    assert player.tray["timeline"]["verdicts"] == ["winnable", "thinking", "thinking"]
    assert (chart(player)["working"], chart(player)["deals"]) == ("Still studying…", [1, 2])
    assert len(player.table["marks"]) == 2
    assert player.look().tray["timeline"]["verdicts"] == ["winnable"] * 3
    assert chart(player)["outcome"] == "You could still have won when you stopped."


def test_it_leaves_a_player_who_is_looking_around_where_they_are():
    player = Player(PRACTICE).play("D D").end().click(WHERE).click("Step forward")
    assert player.look().moves == 1


def test_the_buttons_are_the_same_in_every_position_and_the_readouts_follow():
    player = trapped()
    labels = [control["label"] for control in player.tray["buttons"]]
    for index in range(6):
        player.send("seek", index=index)
        assert ([control["label"] for control in player.tray["buttons"]], player.moves) == (labels, index)
    assert player.score > player.send("seek", index=0).score


def test_next_lesson_goes_round_every_moment_and_show_me_plays_the_better_line():
    player = Player("#game=spider-2&deal=1").play(HASTY_DEALS).end().click(WHERE).look()
    titles = [moment["label"] for moment in chart(player)["moments"]]
    assert sorted(player.click("Next lesson").tray["message"] for _ in titles) == sorted(titles)
    index = next(index for index, moment in enumerate(chart(player)["moments"]) if moment["kind"] == "mistake")
    at, (_played, better) = player.send("show-moment", index=index).moves, player.table["marks"]
    assert player.click("Show me").table["marks"] == [better]
    while player.view["advance"]:
        player.send("advance")
    assert player.moves > at
    assert (player.click("Back to the review").moves, player.tray["message"]) == (at, titles[index])


def test_a_retry_never_starts_lost_and_the_review_can_be_opened_again():
    player = trapped().send("seek", index=5).click("Retry")
    assert (player.view["state"], player.moves, player.marks[-1]) == ("playing", 2, "assisted")
    assert solve(player.position).verdict == "winnable"
    assert player.click("Back to the review").tray["timeline"]["length"] == 5
    player.click("Close").play("3-4").show("menu").click("Review your last game")
    assert player.tray["timeline"]["length"] == 5


def test_a_win_says_where_the_moves_over_par_went_and_can_watch_par():
    player = Player.at(PLAIN_ENDING).play("4-5x2 5-4x2 4-5x2 5-3x2 3-2x5 2-1x9").click("Review")
    player.work_while(lambda: chart(player)["working"])
    assert (player.tray["message"], set(player.tray["timeline"]["verdicts"])) == ("3 moves over par", {"winnable"})
    assert player.tray["timeline"]["notes"][:2] == [
        "2 moves only led back to where you were.",
        "1 extra move parked cards in an empty place.",
    ]
    assert (player.send("take-over").view["state"], len(player.results)) == ("won", 1)
    assert player.click("Watch par").tray["timeline"]["length"] == 3
