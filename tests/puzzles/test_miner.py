"""The tool that finds the puzzles."""

from suitruns._engine.games import GAMES
from suitruns._puzzles import LEVELS
from tests.puzzles.samples import HIGHER_FIRST
from tuning.puzzles import cache
from tuning.puzzles.miner import mine
from tuning.puzzles.players import Players
from tuning.puzzles.selection import chosen


def test_mining_is_repeatable_and_gives_puzzles_that_the_plain_player_fails(tmp_path):
    game, path = GAMES["spider-4"], tmp_path / "mined"
    for number in range(1, 6):
        cache.add(path, game, number, mine(game, number))
    mined = cache.read(path)
    assert mined["spider-4", 5] == list(mine(game, 5))
    finds = [found for in_game in mined.values() for found in in_game]
    assert not any(found.puzzle.up_to_goal(found.played) for found in finds)
    puzzles = chosen(finds, 100)
    assert puzzles
    assert all(p.level in LEVELS and p.principle and p.up_to_goal(p.solution) == p.solution for p in puzzles)


def test_a_choice_of_two_moves_is_got_right_by_luck_half_the_time_and_always_by_looking_two_ahead():
    players = Players(HIGHER_FIRST)
    assert 0.25 < players.greedy_share() < 0.75
    assert players.depth_needed() == 2
