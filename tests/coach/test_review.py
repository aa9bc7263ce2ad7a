"""What a review finds, and that it finds the same every time."""

import json
from contextlib import closing
from functools import cache
from itertools import islice

import pytest

from suitruns import deal
from suitruns._coach.judge.words import change_words
from suitruns._coach.review import proof as proving
from suitruns._coach.review.moments import outcome, story
from suitruns._coach.review.review import GameReview
from suitruns._coach.review.words import lesson, luck_and_play_words
from suitruns._coach.wording import other_move_words
from suitruns._engine.gains import count_gains
from suitruns._engine.notation import parse_moves
from suitruns._engine.position import DEAL
from suitruns._engine.position_text import parse_position
from suitruns._engine.rules import is_won, replay
from suitruns._fair import QUICK, play_out
from suitruns._jobs import finish
from suitruns._play.findings import Findings, Gain, Mistake, Proof
from suitruns._store.formats.findings import read_findings, write_findings
from suitruns_tools._review_report import as_json, review_game, summary
from tests.coach.games import HASTY_DEALS, INTO_THE_TRAP, thrown_away
from tests.harness.positions import TRAP, position_text, run
from tuning.plain_player import aimless, played_by, sensible

LOST = deal("spider-2", 9033), played_by(sensible, deal("spider-2", 9033), 9033)
# One card is face down, so it is known. The first move loses, and the last turns it.
KNOWN_CARD = position_text(
    "how-they-run",
    "KD AS 2S",
    "<3C> AH",
    *[""] * 3,
    "9D 8D",
    "KH QH JH 6H 5D QD JD TD",
    f"{run('S', 'K', '3')} 9H 8H 7H 4D 3D 2D 7D 6D",
    "5H 4H 3H 2H AD",
    f"{run('C', 'K', '4')} AC",
    cells="2C TH",
)


@cache
def lost_game():
    return review_game(*LOST)


def judged(start, moves, **facts):
    """A review as far as its proof."""
    review = GameReview(start, moves, **facts)
    next((None for _ in review.study() if review.stage == "proving"), None)
    return review


def everything(review):
    return review.findings, review.chances, story(review), outcome(review)


def test_a_mistake_shows_what_was_played_beside_the_better_plan():
    for moment in (moment for moment in story(lost_game()) if moment.mistake):
        assert moment.made == LOST[1][moment.at : moment.at + len(moment.made)]
        assert [line.partition(":")[0] for line in moment.lines[:2]] == ["You played", "Better"]
        assert "Better" not in " ".join(moment.teaser)
    assert max(len(moment.made) for moment in story(lost_game())) > 3


def test_luck_and_play_add_up_to_the_whole_change():
    report = as_json(lost_game())
    assert report["luck"] + report["play"] == pytest.approx(report["chances"][-1] - report["chances"][0])
    assert report["play"] <= -0.9 * sum(mistake.cost for mistake in lost_game().mistakes) / 1000
    assert luck_and_play_words(996, 4, -305) == (
        "Your chances fell from 99% to 1%.",
        "Of that change: luck −30, your play −68.",
    )


def test_a_moment_that_has_been_shown_is_never_taken_back():
    review, shown = GameReview(*LOST), set()
    for _ in islice(review.study(), 0, None, 100):
        now = {(moment.kind, moment.at, moment.title) for moment in story(review)}
        assert shown <= now
        shown = now


def test_findings_that_an_earlier_release_stored_are_kept_and_gain_their_luck():
    old = Mistake(
        21, "slip", "share-out-places", 640, 60, parse_moves("6-2"), parse_moves("7-2 7-3"), Gain("turns", 0, 1)
    )
    stored = read_findings(write_findings(Findings((old,), 55, Proof(looks=1))))
    review = judged(*LOST, stored=stored)
    assert (old in review.mistakes, len(review.mistakes) > 1, review.accuracy) == (True, True, 55)
    assert (review.luck, review.play) == (lost_game().luck, lost_game().play)
    assert read_findings(write_findings(review.findings)) == review.findings
    [moment] = (moment for moment in story(review) if moment.mistake == old)
    assert moment.lines[0] == "You played: 6♠ onto 7♥. Result: 0 cards turned."


def test_a_stop_that_was_taken_back_still_counts():
    start = deal("spider-2", 1)
    stop = judged(start, (DEAL,)).mistakes[0]
    review = judged(start, stop.better_line[:1], clean_moves=0, stops=[stop])
    assert (review.mistakes, review.accuracy < 50) == ([], True)
    assert story(review)[0].lines[2] == "For your next game: Turn up cards before you deal."


def test_an_interrupted_review_goes_on_to_the_same_end():
    review = GameReview(*LOST)
    while review.stage != "complete":
        with closing(review.study()) as job:
            list(islice(job, 7))
    assert everything(review) == everything(lost_game())


def test_stored_findings_are_shown_at_once_and_give_the_same_review():
    review = GameReview(*LOST, stored=lost_game().findings)
    assert review.findings == lost_game().findings
    finish(review.study())
    assert everything(review) == everything(lost_game())


@pytest.mark.parametrize(
    "spoil",
    [
        lambda found: found._replace(proof=found.proof._replace(line=found.proof.line[:-1])),
        lambda found: found._replace(proof=found.proof._replace(first_lost=0)),
        lambda found: found._replace(mistakes=(found.mistakes[0]._replace(at=999),)),
        lambda found: found._replace(mistakes=(found.mistakes[0]._replace(better_line=parse_moves("1-1")),)),
        lambda found: found._replace(mistakes=(found.mistakes[0]._replace(gain=Gain("turns", 0, 9)),)),
    ],
)
def test_stored_findings_that_are_not_true_of_the_game_are_left_out(spoil):
    assert GameReview(*LOST, stored=spoil(lost_game().findings)).findings is None


def test_looking_further_only_adds(monkeypatch):
    monkeypatch.setattr(proving, "_BUDGET", 300)
    review = review_game(*LOST)
    assert review.can_look_further
    while review.can_look_further:
        before = review.findings
        review.look_further()
        finish(review.study())
        assert review.findings[:2] == before[:2]
        assert review.proof.last_winnable >= before.proof.last_winnable
        assert (review.proof.first_lost or 999) <= (before.proof.first_lost or 999)
    assert is_won(replay(review.positions[review.proof.last_winnable], review.proof.line)[-1])


def test_a_game_that_was_dealt_winnable_is_never_said_to_have_had_no_win():
    review = GameReview(*LOST, dealt_winnable=True, stored=lost_game().findings._replace(proof=Proof(looks=1)))
    assert outcome(review).startswith("You could win at the start.")


def test_a_hinted_move_is_never_blamed():
    review = judged(*LOST, hinted=range(len(LOST[1])))
    assert review.mistakes == []
    assert lesson(review.mistakes) == "On what you could see, you made no clear mistake."


def test_accuracy_judges_only_the_moves_made_while_the_game_was_clean():
    start, moves = LOST
    first, last, _judged = next(stretch for stretch in lost_game().stretches if stretch.judged.size)
    early = judged(start, moves[:last], clean_moves=first)
    assert early.accuracy == judged(start, moves[:first]).accuracy > judged(start, moves[:last]).accuracy
    assert early.mistakes
    assert judged(start, moves[:5], clean_moves=0).accuracy is None


def test_aimless_play_is_inaccurate():
    start = deal("spider-2", 1)
    assert judged(start, played_by(aimless, start, 1, most_moves=40)).accuracy < 40


def test_a_good_win_is_accurate_and_has_a_best_find():
    start = deal("spider-2", 1)
    review = judged(start, finish(play_out(start, QUICK._replace(varied=450))).moves)
    assert review.won
    assert review.accuracy > 85
    assert review.find.line[0] == review.moves[review.find.at]
    assert review.find.gain.better > review.find.gain.played
    [moment] = (moment for moment in story(review) if moment.kind == "find")
    assert ("deal from the stock" in moment.lines[1]) == ("0 cards turned" in moment.lines[1])


@pytest.mark.parametrize(("game", "number"), [("spider-1", 7103), ("spider-2", 7101), ("spiderette", 7109)])
def test_one_move_of_sight_is_never_praised_as_a_find_and_the_moments_keep_their_order(game, number):
    start = deal(game, number)
    review = judged(start, played_by(sensible, start, number))
    assert review.find is None
    numbers = [moment.at + (moment.kind == "mistake") for moment in story(review) if moment.kind in ("mistake", "luck")]
    assert numbers == sorted(numbers)


def test_bad_luck_is_told_though_its_move_was_a_mistake_too():
    start = deal("spider-1", 7103)
    review = judged(start, played_by(sensible, start, 7103))
    assert {luck.at for luck in review.strokes} & {mistake.at for mistake in review.mistakes}


def test_dealing_with_cards_to_turn_is_a_mistake():
    review = judged(deal("spider-2", 1), parse_moves(HASTY_DEALS))
    assert {(mistake.played_line, mistake.principle) for mistake in review.mistakes} == {((), "turn-before-dealing")}
    assert lesson(review.mistakes) == "For your next game: Turn up cards before you deal."
    assert story(review)[1].made == (DEAL,)


def test_a_card_that_was_known_is_never_luck():
    review = review_game(parse_position(KNOWN_CARD), parse_moves("6-7x2 8-7x2 9-8 2-9"))
    assert [(mistake.at, mistake.size, mistake.gain.kind) for mistake in review.mistakes] == [(0, "blunder", "alive")]
    assert (review.strokes, review.luck, review.chances[:2]) == ([], 0, [1000, 0])


@pytest.mark.parametrize("game", ["scorpion", "wasp"])
def test_a_lost_game_has_something_to_open_on_and_a_line_that_won(game):
    review = review_game(*thrown_away(game))
    assert story(review)[1:-1]
    assert is_won(replay(review.positions[review.proof.last_winnable], review.proof.line)[-1])


def test_a_move_that_loses_however_the_hidden_cards_lie_is_a_dead_end_and_ends_the_story():
    moves = parse_moves("2-1x4 2-4 3-4x3 7-4x6 5-3x3 4-6x11 7-6 1-7x8 D 4-1x3 6-3x3 3-5x4 1-3x4")
    last = judged(deal("wasp", 207), moves).findings.mistakes[-1]
    assert (last.at, last.gain.kind) == (11, "alive")


def test_the_report_for_programs_and_for_people():
    review = review_game(parse_position(TRAP), parse_moves(INTO_THE_TRAP))
    report = json.loads(json.dumps(as_json(review)))
    assert (report["last_winnable"], report["first_lost"], len(report["chances"])) == (2, 3, 6)
    [point] = report["turning_points"]
    assert point["better"] == (point["better_line"] or ["D"])[0]
    assert [point[field] for field in ("move", "kind", "size", "played_line", "gain")] == [
        *(3, "mistake", "blunder"),
        *(["2-1"], {"kind": "alive"}),
    ]
    assert "too few cards to deal on" in point["reason"]
    assert summary(review).startswith("You could still win after move 2, and move 3 lost the game.\nAccuracy: ")


def test_the_report_gives_a_counted_gain_its_numbers():
    report = as_json(lost_game())
    counted = [point for point in report["turning_points"] if "played" in point.get("gain", {})]
    assert counted
    for point in counted:
        start, gain = lost_game().positions[point["move"] - 1], point["gain"]
        for line in "played", "better":
            assert count_gains(start, parse_moves(" ".join(point[f"{line}_line"]))).of(gain["kind"]) == gain[line]
    assert report["accuracy"] == lost_game().accuracy


def test_only_a_certainty_reads_as_one():
    assert change_words(0.997, 0.001) == "Your chances fell from 99% to 1%."
    assert change_words(1, 0) == "Your chances fell from 100% to 0%."


def test_two_moves_that_would_read_the_same_are_told_apart():
    position = parse_position(
        position_text(
            "spider-1", "5S", "5S", "6S", "6S", *[f"{run('S', 'K', '7')} {run('S', '4')}"] * 2, foundations="KS " * 6
        )
    )
    played, *others = parse_moves("1-3 1-4 2-3 1-7")
    assert [other_move_words(position, move, played) for move in others] == [
        "5♠ onto a different 6♠",
        "a different 5♠ onto 6♠",
        "5♠ to an empty column",
    ]
