"""The tool that finds the puzzles."""

from suitruns._engine.gains import table_after, tables_along
from suitruns._engine.games import GAMES
from suitruns._jobs import finish
from suitruns._puzzles.catalogue import NARROW, entries, shipped_puzzle
from suitruns._puzzles.puzzle import LEVELS
from suitruns._puzzles.search import line_to_goal
from tests.puzzles.samples import HIGHER_FIRST
from tuning.puzzles import cache
from tuning.puzzles.long_puzzles import gatherings
from tuning.puzzles.miner import mine
from tuning.puzzles.players import Players
from tuning.puzzles.selection import chosen


def test_mining_is_repeatable_and_gives_puzzles_that_the_plain_player_fails(tmp_path):
    game, path = GAMES["spider-4"], tmp_path / "mined"
    for number in range(1, 6):
        cache.add(path, "short", game, number, mine(game, number))
    mined = cache.read(path)
    assert mined["short", "spider-4", 5] == list(mine(game, 5))
    finds = [found for in_game in mined.values() for found in in_game]
    assert not any(found.puzzle.up_to_goal(found.played) for found in finds)
    puzzles = chosen(finds, 100)
    assert puzzles
    assert all(p.level in LEVELS and p.principle and p.up_to_goal(p.solution) == p.solution for p in puzzles)


def test_a_choice_of_two_moves_is_got_right_by_luck_half_the_time_and_always_by_looking_two_ahead():
    players = Players(HIGHER_FIRST)
    assert 0.25 < players.greedy_share() < 0.75
    assert players.depth_needed() == 2


def test_the_long_miner_sets_a_shipped_gathering_again_from_the_game_that_follows_it():
    puzzle = next(
        p for p in map(shipped_puzzle, [*entries()][NARROW:]) if (p.goal.kind, len(p.solution)) == ("runs", 6)
    )
    (found,) = gatherings(tables_along(puzzle.position, puzzle.solution))
    assert (found.puzzle.position, found.puzzle.solution) == (puzzle.position, puzzle.solution)
    assert finish(line_to_goal(puzzle, table_after(puzzle.position, found.played))).verdict == "lost"
