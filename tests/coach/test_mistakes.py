"""Every mistake is true of its lines, on what could be seen; and tries at a better move."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from suitruns._coach.review.mistakes import explained

from suitruns import deal
from suitruns._coach.judge.differences import Marks, differences
from suitruns._coach.judge.judgement import is_mistake, judge
from suitruns._coach.judge.principles import breaches
from suitruns._coach.judge.principles.pictures import picture
from suitruns._coach.judge.tries import try_move
from suitruns._coach.review.review import Review
from suitruns._coach.review.words import idea_words
from suitruns._engine.gains import count_gains
from suitruns._engine.notation import parse_moves
from suitruns._engine.position import DEAL
from suitruns._engine.position_text import parse_position
from suitruns._engine.rules import continues_run, legal_moves, play, replay
from suitruns._fair import sample, visible
from suitruns._fair.sight import blind
from suitruns._jobs import finish
from tests.harness.positions import WITH_FOUNDATIONS
from tuning.plain_player import played_by, sensible

GAMES = st.sampled_from(["spider-2", "spider-4", "spiderette", "spider-1-relaxed", "wasp", "how-they-run"])


def position_in(game, number, made):
    start = deal(game, number)
    return replay(start, played_by(sensible, start, number, made))[-1]


def mistake_in(position, move):
    return finish(explained(visible(position), 0, finish(judge(visible(position), move))))


def counted_by_the_engine(position, line):
    """The counts from real play, which also shows that the line is legal, and uses no card that it turns."""

    def joins(table):
        face_up = (cards[hidden:] for cards, hidden in zip(table.columns, table.hidden, strict=True))
        pairs = (pair for cards in face_up for pair in zip(cards[1:], cards, strict=False))
        return sum(continues_run(table.game, *pair) for pair in pairs) + sum(
            (top & 15) - 1 for top in table.foundations
        )

    end, effects = position, []
    for move in line:
        assert move != DEAL
        assert not {move.source, move.target} & {effect.column for effect in effects if effect.kind == "turn"}
        end = play(end, move, effects)
    turns, runs = (sum(effect.kind == kind for effect in effects) for kind in ("turn", "lift"))
    return {"turns": turns, "gaps": end.columns.count(()), "runs": runs, "joins": joins(end) - joins(position)}


@settings(max_examples=25, deadline=None, derandomize=True)
@given(GAMES, st.integers(1, 10_000), st.integers(0, 30))
def test_every_gain_is_true_of_the_lines_shown(game, number, made):
    position = position_in(game, number, made)
    legal = list(legal_moves(position))
    for move in Random(number).sample(legal, min(len(legal), 3)):
        if not (mistake := mistake_in(position, move)):
            continue
        played, better, (kind, *numbers) = mistake.played_line, mistake.better_line, mistake.gain
        assert (played or (DEAL,))[0] == move != (better or (DEAL,))[0]
        own, best = (counted_by_the_engine(position, line) for line in (played, better))
        assert best == count_gains(position, better)._asdict()
        if kind not in ("alive", "shape"):
            assert numbers == [own[kind], best[kind]] == sorted(set(numbers))
        if kind == "shape":
            assert all(best[count] <= own[count] for count in best)
        if kind in ("turns", "runs"):
            assert counted_by_the_engine(position, better[:-1])[kind] < best[kind]
        assert mistake.principle in (None, *dict(breaches(position, played, better, kind)))
        assert finish(try_move(position, mistake, (better or (DEAL,))[0])).is_right
        assert not finish(try_move(position, mistake, move)).is_right


@settings(max_examples=8, deadline=None, derandomize=True)
@given(GAMES, st.integers(1, 10_000), st.integers(0, 25))
def test_no_hidden_card_changes_a_mistake_or_the_accuracy(game, number, made):
    position = position_in(game, number, made)
    twin = sample(blind(visible(position)), Random(number))
    for move in list(legal_moves(position))[-2:]:
        reviews = Review(position, (move,)), Review(twin, (move,))
        for review in reviews:
            next(None for _ in review.study() if review.findings or review.stage == "complete")
        assert reviews[0].findings[:2] == reviews[1].findings[:2]
        assert finish(is_mistake(visible(position), move)) or not reviews[0].mistakes


def test_a_line_is_counted_only_as_far_as_it_can_be_seen():
    table = picture("higher-card-first").table
    assert count_gains(table, parse_moves("2-3 1-3")) == (2, 0, 0, 0)
    assert count_gains(table, parse_moves("2-3 2-1 1-3")) == count_gains(table, parse_moves("2-3 D")) == (1, 0, 0, 0)


def test_a_lifted_run_keeps_its_joins_and_a_card_taken_back_loses_one():
    position = parse_position(WITH_FOUNDATIONS)
    assert count_gains(position, parse_moves("a-1 2-1")) == (0, 10, 1, 2)
    assert count_gains(position, parse_moves("fS-3")).joins == -1


def test_a_wrong_try_is_told_what_it_loses_and_nothing_of_the_answer():
    position = position_in("spider-2", 9033, 21)
    [played] = parse_moves("6-2")
    mistake = mistake_in(position, played)
    wrong = finish(try_move(position, mistake, DEAL))
    assert not wrong.is_right
    assert wrong.lines[-1].startswith("Your chances would fall from")
    assert idea_words(position, mistake)[0] == "There is a better way. That way turns up 1 card."
    assert not set("♠♥") & set("".join(wrong.lines + idea_words(position, mistake)))


def test_any_try_that_is_near_the_best_is_right():
    position = deal("spider-2", 1)
    mistake = mistake_in(position, DEAL)
    right = [move for move in legal_moves(position) if finish(try_move(position, mistake, move)).is_right]
    assert len(right) > 1
    assert not any(finish(is_mistake(visible(position), move)) for move in right)


@pytest.mark.parametrize(
    ("principle", "worse", "better"),
    [
        ("higher-card-first", Marks((), ()), Marks(((1, 0),), ())),
        ("keep-the-gap", Marks((), ()), Marks((), (3,))),
        ("keep-to-suit", Marks((), ()), Marks(((2, 2),), ())),
        ("keep-columns-clean", Marks(((1, 3),), ()), Marks(((2, 4),), ())),
    ],
)
def test_the_difference_is_marked_on_each_last_table(principle, worse, better):
    assert differences(*picture(principle)) == (worse, better)
