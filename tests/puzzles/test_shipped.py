"""The puzzles that ship, and what a date or an id means."""

import json
import zlib
from collections import Counter
from datetime import date, timedelta
from functools import cache
from hashlib import sha256
from random import Random

import pytest

from suitruns import parse_position
from suitruns._coach.judge.principles import principles_of
from suitruns._engine.cards import suit_of
from suitruns._engine.position import DEAL
from suitruns._engine.position_text import format_position
from suitruns._engine.rules import replay, run_length
from suitruns._fair.sight import sample
from suitruns._jobs import finish
from suitruns._puzzles.catalogue import NARROW, SECOND_ROUND, daily_ids, entries, shipped_puzzle
from suitruns._puzzles.puzzle import LEVELS, Goal
from suitruns._puzzles.search import shortest_lines
from suitruns._puzzles.shipped import DAYS, PUZZLES
from suitruns._puzzles.tables import Tables
from suitruns._puzzles.words import choice_words, goal_words
from tuning.puzzles.players import Players, obvious_play

# How many puzzles a release had, and the checksum of those that it added. Add a row for new puzzles; never change one.
RELEASED = {1160: "34c6573a8d3eb1ee9a32fb669c9b8868", 2036: "f63ad22fa9e71f5505b46c9aa8c5fa4b"}


@cache
def everything():
    return [*map(shipped_puzzle, entries())]


def test_no_id_ever_changes_its_meaning():
    assert max(RELEASED) == len(everything())
    for first, (count, checksum) in zip((0, *RELEASED), RELEASED.items(), strict=False):
        facts = [(p.id, *p.position[1:], p.position.game.id, *p[2:]) for p in everything()[first:count]]
        # The first had only a goal's kind and count, and no options.
        facts = facts if first else [(*each[:7], each[7][:2], *each[8:-1]) for each in facts]
        assert sha256(json.dumps(facts).encode()).hexdigest()[:32] == checksum


def test_no_date_ever_changes_its_puzzles():
    assert daily_ids(date(2027, 1, 1)) == ["889", "890", "891"]
    assert daily_ids(date(2027, 1, 31)) == ["979", "980", "981"]
    assert daily_ids(date(2027, 2, 1)) == ["1564", "392", "1741"]
    assert sha256(DAYS.encode()).hexdigest()[:32] == "5862a642d1604eeb9012b07a8dc04881"


@pytest.mark.parametrize("first", [SECOND_ROUND - timedelta(366), SECOND_ROUND + timedelta(200)])
def test_a_year_of_days_has_no_repeat_and_each_goes_from_easy_to_hard(first):
    days = [daily_ids(first + timedelta(day)) for day in range(366)]
    assert len({puzzle_id for ids in days for puzzle_id in ids}) == 3 * 366
    for ids in days:
        easy, middle, hard = (entries()[puzzle_id].level for puzzle_id in ids)
        assert easy <= middle <= hard
        assert easy < hard
        assert entries()[ids[0]].game.startswith("spider")


def test_the_second_round_is_all_spider_with_three_goals_a_day():
    for day in range(366):
        three = [everything()[int(each) - 1] for each in daily_ids(SECOND_ROUND + timedelta(day))]
        assert ({p.position.game.family for p in three}, len({p.goal.kind for p in three})) == ({"spider"}, 3)


def test_the_engine_replays_every_solution():
    for puzzle in everything():
        assert parse_position(format_position(puzzle.position)) == puzzle.position
        assert puzzle.options or puzzle.up_to_goal(puzzle.solution) == puzzle.solution
        assert puzzle.principle in principles_of(puzzle.position.game)
        # It is as legal with real cards in the unseen places.
        replay(sample(puzzle.position, Random(0)), puzzle.solution)


def test_a_choice_has_a_clear_best_and_a_reason_in_view():
    for puzzle in (puzzle for puzzle in everything() if puzzle.options):
        best, second, *_third = sorted(puzzle.options, key=lambda option: -option.wins)
        assert (best.line, best.wins - second.wins >= 7, bool(choice_words(puzzle))) == (puzzle.solution, True, True)


def test_the_deal_is_right_about_as_often_as_wrong_and_then_the_other_move_blocks_a_run():
    asked = [puzzle for puzzle in everything() if any(option.line == (DEAL,) for option in puzzle.options)]
    right = [puzzle for puzzle in asked if puzzle.solution == (DEAL,)]
    assert 0.4 < len(right) / len(asked) < 0.6
    assert {puzzle.options[-1].line for puzzle in asked} == {(DEAL,)}
    assert choice_words(right[0]) == "The 6♥ would block the run from 9♠ to 7♠."
    for table, (move,) in ((puzzle.position, puzzle.options[0].line) for puzzle in right):
        assert run_length(table, move.target) > 1
        assert suit_of(table.columns[move.source][-1]) != suit_of(table.columns[move.target][-1])


def test_the_joins_that_are_called_a_win_are_the_last_that_there_are():
    called = [
        puzzle for puzzle in everything() if puzzle.goal.kind == "joins" and goal_words(puzzle) == "Win the game."
    ]
    assert len(called) == 17
    for puzzle in called:
        tables, wins = Tables(puzzle.position, puzzle.goal), Tables(puzzle.position, Goal("win"))
        assert all(tables.is_solved(node) == wins.is_solved(node) for node in tables.nearest_first(tables.start))


def test_the_obvious_play_solves_none_and_nor_does_any_one_move():
    for puzzle in (puzzle for puzzle in everything() if not puzzle.options):
        tables = Tables(puzzle.position, puzzle.goal)
        reached = [*obvious_play(tables, tables.start), *tables.following(tables.start, set())]
        assert not any(map(tables.is_solved, reached))


def test_a_solution_is_as_short_as_can_be():
    for puzzle in (p for p in everything()[::41] if not p.options and len(p.solution) <= 12):
        assert len(finish(shortest_lines(puzzle, puzzle.position, 14_000)).lines[0]) == len(puzzle.solution)


def test_a_greedy_player_solves_few_and_those_in_level_1():
    solved = Counter(p.level for p in everything()[:NARROW] if Players(p, seed=1).greedy_solves())
    assert 0 < solved.total() <= NARROW / 4
    assert solved[1] >= 0.85 * solved.total()


def test_the_later_puzzles_are_long_and_do_not_fall_to_luck():
    later = everything()[NARROW:]
    kinds = Counter(puzzle.goal.kind for puzzle in later)
    assert len(later) >= 600
    assert kinds["win"] >= 100
    assert {"runs", "untangle", "choose"} <= set(kinds)
    assert sum(len(puzzle.solution) >= 6 for puzzle in later) >= 0.4 * len(later)
    assert sum(bool(puzzle.options) or Players(puzzle, seed=1).greedy_solves() for puzzle in later) <= len(later) / 10


def test_there_is_enough_of_everything():
    puzzles = everything()
    games, kinds = Counter(p.position.game.id for p in puzzles), Counter(p.goal.kind for p in puzzles)
    assert len({puzzle.position for puzzle in puzzles}) == len(puzzles) >= 1100
    assert all(sum(puzzle.level == level for puzzle in puzzles) >= 100 for level in LEVELS)
    assert sum(count >= 30 for count in Counter(puzzle.principle for puzzle in puzzles).values()) >= 10
    assert max(kinds.values()) <= len(puzzles) / 2
    assert games["spider-2"] + games["spider-4"] > len(puzzles) / 2
    assert sum(puzzle.position.game.family == "scorpion" for puzzle in puzzles) >= 100


def test_they_add_little_to_the_download():
    assert len(zlib.compress((PUZZLES + DAYS).encode(), 9)) < 100_000
