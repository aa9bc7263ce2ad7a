"""A game from another app, followed on the table."""

import json
import re
from pathlib import Path

import pytest

from suitruns import advise, deal, format_position, legal_moves, play
from suitruns._engine.cards import card_text
from suitruns._engine.notation import parse_moves
from suitruns._engine.position import DEAL, pile_text
from suitruns._engine.position_text import parse_in_own_suits
from tests.harness.entering import as_seen, enter, in_red, press
from tests.harness.player import Player
from tests.harness.positions import ONE_GAP, ONE_MOVE_LEFT, PLAIN_ENDING, position_text, run

PRACTICE = "#game=spider-1&deal=1"
SEVEN = deal("spider-2", 7)
# It turns a card, as every first move does.
FIRST = next(move for move in parse_moves(" ".join(legal_moves(SEVEN))) if move != DEAL)


def following(real=SEVEN):
    return Player(PRACTICE).show("position").click("Follow this game", text=as_seen(real))


def reloaded(player):
    return player.reload(tab_game=player.attempt.uid)


def shown(player):
    return player.session.mode.shown.history.position


def asked_column(player):
    asked = re.fullmatch(r"Column (\d+): which card turned up\?", player.tray["message"])
    return asked and int(asked[1])


def make(player, move):
    if move == DEAL:
        return player.wait(1).tap("stock")
    return player.drag(pile_text(move.source), pile_text(move.target), move.size)


def answer(player, real):
    while column := asked_column(player):
        enter(player, card_text(real.columns[column - 1][-1]))
    assert as_seen(shown(player)) == as_seen(real)
    return player


def follow(player, real, moves):
    for move in moves:
        real = play(real, str(move))
        answer(make(player, move), real)
    return real


def correct(player, column, card):
    return enter(player.click("Correct a card").tap(str(column)), card)


def test_a_move_asks_for_its_card_and_a_deal_for_a_row_and_nothing_moves_meanwhile():
    player, real = make(following(), FIRST), play(SEVEN, str(FIRST))
    assert asked_column(player) == FIRST.source + 1
    assert player.table["blank"] == [player.cards(pile_text(FIRST.source))[-1][0]]
    assert player.send("deal").moves == 1
    deal_name = player.table["deal"]
    make(answer(player, real), DEAL)
    assert (asked_column(player), len(player.table["blank"]), player.said) == (1, 10, player.tray["message"])
    assert "??" not in json.dumps(player.table)
    assert answer(player, play(real, "D")).table["deal"] == deal_name
    assert (player.click("Close").marks, player.moves) == (["Game 1"], 0)


def test_it_comes_back_at_every_step_and_only_while_it_was_on_the_table():
    player, real = make(following(), DEAL), play(SEVEN, "D")
    for cards in real.columns:
        again = reloaded(player)
        assert (asked_column(again), again.table["piles"]) == (asked_column(player), player.table["piles"])
        player = enter(again, card_text(cards[-1]))
    assert player.click("Advise me").look().reload().tray == player.tray
    player = reloaded(player.click("Close"))
    assert player.marks == ["Game 1"]
    assert player.show("menu").click("Back to the game you were following").control("I have played that")


def test_undo_keeps_what_was_seen_unless_the_move_turns_out_to_be_a_slip():
    player = following()
    real = follow(player, SEVEN, [FIRST, DEAL])
    player.send("undo").send("undo")
    assert as_seen(shown(player)) == as_seen(SEVEN)
    assert as_seen(shown(reloaded(player).send("redo").send("redo"))) == as_seen(real)
    assert as_seen(shown(make(player, DEAL))) == as_seen(play(SEVEN, "D"))
    assert asked_column(make(player.send("undo"), FIRST)) == FIRST.source + 1
    assert player.send("undo").control("Advise me")


def test_a_wrong_card_is_corrected_while_a_row_is_entered_or_later():
    player, real = make(following(), DEAL), play(SEVEN, "D")
    row = [card_text(cards[-1]) for cards in real.columns]
    assert press(enter(player, "AH"), "delete-card").tray["message"] == "Which card should A♥ be?"
    enter(player, f"{row[0]} AH AH").tap("2")
    assert asked_column(enter(player, row[1])) == 4
    enter(player, " ".join(row[3:]))
    assert player.click("Correct a card").click("Cancel").control("Advise me")
    answer(correct(player, 3, row[2]), real)


def test_one_card_too_many_is_pointed_out_and_two_cards_can_change_places():
    real = deal("spiderette", 1)
    first, second = (card_text(cards[-1]) for cards in real.columns[:2])
    player = reloaded(correct(following(real), 1, second))
    assert re.fullmatch(r"That is one .+ too many. Tap the wrong one.", player.tray["message"])
    assert [mark["cards"] for mark in player.table["marks"]] == [[player.cards(pile)[-1][0]] for pile in "12"]
    assert enter(player.tap("2"), first).control("Advise me")
    assert (player.faces("1"), player.faces("2")) == (second, f"? {first}")


def test_a_card_that_is_back_in_the_stock_gives_way_to_one_in_sight():
    real = deal("spiderette", 1)
    player = following(real)
    follow(player, real, [DEAL])
    assert asked_column(correct(player.send("undo"), 1, card_text(real.stock[2])).send("redo")) == 3


def test_a_correction_that_a_move_contradicts_changes_nothing():
    player = following()
    real = follow(player, SEVEN, [FIRST])
    assert correct(player, FIRST.target + 1, "KS").toast.startswith("Then move 1 could not")
    answer(player.click("Cancel"), real)


def test_advice_comes_a_step_at_a_time_in_the_players_suits_while_it_is_taken():
    real = parse_in_own_suits(in_red(format_position(SEVEN)))
    player, longest = following(real).click("Advise me").look(), 0
    while longest < 2:
        moves = advise(real).moves
        longest = len(moves)
        for step, move in enumerate(parse_moves(" ".join(moves)), 1):
            assert re.fullmatch(r"Deal from the stock|\w+[♥♦] from column \d+ to column \d+", player.tray["message"])
            plan = player.tray["plan"]
            assert (plan and (len(plan["steps"]), plan["made"])) == ((longest, step - 1) if longest > 1 else None)
            real = play(real, str(move))
            answer(player.click("I have played that") if step % 2 else make(player, move), real).look()
    assert player.send("undo").look().control("Advise me")


def test_the_whole_plan_is_listed_with_its_columns_and_can_be_taken_at_once():
    player = following(parse_in_own_suits(PLAIN_ENDING))
    steps = player.click("Advise me").look().tray["plan"]["steps"]
    assert len(steps) == 3
    assert all(re.fullmatch(r"\w+♠ \d→\d", step) for step in steps)
    assert reloaded(player.click("I have played that")).tray["plan"] == {"steps": steps, "made": 1}
    assert player.click("Played them all").view["state"] == "won"


def test_a_pile_is_carried_and_one_undo_takes_it_back_after_a_reload():
    player = reloaded(following(parse_in_own_suits(ONE_GAP)).drag("1", "2", 4))
    assert [player.moves, player.send("undo").moves, player.send("redo").moves] == [3, 0, 3]


def test_it_changes_to_relaxed_dealing_and_keeps_its_moves():
    real = deal("spiderette", next(n for n in range(1, 50) if "1-2" in legal_moves(deal("spiderette", n))))
    player = following(real)
    follow(player, real, parse_moves("1-2"))
    assert player.send("deal").toast == "Fill every column before you deal"
    player = reloaded(player.click("My app deals on empty columns")).send("deal")
    assert (player.moves, asked_column(player)) == (2, 1)
    assert player.show("menu").click("Relaxed dealing").toast.startswith("Then move 2 could not")


def test_a_count_of_face_down_cards_is_mended_and_the_moves_are_kept():
    real, turned = deal("spider-2", 7), pile_text(FIRST.source)
    other = "1" if turned != "1" else "4"
    wrong = as_seen(real).replace(f"\n{turned}: ", f"\n{turned}: <??> ").replace(f"\n{other}: <??> ", f"\n{other}: ")
    player = make(Player(PRACTICE).show("position").click("Follow this game", text=wrong), FIRST)
    real = play(real, str(FIRST))
    enter(player, card_text(real.columns[FIRST.source][-1])).click("Correct a card").tap(turned, 2)
    player = reloaded(press(player, f"count-{real.hidden[FIRST.source]}"))
    assert player.tray["message"].startswith("The cards no longer add up (−1).")
    press(player.tap(other), f"count-{real.hidden[int(other) - 1]}")
    assert (as_seen(shown(player)), player.moves) == (as_seen(real), 1)
    assert player.click("Advise me").look().control("I have played that")


def test_a_column_may_turn_out_to_be_empty_or_not_to_be():
    text = position_text("wasp", f"<??> {run('S', 'Q', '3')}", "KS", "2S", foundations="KH KC KD")
    player = Player(PRACTICE).show("position").click("Follow this game", text=text).drag("1", "2", 10)
    assert player.click("None: the column is empty").tray["message"].startswith("The cards no longer add up (−1).")
    assert asked_column(press(player.tap("1"), "count-0")) == 1


def test_a_game_is_followed_to_its_win_which_can_be_reviewed_and_undone():
    real = parse_in_own_suits(position_text("wasp", f"<AS> {run('S', 'Q', '2')}", "KS", foundations="KH KC KD"))
    player = following(real).click("Advise me").look()
    assert player.tray["message"] == "Q♠ from column 1 to column 2"
    enter(player.click("I have played that"), "AS").look().click("I have played that").look()
    assert (player.view["state"], player.results) == ("won", [])
    assert player.click("Review").look().session.mode.review.over_par
    assert reloaded(player).view["state"] == "won"
    assert player.click("Close").send("undo").view["state"] == "playing"


def test_the_review_judges_moves_and_claims_no_verdict_that_needs_an_unseen_card():
    games = json.loads((Path(__file__).parents[1] / "data" / "lost-games.json").read_text())
    game = next(game for game in games if game["game"] == "spider-2")
    real, moves = deal("spider-2", game["deal"]), parse_moves(game["moves"])[:25]
    player = following(real)
    follow(player, real, moves)
    review = player.click("Review").look().session.mode.review
    assert (review.stage, len(review.chances), review.accuracy is None) == ("complete", 26, False)
    assert set(player.tray["timeline"]["verdicts"]) == {"undecided"}
    assert "never seen" in player.send("seek", index=25).tray["timeline"]["label"]
    assert player.send("restart").send("take-over").session.mode.review is review
    assert (
        player.send("seek", index=24).click("Try other moves").send("deal").look().tray["message"]
        == "You never saw what turns up here."
    )
    assert player.click("Back to the review").click("Close").moves == 25


@pytest.mark.parametrize("ask", ["follow-position", "forget-followed"])
def test_it_goes_only_when_the_player_says_so(ask):
    player, fields = make(following(), FIRST), {"text": ONE_MOVE_LEFT} if ask == "follow-position" else {}
    assert player.send("new-game").send(ask, **fields).click("Go on with that game").moves == 1
    assert reloaded(player.send(ask, **fields).click("Forget this game")).moves == 0
    assert ("suitruns:followed" in player.storage) == bool(fields)


def test_tabs_share_it_without_echo():
    first = following()
    second = reloaded(first)
    real = follow(first, SEVEN, [FIRST])
    assert (second.sync().reply["writes"], as_seen(shown(second))) == (None, as_seen(real))
    first.click("Close")
    assert (second.sync().reply["writes"], second.moves) == (None, 1)


def test_a_backup_carries_it_and_the_draft():
    player = make(following(), DEAL)
    backup = next(event for event in player.send("export").events if "text" in event)["text"]
    other = Player(seed=1).send("import", text=backup, size=len(backup)).sync()
    assert other.show("position").block("position")["text"] == as_seen(SEVEN)
    assert asked_column(other.send("show-followed")) == 1
