import pytest

from suitruns._coach.useful import useful_moves
from suitruns._engine.games import GAMES
from suitruns._engine.notation import format_moves
from suitruns._engine.position import Position


def table(game, *columns, cells=()):
    """Only the cards that matter; `#` is a face-down one. Columns that are not given hold a lone king."""
    game = GAMES[game]
    columns = [column.split() for column in (*columns, *["KC"] * (len(game.heights) - len(columns)))]
    faces = {"#": -1} | {
        rank + suit: 16 * s + r for s, suit in enumerate("CSHD") for r, rank in enumerate("A23456789TJQK", 1)
    }
    cards = tuple(tuple(faces[card] for card in column) for column in columns)
    return Position(game, cards, tuple(column.count("#") for column in columns), cells, (), ())


@pytest.mark.parametrize(
    ("position", "expected"),
    [
        pytest.param(table("spider-2", "# 5S", "6H", "6S"), "1-3", id="turns a card, on its own suit"),
        pytest.param(table("spider-2", "6H 5S", "6S"), "1-2", id="changes to its own suit"),
        pytest.param(table("spider-2", "6H 5S", "6H"), "", id="hops between equals"),
        pytest.param(table("spider-2", "KC 6H 5S", "6H", "KC 7H"), "1-2 2-3", id="uncovers a card that can join"),
        pytest.param(table("spider-2", "7S 6S 5S", "6S"), "", id="shortens a run"),
        pytest.param(table("spider-2", "6S 5S", "KC 8S 7S 6S"), "1-2", id="lengthens a run"),
        pytest.param(table("spider-2", "5S", ""), "", id="changes one gap for another"),
        pytest.param(table("scorpion", "# 5S 9H", "6S"), "1-2x2", id="carries a tail"),
        pytest.param(
            table("how-they-run", "# 5S", *["2H 9D"] * 9, cells=(0, 0)), "1-a", id="parks only to some purpose"
        ),
    ],
)
def test_useful_moves(position, expected):
    assert format_moves(useful_moves(position)) == expected
