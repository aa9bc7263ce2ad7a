"""Puzzles from a player's own mistakes."""

from suitruns import deal, parse_position
from suitruns._engine.cards import UNSEEN
from suitruns._engine.notation import parse_moves
from suitruns._engine.rules import replay
from suitruns._jobs import finish
from suitruns._play.findings import Gain, Mistake
from suitruns._puzzles.codes import find_puzzle
from suitruns._puzzles.own import from_mistake
from suitruns._puzzles.puzzle import Goal
from suitruns_tools._review_report import review_game
from tests.harness.positions import position_text
from tests.puzzles.samples import HIGHER_FIRST, opening


def puzzle_of(text, played, better, gain, chance=500, cost=480):
    mistake = Mistake(0, "mistake", "higher-card-first", chance, cost, parse_moves(played), parse_moves(better), gain)
    return finish(from_mistake(parse_position(text), mistake))


def test_the_better_line_sets_the_goal():
    puzzle = puzzle_of(opening("7S", "8H", "9S"), "1-2", "2-3 1-3", Gain("turns", 1, 2))
    assert puzzle == find_puzzle(puzzle.id) == HIGHER_FIRST._replace(id=puzzle.id, principle="higher-card-first")


def test_a_dead_end_is_a_puzzle_if_a_count_shows_it():
    assert puzzle_of(opening("7S", "8H", "9S"), "1-2", "2-3 1-3", Gain("alive")).goal == Goal("turns", 2)
    assert not puzzle_of(opening("7S", "8H", "9S"), "1-2", "2-3", Gain("alive"))


def test_no_puzzle_without_a_count():
    assert not puzzle_of(opening("7S", "8H", "9S"), "1-2", "2-3 1-3", Gain("shape"))


def test_no_puzzle_of_one_move():
    assert not puzzle_of(opening("7S", "8H", "8S"), "1-2", "1-3", Gain("joins", 0, 1))


def test_no_puzzle_that_the_mistake_solves_too():
    assert not puzzle_of(opening("7S", "8H", "9S", "2S", "3H"), "1-2", "2-3 1-3", Gain("turns", 1, 2))


def test_no_puzzle_whose_quickest_way_is_as_bad_as_the_mistake():
    # Here the 7 and the 8 may each go on either of two cards, so there are quickest ways besides the better line.
    cards, lines = opening("7S", "8H", "9S", "9H"), ("1-2", "2-4 1-4", Gain("turns", 1, 2))
    assert puzzle_of(cards, *lines)
    assert not puzzle_of(cards, *lines, chance=999, cost=1)


def test_no_puzzle_of_keeping_an_empty_column_that_is_there_already():
    text = position_text("spider-2", "<??> " * 47 + "7S", "<??> 8H", "<??> 2S", "<??> 3H", stock="50")
    assert not puzzle_of(text, "1-5", "1-2", Gain("gaps", 5, 6))


def test_a_reviewed_game_gives_puzzles_that_hide_what_was_hidden():
    start, moves = deal("spider-2", 1), parse_moves("D D")
    positions = replay(start, moves)
    puzzles = [finish(from_mistake(positions[found.at], found)) for found in review_game(start, moves).mistakes]
    assert any(puzzles)
    for puzzle in filter(None, puzzles):
        table = puzzle.position
        assert find_puzzle(puzzle.id) == puzzle
        hidden = (card for cards, count in zip(table.columns, table.hidden, strict=True) for card in cards[:count])
        assert {*table.stock, *hidden} == {UNSEEN}
