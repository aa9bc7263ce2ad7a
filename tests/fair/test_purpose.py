"""A move's purpose, and its reason in words."""

import pytest

from suitruns._engine.notation import parse_moves
from suitruns._engine.position_text import parse_position
from suitruns._fair import purpose_of, reason, visible
from tests.harness.positions import ONE_MOVE_LEFT, TRAP

TABLE = """
game: spiderette
1: <??> 5H
2: 9S 4C
3: <??> TS
4: <??> QD 3C
5: <??> KC TH
6: <??> KS 6C
7: <??> KH 4D
stock: 24
"""
TABLE = TABLE.replace("1: <??>", "1:" + " <??>" * 11)


@pytest.mark.parametrize(
    ("text", "moves", "words"),
    [
        (TABLE, "1-6", "Turns up a card"),
        (TABLE, "2-1 2-3", "Frees the 9♠, and empties a column in 2 moves"),
        (TABLE, "4-7 2-1 2-5", "Helps to empty a column in 3 moves"),
        (TABLE, "4-2 D", "Makes a longer run"),
        (TABLE, "4-7 D", "Tidies up before the deal"),
        (TABLE, "4-7", "Prepares the next moves"),
        (TABLE, "D", "Time to deal: no move does better"),
        (TABLE, "", "No useful move can be seen"),
        (ONE_MOVE_LEFT, "2-1", "Wins the game"),
        (TRAP, "2-1", "Finishes a run"),
        (TRAP, "3-4 D", "Fills an empty column, so that you can deal"),
    ],
)
def test_reasons(text, moves, words):
    assert reason(purpose_of(visible(parse_position(text)), parse_moves(moves))) == words


def test_nothing_after_a_turned_card_is_read():
    seen = visible(parse_position(TABLE))
    assert purpose_of(seen, parse_moves("4-7 1-6 1-4")) == purpose_of(seen, parse_moves("4-7 1-6"))
