"""What a review finds."""

import json
from random import Random

import pytest

from suitruns import deal
from suitruns._coach.report import as_json, review_game, summary
from suitruns._coach.review import Review
from suitruns._coach.wording import other_move_words
from suitruns._engine.notation import parse_moves
from suitruns._engine.position import DEAL
from suitruns._engine.position_text import parse_position
from suitruns._engine.rules import is_won, replay
from suitruns._fair import finish, play_out
from tests.coach.games import HASTY_DEALS, INTO_THE_TRAP, thrown_away
from tests.harness.positions import TRAP, position_text, run


def studied(knowledge, start, moves):
    review = Review(knowledge, start, moves)
    finish(review.study(seconds=0))
    return review


def test_dealing_with_cards_to_turn_is_a_mistake(knowledge):
    review = studied(knowledge, deal("spider-2", 1), parse_moves(HASTY_DEALS))
    mistakes = [point for point in review.turning_points if point.kind == "mistake"]
    assert mistakes
    assert all(point.better[0] != DEAL and point.after < point.before for point in mistakes)


def test_cards_that_were_never_seen_change_no_chance_and_no_turning_point(knowledge):
    start, moves = deal("spider-2", 1), parse_moves("D")
    buried = [card for cards, hidden in zip(start.columns, start.hidden, strict=True) for card in cards[:hidden]]
    unseen = buried + list(start.stock[10:])
    Random(0).shuffle(unseen)
    columns = tuple((*(unseen.pop() for _ in cards[:-1]), cards[-1]) for cards in start.columns)
    twin = start._replace(columns=columns, stock=(*start.stock[:10], *unseen))
    one, other = studied(knowledge, start, moves), studied(knowledge, twin, moves)
    assert (one.chances, one.turning_points) == (other.chances, other.turning_points)
    assert one.turning_points


def test_the_fair_players_own_game_has_no_mistake(knowledge):
    start = deal("spiderette", 1)
    review = studied(knowledge, start, finish(play_out(start)).moves)
    assert "mistake" not in [point.kind for point in review.turning_points]


@pytest.mark.parametrize("game", ["scorpion", "wasp"])
def test_a_lost_game_has_a_turning_point_and_a_line_that_won(knowledge, game):
    review = studied(knowledge, *thrown_away(game))
    assert 1 <= len(review.turning_points) <= 5
    assert is_won(replay(review.positions[review.last_chance.at], review.last_chance.line)[-1])


def test_a_move_that_loses_however_the_hidden_cards_lie_is_a_mistake_and_ends_the_story(knowledge):
    moves = parse_moves("2-1x4 2-4 3-4x3 7-4x6 5-3x3 4-6x11 7-6 1-7x8 D 4-1x3 6-3x3 3-5x4 1-3x4")
    point = studied(knowledge, deal("wasp", 207), moves).turning_points[-1]
    assert (point.at, point.kind, point.is_fatal) == (11, "mistake", True)


def test_the_report_for_programs_and_for_people():
    review = review_game(parse_position(TRAP), parse_moves(INTO_THE_TRAP))
    report = json.loads(json.dumps(as_json(review)))
    assert (report["last_winnable"], report["first_lost"], len(report["chances"])) == (2, 3, 6)
    assert [(point["move"], point["kind"]) for point in report["turning_points"]] == [(3, "mistake")]
    assert summary(review).startswith("You could still win after move 2, and move 3 lost the game.")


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
