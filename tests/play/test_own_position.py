"""A position that the player brings."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from suitruns import GAME_IDS, advise, deal, format_position, parse_position, play
from suitruns._app.features.own_position import draft
from suitruns._app.features.own_position.editor import Editor
from suitruns._engine.cards import UNSEEN, card_text
from suitruns._engine.games import GAMES
from suitruns._fair import visible
from tests.harness.player import Player
from tests.harness.positions import ONE_MOVE_LEFT, TRAP, position_text, run

PRACTICE = "#game=spider-1&deal=1"


def test_a_position_can_be_copied_pasted_and_asked_about():
    player = Player(PRACTICE).play("D").show("position")
    assert player.control("Copy this position")["copy"] == format_position(player.position)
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
    player.show("position").click("Can it be won?", text=format_position(player.position))
    assert (player.dialog["id"], player.marks) == ("would-assist", ["Game 1"])
    assert player.click("Ask anyway").marks == ["Game 1", "assisted"]


def test_a_position_that_was_lost_from_the_start_offers_no_way_back():
    player = Player.at(format_position(deal("scorpion", 1))).click("Play it anyway").play("D").send("hint")
    assert [control["id"] for control in player.tray["buttons"]] == ["new-game"]


def editing(game):
    player = Player(PRACTICE).show("position").click("Spider, 1 suit")
    return press(player, game)


def press(player, *controls):
    for control in controls:
        player._activate(player._find(player.dialog, "id", control))
    return player


def enter(player, cards):
    for rank, suit in cards.split():
        press(player, f"rank-{rank}", f"suit-{suit}")
    return player


def text_of(player):
    return player.block("position")["text"]


def pictured(player, column):
    return " ".join(card["text"] or "#" for card in player.block("position")["piles"][column - 1]["cards"])


def face_up_cards(position):
    seen = visible(position)
    return " ".join(card_text(card) for cards in (*seen.columns, seen.cells) for card in cards)


def as_seen(position):
    return re.sub(r"stock:.*", f"stock: {len(position.stock)}", re.sub(r"<..>", "<??>", format_position(position)))


@pytest.mark.parametrize("game", ["spider-1", "spider-2-relaxed", "how-they-run", "wasp", "applegate", "spiderette"])
def test_an_opening_is_entered_by_its_face_up_cards_alone(game):
    player = enter(editing(game), face_up_cards(deal(game, 1)))
    assert text_of(player) == as_seen(deal(game, 1))
    assert player.block("position")["prompt"] == "Every card is accounted for."


def test_a_game_in_progress_is_entered_by_changing_the_template():
    player = editing("spiderette")
    press(player, "pile-31", *["fewer-face-down"] * 4, "more-face-down", "pile-24", "rank-K", "suit-H")
    enter(press(player, "pile-2", "fewer-face-down"), "9S 8S")
    press(player, "pile-1", "delete-card", "delete-card", "pile-0", "more-face-down", "suit-D", "rank-T")
    assert text_of(player).startswith("game: spiderette\nstock: 3\nfoundations: KH\n1: <??> TD\n2:\n3: <??> 9S 8S\n")
    assert player.block("position")["fault"].startswith("Spiderette has 52 cards, not 43")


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


def test_the_picture_follows_the_typing_and_undo_brings_the_typing_back():
    typed = "# Mine\n" + format_position(deal("wasp", 1)).replace("AS 4H", "AS 4")
    player = Player(PRACTICE).show("position").send("type-position", text=typed)
    assert (pictured(player, 1), text_of(player)) == ("# # # A♠ ? 10♥ 8♦", None)
    assert player.block("position")["fault"] == 'Column 1, line 4: "4" is not a card.'
    assert parse_position(text_of(enter(player, "4H"))) == deal("wasp", 1)
    assert text_of(press(player, "clear-draft", "undo-draft", "undo-draft")) == typed


def test_choosing_a_game_of_the_same_shape_keeps_the_cards():
    cards = format_position(deal("wasp", 1)).partition("\n")[2]
    player = Player(PRACTICE).show("position").send("type-position", text=cards)
    assert "fit scorpion, wasp" in player.block("position")["fault"]
    assert parse_position(text_of(press(player, "draft-game", "wasp"))) == deal("wasp", 1)


def test_unseen_cards_get_advice_and_a_chance_but_cannot_be_played():
    text, advice = as_seen(deal("spider-2", 1)), advise(deal("spider-2", 1))
    player = Player(PRACTICE).show("position")
    assert "cannot be played" in player.click("Play it", text=text).dialog["error"]
    shown = player.click("Can it be won?", text=text).block("position")["advice"]
    assert (shown["reason"], len(shown["moves"])) == (advice.reason, len(advice.moves))
    assert f"{advice.chance:.0%}" in shown["chance"]
    assert player.click("Edit the cards").click("Advise me", text=text).block("position")["advice"] == shown


def test_advice_is_followed_through_turned_cards_and_a_deal():
    real = deal("spiderette", 1)
    player = Player(PRACTICE).show("position").click("Advise me", text=as_seen(real))
    while len(real.stock) == 24:
        real = play(real, advise(real).moves)
        player.click("I have played that")
        assert player.block("position")["prompt"].endswith("which card turned up?")
        for column, cards in enumerate(real.columns, 1):
            if pictured(player, column).endswith("?"):
                enter(player, card_text(cards[-1]))
        assert text_of(player) == as_seen(real)
        assert player.block("position")["advice"]


def test_advice_on_known_cards_runs_on_to_the_win():
    text = position_text("wasp", f"<AS> {run('S', 'Q', '2')}", "KS", foundations="KH KC KD")
    player = Player(PRACTICE).show("position").click("Advise me", text=text)
    assert player.block("position")["advice"]["moves"] == ["Q♠ from column 1 to column 2"]
    assert player.click("I have played that").block("position")["advice"]["reason"] == "Wins the game"
    assert player.click("I have played that").block("position")["prompt"] == "That game is won. Well played!"


def test_advice_for_cards_that_have_changed_meanwhile_is_dropped(monkeypatch):
    player = Player(PRACTICE).show("position")
    monkeypatch.setattr("suitruns._app.SLICE_SECONDS", 0)
    player.ask("advise-on-position", text=as_seen(deal("spider-1", 1)))
    assert player.block("position")["prompt"] == "Thinking…"
    assert press(player, "delete-card").block("position")["advice"] is None


@settings(max_examples=10, derandomize=True, deadline=None, database=None)
@given(st.sampled_from(GAME_IDS), st.randoms(use_true_random=True))
def test_any_keys_leave_a_text_that_reads_as_the_picture_and_can_be_undone(game, random):
    editor = Editor()
    editor.start(draft.template(GAMES[game]))
    keys = [
        lambda: editor.choose_half(random.randint(1, 13), random.choice(editor.suits)),
        lambda: editor.choose_pile(random.choice(draft.piles(GAMES[game]))),
        lambda: editor.change_face_down(more=random.random() < 0.5),
        editor.delete,
    ]
    for _ in range(40):
        random.choice(keys)()
        copy = Editor()
        copy.type(format_position(editor.position))
        assert copy.position == editor.position
        assert editor.position.game.id == game
        assert UNSEEN not in editor.position.foundations
    while editor.can_undo:
        editor.undo()
    assert (editor.text, editor.position) == ("", draft.template(GAMES[game]))
