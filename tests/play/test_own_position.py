"""A position that the player brings."""

from gettext import NullTranslations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from suitruns import GAME_IDS, deal, format_position, parse_position
from suitruns._app.features.own_position import draft
from suitruns._app.features.own_position.editor_state import Editor
from suitruns._engine.cards import UNSEEN
from suitruns._engine.games import GAMES
from suitruns._fair.sight import blind, visible
from tests.harness.entering import as_seen, enter, face_up_cards, in_red, press
from tests.harness.player import Player
from tests.harness.positions import ONE_MOVE_LEFT, TRAP

PRACTICE = "#game=spider-1&deal=1"


def test_a_position_can_be_copied_pasted_and_asked_about():
    player = Player(PRACTICE).play("D").show("position")
    assert player.control("Copy this position")["copy"] == format_position(blind(visible(player.position)))
    player.send("type-position", text=TRAP)
    assert player.click("Play it", text=TRAP.replace("2: AS", "2: AX")).dialog["error"].count('"AX"')
    assert player.click("Can it be won?", text=ONE_MOVE_LEFT.lower()).dialog["title"] == "This position can be won"
    assert player.click("Play it").play("2-1").view["state"] == "won"
    assert player.view["record"] == "No best yet · Played 0"
    lost = format_position(deal("scorpion", 1))
    assert player.show("position").click("Can it be won?", text=lost).dialog["title"] == "This position cannot be won"


def test_a_position_that_is_in_progress_offers_a_choice():
    player = Player.at(TRAP).play("3-4").show("position").click("Play it", text=TRAP)
    assert player.click("Go on with that game").moves == 1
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
    press(player, "pile-31", *["fewer-face-down"] * 4, "more-face-down", "pile-24", "rank-K", "suit-H")
    enter(press(player, "pile-2", "fewer-face-down"), "9S 8S")
    press(player, "pile-1", "delete-card", "delete-card", "pile-0", "more-face-down", "suit-D", "rank-T")
    assert text_of(player).startswith("game: spiderette\nstock: 3\nfoundations: KH\n1: <??> TD\n2:\n3: <??> 9S 8S\n")
    assert player.block("position")["fault"].startswith("“Spiderette” has 52 cards, not 43")


def test_a_column_may_be_shorter_than_the_templates():
    player = press(enter(editing("wasp"), "9S 8S"), "pile-1")
    assert (pictured(player, 1), pictured(player, 2)) == ("# # # 9♠ 8♠", "# # # ? ? ? ?")


def test_delete_takes_back_half_a_card_and_then_the_card_before():
    player = press(enter(editing("spider-4"), "9S 8H"), "rank-7", "delete-card", "delete-card")
    assert (pictured(player, 2), pictured(player, 3)) == ("# # # # ?", "# # # # ?")
    assert pictured(enter(player, "8D"), 2) == "# # # # 8♦"
    assert pictured(press(player, "pile-0", "delete-card"), 1) == "# # # # # ?"


def test_a_card_entered_twice_is_named_at_once():
    player = enter(editing("wasp"), "9S 8S 7S 6S 9S")
    assert player.block("position")["fault"] == "Columns 1, 2, lines 3, 4: 9S appears 2 times."
    assert player.block("position")["fault"] in player.said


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
    player = enter(editing("spider-2"), "9S 8H").click("Long columns first")
    assert [pictured(player, column).count("#") for column in range(1, 11)] == [5] * 4 + [4] * 6
    assert pictured(player, 2).endswith("8♥")
    assert player.click("Start again").control("Long columns first")["pressed"]
    assert press(player, "more-face-down").control("Long columns apart")["disabled"]


def test_any_suits_can_be_tapped_in_until_the_pack_is_known():
    player = enter(editing("spider-2"), "9D 8C")
    assert [player.control(sign)["disabled"] for sign in "♠♥♣♦"] == [True, True, False, False]
    assert pictured(enter(tap_card(player, 2, "8♣"), "8H"), 2).endswith("8♥")
    player = press(editing("spider-1"), "rank-9", "suit-D", "rank-8")
    assert (pictured(player, 1)[-2:], pictured(player, 2)[-2:]) == ("9♦", "8♦")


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
        ("enter-card", {"rank": 4, "suit": 2}),
        ("delete-card", {}),
        ("change-face-down", {"more": True}),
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
        lambda: editor.choose_half(random.randint(1, 13), random.randrange(4)),
        lambda: editor.choose(random.choice(draft.piles(GAMES[game])), random.choice([None, 0, 2])),
        lambda: editor.change_face_down(more=random.random() < 0.5),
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
