"""Carrying a pile in one gesture, through the JSON door."""

import pytest

from suitruns import format_position
from suitruns._engine.notation import format_moves
from suitruns._play.carry import possible_carries
from suitruns._puzzles.catalogue import entries, shipped_puzzle
from tests.harness.player import Player
from tests.harness.positions import ONE_GAP, with_the_rest

PILE = "9S 8S 7S 6H"


NO_GAP = with_the_rest(f"KD {PILE}", "TC", "AS", "AC", "AC", "AD", "AD", "AH", "AH")
ON_A_HIDDEN_CARD = ONE_GAP.replace("1: KD", "1: <KD>")


def playing(text):
    return Player().send("play-anyway", fragment="", position=text, lost=False)


GESTURES = {
    "drag": lambda player: player.drag("1", "2", 4),
    "tap and tap": lambda player: player.tap("1", 4).tap("2"),
    "double-tap": lambda player: player.tap("1", 4).tap("1", 4),
    "one tap": lambda player: player.setting(one_tap=True).tap("1", 4),
    "right-click": lambda player: player.send("tap", pile="1", card=player.cards("1")[1][0], sends=True),
    "keys": lambda player: player.keys("space up up up right space"),
    "enter": lambda player: player.keys("space up up up enter"),
}


@pytest.mark.parametrize("gesture", GESTURES)
def test_every_gesture_carries_by_way_of_the_gap_and_each_move_counts(gesture):
    player = GESTURES[gesture](playing(ONE_GAP))
    assert (player.faces("1"), player.faces("2"), player.faces("3")) == ("KD", f"TC {PILE}", "")
    assert (player.moves, format_moves(player.attempt.history.moves)) == (3, "1-3 1-2x3 3-2")
    assert "in 3 moves, by way of column 3." in player.said
    [stops] = (event["stops"] for event in player.events if event["kind"] == "carried")
    assert [[len(pile["cards"]) for pile in piles[:3]] for piles in stops] == [[4, 1, 1], [1, 4, 1]]


def test_only_a_pile_that_can_go_somewhere_is_lit_and_can_be_picked_up():
    player = playing(ONE_GAP)
    king, nine, *_rest = (card for card, _face in player.cards("1"))
    assert (player.table["drops"][str(nine)], player.table["blocked"]) == (["2"], [king])
    assert player.table["carried"] == [nine]
    player = playing(NO_GAP)
    assert player.table["blocked"] == [card for card, _face in player.cards("1")[:-1]]


def test_a_refusal_says_what_is_lacking():
    one_more = "That needs one more empty column."
    assert playing(NO_GAP).drag("1", "2", 4).toast == playing(NO_GAP).tap("1", 4).toast == one_more
    assert playing(ONE_GAP).drag("1", "3", 4).toast == one_more
    assert playing(ONE_GAP).drag("1", "4", 4).toast == "A card goes on one a rank higher"
    assert playing(ON_A_HIDDEN_CARD).drag("1", "2", 4).toast.startswith("A card would turn up on the way")
    three_runs = with_the_rest("KD 8S 7D 6H", "9C", "AS", "AC", "AC", "AD", "AD", "AH", "AH")
    assert playing(three_runs).drag("1", "2", 3).toast == "That needs 2 more empty columns."
    two_runs = playing(three_runs.replace("8S 7D 6H", "9C 7D 6H").replace("2: 9C", "2: 8S")).keys("space up")
    assert (two_runs.toast, len(two_runs.table["held"])) == (one_more, 1)


def test_one_undo_takes_a_carry_back_and_one_redo_makes_it_again_also_after_a_reload():
    player = playing(ONE_GAP).drag("1", "2", 4).drag("2", "3").reload()
    assert [player.send("undo").moves, player.send("undo").moves] == [3, 0]
    assert "Undone: 9 of spades with 3 more cards from column 1 to column 2." in player.said
    player = player.reload()
    assert [player.send("redo").moves, player.send("redo").moves] == [3, 4]


def test_the_same_moves_made_by_hand_are_undone_one_by_one():
    player = playing(ONE_GAP).drag("1", "2", 4).send("undo").play("1-3 1-2x3 3-2").reload()
    assert [player.send("undo").moves for _ in range(3)] == [2, 1, 0]


def test_a_carry_and_its_undo_leave_a_game_clean():
    player = playing(ONE_GAP.replace("<", "").replace(">", ""))
    assert player.drag("1", "2", 4).send("undo").view["clean"]


def test_it_is_off_in_a_puzzle():
    puzzle_id = next(each for each in entries() if possible_carries(shipped_puzzle(each).position))
    player = Player(f"#puzzle={puzzle_id}")
    source, target, size = possible_carries(player.session.mode.shown.history.position)[0]
    assert player.drag(str(source + 1), str(target + 1), size).toast == "Only a run in one suit moves together"


def test_it_can_be_switched_off():
    player = playing(ONE_GAP).setting(carry=False)
    assert player.drag("1", "2", 4).toast == "Only a run in one suit moves together"
    assert player.cards("1")[1][0] in player.table["blocked"]
    assert format_position(player.position) == format_position(playing(ONE_GAP).position)
