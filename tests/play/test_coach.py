"""Hints, the way out, the light, finishing and the solution."""

import pytest

from suitruns import GAME_IDS, format_position, solve
from suitruns._app.features.coach import way_out
from suitruns._app.screen import lamp
from suitruns._app.state.open_game import ShownPlan
from suitruns._coach.hints import hinter as hints
from suitruns._coach.hints.endgame import plain_finish
from suitruns._engine.notation import parse_moves
from suitruns._engine.rules import legal_moves, play
from suitruns._fair import advise, visible
from suitruns._jobs import finish
from tests.coach.games import INTO_THE_TRAP, thrown_away
from tests.harness.player import Player
from tests.harness.positions import PLAIN_ENDING, TRAP, line_from, position_text, run, winnable_deal, winning_line

PRACTICE = "#game=spider-1&deal=1"


def hinted_move(player):
    player.send("hint")
    assert player.tray["hint"] == "proved"
    return player.session.mode.game.coaching.hinter.line_shown(player.position)[0]


def take_the_way_out(player):
    assert player.tray["buttons"][0]["id"] == "way-out"
    return player.click(player.tray["buttons"][0]["label"]).click("Go back")


def buttons(player):
    return [control["id"] for control in player.tray["buttons"]]


def price(player):
    return next(control for control in player.view["bar"] if control["id"] == "hint").get("badge")


@pytest.fixture
def hurried(monkeypatch):
    """No time to prove anything before the answer."""
    monkeypatch.setattr(hints, "HINT_SECONDS", 0.001)


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_hint_gives_a_reason_and_a_win_in_every_game(game):
    player = Player(f"#game={game}&deal={winnable_deal(game)}")
    hinted_move(player)
    assert ([mark["kind"] for mark in player.table["marks"]], len(player.attempt.facts.hinted)) == (["hint"], 1)
    assert player.tray["message"].endswith(".")
    line = player.session.mode.game.coaching.hinter.line_shown(player.position)
    assert player.play(line).view["state"] == "won"


@pytest.mark.parametrize("game", ["spider-2", "how-they-run"])
def test_following_hints_wins_and_never_repeats_a_position(game):
    number = winnable_deal(game)
    player, seen = Player(f"#game={game}&deal={number}").play(winning_line(game, number)[:-20]), set()
    while player.view["state"] != "won":
        assert player.position not in seen
        seen.add(player.position)
        player.play([hinted_move(player)])


def test_a_hint_is_the_fair_players_move_where_that_wins():
    player = Player.at(PLAIN_ENDING)
    advice = finish(advise(visible(player.position)))
    assert (hinted_move(player), player.tray["message"][:25]) == (advice.moves[0], "Wins the game in 3 moves.")


def test_a_plan_stays_on_show_while_it_is_followed_and_only_a_press_is_paid_for():
    player = Player.at(PLAIN_ENDING)
    assert (price(player), player.tray["plan"]) == ("−40", None)
    first = hinted_move(player)
    steps = player.tray["plan"]["steps"]
    assert (len(steps), player.tray["plan"]["made"], price(player)) == (3, 0, None)
    player.play([first]).look()
    assert (player.tray["plan"], player.tray["hint"]) == ({"steps": steps, "made": 1}, None)
    assert (player.tray["message"], buttons(player)) == ("Wins the game in 2 moves.", ["finish"])
    arrow, second = player.table["marks"], hinted_move(player)
    assert (player.table["marks"], player.tray["plan"]) == (arrow, {"steps": steps, "made": 1})
    player.play([second]).play(player.session.mode.game.coaching.hinter.line_shown(player.position))
    assert (len(player.attempt.facts.hinted), player.attempt.hinted_moves()) == (2, {0, 1, 2})


def test_a_plan_goes_when_the_player_leaves_it():
    player = Player.at(PLAIN_ENDING).send("hint").play("1-9")
    assert (player.tray["plan"], player.table["marks"], player.attempt.hinted_moves()) == (None, [], set())


def test_a_hint_that_shows_a_move_ends_a_clean_game_for_good():
    player = Player(PRACTICE)
    assert player.view["clean"]
    player.play([hinted_move(player)])
    assert (player.view["clean"], player.reload().view["clean"]) == (False, False)


def test_asking_again_gives_the_same_move_for_nothing_even_after_an_undo_or_a_reload():
    player = Player("#game=spider-2&deal=1").play("9-1 D")
    move = hinted_move(player)
    assert hinted_move(player.look().play([move]).send("undo")) == move
    player = player.reload()
    assert hinted_move(player) == move
    assert len(player.attempt.facts.hinted) == 1


def test_a_search_shows_that_it_is_thinking_and_can_be_cancelled():
    player = Player("#game=spider-4&deal=1").play("D D D D")
    player.ask("hint")
    assert player.tray["thinking"]
    player.click("Cancel")
    assert (player.tray["thinking"], player.table["marks"], player.attempt.facts.hinted) == (False, [], set())


def test_a_guess_is_marked_and_free_and_is_proved_later_without_moving(hurried):
    player = Player(PRACTICE).play("D").send("hint")
    arrow = player.table["marks"]
    assert (player.tray["hint"], len(arrow)) == ("guess", 1)
    assert ("this is a free guess" in player.tray["message"], player.reload().view["clean"]) == (True, False)
    assert (player.look().tray["hint"], player.table["marks"]) == ("proved", arrow)
    assert (player.send("hint").table["marks"], player.attempt.facts.hinted) == (arrow, set())


def test_a_guess_stays_when_another_move_is_proved_until_the_player_asks_for_that(hurried):
    player = Player(PRACTICE).play("D").send("hint")
    arrow, knowledge = player.table["marks"], player.session.mode.game.coaching.knowledge
    guess = finish(player.session.mode.game.coaching.hinter.answer([player.position])).plan[0]
    other = next(move for move in legal_moves(player.position) if move != guess)
    knowledge.learn(player.position, (other, *line_from(play(player.position, other))))
    assert (player.send("hint").tray["hint"], player.table["marks"]) == ("guess", arrow)
    player.click("Show the winning move")
    assert (player.tray["hint"], len(player.attempt.facts.hinted)) == ("proved", 1)
    assert player.table["marks"] != arrow


def test_a_nudge_is_free_shows_no_move_and_leaves_the_game_clean():
    player = Player("#game=spider-2&deal=1").send("nudge")
    assert player.tray["message"].startswith("4 cards can be turned up here. Look at the ")
    assert (player.table["marks"], player.tray["hint"], player.tray["plan"]) == ([], None, None)
    assert (player.attempt.facts.hinted, player.view["clean"]) == (set(), True)


def test_a_nudge_keeps_quiet_about_a_loss_that_only_the_hidden_cards_tell():
    player = Player(PRACTICE).play("D")
    words = player.send("nudge").tray["message"]
    player.session.mode.game.coaching.knowledge.learn_lost(player.attempt.history.positions())
    assert (player.send("nudge").tray["message"], buttons(player)) == (words, [])


@pytest.mark.parametrize("looked", [False, True])
def test_hints_and_nudges_leave_the_button_that_finishes(looked):
    player = Player.at(PLAIN_ENDING)
    player = player.look() if looked else player
    assert [buttons(player.send(asked).look()) for asked in ("nudge", "hint", "nudge")] == [["finish"]] * 3


def test_hints_and_nudges_leave_the_buttons_of_the_way_out():
    player = Player.at(TRAP).play(INTO_THE_TRAP).look()
    assert [buttons(player.send(asked)) for asked in ("nudge", "hint", "nudge")] == [["way-out", "review"]] * 3
    take_the_way_out(player)
    assert [buttons(player.send(asked)) for asked in ("nudge", "hint", "nudge")] == [["redo-all"]] * 3


def test_the_way_out_asks_first_then_sets_the_move_that_lost_beside_one_that_wins():
    player = Player.at(TRAP).play(INTO_THE_TRAP).reload().look()
    assert "too few cards" in player.tray["message"]
    assert "assisted" in player.send("way-out").block("text")["text"]
    assert (player.click("Not now").moves, player.attempt.facts.assisted) == (5, False)
    take_the_way_out(player)
    assert player.tray["message"].startswith("Back at move 2. This move lost: A♠ onto 2♠. This one wins: ")
    assert (player.moves, player.marks) == (2, ["Your own position", "assisted"])
    losing, winning = player.table["marks"]
    assert (losing["kind"], winning["kind"]) == ("losing", "winning")
    assert player.control("Look further") is None
    assert player.click("Redo it all").moves == 5
    assert player.send("hint").click("Return to move 2").send("hint").table["marks"] == [{**winning, "kind": "hint"}]


def test_the_way_out_blames_no_move_without_a_proof_and_can_look_further(monkeypatch):
    monkeypatch.setattr(way_out, "WAY_OUT_SECONDS", 0.001)
    player = Player(PRACTICE).play("D D").send("way-out", confirmed=True)
    assert player.tray["message"].startswith("Back at the start. You played: deal from the stock.")
    assert (player.click("Look further").moves, player.tray["message"][:9]) == (2, "Good news")


def test_idle_time_keeps_up_with_the_game_and_says_nothing():
    player = Player(PRACTICE).play("D D")
    player.work_while(lambda: player.session.jobs.running.key[0] != "prepare")
    assert (player.tray["message"], player.marks) == ("", ["Game 1"])
    assert player.ask("way-out", confirmed=True).tray["message"].startswith("Good news")


@pytest.mark.parametrize("game", ["scorpion", "applegate"])
def test_the_way_out_goes_to_the_very_last_winnable_position(game, monkeypatch):
    # The tests' clock moves whenever it is read, and a deadline counts every reading.
    monkeypatch.setattr(way_out, "WAY_OUT_SECONDS", 12)
    _start, moves = thrown_away(game)
    player = Player(f"#game={game}&deal={winnable_deal(game)}").play(moves).send("hint")
    assert (player.tray["hint"], player.table["marks"], player.attempt.facts.hinted) == ("lost", [], set())
    take_the_way_out(player)
    assert solve(player.position, seconds=60).verdict == "winnable"
    assert solve(player.send("redo").position, seconds=60).verdict == "lost"


def test_a_game_with_no_useful_move_offers_the_way_out_unasked():
    fillers = [f"{rank}C" for rank in "Q9753"] + [f"{rank}D" for rank in "Q9"]
    buried = "<KC> <JC> <TC> <8C> <6C> <4C> <2C> <AC> <KD> <JD> <TD> <8D> <7D> <6D> <5D> <4D> <3D> <2D> <AD>"
    text = position_text("scorpion", f"{buried} {fillers[0]}", *fillers[1:], foundations="KS KH")
    player = Player.at(text).click("Play it anyway").look()
    assert (player.tray["message"], buttons(player)) == ("No useful move is left.", ["new-game"])
    assert (player.send("nudge").tray["message"], buttons(player)) == ("No useful move is left.", ["new-game"])
    assert Player(PRACTICE).play("D").look().tray["message"] == ""


def test_the_light_is_off_until_asked_for_and_speaks_in_words():
    player = Player.at(TRAP)
    assert player.view["lamp"] is None
    assert player.setting(lamp=True).view["lamp"]["verdict"] == "winnable"
    assert "assisted" not in player.marks
    assert player.play("3-9x3").view["lamp"]["verdict"] == "thinking"
    assert player.look().view["lamp"]["verdict"] == "winnable"
    assert player.play("2-1").view["lamp"]["verdict"] == "lost"
    assert "assisted" in player.marks
    assert player.send("undo").said.endswith("The light says: Winnable.")


def test_the_light_asks_before_it_marks_a_game_in_progress():
    player = Player(PRACTICE).play("D").show("settings").click("Can I still win?").click("Not now")
    assert (player.view["lamp"], player.view["clean"]) == (None, True)
    player.show("settings").click("Can I still win?").click("Switch it on")
    assert (bool(player.view["lamp"]), player.dialog, player.marks) == (True, None, ["Game 1", "assisted"])


def test_the_light_can_be_undecided(monkeypatch):
    monkeypatch.setattr(lamp, "LAMP_SECONDS", 0.001)
    player = Player("#game=spider-4&deal=1").setting(lamp=True)
    assert player.play("D D D").look().view["lamp"]["verdict"] == "undecided"


def test_finish_for_me_plays_counted_moves_and_is_no_assistance():
    player = Player.at(PLAIN_ENDING).look().click("Finish for me")
    while player.view["advance"]:
        player.send("advance")
    assert (player.view["state"], player.moves, player.marks) == ("won", 3, ["Your own position"])


def test_the_offer_to_finish_stays_through_a_move_so_that_the_columns_do_not_jump():
    player = Player.at(PLAIN_ENDING)
    player.play(plain_finish(player.position)[:1])
    assert (player.moves, player.tray["message"]) == (1, "The rest is easy.")


def test_finishing_is_not_offered_while_a_card_is_hidden_or_the_stock_remains():
    hidden = position_text("spider-1", run("S", "K", "3"), "<2S> AS", foundations="KS " * 7)
    assert [Player.at(text).look().control("Finish for me") for text in (hidden, TRAP)] == [None, None]


def test_the_solution_plays_pauses_steps_and_can_be_taken_over():
    player = Player(PRACTICE).play(winning_line("spider-1", 1)[:2]).show("solution").click("From here")
    assert (player.tray["timeline"]["at"], player.view["advance"]) == (2, 900)
    assert player.send("advance").click("Speed 1×").view["advance"] == 450
    assert player.click("Pause").view["advance"] is None
    shown = player.keys("right right left").table["piles"]
    player.click("Take over")
    assert (player.table["piles"], player.moves, player.marks) == (shown, 4, ["Game 1", "assisted"])


def test_taking_over_from_the_start_keeps_the_game_that_was_there():
    player = Player(PRACTICE).play("D D").show("solution").click("From the start").click("Take over")
    assert player.moves == 0
    assert player.click("Back to your last game").moves == 2


@pytest.mark.parametrize("fragment", ["", "#game=spider-1&deal=20260314"])
def test_a_dailys_solution_is_shown_only_once_it_is_over(fragment):
    player = Player(fragment).show("solution")
    assert ("once you have finished or ended it" in str(player.dialog), player.dialog["buttons"]) == (True, [])
    assert player.send("open-daily").end().show("solution").click("From the start").tray["timeline"]
    assert not player.results[0].assisted


def test_a_copied_position_gives_away_no_daily_and_assists_the_game_it_came_from():
    player = Player().play("D")
    player.send("play-position", text=format_position(player.position)).send("watch-solution", from_start=True)
    assert "only after you have finished" in player.toast
    player.link(PRACTICE).play("D")
    player.send("play-position", text=format_position(player.position)).send("watch-solution", from_start=True)
    assert player.link(PRACTICE).marks == ["Game 1", "assisted"]


@pytest.mark.parametrize(("carries", "marked"), [(True, 2), (False, 1)])
def test_a_carry_is_one_step_of_a_hints_plan_and_one_arrow_where_piles_are_carried(carries, marked):
    columns = "KS 9S 8H", "TS", "QS JS", run("S", "8"), run("H", "K", "9"), run("H", "7")
    player = Player.at(position_text("spider-2", *columns, foundations="KS KH " * 3)).setting(carry=carries)
    player.session.mode.game.coaching.plan = ShownPlan(player.position, parse_moves("3-8x2 1-7 1-2 7-2 8-1x2"))
    steps = ["Q♠ → empty", "9♠ → 10♠ (carried in 3 moves)", "Q♠ → K♠"]
    assert player.play("3-8x2").tray["plan"] == {"steps": steps, "made": 1}
    assert len(player.table["marks"][0]["cards"]) == marked
    assert (player.drag("1", "2", 2) if carries else player.play("1-7 1-2 7-2")).tray["plan"]["made"] == 2
    assert player.attempt.hinted_moves() == {1, 2, 3}
