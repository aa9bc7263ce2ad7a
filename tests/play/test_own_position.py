"""A position that the player brings."""

import json
from gettext import NullTranslations
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from suitruns import GAME_IDS, deal, format_position, parse_position
from suitruns._app.features.own_position import draft
from suitruns._app.features.own_position.editor_state import Editor
from suitruns._engine.cards import UNSEEN
from suitruns._engine.games import GAMES
from suitruns._engine.notation import parse_moves
from suitruns._engine.rules import replay
from suitruns._fair.sight import blind, visible
from tests.harness.entering import as_seen, enter, face_up_cards, in_red, press, taps_for
from tests.harness.player import Player
from tests.harness.positions import ONE_MOVE_LEFT, TRAP

PRACTICE = "#game=spider-1&deal=1"


def test_a_position_can_be_copied_pasted_and_asked_about():
    player = Player(PRACTICE).play("D").show("position")
    assert player.control("Copy this position")["copy"] == format_position(blind(visible(player.position)))
    player.send("type-position", text=TRAP)
    assert player.click("Play it", text=TRAP.replace("2: AS", "2: AX")).dialog["error"].count('"AX"')
    assert player.click("Can it be won?", text=ONE_MOVE_LEFT.lower()).said.startswith("This position can be won. ")
    assert player.click("Play it").play("2-1").view["state"] == "won"
    assert player.view["record"] == "No best yet · Played 0"
    lost = format_position(deal("scorpion", 1))
    assert player.show("position").click("Can it be won?", text=lost).dialog["title"] == "This position cannot be won"


def test_a_position_that_is_in_progress_offers_a_choice():
    player = Player.at(TRAP).play("3-4").show("position").click("Play it", text=TRAP)
    assert (player.moves, player.tray["message"]) == (1, "You are playing this position already.")
    assert player.show("position").click("Play it", text=TRAP).click("Start afresh").moves == 0
    assert player.click("Back to your last game").moves == 1


def test_asking_about_a_copy_of_ones_own_game_warns_first():
    player = Player(PRACTICE).play("D")
    player.show("position").send("judge-position", text=format_position(player.position))
    assert (player.dialog["id"], player.marks) == ("would-assist", ["Game 1"])
    assert player.click("Ask anyway").marks == ["Game 1", "assisted"]


def test_a_position_that_was_lost_from_the_start_offers_no_way_back():
    player = Player.at(format_position(deal("scorpion", 1))).click("Play it anyway").play("D").send("hint")
    assert [control["id"] for control in player.tray["buttons"]] == ["new-game", "review"]


def editing(game):
    player = Player(PRACTICE).show("position").click("Spider, 1 suit")
    return press(player, game)


def text_of(player):
    return player.block("position")["text"]


def pictured(player, column):
    return " ".join(
        "#" if card["look"] == "down" else card["text"]
        for card in player.block("position")["piles"][column - 1]["cards"]
    )


@pytest.mark.parametrize("game", ["spider-1", "spider-2-relaxed", "how-they-run", "wasp", "applegate", "spiderette"])
def test_an_opening_is_entered_by_its_face_up_cards_alone(game):
    player = enter(editing(game), face_up_cards(deal(game, 1)))
    assert text_of(player) == as_seen(deal(game, 1))
    assert player.block("position")["prompt"] == "Tap a card to change it, or a column."


def test_a_game_in_progress_is_entered_by_changing_the_template():
    player = editing("spiderette")
    press(player, "pile-31", "count-1", "pile-24", "card-KH")
    enter(press(player, "pile-2", "count-1"), "9S 8S")
    press(player, "pile-1", "count-0", "pile-0", "count-1", "card-TD")
    assert text_of(player).startswith("game: spiderette\nstock: 3\nfoundations: KH\n1: <??> TD\n2:\n3: <??> 9S 8S\n")
    assert player.block("position")["fault"] == ""
    assert player.click("Follow this game").dialog["error"] == "Column 4 still has a card to enter."


def under_way(game):
    """The first position with 50 cards face up in each lost game of that kind."""
    for lost in json.loads((Path(__file__).parents[1] / "data" / "lost-games.json").read_text()):
        if lost["game"] == game:
            positions = replay(deal(game, lost["deal"]), parse_moves(lost["moves"]))
            yield from [each for each in positions if sum(map(len, visible(each).columns)) == 50][:1]


@pytest.mark.parametrize("game", ["spider-2", "spider-4"])
def test_a_position_of_50_cards_takes_under_70_taps_from_the_menu_to_the_table(game):
    positions = list(under_way(game))
    assert len(positions) >= 3
    for position in positions:
        taps = ["games", "position", *taps_for(position), "follow-position"]
        player = press(Player(PRACTICE).show("menu"), *taps)
        assert as_seen(player.session.mode.shown.history.position) == as_seen(position)
        assert len(["menu", *taps]) < 70


def test_a_run_is_entered_by_its_two_ends():
    player = enter(press(editing("spider-4"), "count-2"), "9S 5S")
    assert pictured(player, 1) == "# # 9♠ 5♠ ?"
    assert pictured(player.click("Run from 9♠ to 5♠"), 1) == "# # 9♠ 8♠ 7♠ 6♠ 5♠ ?"
    assert enter(player, "2H").control("Fill in a run")["disabled"]


def test_the_pack_tells_when_no_card_is_face_down_or_in_the_stock():
    player = press(editing("spiderette"), "pile-24", "card-KH", "card-KC", "card-KD")
    for column, cards in enumerate(["KS", "QS", "JS", "TS", "9S", "8S", "7S AS"]):
        enter(press(player, f"pile-{column}"), cards)
    assert "<??>" not in text_of(press(player, "fill-run"))
    assert player.control("Play it")


def test_the_deals_left_follow_from_the_pack_and_others_do_not_add_up():
    position = next(under_way("spider-4"))
    player = press(editing("spider-4"), *taps_for(position))
    assert f"stock: {len(position.stock)}" in text_of(player)
    assert press(player, "count-5").block("position")["fault"].startswith("“Spider, 4 suits” has 104 cards, not 1")


@pytest.mark.parametrize(
    ("column", "cards", "total", "mend"), [(3, "9S 7S", 103, None), (6, "9S 9S 8S 7S", 105, None), (5, "9S 8S", 105, 4)]
)
def test_a_wrong_total_names_the_likely_column(column, cards, total, mend):
    player = editing("spider-4")
    for number, card in enumerate(["AS", "2H", "3C", "4D", "5S", "6H", "7C", "8D", "TH", "JC"], 1):
        enter(press(player, f"count-{5 if mend and number == column else 4}"), cards if number == column else card)
    press(player, "pile-0", "count-5", "pile-9", "count-5", "pile-3", f"count-{4 + bool(mend)}", f"pile-{column - 1}")
    fault = f"“Spider, 4 suits” has 104 cards, not {total}; check column {column} first, and then any finished runs."
    assert player.block("position")["fault"] == fault
    if mend:
        assert [key["label"] for key in player.block("position")["counts"] if key["primary"]] == [str(mend)]
    assert player.click("Follow this game").dialog["error"] == fault


def test_a_tapped_blank_takes_one_card():
    player = enter(tap_card(editing("spider-4"), 3, "?"), "9S 8H")
    assert [pictured(player, column).strip("# ") for column in (3, 4)] == ["9♠", "8♥"]


@pytest.mark.parametrize("game", ["spider-1", "spiderette", "wasp", "how-they-run", "applegate"])
def test_the_keys_work_after_any_change_of_game(game):
    player = press(enter(editing("spider-4"), "9S 8S"), "draft-game", game)
    assert text_of(enter(player, "7S")).count("S") == 3
    assert player.block("position")["fault"] == ""


def test_the_text_is_folded_away_until_it_is_asked_for():
    def has_field(player):
        return any(block["kind"] == "field" for block in player.dialog["blocks"])

    assert not has_field(editing("wasp"))
    assert has_field(press(editing("wasp"), "fold"))


def test_a_column_may_be_shorter_than_the_templates():
    player = press(enter(editing("wasp"), "9S 8S"), "pile-1")
    assert (pictured(player, 1), pictured(player, 2)) == ("# # # 9♠ 8♠", "# # # ? ? ? ?")


def test_delete_takes_back_the_card_before():
    player = press(enter(editing("spider-4"), "9S 8H"), "delete-card")
    assert (pictured(player, 2), pictured(player, 3)) == ("# # # # ?", "# # # # ?")
    assert pictured(enter(player, "8D"), 2) == "# # # # 8♦"
    assert pictured(press(player, "pile-0", "delete-card"), 1) == "# # # # # ?"


def test_a_card_entered_twice_is_named_at_once():
    player = enter(editing("wasp"), "9S 8S 7S 6S 9S")
    assert player.block("position")["fault"] == "That is one 9♠ too many. Tap the wrong one."
    assert player.block("position")["fault"] in player.said
    assert press(player, "fold").block("position")["fault"] == "Columns 1, 2, lines 3, 4: 9S appears 2 times."


def tap_card(player, column, text):
    card = next(card for card in player.block("position")["piles"][column - 1]["cards"] if card["text"] == text)
    return player._activate(card)


def test_a_tapped_card_is_replaced_and_the_next_blank_is_chosen_again():
    player = enter(tap_card(enter(editing("spider-2"), "9S 8H 7S"), 2, "8♥"), "3H 6S 5S")
    assert [pictured(player, column).strip("# ") for column in range(1, 7)] == ["9♠", "3♥", "7♠", "6♠", "5♠", "?"]
    enter(press(player, "pile-0", "delete-card"), "KS QS")
    assert [pictured(player, column).strip("# ") for column in (1, 6)] == ["K♠", "Q♠"]
    assert player.block("position")["fault"] == ""


def test_a_tapped_card_can_be_deleted_and_leaves_a_half_entered_column_its_blanks():
    player = press(tap_card(enter(editing("wasp"), "9S 8S 7S 6S 5S"), 1, "8♠"), "delete-card")
    assert (pictured(player, 1), pictured(player, 2)) == ("# # # 9♠ 7♠ 6♠ ?", "# # # 5♠ ? ? ?")


def test_no_card_is_added_to_a_full_table_until_a_column_is_chosen():
    player = enter(editing("spiderette"), face_up_cards(deal("spiderette", 1)) + " KS")
    assert text_of(player) == as_seen(deal("spiderette", 1))


def test_cards_stay_in_a_column_that_was_tapped_though_it_was_chosen_already():
    player = enter(press(editing("spider-4"), "pile-0"), "KS QS JS")
    assert (pictured(player, 1), pictured(player, 2)) == ("# # # # # K♠ Q♠ J♠ ?", "# # # # ?")


def test_a_reload_comes_back_to_the_editor_and_its_chosen_card():
    player = tap_card(enter(editing("spider-2"), "9S 8H"), 1, "9♠")
    again = player.reload(tab_game=player.attempt.uid)
    assert again.block("position")["piles"] == player.block("position")["piles"]
    assert again.send("dismiss").reload(tab_game=player.attempt.uid).dialog is None


def test_the_long_columns_may_come_first():
    player, hidden = editing("spider-2"), [5] * 4 + [4] * 6
    for count, card in zip(hidden, face_up_cards(deal("spider-2", 1)).split(), strict=True):
        enter(press(player, f"count-{count}"), card)
    assert list(parse_position(text_of(player)).hidden) == hidden


def test_a_card_keeps_its_suit_and_the_game_widens_to_hold_it():
    player = enter(editing("spider-1"), "9H")
    assert text_of(player).startswith("game: spider-1\n")
    assert enter(player, "KC").toast == "That is one more suit, so the game is now “Spider, 2 suits”."
    assert text_of(enter(player, "2D")).startswith("game: spider-4\n")
    assert [pictured(player, column).strip("# ") for column in (1, 2, 3)] == ["9♥", "K♣", "2♦"]
    assert text_of(press(player, "delete-card")).startswith("game: spider-2\n")
    assert text_of(enter(editing("spider-1-relaxed"), "9H 8S")).startswith("game: spider-2-relaxed\n")


def test_a_position_keeps_its_own_suits_in_errors_in_play_and_in_its_save():
    text = in_red(format_position(deal("spider-2", 7)))
    player = Player(PRACTICE).show("position").send("type-position", text=text.replace("9H", "9D", 1))
    assert "9D appears 5 times; 9H is missing" in player.block("position")["fault"]
    player.send("play-position", text=text).send("hint")
    assert "diamonds" in player.said or "hearts" in player.said
    assert "spades" not in player.said
    for shown in (player, player.reload()):
        assert format_position(shown.position) == text
    assert player.send("new-game").position.game is GAMES["spider-2"]


@pytest.mark.parametrize(("sound", "unreadable"), [("AS 4H", "AS 4"), ("3:", "three"), ("7:", "8: 2C\n7:")])
def test_no_key_deletes_what_could_not_be_read(sound, unreadable):
    typed = "# Mine\n" + format_position(deal("wasp", 1)).replace(sound, unreadable)
    player = Player(PRACTICE).show("position").send("type-position", text=typed)
    assert player.block("position")["prompt"] == "Mend the text first."
    for intent, fields in [
        ("enter-card", {"card": 36}),
        ("edit-draft", {"key": "delete"}),
        ("enter-count", {"count": 1}),
    ]:
        assert text_of(press(player, "pile-0").send(intent, **fields)) is None
    assert text_of(press(player, "draft-game", "scorpion")) == typed.replace("wasp", "scorpion")
    assert text_of(press(player, "clear-draft", "undo-draft", "undo-draft")) == typed


def test_choosing_a_game_of_the_same_shape_keeps_the_cards():
    cards = format_position(deal("wasp", 1)).partition("\n")[2]
    player = Player(PRACTICE).show("position").send("type-position", text=cards)
    assert "fit “Scorpion”, “Wasp”;" in player.block("position")["fault"]
    assert parse_position(text_of(press(player, "draft-game", "wasp"))) == deal("wasp", 1)


def test_a_position_with_unseen_cards_can_only_be_followed():
    text = as_seen(deal("spider-2", 1))
    player = Player(PRACTICE).show("position").send("type-position", text=text)
    assert [control["label"] for control in player.dialog["buttons"]] == ["Follow this game"]
    assert "cannot be played" in player.send("play-position", text=text).dialog["error"]


@settings(max_examples=10, derandomize=True, deadline=None, database=None)
@given(st.sampled_from(GAME_IDS), st.randoms(use_true_random=True))
def test_any_keys_leave_a_text_that_reads_as_the_picture_and_can_be_undone(game, random):
    editor = Editor()
    editor.choose_game(GAMES[game])
    keys = [
        lambda: editor.enter(random.choice(GAMES[game].pack)),
        lambda: editor.choose(random.choice(draft.piles(GAMES[game])), random.choice([None, 0, 2])),
        lambda: editor.enter_count(random.randrange(7)),
        editor.fill_run,
        editor.delete,
    ]
    for _ in range(40):
        random.choice(keys)()
        copy = Editor()
        copy.type(format_position(editor.position))
        assert copy.position == editor.position
        assert editor.position.game.id == game
        assert editor.is_whole
        assert UNSEEN not in editor.position.foundations
    while editor.can_undo:
        editor.undo()
    assert (editor.text, editor.position) == ("", draft.template(GAMES[game]))


def test_a_game_is_named_as_the_screen_names_it(monkeypatch):
    class German(NullTranslations):
        def gettext(self, message):
            return {"Wasp": "Wespe"}.get(message, message)

    player = Player(PRACTICE).show("position")
    # So that English comes back afterwards.
    monkeypatch.setattr("suitruns._language._catalogue", NullTranslations())
    player.session.browser.catalogue = German()
    text = format_position(deal("wasp", 1)).replace("wasp", "WESPE")
    assert player.send("type-position", text=text).block("position")["fault"] == ""
    assert "“Wespe” has no column 8" in player.send("type-position", text=text + "8:").block("position")["fault"]
