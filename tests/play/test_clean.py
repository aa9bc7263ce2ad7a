"""Clean games, as an attempt decides them."""

from datetime import date

import pytest

from suitruns._engine.games import GAMES
from suitruns._engine.notation import parse_moves
from suitruns._engine.position_text import format_position, parse_position
from suitruns._fair.sight import blind, visible
from suitruns._play.attempt import Attempt
from suitruns._play.findings import Findings, Proof
from suitruns._play.origin import Numbered, OwnPosition
from suitruns._play.saved_game import SavedGame
from tests.harness.player import Player

TODAY = date(2026, 3, 14)
DEALT = Numbered(GAMES["spider-1"], 1)
FACE_UP = OwnPosition.of(
    parse_position(
        "game: spider-1\nfoundations: KS KS KS KS KS KS KS\n1: KS QS JS TS\n2: 9S 8S 7S 6S\n3: 5S 4S 3S\n4: 2S AS\n"
        + "".join(f"{column}:\n" for column in range(5, 11))
    )
)


def played(origin, moves, attempt=None):
    attempt = attempt or Attempt.begin("0", origin, TODAY)
    for move in parse_moves(moves):
        attempt.play(move, TODAY)
    return attempt


@pytest.mark.parametrize(
    ("origin", "moves", "clean"), [(DEALT, "6-1", False), (DEALT, "D", False), (FACE_UP, "4-5 4-6", True)]
)
def test_only_taking_back_a_turned_card_or_a_deal_spoils_a_game(origin, moves, clean):
    attempt = played(origin, moves)
    assert attempt.facts.clean
    attempt.go_back_to(0)
    assert attempt.facts.clean is clean


@pytest.mark.parametrize(
    "help_", [Attempt.mark_assisted, Attempt.pay_for_hint, lambda attempt: attempt.show_hint(*parse_moves("D"))]
)
def test_help_spoils_a_game_from_there_on(help_):
    attempt = played(DEALT, "6-1")
    help_(attempt)
    facts = played(DEALT, "D D", attempt).facts
    assert (facts.clean, facts.clean_moves) == (False, 1)


def test_a_clean_move_that_is_redone_stays_clean_and_another_in_its_place_is_not():
    attempt = played(DEALT, "D D D")
    attempt.go_back_to(1)
    assert attempt.facts.clean_moves == 1
    assert played(DEALT, "D", attempt).facts.clean_moves == 2
    attempt.go_back_to(0)
    assert played(DEALT, "6-1 D D", attempt).facts.clean_moves == 0


def test_a_game_from_an_older_release_is_never_known_to_be_clean_or_not():
    attempt = played(DEALT, "D", Attempt(SavedGame("0", DEALT)))
    attempt.go_back_to(0)
    assert (attempt.facts.clean, attempt.facts.clean_moves) == (None, 0)


def test_only_a_move_that_was_shown_and_then_made_is_a_hinted_one():
    attempt = Attempt.begin("0", DEALT, TODAY)
    for made in ("6-1", "D"):
        attempt.show_hint(*parse_moves("D"))
        played(DEALT, made, attempt)
    assert Attempt(played(DEALT, "D", attempt).saved(0, {})).hinted_moves() == {1}


def test_findings_go_when_the_moves_that_they_are_about_change():
    attempt = played(DEALT, "D")
    attempt.set_findings(Findings((), 90, Proof()))
    attempt.go_back_to(1)
    assert attempt.facts.accuracy == 90
    assert (played(DEALT, "D", attempt).facts.findings, attempt.facts.accuracy) == (None, None)


SPIDER = "#game=spider-1&deal=1"


def is_clean(player):
    assert player.view["clean"] == player.reload().view["clean"]
    return player.view["clean"]


def test_a_restart_knows_the_cards():
    player = Player(SPIDER).play("D")
    assert is_clean(player)
    assert not player.send("restart").view["clean"]
    assert player.win().results[-1].clean is False


@pytest.mark.parametrize(
    ("first", "second", "clean"),
    [
        ("#game=spider-1&deal=20260314", "#daily=2026-03-14", False),
        ("#daily=2026-03-14", "#game=spider-1&deal=20260314", False),
        ("#daily=2026-03-14", "#daily=2026-03-14&suits=2", False),
        (SPIDER, "#game=spider-1-relaxed&deal=1", False),
        ("#game=spiderette&deal=2", "#game=spiderette-relaxed&deal=2", False),
        ("#game=wasp&deal=1", SPIDER, True),
        ("#game=spider-1&deal=11", SPIDER, True),
    ],
)
def test_cards_are_known_under_any_name_once_they_have_been_played(first, second, clean):
    assert is_clean(Player(first).link(second))
    player = Player(first).play("D")
    assert is_clean(player.link(second)) is clean
    assert is_clean(player.play("D").link(first)) is clean


def test_a_game_is_no_longer_clean_once_another_tab_has_played_its_cards():
    one = Player(SPIDER).play("D")
    one.reload("#game=spider-1-relaxed&deal=1").play("D D")
    assert not one.sync().play("D").view["clean"]
    assert one.attempt.facts.clean_moves == 1


def test_a_position_whose_text_gives_the_hidden_cards_is_never_clean():
    assert not is_clean(Player.at(format_position(DEALT.start())))
    assert is_clean(Player.at(FACE_UP.text))


def test_a_hint_that_says_that_the_game_is_lost_spoils_it():
    player = Player("#game=scorpion&deal=1").click("Play it anyway")
    assert is_clean(player)
    assert player.send("hint").tray["hint"] == "lost"
    assert not is_clean(player)
    assert player.reload().attempt.facts.told_lost


def test_a_copied_position_has_the_hidden_cards_only_for_a_player_who_accepts_the_mark():
    player = Player(SPIDER).play("D").show("position")
    copied = parse_position(player.control("Copy this position")["copy"])
    assert copied == blind(visible(player.position)) != player.position
    assert player.click("Include the hidden cards").click("Not now").attempt.facts.clean
    player.show("position").click("Include the hidden cards").click("Include the hidden cards")
    assert player.control("Copy this position")["copy"] == format_position(player.position)
    assert player.reload().attempt.facts.assisted
