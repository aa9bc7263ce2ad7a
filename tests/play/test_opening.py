"""Dealing, links and challenges."""

import gc
import weakref

import pytest

from suitruns import GAME_IDS, deal, is_won, play
from suitruns._app.actions import deals
from suitruns._app.protocol.base import INTENTS
from suitruns._engine.games import GAMES
from suitruns._engine.position import DEAL, Move
from suitruns._fair import EASY_DEALS
from suitruns._language import _
from suitruns._play import links
from suitruns._play.origin import Numbered
from suitruns._store import NEXT
from tests.harness.player import Player
from tests.harness.positions import winnable_deal

PRACTICE = "#game=spider-1&deal=1"
LOST_DEAL = "#game=scorpion&deal=1"


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_practice_deal_comes_with_a_line_that_wins_and_with_its_help(game):
    player = Player().setting(relaxed="relaxed" in game).show("games").click(GAMES[game].name)
    assert player.position.game.id == game
    proof = player.session.archive.load(player.attempt.uid).proofs[0]
    assert is_won(play(player.position, proof))
    assert "It knows the hidden cards" in str(player.show("help").dialog)
    assert len(player.click("Tips").dialog["blocks"][1]["items"]) >= 3


def test_the_next_deal_is_proved_ahead_and_then_the_table_rests():
    player = Player("#game=wasp").idle()
    ready = player.session.archive.records.get(NEXT, "wasp")
    assert not player.app.busy
    assert player.reload().send("new-game").position == deal("wasp", ready["deal"])


def test_work_waits_for_a_lull_unless_it_was_asked_for():
    player = Player(PRACTICE).play("D").look()
    assert (player.app.busy, player.app.lull_ms) == (True, 300)
    assert (player.ask("hint").app.busy, player.app.lull_ms) == (True, 0)


def test_a_game_that_has_left_the_table_is_freed_although_the_collector_is_off():
    gc.disable()
    try:
        player = Player(PRACTICE).send("hint").idle()
        knowledge = weakref.ref(player.session.mode.game.coaching.knowledge)
        player.link("#game=wasp&deal=2").look()
        assert knowledge() is None
    finally:
        gc.enable()


def test_a_lost_deal_offers_the_next_proven_one_or_to_play_it_anyway():
    player = Player(LOST_DEAL)
    assert player.dialog["title"] == "Game 1 cannot be won"
    assert player.click("Next game that can be won").marks == [f"Game {winnable_deal('scorpion')}"]
    player = Player(LOST_DEAL).click("Play it anyway")
    assert player.position == deal("scorpion", 1)
    assert "lost" in player.send("hint").tray["message"]


def test_an_undecided_deal_says_so(monkeypatch):
    monkeypatch.setattr(deals, "PROOF_SECONDS", 0.002)
    assert Player("#game=spider-4&deal=14934").dialog["title"] == "No win was found for game 14934"


def test_a_deal_can_be_asked_for_by_number_and_a_bad_one_keeps_the_dialog():
    player = Player(PRACTICE).show("number").click("Play it", number="twelve")
    assert player.dialog["error"].startswith('"twelve" is not a game number')
    assert player.click("Play it", number=" ").dialog["error"].startswith("The game number is missing")
    assert player.click("Play it", number="1,234").position == deal("spider-1", 1234)


@pytest.mark.parametrize(
    "pasted",
    [
        "https://example.com/cards/?fbclid=x#game=spider-2&deal=7",
        "Suit Runs · Spider, Game #3\n0 moves so far https://example.com/#game=spider-2&deal=7). Have fun!",
        " game=spider-2&deal=7",
    ],
)
def test_a_link_can_be_pasted_in_place_of_a_number(pasted):
    assert Player(PRACTICE).show("number").click("Play it", number=pasted).position == deal("spider-2", 7)


def test_a_pasted_link_opens_a_puzzle_too_and_a_bad_one_keeps_the_dialog():
    player = Player(PRACTICE).show("number").click("Play it", number="https://example.com/cards/")
    assert player.dialog["error"] == "That link cannot be opened: it names no game."
    assert player.click("Play it", number="https://example.com/#puzzle=1").table == Player("#puzzle=1").table


def test_a_question_that_ends_a_sentence_takes_no_full_stop():
    assert _("{cause}.", cause='did you mean "stock:"?') == 'did you mean "stock:"?'
    assert _("{cause}.", cause="the next card is ??") == "the next card is ??."


@pytest.mark.parametrize(
    "fragment",
    [
        "#game=chess&deal=1",
        "#game=wasp&deal=0",
        "#game=wasp&deal=1&deal=2",
        "#daily=2026-02-30",
        "#<img src=x>",
        "#game=%ff%00\ud800",
        "#game=wasp&moves=AAAA",
        "#game=wasp&deal=1&moves=é",
        "#" + "a" * 10**6,
    ],
    ids=lambda fragment: ascii(fragment[:24]),
)
def test_a_bad_link_gets_a_short_notice_and_harms_no_save(fragment):
    player = Player(PRACTICE).play("D")
    player = player.reload(fragment)
    assert player.toast.startswith("That link cannot be opened")
    assert len(player.toast) < 200
    assert (player.marks, player.reload().moves) == (["Game 1"], 1)


def test_a_link_to_the_game_in_progress_carries_on():
    assert Player(PRACTICE).play("D").reload(PRACTICE).moves == 1


def test_no_link_other_game_or_dialog_discards_a_game_in_progress():
    player = Player(PRACTICE).play("D D")
    for kind in INTENTS:
        if kind.startswith("show-") and kind not in ("show-text", "show-challenge"):
            player.send(kind).send("dismiss")
    player.link("#game=spider-1&deal=2").send("choose", mode="wasp").send("open-daily").play("D")
    player = player.reload().send("choose", mode="spider-1")
    assert (player.marks, player.moves, player.results) == (["Game 1"], 2, [])
    assert player.send("open-daily").moves == 1


@pytest.mark.parametrize("kind", ["new-game", "restart"])
def test_a_game_left_for_a_new_one_counts_as_played_until_it_is_taken_up_again(kind):
    player = Player(PRACTICE).play("D D").send(kind)
    assert (player.moves, player.view["record"]) == (0, "No best yet · Played 1")
    player.click("Back to your last game")
    assert (player.moves, player.view["record"]) == (2, "No best yet · Played 0")
    player = player.send(kind).reload().show("unfinished").click("Spider, 1 suit, Game 1")
    assert player.moves == 2


def challenge_from(player):
    return player.control("Challenge a friend")["share"]["fragment"]


def test_a_challenge_is_replayed_and_can_be_played_or_watched():
    winner = Player(PRACTICE).win()
    fragment, score = challenge_from(winner), winner.score
    friend = Player().play("D").link(fragment)
    figures = {"Score": f"{score:,}", "Moves": str(winner.moves), "Time": "0:00", "Hints": "0"}
    assert friend.figures() == figures
    friend.click("Play this game")
    assert friend.marks == ["Game 1", f"{score:,} to beat"]
    assert friend.play("D").show("menu").click("See the challenge").figures() == figures
    friend.click("Back to your game").send("undo")
    assert f"You matched your friend's {score:,}." in str(friend.win().dialog)
    assert friend.send("open-daily").moves == 1

    watcher = Player().play("D").link(fragment).click("Watch the replay").send("seek", index=10**6)
    assert (watcher.faces("1"), watcher.view["readouts"]["clock"]) == ("", None)
    assert "assisted" in watcher.click("Close").marks


def test_a_cut_off_or_altered_challenge_is_refused():
    fragment = challenge_from(Player(PRACTICE).win())
    flipped = fragment[:60] + ("A" if fragment[60] != "A" else "B") + fragment[61:]
    for spoiled in (*(fragment[:-cut] for cut in (1, 2, 3, 4, 40)), flipped, fragment.replace("deal=1", "deal=2")):
        assert "cut off or altered" in Player(spoiled).toast


def test_a_challenge_is_short_checked_by_the_engine_and_limited(monkeypatch):
    def fragment(moves):
        return links.challenge_fragment(
            Numbered(GAMES["three-blind-mice"], 2**31 - 1), links.Challenge(moves, True, 9, 300, 9999)
        )

    assert len(fragment((Move(9, 8, 13),) * 300)) < 900
    assert "move 1 (D) is illegal" in Player(fragment((DEAL,))).toast
    assert "is illegal" in Player(fragment((Move(30, 31, 0),))).toast
    with monkeypatch.context() as patch:
        patch.setattr(links, "MAX_MOVES", 6000)
        too_long = fragment((DEAL,) * 5001)
    assert "5,000 moves at most" in Player(too_long).toast


def test_the_report_names_the_release_browser_deal_and_moves():
    report = Player(PRACTICE).play("6-1 D").show("report").control("Copy the report")["copy"]
    assert report == f"Release: 1.2.3\nBrowser: Testing\nDeal: {PRACTICE}\nMoves: 6-1 D"


@pytest.mark.parametrize("ending", [".", ")", "!?", "%22", "».", "。", "%20"])
def test_a_link_opens_with_the_punctuation_that_a_message_left_on_its_end(ending):
    assert Player(PRACTICE + ending).marks == ["Game 1"]
    assert Player(challenge_from(Player(PRACTICE).play("D").end()) + ending).dialog["id"] == "challenge"


def test_a_challenge_outlasts_a_stray_tap_a_reload_and_taking_over():
    winner = Player(PRACTICE).win()
    to_beat = f"{winner.score:,} to beat"
    friend = Player(challenge_from(winner)).send("dismiss").reload()
    assert to_beat in friend.marks
    friend.click("See the challenge").click("Watch the replay").send("seek", index=3).click("Take over")
    assert (friend.moves, friend.marks) == (3, ["Game 1", "assisted", to_beat])
    assert friend.end().click("Watch the replay").tray["timeline"]["length"] == winner.moves


def test_the_menu_and_the_readouts_belong_to_the_replay_on_the_table():
    fragment = challenge_from(Player(PRACTICE).win())
    player = Player("#game=wasp&deal=2").play("D").link(fragment).click("Watch the replay").send("seek", index=7)
    assert (player.view["title"], player.moves) == ("Spider, 1 suit", 7)
    assert player.show("menu").control("Share this game")["share"]["fragment"] == PRACTICE
    assert player.click("Play this game from the start").position == deal("spider-1", 1)
    assert player.send("choose", mode="wasp").moves == 1


@pytest.mark.parametrize(("leaving", "badge", "moves"), [("new-game", "", 0), ("open-daily", "In progress", 1)])
def test_a_games_badge_says_what_choosing_it_does(leaving, badge, moves):
    player = Player("#game=scorpion").play("D").send(leaving).send("open-daily").show("games")
    [tile] = [tile for tile in player.block("picker")["games"] if tile["control"]["id"] == "scorpion"]
    assert (tile["badge"], player.click("Scorpion").moves) == (badge, moves)


def test_waiting_for_a_proof_that_fails_is_not_charged_to_the_game(monkeypatch):
    player = Player("#game=spider-4&deal=1").play("D").wait(5)
    monkeypatch.setattr(deals, "PROOF_SECONDS", 0.01)
    player.send("deal-number", number="14934")
    assert player.dialog["id"] == "unproved"
    assert player.view["readouts"]["clock"] == {"banked": 5000, "since": None}
    assert player.wait(9).send("dismiss").wait(1).seconds == 6


def test_the_clock_stops_behind_the_menu():
    player = Player("#game=spider-1&deal=1").play("D").wait(5).show("menu").wait(60)
    assert player.send("dismiss").wait(2).seconds == 7


def test_the_clock_stops_while_a_solution_is_watched():
    player = Player(PRACTICE).play("D").wait(5).show("solution").click("From the start")
    assert player.wait(100).click("Close").wait(1).seconds == 6


def test_taking_over_begins_another_game_only_where_moves_would_be_lost():
    player = Player(PRACTICE).play("D D")
    for index in (2, 4):
        player.show("solution").click("From the start").send("seek", index=index).click("Take over")
    assert [saved.at for saved in player.session.archive.unfinished()] == [4, 2]


@pytest.mark.parametrize("difficulty", ["Easy", "Hard"])
def test_a_difficulty_is_remembered_for_its_game_and_its_next_deal_is_prepared(difficulty):
    player = Player("#game=wasp").show("menu").click(difficulty).send("dismiss").idle().reload()
    assert difficulty in player.ask("new-game").view["subtitle"]
    assert player.send("choose", mode="scorpion").show("menu").control("Any")["pressed"]


def test_a_player_who_waits_for_an_easy_four_suit_deal_gets_a_known_one_and_then_fresh_ones():
    player = Player("#game=spider-4&deal=1").send("set-difficulty", difficulty="easy")
    known = EASY_DEALS["spider-4"].split()
    assert "Easy" in player.view["subtitle"]
    assert str(player.attempt.origin.number) in known
    assert "Easy" in player.idle().send("new-game").view["subtitle"]
    assert str(player.attempt.origin.number) not in known


def test_cancelling_the_search_for_another_difficulty_takes_the_choice_back():
    player = Player("#game=spider-4&deal=1").ask("set-difficulty", difficulty="hard")
    assert player.click("Cancel").show("games").control("Any")["pressed"]


def test_the_menu_has_ten_controls_with_the_suits_among_them():
    player = Player(PRACTICE).play("D").end().send("new-game").play("D").link("#game=wasp&deal=2").show("menu")
    groups = [block["buttons"] for block in player.dialog["blocks"] if block["kind"] == "buttons"]
    assert sum(map(len, groups)) + len(player.dialog["buttons"]) == 10
    assert player.click("2 suits").view["title"] == "Spider, 2 suits"


def test_relaxed_dealing_is_a_switch_for_spider_practice_with_its_own_statistics():
    player = Player("#game=spider-2").play("D").end().send("new-game").show("games").click("Relaxed")
    assert (player.view["title"], player.view["record"]) == ("Spider, 2 suits, relaxed", "No best yet · Played 0")
    assert player.click("4 suits").position.game.id == "spider-4-relaxed"
    assert player.click("Daily").position.game.id == "spider-1"
    assert player.click("1 suit").show("games").click("Relaxed").position.game.id == "spider-1"
