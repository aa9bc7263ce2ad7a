"""Playing with the coach: it stops a costly stretch before the card shows."""

import json
from functools import cache
from random import Random

import pytest

from suitruns import check, deal
from suitruns._app.features.coach import stop as stopping
from suitruns._coach.judge.lines import shows_cards
from suitruns._coach.judge.stretch import stretch_from, stretches_in
from suitruns._engine.position import DEAL, pile_text
from suitruns._engine.position_text import format_position
from suitruns._engine.rules import replay
from suitruns._fair import QUICK, play_out, sample, visible
from suitruns._fair.sight import blind
from suitruns._jobs import finish
from suitruns._store import OWN_PUZZLE
from tests.harness.player import Player
from tests.harness.positions import position_text, run
from tests.play.test_early_play import early_move
from tuning.plain_player import played_by, sensible

# Four cards can be turned at its opening, so to deal there is a mistake.
GAME = "#game=spider-2&deal=1"
AT_A_STOP = ["Try again", "The idea", "Show me", "Play on"]


def coached(fragment=GAME, **options):
    return Player(fragment, **options).setting(coach=True)


@cache
def costly(game="spider-2", sizes=("mistake", "blunder")):
    """The plain player's first such stretch of several moves that turns a card: its deal, what led up, and itself."""
    for number in range(1, 30):
        moves = played_by(sensible, deal(game, number), number, 40)
        positions = replay(deal(game, number), moves)
        for first, last in stretches_in(positions, moves):
            line = moves[first:last]
            turns = len(line) > 1 and line[-1] != DEAL and shows_cards(positions[last - 1], line[-1])
            if turns and finish(stretch_from(positions[first]).judge(line)).size in sizes:
                return f"#game={game}&deal={number}", moves[:first], line
    raise AssertionError


def on_the_brink(**options):
    """The player, with the coach just invited and one move of a costly stretch left; and that move."""
    fragment, before, line = costly(**options)
    return Player(fragment).play(before + line[:-1]).send("invite-coach", to="this"), line[-1]


def drag(player, move):
    return player.drag(pile_text(move.source), pile_text(move.target), move.size)


def stopped():
    return drag(*on_the_brink())


def labels(player):
    return [control["label"] for control in player.tray["buttons"]]


def faces(table):
    return sorted(face for pile in table["piles"] for _id, face in pile["cards"] if face)


def best_plan(player):
    return finish(stretch_from(player.position).prepare()).moves


def by_taps(player, move):
    player.tap(pile_text(move.source), move.size).tap(pile_text(move.target))


def by_keys(player, move):
    player.tap(pile_text(move.source), move.size).keys("right " * ((move.target - move.source) % 10) + "space")


def by_redo(player, move):
    player.setting(coach=False).play([move]).send("undo").setting(coach=True).send("redo")


@pytest.mark.parametrize("make", [drag, by_taps, by_keys, by_redo])
def test_a_costly_stretch_is_stopped_before_its_card_shows(make):
    player, move = on_the_brink()
    position, before = player.position, player.table
    make(player, move)
    assert (player.tray["message"][:6], labels(player), player.focus) == ("Wait: ", AT_A_STOP, "stretch-again")
    assert (player.position, faces(player.table), player.table["deal"]) == (position, faces(before), before["deal"])
    assert player.table["blank"] == [player.cards(pile_text(move.source))[-1][0]]
    assert player.marks[-2:] == ["assisted", "with the coach"]


def test_no_hidden_card_changes_anything_that_is_said_or_shown():
    fragment, before, line = costly()
    start, seen = Player(fragment).play(before).position, []
    for seed in range(2):
        shuffled = sample(blind(visible(start)), Random(seed))
        player = coached().send("play-anyway", fragment="", position=format_position(shuffled), lost=False)
        drag(player.play(line[:-1]), line[-1])
        at_stop = player.tray, player.said, player.events, player.table["piles"], player.table["labels"]
        player.click("Show me")
        while player.view["advance"] and player.tray["timeline"]["at"] < player.tray["timeline"]["length"]:
            player.send("advance")
        assert faces(player.table) == faces({"piles": at_stop[3]})
        seen.append(json.dumps([at_stop, player.tray, player.said, player.table["piles"]]))
    assert seen[0] == seen[1]


def test_a_deal_is_stopped_however_often_it_is_asked_for():
    player = coached().send("deal").send("deal").tap("stock").send("press", sends=True)
    assert (player.tray["message"], player.moves) == ("Wait: 4 cards can be turned here.", 0)
    assert check(player.position, "D").stop
    assert player.click("Play on").send("let-it-stand").moves == 1
    assert len(player.attempt.facts.coached.stops) == 1


def test_a_stop_after_several_moves_says_how_far_back_the_better_plan_was():
    _fragment, _before, line = costly()
    player = stopped()
    assert f"{len(line)} moves ago" in player.tray["message"]
    assert f"{len(line) - 1} move" in player.send("undo").tray["message"]
    assert player.click("Try again").tray["message"].endswith(" here.")


def test_a_stretch_that_leaves_no_move_can_be_tried_again():
    moves = played_by(sensible, deal("spider-2", 7101), 7101)
    *_earlier, (first, _last) = stretches_in(replay(deal("spider-2", 7101), moves), moves)
    player = Player("#game=spider-2&deal=7101").play(moves[:first]).send("invite-coach", to="this").play(moves[first:])
    assert labels(player.look())[0] == "Try again"
    assert (player.click("Try again").attempt.history.at, player.attempt.facts.assisted) == (first, True)


def test_the_coach_is_not_asked_into_a_game_that_is_out_of_sight():
    player = Player("#daily=2026-03-14&suits=2").send("open-puzzle", puzzle="1")
    assert "In this game" not in json.dumps(player.show("coach").dialog)
    assert player.send("invite-coach", to="this").send("cancel").attempt.facts.coached is None


def test_a_second_try_starts_where_the_stretch_did_and_is_judged_whole():
    _fragment, before, line = costly()
    player = stopped().click("Try again")
    assert (player.attempt.history.played, labels(player)) == (before, ["The idea", "Show me"])
    assert labels(player.play(line[:-1]))[0] == "Try again"
    assert labels(drag(player, line[-1])) == AT_A_STOP
    player.click("Try again").play(best_plan(player))
    assert player.tray["message"] == "Yes, that is a good plan."
    judged, alone, stops = player.attempt.facts.coached
    assert (judged, alone, [stop.at for stop in stops]) == ({len(before)}, set(), [len(before)])


def test_the_idea_goes_back_and_stays_while_the_player_tries():
    player = coached().send("deal").click("The idea")
    idea = player.tray["message"]
    assert (idea.startswith("4 cards can be turned here. "), player.table["marks"]) == (True, [])
    assert player.send("pause").send("pause").tray["message"] == idea


def test_watching_comes_back_to_the_stop():
    player = stopped()
    table = player.table
    assert player.click("Show me").table["deal"] == table["deal"]
    assert (labels(player.click("Back to your game")), player.table["piles"]) == (AT_A_STOP, table["piles"])


@pytest.mark.parametrize("leave", ["undo", "cancel", "reload"])
def test_leaving_a_stop_takes_back_only_the_held_move(leave):
    player, move = on_the_brink()
    position = player.position
    drag(player, move)
    player = player.reload() if leave == "reload" else player.send(leave)
    assert (player.position, player.table["live"], labels(player)) == (position, True, AT_A_STOP[:3])
    assert (labels(drag(player, move)), len(player.attempt.facts.coached.stops)) == (AT_A_STOP, 1)


def test_a_stop_can_be_paused_and_ended():
    assert stopped().send("pause").view["state"] == "paused"
    assert stopped().end().view["state"] == "ended"


def test_another_tab_learns_of_a_stop_and_may_settle_it():
    first = coached()
    first.play(best_plan(first))
    second = first.reload()
    assert labels(first.send("deal")) == AT_A_STOP
    assert (second.sync().attempt.facts.assisted, labels(second)) == (True, ["The idea", "Show me"])
    second.play(best_plan(second))
    assert first.sync().send("let-it-stand").position == second.position


def test_a_move_made_before_python_is_up_is_judged_too():
    player, move = on_the_brink()
    card, pile = player.cards(pile_text(move.source))[-move.size][0], pile_text(move.source)
    play = early_move(player, player.today) | {"moves": [{"card": card, "pile": pile, "target": str(move.target + 1)}]}
    later = player.reload(early=[play])
    assert (later.position, labels(later)) == (player.position, AT_A_STOP[:3])


def test_sound_play_stays_clean_and_is_answered_at_once_after_thought():
    player = coached()
    for _stretch in range(3):
        *first, last = best_plan(player)
        moves = player.play(first).look().moves
        card = player.cards(pile_text(last.source))[-last.size][0]
        player.ask("drop", card=card, pile=pile_text(last.source), target=pile_text(last.target))
        assert (player.moves, player.tray["thinking"], player.tray["message"]) == (moves + 1, False, "")
    assert (player.view["clean"], len(player.reload().attempt.facts.coached.alone)) == (True, 3)


def test_the_lighter_level_lets_a_slip_pass_but_does_not_call_it_right():
    player, move = on_the_brink(sizes=("slip",))
    player.setting(coach_level="big").play([move])
    judged, alone, stops = player.attempt.facts.coached
    assert (len(judged), alone, stops, player.view["clean"]) == (1, set(), (), True)
    assert labels(drag(*on_the_brink(sizes=("slip",)))) == AT_A_STOP


@pytest.mark.parametrize("ask", ["hint", "nudge"])
def test_a_stretch_with_help_was_not_right_alone(ask):
    player = coached().send(ask)
    player.play(player.session.mode.notes.plan.moves if player.tray["plan"] else best_plan(player))
    assert player.attempt.facts.coached[:2] == ({0}, set())


def test_a_stop_is_forgotten_with_the_moves_that_led_to_it():
    player = coached()
    player.play(best_plan(player)).send("deal").click("Try again")
    while player.moves:
        player.send("undo")
    assert len(player.attempt.facts.coached.stops) == 1
    assert [stop.at for stop in player.send("deal").click("Play on").attempt.facts.coached.stops] == [0]


def test_a_first_visit_offers_the_coach_and_keeps_the_daily_out_of_it():
    player = Player().click("Play with the coach")
    assert "assisted" in json.dumps(player.dialog)
    player.click("In a practice game")
    assert (player.marks[-1], "Play with the coach" in labels(player)) == ("with the coach", False)
    player.click("Daily").send("deal")
    assert (player.moves, player.view["clean"], player.marks[-1] == "with the coach") == (1, True, False)


def test_a_daily_has_the_coach_once_it_is_asked_in():
    player = coached("#daily=2026-03-14&suits=2").click("Play with the coach").click("In this game").reload()
    assert labels(player.send("deal")) == AT_A_STOP


def test_the_offer_is_not_repeated_to_a_player_who_passed_it_by():
    assert "Play with the coach" not in labels(Player().send("deal").send("new-game"))


def test_a_game_under_way_is_not_joined_unasked():
    player = Player(GAME)
    player.play(best_plan(player)).setting(coach=True).send("deal")
    assert (player.view["clean"], player.attempt.facts.coached) == (True, None)
    player.send("show-menu").click("Play with the coach").click("Switch it on")
    assert player.marks[-1] == "with the coach"
    assert player.send("show-coach").click("Switch it off").marks[-1] != "with the coach"


def test_a_carry_that_ends_a_stretch_is_held_back_whole_and_undone_whole(monkeypatch):
    monkeypatch.setattr(stopping, "is_stop", lambda _size, _level: True)
    columns = "KS 9S 8H", "TS", "QS JS", run("S", "8"), run("H", "K", "9"), run("H", "7")
    player = Player.at(position_text("spider-2", *columns, foundations="KS KH " * 3)).setting(coach=True)
    assert (labels(player.drag("1", "2", 2)), player.moves, player.faces("2")) == (AT_A_STOP, 0, "TS 9S 8H")
    assert player.click("Play on").moves == 3
    assert player.send("undo").moves == 0


def finds():
    """Of the fair player's: the deal, what led up, and the stretch."""
    for number in range(1, 10):
        moves = finish(play_out(deal("spider-2", number), QUICK)).moves
        positions = replay(deal("spider-2", number), moves)
        for first, last in stretches_in(positions, moves):
            if finish(stretch_from(positions[first]).find(moves[first:last])):
                yield f"#game=spider-2&deal={number}", moves[:first], moves[first:last]


def test_a_hard_find_gets_a_word():
    fragment, before, line = next(finds())
    player = Player(fragment).play(before).send("invite-coach", to="this").play(line)
    assert player.work_while(lambda: not player.tray["message"]).tray["message"].startswith("Well found!")


def test_the_result_counts_what_was_right_alone_and_a_mended_stop_still_comes_back_as_a_puzzle():
    player = coached().send("deal").click("Try again")
    player.play(best_plan(player)).play(best_plan(player)).end()
    player.work_while(lambda: not player.session.archive.records.every(OWN_PUZZLE))
    assert player.figures()["Right on your own"] == "1/2"
    assert "no clear mistake" not in json.dumps(player.dialog)
    assert len(player.session.archive.records.every(OWN_PUZZLE)) == 1
