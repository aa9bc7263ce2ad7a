"""The puzzles that ship, and what a date or an id means."""

import json
import zlib
from collections import Counter
from datetime import date, timedelta
from functools import cache
from hashlib import sha256
from random import Random

from suitruns import parse_position
from suitruns._coach.judge.principles import principles_of
from suitruns._engine.position_text import format_position
from suitruns._engine.rules import replay
from suitruns._fair.sight import sample
from suitruns._jobs import finish
from suitruns._puzzles import LEVELS, daily_ids, entries, puzzle_ids, shipped_puzzle
from suitruns._puzzles.search import shortest_lines
from suitruns._puzzles.shipped import PUZZLES
from suitruns._puzzles.tables import Tables
from tuning.puzzles.players import Players, obvious_play

# How many puzzles a release had, and their checksum. Add a row for new puzzles; never change one.
RELEASED = {1160: "34c6573a8d3eb1ee9a32fb669c9b8868"}


@cache
def everything():
    return [*map(shipped_puzzle, entries())]


def test_no_id_ever_changes_its_meaning():
    assert max(RELEASED) == len(everything())
    for count, checksum in RELEASED.items():
        facts = [(p.id, *p.position[1:], p.position.game.id, p.goal[:2], *p[3:6]) for p in everything()[:count]]
        assert sha256(json.dumps(facts).encode()).hexdigest()[:32] == checksum


def test_no_date_ever_changes_its_puzzles():
    assert daily_ids(date(2027, 1, 1)) == ["889", "890", "891"]
    assert daily_ids(date(2031, 7, 9)) == ["349", "350", "351"]


def test_a_year_of_days_has_no_repeat_and_each_goes_from_easy_to_hard():
    days = [daily_ids(date(2027, 11, 5) + timedelta(day)) for day in range(366)]
    assert len({puzzle_id for ids in days for puzzle_id in ids}) == 3 * 366
    for ids in days:
        easy, middle, hard = (entries()[puzzle_id].level for puzzle_id in ids)
        assert easy <= middle <= hard
        assert easy < hard
        assert entries()[ids[0]].game.startswith("spider")


def test_the_engine_replays_every_solution():
    for puzzle in everything():
        assert parse_position(format_position(puzzle.position)) == puzzle.position
        assert 2 <= len(puzzle.solution) <= 12
        assert puzzle.up_to_goal(puzzle.solution) == puzzle.solution
        assert puzzle.principle in principles_of(puzzle.position.game)
        # It is as legal with real cards in the unseen places.
        replay(sample(puzzle.position, Random(0)), puzzle.solution)


def test_the_obvious_play_solves_none_and_nor_does_any_one_move():
    for puzzle in everything():
        tables = Tables(puzzle.position, puzzle.goal)
        reached = [*obvious_play(tables, tables.start), *tables.following(tables.start, set())]
        assert not any(map(tables.is_solved, reached))


def test_a_solution_is_as_short_as_can_be():
    for puzzle in everything()[::23]:
        assert len(finish(shortest_lines(puzzle, puzzle.position, 5000)).lines[0]) == len(puzzle.solution)


def test_a_greedy_player_solves_few_and_those_in_level_1():
    solved = Counter(puzzle.level for puzzle in everything() if Players(puzzle, seed=1).greedy_solves())
    assert 0 < solved.total() <= len(everything()) / 4
    assert solved[1] >= 0.85 * solved.total()


def test_there_is_enough_of_everything():
    puzzles = everything()
    games, kinds = Counter(p.position.game.id for p in puzzles), Counter(p.goal.kind for p in puzzles)
    assert len({puzzle.position for puzzle in puzzles}) == len(puzzles) >= 1100
    assert all(len(puzzle_ids(level=level)) >= 100 for level in LEVELS)
    assert sum(count >= 30 for count in Counter(puzzle.principle for puzzle in puzzles).values()) >= 10
    assert max(kinds.values()) <= len(puzzles) / 2
    assert games["spider-2"] + games["spider-4"] > len(puzzles) / 2
    assert sum(puzzle.position.game.family == "scorpion" for puzzle in puzzles) >= 100


def test_practice_begins_with_puzzles_that_are_no_days():
    ids = puzzle_ids(principle="higher-card-first", level=1)
    assert int(ids[0]) > 3 * 366 >= int(ids[-1])
    assert {(puzzle.principle, puzzle.level) for puzzle in map(shipped_puzzle, ids)} == {("higher-card-first", 1)}


def test_they_add_little_to_the_download():
    assert len(zlib.compress(PUZZLES.encode(), 9)) < 50_000
