"""The result, the medal and what is shared."""

import pytest

from suitruns._app.features.records import wishes
from suitruns._play.score import medal
from tests.harness.player import Player
from tests.harness.positions import PLAIN_ENDING, line_from

PRACTICE = "#game=spider-1&deal=1"


@pytest.mark.parametrize(
    ("moves", "metal"), [(80, "gold"), (125, "gold"), (126, "silver"), (160, "silver"), (161, "bronze")]
)
def test_a_medal_goes_by_moves_against_par(moves, metal):
    assert medal(moves, 100) == metal


def test_a_win_gets_its_medal_in_the_result_the_share_and_the_record():
    player = Player.at(PLAIN_ENDING).play("4-3x2").wait(61).play("3-2x5 2-1x9")
    assert player.block("medal")["medal"] is None
    assert (player.idle().block("medal")["medal"], player.results[0].par) == ("gold", 3)
    assert player.control("Share your score")["share"]["text"].splitlines() == [
        "Suit Runs · Spider, 1 suit, Your own position",
        "🥇 Won in 3 moves (target 3)",
        "⬜⬜🟨",
        "2,733 points · 1:01",
    ]


def test_a_dailys_par_is_the_same_for_everybody_and_its_undone_moves_count():
    tidy, wasteful = Player().win().idle(), Player(seed=1)
    for _ in range(tidy.attempt.facts.par):
        wasteful.play("D").send("undo")
    wasteful.win().work_while(lambda: wasteful.attempt.facts.par is None)
    assert (wasteful.attempt.facts.par, wasteful.block("medal")["medal"]) == (tidy.attempt.facts.par, "bronze")
    assert "The next daily comes in 1 h 30 min." in str(wasteful.click("Details and sharing").dialog)


def test_where_the_solver_finds_no_par_the_win_is_its_own(monkeypatch):
    monkeypatch.setattr(wishes, "par", lambda position: (step for step in ()))
    assert Player.at(PLAIN_ENDING).idle().play("4-5x2 5-3x2 3-2x5 2-1x9").idle().results[0].par == 4


def test_a_new_best_is_cheered_and_a_worse_win_is_not():
    player = Player(PRACTICE)
    first, *rest = line_from(player.position)

    def cheer_after(seconds):
        return player.send("restart").play([first]).wait(seconds).play(rest).block("medal")["cheer"]

    assert cheer_after(100) == "Your first win at this game"
    assert cheer_after(50) == "Your best score"
    assert player.click("Details and sharing").block("note")["text"].endswith("Game 1 · Your fastest win")
    assert cheer_after(70) == ""


def test_a_win_shows_its_medal_score_accuracy_and_lesson_and_folds_the_rest():
    player = Player(PRACTICE).win()
    player.work_while(lambda: player.attempt.facts.findings is None)
    assert [block["kind"] for block in player.dialog["blocks"]] == ["medal", "figures", "text", "buttons"]
    assert list(player.figures()) == ["Score", "Accuracy"]
    assert [control["label"] for control in player.dialog["buttons"]] == ["Review", "On to Today", "Next game"]


def test_after_a_loss_the_first_button_is_the_review_and_nothing_shares_0_points():
    player = Player(PRACTICE).play("D").end()
    assert player.dialog["buttons"][0]["label"] == "See where it went wrong"
    assert player.control("Share your score") is None


def test_a_result_leads_to_its_review_and_then_to_its_mistakes():
    def lead():
        return next(control["label"] for control in player.show("result").dialog["buttons"] if control.get("primary"))

    player = Player(PRACTICE).play("D D").end()
    assert lead() == "See where it went wrong"
    player.click(lead()).look().send("cancel")
    assert lead() == "Practise its mistakes"
    player = Player(PRACTICE).win()
    assert player.click(lead()).dialog["id"] == "today"


def test_a_challenge_shows_the_senders_hints():
    sender = Player(PRACTICE).send("hint").win()
    assert Player(sender.control("Challenge a friend")["share"]["fragment"]).figures()["Hints"] == "1"
