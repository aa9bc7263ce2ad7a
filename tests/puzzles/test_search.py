"""The search for a goal, against the engine's own moves."""

from collections import Counter
from itertools import islice

import pytest
from hypothesis import given

from suitruns._engine.gains import gains_between, moves_in_sight, play_blank, tables_along
from suitruns._engine.notation import parse_moves
from suitruns._jobs import finish
from suitruns._puzzles.catalogue import NARROW, entries, shipped_puzzle
from suitruns._puzzles.puzzle import Goal, Puzzle
from suitruns._puzzles.quiet import quiet_columns
from suitruns._puzzles.search import Prospect, line_to_goal, shortest_lines
from suitruns._puzzles.tables import Tables, key_of
from suitruns._puzzles.words import goal_words, miss_words
from tests.puzzles.samples import ENDINGS, HIGHER_FIRST, opening, quick, tables, written

GOALS = [Goal("win"), *(Goal(kind, count) for kind in ("turns", "gaps", "runs", "joins") for count in (1, 2))]


def unordered(table):
    piles = Counter(zip(table.columns, table.hidden, strict=True))
    return frozenset(piles.items()), tuple(sorted(table.cells)), tuple(sorted(table.foundations))


def after(puzzle, moves):
    return tables_along(puzzle.position, parse_moves(moves))[-1]


@quick
@given(tables())
def test_the_search_has_every_table_that_the_engine_has_and_counts_alike(start):
    fast = Tables(start, Goal("win"))
    waiting = [(fast.start, start)]
    for node, table in waiting:
        following = fast.following(node, {key_of(node)})
        reached = [play_blank(table, fast.line(step)[-1]) for step in following]
        assert {fast.line(step)[-1] for step in following} <= set(moves_in_sight(table))
        expected = {unordered(play_blank(table, move)) for move in moves_in_sight(table)} - {unordered(table)}
        assert Counter(map(unordered, reached)) == Counter(expected)
        for step, end in zip(following, reached, strict=True):
            assert (step.piles, step.tally) == fast.node(end)[:2]
            assert fast.counts(step) == gains_between(start, end)
        # The best table is where runs lift and games are won.
        if following and len(waiting) < 4:
            step, end = max(zip(following, reached, strict=True), key=lambda pair: pair[0].tally)
            waiting.append((step, end))
            last = next((cards[-2:] for cards in end.columns if cards and min(cards[-2:]) > 0), (1,))
            sides = Goal("untangle", free=last[-1]), Goal("untangle", gaps=1, run=last), Goal("turns", free=last[0])
            for goal in (*GOALS, *sides):
                assert Tables(start, goal).is_solved(step) == Puzzle("", start, goal, None, 0, ()).is_solved(end)


def test_on_the_solution_the_way_is_the_rest_of_it():
    found = finish(line_to_goal(HIGHER_FIRST, after(HIGHER_FIRST, "2-3"), 0))
    assert found == Prospect("reachable", parse_moves("1-3"))
    assert finish(line_to_goal(HIGHER_FIRST, after(HIGHER_FIRST, "2-3 1-3"))) == Prospect("reachable")


def test_the_obvious_move_is_proved_to_lose():
    table = after(HIGHER_FIRST, "1-2")
    assert HIGHER_FIRST.progress(table) == 1
    assert finish(line_to_goal(HIGHER_FIRST, table)) == Prospect("lost")


def test_any_line_that_reaches_the_goal_will_do():
    puzzle = written(opening("7S", "8H", "9S", "2S", "3H"), ("turns", 2), "2-3 1-3")
    assert finish(line_to_goal(puzzle, after(puzzle, "1-2"))) == Prospect("reachable", parse_moves("4-5"))
    assert puzzle.up_to_goal(parse_moves("1-2 4-5")) == parse_moves("1-2 4-5")
    assert finish(line_to_goal(puzzle, after(puzzle, "1-2 4-5"))) == Prospect("reachable")


def test_a_search_that_runs_out_of_budget_proves_nothing():
    puzzle = written(ENDINGS[3], ("turns", 1), "")
    table = after(puzzle, "2-5")
    assert finish(line_to_goal(puzzle, table, 100)) == Prospect("unknown")
    assert finish(shortest_lines(puzzle, table, 100)) == ([], False)


def test_a_way_too_long_for_the_nearest_tables_is_found_by_its_promise():
    puzzle = written(ENDINGS[3], ("win", 1), "2-5 3-6 3-1 5-1 2-4 6-4")
    table = after(puzzle, "1-7x3")
    assert not finish(shortest_lines(puzzle, table, 600)).lines
    way = finish(line_to_goal(puzzle, table, 600))
    assert puzzle.is_solved(tables_along(table, way.moves)[-1])


def test_the_search_pauses_often():
    puzzle = written(ENDINGS[3], ("turns", 1), "")
    pauses = list(line_to_goal(puzzle, after(puzzle, "2-5"), 3000))
    assert len(pauses) > 10
    assert max(pauses) <= 8


@pytest.mark.parametrize(
    ("goal", "words"),
    [
        (("turns", 2), "Turn up 2 cards."),
        (("gaps", 1), "End with 1 empty column."),
        (("runs", 1), "Finish 1 run."),
        (("joins", 3), "Make 3 more joins in suit."),
        (("win", 1), "Win the game."),
        (("untangle", 1, 2, 0, (25, 24, 23)), "Make one run from 9♠ to 7♠. End with 2 empty columns."),
        (("turns", 1, 0, 40), "Turn up 1 card. Free the 8♥."),
    ],
)
def test_a_goal_in_words(goal, words):
    assert goal_words(HIGHER_FIRST._replace(goal=Goal(*goal))) == words


@pytest.mark.parametrize(
    ("columns", "line", "wrong", "words"),
    [
        (("7S", "8H", "9S"), "2-3 1-3", "1-2", "The 8♥ is now covered, and it has to move."),
        (("7S", "8H", "7H"), "1-2", "3-2", "The 8♥ is now covered, and the 7♠ needs it."),
        (("7S", "8H", "9S", "2S", "3H"), "2-3 1-3", "4-5", ""),
    ],
)
def test_a_miss_names_the_card_that_the_good_line_lacks(columns, line, wrong, words):
    table = written(opening(*columns), ("turns", 2), line).position
    assert miss_words(table, parse_moves(line), *parse_moves(wrong)) == words


def test_a_miss_names_the_card_that_needed_the_gap():
    table = written(ENDINGS[3], ("win", 1), "").position._replace(columns=((24, 20), (40, 38), ()), hidden=(0, 0, 0))
    words = miss_words(table, parse_moves("1-3"), *parse_moves("2-3"))
    assert words == "The empty column is now filled, and the 4♠ needs it."


def test_a_column_is_quiet_unless_the_solution_or_a_rival_move_touches_it():
    puzzle = written(opening("7S", "8H", "9S", "8S", "2S", "3H"), ("turns", 2), "2-3 1-3")
    assert quiet_columns(puzzle._replace(level=1), puzzle.position) == [4, 5, 6, 7, 8, 9]
    assert quiet_columns(puzzle._replace(level=2), after(puzzle, "5-6")) == [6, 7, 8, 9]


def test_an_ending_that_is_finished_in_another_order_still_has_help():
    wins = (puzzle for puzzle in map(shipped_puzzle, [*entries()][NARROW:]) if puzzle.goal.kind == "win")
    for puzzle in islice(wins, 5):
        table = tables_along(puzzle.position, puzzle.solution)[-7]
        stray = play_blank(table, max(set(moves_in_sight(table)) - {puzzle.solution[-6]}))
        assert puzzle.is_solved(tables_along(stray, finish(line_to_goal(puzzle, stray, 5000)).moves)[-1])
