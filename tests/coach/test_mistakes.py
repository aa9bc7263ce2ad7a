"""Every mistake is true of its lines, on what could be seen; and tries at a better move."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from suitruns import InputError, advise, check, deal
from suitruns._coach.judge.contrast import lead
from suitruns._coach.judge.differences import Marks, differences
from suitruns._coach.judge.principles import principles_of
from suitruns._coach.judge.stretch import ends_stretch, forget_stretches, is_stop, stretch_from, stretches_in
from suitruns._coach.judge.tries import judge_try
from suitruns._coach.judge.words import captions, idea_words, stop_words
from suitruns._coach.review.review import GameReview
from suitruns._coach.wording import chance_text, line_words
from suitruns._engine.gains import count_gains, tables_along
from suitruns._engine.notation import parse_moves
from suitruns._engine.position import DEAL
from suitruns._engine.position_text import parse_position
from suitruns._engine.rules import continues_run, legal_moves, play, replay
from suitruns._fair import sample, visible
from suitruns._fair.sight import blind
from suitruns._jobs import finish
from tests.coach.pictures import picture, small_table
from tests.harness.positions import WITH_FOUNDATIONS
from tuning.plain_player import aimless, played_by, sensible

GAMES = st.sampled_from(["spider-2", "spider-4", "spiderette", "spider-1-relaxed", "wasp", "how-they-run"])


def position_in(game, number, made):
    start = deal(game, number)
    return replay(start, played_by(sensible, start, number, made))[-1]


def stretch_by(habits, position, seed):
    moves = played_by(habits, position, seed, 12)
    return next((moves[:last] for _first, last in stretches_in(replay(position, moves), moves)), ())


def mistake_in(position, line, **options):
    stretch = stretch_from(position)
    return finish(stretch.mistake(line, **options)) if line and finish(stretch.judge(line)).size else None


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
@given(GAMES, st.integers(1, 10_000), st.integers(0, 30), st.booleans())
def test_every_gain_is_true_of_the_lines_shown(game, number, made, from_start):
    start = position_in(game, number, made)
    for line in (stretch_by(habits, start, number) for habits in (sensible, aimless)):
        if not (mistake := mistake_in(start, line, from_start=from_start)):
            continue
        assert not (from_start and mistake.at)
        position, rest = replay(start, line[: mistake.at])[-1], line[mistake.at :]
        played, better, (kind, *numbers) = mistake.played_line, mistake.better_line, mistake.gain
        assert (*played, DEAL)[: len(rest)] == rest
        own, best = (counted_by_the_engine(position, line) for line in (played, better))
        assert best == count_gains(position, better)._asdict()
        ahead = [count for count in ("runs", "turns", "gaps", "joins") if best[count] > own[count]]
        if kind != "alive":
            assert [kind, *numbers] == next(([count, own[count], best[count]] for count in ahead), ["shape", 0, 0])
        if kind in ("turns", "runs"):
            assert counted_by_the_engine(position, better[:-1])[kind] < best[kind] or (kind == "turns" and best["runs"])
        assert mistake.principle in (None, *principles_of(start.game))
        assert not finish(judge_try(position, mistake, rest, rest)).is_right
        assert not set("♣♦♠♥") & set("".join([stop_words(mistake), *idea_words(mistake)]))


@settings(max_examples=8, deadline=None, derandomize=True)
@given(GAMES, st.integers(1, 10_000), st.integers(0, 25))
def test_no_hidden_card_changes_a_check_a_mistake_or_the_accuracy(game, number, made):
    position = position_in(game, number, made)
    twin = sample(unseen := blind(visible(position)), Random(number))
    if line := stretch_by(aimless, position, number):
        checks, findings = set(), set()
        for start in position, twin, unseen:
            forget_stretches()
            checks.add(check(start, map(str, line)))
        for review in GameReview(position, line), GameReview(twin, line):
            next(None for _ in review.study() if review.findings or review.stage == "complete")
            findings.add(review.findings[:2])
        assert (len(checks), len(findings)) == (1, 1)
        assert [mistake.size for mistake in review.mistakes] == [each.size for each in checks if each.stop]


def test_a_plan_that_slips_away_is_stopped_and_the_best_plan_passes():
    position = position_in("spider-2", 9033, 18)
    stopped = check(position, "10-3 10-2 2-10x2 6-2 6-9 3-7x2 D")
    assert (stopped.stop, stopped.cost > 0.1) == (True, True)
    assert not check(position, stopped.better).stop
    assert not check(position, advise(position).moves).stop
    assert [is_stop(size, "big") for size in (None, "slip", "mistake", "blunder")] == [False, False, True, True]


@pytest.mark.parametrize(
    ("moves", "cause"),
    [("", "at least one move"), ("D D", r"move 1 \(D\) deals"), ("4-7 D", "turns a card"), ("1-1", "is illegal")],
)
def test_a_check_takes_one_legal_stretch(moves, cause):
    with pytest.raises(InputError, match=cause):
        check(deal("spider-2", 1), moves)


def test_a_stretch_ends_with_a_new_card_and_a_hinted_move_stands_alone():
    table = small_table("spider-2-relaxed", "# 7S 6H 5H | # 8S | # 7H | -", "")
    line = parse_moves("1-4 1-3 4-3 1-2")
    tables = tables_along(table, line)
    assert [ends_stretch(*each) for each in zip(tables, line, strict=False)] == [False, False, False, True]
    assert list(stretches_in(tables, line, hinted={1})) == [(0, 1), (1, 2), (2, 4)]


def test_a_carry_is_told_as_one_step():
    table = small_table("spider-2-relaxed", "# KS 7S 6H | # 8S | -", "")
    words = line_words(table, parse_moves("1-3 1-2 3-2 1-3"))
    assert words == "7♠ onto 8♠ (carried in 3 moves), K♠ to an empty column"


def test_a_caption_owns_up_to_a_count_that_outranks_the_gain():
    shown = picture("keep-the-gap")
    table = small_table("spider-2-relaxed", "# KH | 2S 7S | # 8S | -", "")
    gain = lead(table, shown.wrong, shown.right)
    assert captions(table, shown.wrong, shown.right, gain.kind) == (
        "Result: 1 card turned, 0 empty columns.",
        "Result: 0 cards turned, 1 empty column.",
    )


def test_a_line_is_counted_only_as_far_as_it_can_be_seen():
    table = picture("higher-card-first").table
    assert count_gains(table, parse_moves("2-3 1-3")) == (2, 0, 0, 0)
    assert count_gains(table, parse_moves("2-3 2-1 1-3")) == count_gains(table, parse_moves("2-3 D")) == (1, 0, 0, 0)


def test_a_lifted_run_keeps_its_joins_and_a_card_taken_back_loses_one():
    position = parse_position(WITH_FOUNDATIONS)
    assert count_gains(position, parse_moves("a-1 2-1")) == (0, 10, 1, 2)
    assert count_gains(position, parse_moves("fS-3")).joins == -1


def test_every_try_is_set_against_the_chance_that_the_review_gave():
    position = deal("spider-2", 1)
    mistake = mistake_in(position, (DEAL,))._replace(chance=990)
    line = next((move,) for move in legal_moves(position) if move not in (DEAL, mistake.better_line[0]))
    verdict = finish(judge_try(position, mistake._replace(better_line=()), (DEAL,), line))
    assert (verdict.is_right, verdict.words.split(" to ")[0]) == (
        False,
        f"Your chances would fall from {chance_text(0.99)}",
    )


def test_any_try_that_is_near_the_best_is_right():
    position = deal("spider-2", 1)
    mistake = mistake_in(position, (DEAL,))
    right = [move for move in legal_moves(position) if finish(judge_try(position, mistake, (DEAL,), (move,))).is_right]
    assert len(right) > 1
    assert not any(check(position, str(move)).stop for move in right)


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
