"""The best place, taps, the cursor, and what is spoken."""

import pytest

from suitruns._engine.cards import RANK_LETTERS, SUIT_LETTERS, make_card
from suitruns._engine.games import GAMES
from suitruns._engine.position import CELL, FOUNDATION, Position
from suitruns._play.best_place import best_place
from tests.harness.player import Player
from tests.harness.positions import PLAIN_ENDING, TRAP, WITH_FOUNDATIONS, position_text, run

SPIDER, HOW_THEY_RUN = "#game=spider-4&deal=1", "#game=how-they-run&deal=1"


def sketch(game, columns, cells="", foundations=""):
    """A few cards on a table, with no care for the rest of the pack."""

    def cards(text):
        return tuple(
            0 if w == "-" else make_card(RANK_LETTERS.index(w[0]) + 1, SUIT_LETTERS.index(w[1])) for w in text.split()
        )

    piles = tuple(map(cards, columns.split("|")))
    return Position(GAMES[game], piles, (0,) * len(piles), cards(cells), (), cards(foundations))


@pytest.mark.parametrize(
    ("position", "source", "expected"),
    [
        (sketch("spider-4", "KS 5S | | 6H | 6S"), 0, "1-4"),
        (sketch("spider-4", "KS 5S | | 6H"), 0, "1-3"),
        (sketch("spider-4", "KS 5S | 9H | "), 0, "1-3"),
        (sketch("spider-4", "KS 5S | 6S | 7S 6S | 8H 7H 6S"), 0, "1-3"),
        (sketch("spider-4", "6H | 6D | KS 5S | 9S"), 2, "3-1"),
        (sketch("spider-4", "6H | KS 5S | 9S | 6D"), 1, "2-4"),
        (sketch("spider-4", "5S | | 9H"), 0, "None"),
        (sketch("wasp", "KS 5S | | 6S"), 0, "1-3"),
        (sketch("how-they-run", "5S KS | 2H | ", "- -"), 0, "1-3"),
        (sketch("how-they-run", "KS 5S | | 6H", "AH -"), 0, "1-b"),
        (sketch("how-they-run", "KS | 6S", "5S -"), CELL, "a-2"),
        (sketch("three-blind-mice", "KS 5S | | 6H", "- -"), 0, "None"),
        (sketch("how-they-run", "5H | ", "- -", "KS"), FOUNDATION + 1, "None"),
    ],
)
def test_the_best_place(position, source, expected):
    assert str(best_place(position, source, 1)) == expected


def test_tap_then_tap_moves_and_is_spoken_with_the_card_that_turns():
    player = Player(SPIDER).tap("6").tap("1")
    assert player.faces("1").endswith("8H 7H")
    assert player.said == "Moved 7 of hearts from column 6 to column 1. Turned up 2 of diamonds in column 6."


def test_a_tap_on_a_lane_takes_the_longest_run_and_a_card_takes_what_lies_on_it():
    player = Player.at(PLAIN_ENDING)
    assert len(player.send("tap", pile="2", card=None).table["held"]) == 4
    assert len(player.tap("2", 2).table["held"]) == 2
    assert player.wait(1).tap("2", 2).table["held"] == []


def test_a_refusal_says_why_and_moves_nothing():
    player = Player(SPIDER).tap("1").tap("2")
    assert (player.toast, player.moves, player.table["held"]) == ("A card goes on one a rank higher", 0, [])
    assert player.said == player.toast
    assert player.play("9-1").tap("1", 2).toast == "Only a run in one suit moves together"
    assert Player.at(TRAP).tap("stock").toast == "Fill every column before you deal"


def test_a_double_tap_sends_and_shows_where():
    player = Player(SPIDER)
    card = player.cards("6")[-1][0]
    player.tap("6").wait(0.2).tap("6")
    assert (player.cards("1")[-1][0], player.table["sent"]) == (card, [card])


def test_a_double_or_triple_tap_on_the_stock_deals_once():
    player = Player(SPIDER).tap("stock").wait(0.3).tap("stock").wait(0.3).tap("stock")
    assert player.moves == 1
    assert player.wait(1).tap("stock").moves == 2


def test_no_tap_breaks_up_a_foundation_unasked():
    player = Player.at(WITH_FOUNDATIONS).tap("f1").tap("f1").wait(1).tap("f1").tap("5")
    assert (player.moves, player.dialog["title"]) == (0, "Break up a finished run?")
    assert player.click("Take the king back").faces("5") == "KS"
    assert player.tap("f1").tap("5").faces("5") == "KS QS"


def test_a_drop_of_a_card_that_has_since_left_does_nothing():
    player = Player(SPIDER)
    card = player.cards("6")[-1][0]
    assert player.play("6-1").send("drop", card=card, pile="6", target="3").moves == 1


def test_the_cursor_goes_round_the_columns_and_up_to_the_stock_and_the_bar():
    player = Player(SPIDER)
    path = [
        player.keys(key).cursor
        for key in ["left", "right", "right", "up", "up", "right", "right", "down", "down", "down"]
    ]
    assert path == ["10", "1", "2", "stock", "undo", "hint", "nudge", "stock", "2", "four-colours"]
    assert player.keys("down").cursor == "switch-daily"
    assert player.keys("up up up space").moves == 1
    assert player.keys("up space").moves == 0


def test_up_and_down_change_how_many_cards_are_held():
    player = Player.at(PLAIN_ENDING).keys("right")
    assert [len(player.keys(key).table["held"]) for key in ["space", "up", "down", "down", "up"]] == [4, 4, 3, 2, 3]
    assert player.send("cancel").table["held"] == []


@pytest.mark.parametrize("keys", ["space space", "enter", "space left space"])
def test_keys_move_a_run(keys):
    assert Player.at(PLAIN_ENDING).keys(f"right {keys}").faces("1") == "KS QS JS TS 9S 8S 7S 6S"


def test_a_held_card_reaches_the_cells_after_the_last_column():
    player = Player.at(WITH_FOUNDATIONS).keys("right space left left space")
    assert player.faces("b") == "AH"
    assert player.keys("left space right right space").faces("1").endswith("3H 2H")


def test_the_secondary_button_puts_back_or_sends():
    player = Player.at(PLAIN_ENDING).keys("right space").send("secondary")
    assert (player.table["held"], player.moves) == ([], 0)
    assert player.send("secondary").moves == 1


def test_the_switch_works_until_the_first_move():
    player = Player().send("switch", mode="spider-2")
    assert player.view["title"] == "Spider, 2 suits"
    assert player.click("Daily").view["title"] == "Daily Spider"
    player.play("D").send("undo").send("switch", mode="spider-4")
    assert (player.view["title"], player.tray["switch"]) == ("Daily Spider", [])


def test_any_column_and_the_whole_table_can_be_read_out():
    player = Player(HOW_THEY_RUN)
    assert player.send("read").said == "Column 1: 3 face down, 2 of clubs, 10 of clubs."
    assert player.send("read", whole_table=True).said.endswith("Cell A: 2 of hearts. Cell B: 6 of hearts.")


def test_no_hidden_face_reaches_the_page():
    player = Player(HOW_THEY_RUN).send("hint")
    sent = str(player.view) + player.said
    assert "'2C'" in sent
    for hidden in ("'5H'", "'KS'", "'QH'", "5 of hearts", "king of spades"):
        assert hidden not in sent
    assert player.cards("1")[:3] == Player("#game=how-they-run&deal=2").cards("1")[:3]


def test_every_refusal_says_why():
    player = Player.at(WITH_FOUNDATIONS)
    assert player.tap("2").send("tap", pile="f4").toast == "Only a whole run lifts, and by itself"
    assert player.drag("2", "f1").toast == "Only a whole run lifts, and by itself"
    player = Player.at(TRAP)
    assert player.drag("f1", "4").toast == "A finished run stays on its foundation"
    player = Player(SPIDER)
    assert player.drag("1", "2", 2).toast == player.tap("1", 2).toast == "A face-down card cannot move"
    assert player.moves == 0


@pytest.mark.parametrize("one_tap", [False, True])
def test_a_second_tap_on_a_face_down_card_moves_nothing(one_tap):
    assert Player(SPIDER).setting(one_tap=one_tap).tap("6", 2).tap("6", 2).moves == 0


def test_a_second_tap_on_a_card_that_refused_moves_nothing():
    player = Player(SPIDER).tap("1").tap("6")
    assert player.toast
    assert player.wait(0.1).tap("6").moves == 0


@pytest.mark.parametrize(
    "make_move",
    [
        lambda player: player.drag("f1", "5"),
        lambda player: player.tap("f1").tap("5"),
        lambda player: player.keys("up left left left space down right right right right space"),
    ],
    ids=["drag", "taps", "keys"],
)
def test_every_way_to_take_a_king_off_a_foundation_asks_first(make_move):
    player = make_move(Player.at(WITH_FOUNDATIONS))
    assert (player.moves, player.dialog["id"]) == (0, "take-back")


def test_one_tap_sends_at_once_and_a_stutter_is_no_second_move():
    player = Player.at(PLAIN_ENDING).setting(one_tap=True).tap("4", 2)
    assert player.faces("3") == "5S 4S 3S 2S AS"
    player = Player(SPIDER).setting(one_tap=True).tap("9")
    assert player.wait(0.15).tap("9").moves == 1
    assert player.wait(1).drag("10", "5").moves == 2


def test_one_tap_is_offered_once_on_a_touch_screen_when_it_would_have_made_the_same_move():
    assert Player(SPIDER).tap("9").tap("9").play("D").keys("enter").control("One tap") is None
    assert Player(SPIDER, touch=True).play("D D").control("One tap") is None
    player = Player(SPIDER, touch=True).play("D")
    player.play([next(filter(None, (best_place(player.position, column, 1) for column in range(10))))])
    assert player.click("One tap").view["settings"]["one_tap"]


def test_one_tap_is_offered_to_a_player_who_taps_a_card_again_and_then_never_more():
    player = Player(SPIDER, touch=True).tap("9").wait(1).tap("9")
    assert player.tray["message"] == "Move cards with one tap?"
    assert player.click("No thanks").wait(1).tap("9").wait(1).tap("9").control("One tap") is None
    assert player.reload(touch=True).tap("9").wait(1).tap("9").control("One tap") is None


def test_the_thumb_bar_is_offered_once_to_a_player_who_has_reached_for_undo():
    assert Player(SPIDER).play("D").send("undo").control("Thumb bar") is None
    assert Player(SPIDER, touch=True).play("D").send("undo").click("Thumb bar").view["settings"]["thumb_bar"]
    ignored = Player(SPIDER, touch=True).play("D").send("undo")
    for _ in range(6):
        assert ignored.control("Thumb bar")
        ignored.send("redo").send("undo")
    assert ignored.control("Thumb bar") is None
    assert ignored.reload(touch=True).play("D").send("undo").control("Thumb bar") is None


def test_the_thumb_bar_steps_through_a_review():
    player = Player(SPIDER).setting(thumb_bar=True).play("D D").end().send("review").send("seek", index=2)
    for name, moves in (("undo", 1), ("undo", 0), ("redo", 1)):
        assert player._activate(player._find(player.view["bar"], "id", name)).moves == moves


def test_a_right_click_sends_a_card_whatever_is_held_and_never_deals():
    player = Player.at(PLAIN_ENDING).tap("2")
    assert player.send("tap", pile="4", card=player.cards("4")[0][0], sends=True).faces("3") == "5S 4S 3S 2S AS"
    player = Player(SPIDER)
    assert player.send("tap", pile="stock", card=player.cards("stock")[0][0], sends=True).moves == 0


def test_four_colours_are_offered_once():
    assert Player("#game=spider-2&deal=1").control("Use four colours") is None
    assert Player(SPIDER).click("Use four colours").view["settings"]["four_colours"]
    assert Player(SPIDER).play("D").send("restart").control("Use four colours") is None


def test_with_one_tap_moves_bare_felt_picks_nothing_up_but_a_screen_reader_can():
    player = Player(SPIDER).setting(one_tap=True)
    assert (player.send("tap", pile="6").table["held"], player.moves) == ([], 0)
    assert len(player.wait(1).send("tap", pile="6", whole_pile=True).table["held"]) == 1


def test_a_dragged_stock_and_a_double_tapped_foundation_say_what_to_do():
    player = Player(SPIDER)
    assert (player.drag("stock", "stock").toast, player.moves) == ("Tap the stock to deal", 0)
    assert "choose its column" in Player.at(WITH_FOUNDATIONS).tap("f1").tap("f1").toast


def test_a_break_in_a_run_is_marked():
    player = Player(SPIDER).play("6-1 10-5")
    assert [card for pile in player.table["piles"] for card in pile.get("breaks", ())] == [player.cards("5")[-1][0]]


def test_a_whole_suit_is_pointed_out_as_it_comes_into_view():
    columns = f"<7H> {run('S', 'Q', 'A')}", f"{run('H', 'K', '8')} {run('H', '6', 'A')} KS"
    clubs = f"<KC> {run('C', 'Q', 'A')}"
    player = Player.at(position_text("spider-4", *columns, clubs, foundations="KC KD KD KH KS"))
    assert player.play("1-2x12").look().tray["message"] == "All thirteen hearts are in view."


def test_the_rules_of_spider_show_once_for_any_number_of_suits():
    assert Player().play("D").link(SPIDER).tray["lines"] == []


def test_the_promise_stays_until_the_first_move_and_the_rules_show_the_first_time():
    player = Player("#game=wasp")
    assert (player.tray["message"], len(player.tray["lines"])) == ("This game can be won.", 3)
    assert (player.play("D").tray["message"], player.tray["lines"]) == ("", [])
    assert player.send("new-game").tray["lines"] == []


def test_the_view_says_what_is_blocked_what_joins_in_suit_and_what_follows():
    player = Player(SPIDER)
    seven, eight = player.cards("6")[-1][0], player.cards("1")[-1][0]
    assert player.table["joins"][str(seven)] == ["1"]
    assert player.view["progress"] == "Runs 0/8 · 44 face down"
    assert player.play("9-1").table["blocked"] == [eight]
    player = Player.at(WITH_FOUNDATIONS)
    assert player.table["followers"][str(player.cards("1")[-1][0])] == [player.cards("a")[0][0]]


def test_a_button_that_is_disabled_under_the_focus_keeps_the_cursor():
    player = Player(SPIDER).play("D").send("undo").keys("up up right")
    assert player.cursor == "redo"
    assert (player.keys("space space").moves, player.keys("right").cursor) == (1, "hint")


def test_a_new_game_takes_the_focus_to_the_table():
    player = Player(SPIDER).keys("up up left space").click("New game")
    assert player.cursor == "1"


def test_input_meant_for_the_table_does_nothing_under_a_dialog():
    player = Player(SPIDER).show("menu").send("deal").tap("6")
    assert (player.moves, player.table["held"], player.dialog["id"]) == (0, [], "menu")


def test_the_secondary_button_closes_a_line_that_is_being_watched():
    player = Player(SPIDER).play("D").end().send("review")
    assert player.tray["timeline"]
    assert player.send("secondary").tray["timeline"] is None
