"""The course's tables: the examples can be played, and no exercise can be solved without its lesson's technique."""

import re

import pytest

from suitruns._coach.judge.principles import PRINCIPLES
from suitruns._engine.cards import UNSEEN
from suitruns._engine.gains import moves_in_sight, play_blank, tables_along
from suitruns._engine.position_text import format_position, parse_position
from suitruns._engine.rules import play
from suitruns._play.speech import card_sign
from suitruns._puzzles.course.lessons import LESSONS, RULES, lesson_for
from suitruns._puzzles.course.shipped import SHIPPED
from suitruns._puzzles.course.tables import EXERCISES, exercise, read_table
from suitruns._puzzles.tables import key_of
from tuning.course.small import SMALL
from tuning.course.techniques import TECHNIQUES, Exercise

TAUGHT = [lesson for lesson in LESSONS if lesson != RULES]


def test_every_lesson_but_the_rules_has_its_exercises_and_every_principle_a_lesson():
    assert list(SHIPPED) == [f"{lesson}/{number}" for lesson in TAUGHT for number in range(1, EXERCISES + 1)]
    assert all(map(lesson_for, PRINCIPLES))


@pytest.mark.parametrize("name", SHIPPED)
def test_an_exercise_is_solved_with_its_technique_and_by_no_line_without(name):
    puzzle = exercise(name)
    assert puzzle.up_to_goal(puzzle.solution) == puzzle.solution
    assert Exercise(puzzle).needs(name.partition("/")[0])


@pytest.mark.parametrize("lesson", TAUGHT)
def test_doing_without_one_technique_still_lets_other_lessons_exercises_be_solved(lesson):
    """So the proof above does not come of forbidding every move."""
    others = [Exercise(exercise(f"{other}/2")) for other in TAUGHT if other != lesson]
    for part in TECHNIQUES[lesson]:
        assert sum(bool(other.solved(other.start, part)) for other in others) >= 3


@pytest.mark.parametrize("lesson", TAUGHT)
def test_the_proofs_search_has_every_move_of_the_engine(lesson):
    puzzle = exercise(f"{lesson}/2")
    search = Exercise(puzzle)
    for table in tables_along(puzzle.position, puzzle.solution):
        node = search.tables.node(table)
        by_engine = {key_of(search.tables.node(play_blank(table, move))) for move in moves_in_sight(table)}
        assert {key_of(move.after) for move in search.choices(node)} == by_engine - {key_of(node)}


@pytest.mark.parametrize("lesson", TAUGHT)
def test_the_exercises_grow_from_a_few_cards_to_a_whole_table(lesson):
    first, second, real = (exercise(f"{lesson}/{number}") for number in range(1, EXERCISES + 1))
    written = [(read_table(LESSONS[lesson].game, text).columns, goal) for text, goal in SMALL[lesson].items()]
    assert [(each.position.columns, each.goal) for each in (first, second)] == written
    assert len(first.solution) < len(second.solution)
    assert len(second.position.columns) <= 7
    table = real.position
    unseen = len(table.game.pack) - sum(map(len, table.columns)) - 13 * len(table.foundations)
    whole = table._replace(stock=(UNSEEN,) * unseen)
    assert parse_position(format_position(whole)).columns == table.columns


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_an_example_is_legal_turns_up_no_blank_and_names_only_its_own_cards(lesson):
    table = read_table(lesson.game, lesson.table)
    for move, words in lesson.script:
        signs = {card_sign(card) for card in sum(table.columns, table.stock) if card != UNSEEN}
        assert set(re.findall("(?:10|.)[♠♥♦♣]", words)) <= signs
        table = play(table, move)
        assert UNSEEN not in [card for cards in table.columns for card in cards[-1:]]
