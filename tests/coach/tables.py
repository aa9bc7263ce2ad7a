"""Tables with only the cards that matter."""

from suitruns._engine.cards import RANK_LETTERS, SUIT_LETTERS, make_card
from suitruns._engine.games import GAMES
from suitruns._engine.position import Position


def table(game, *columns, stock=10):
    """`#` is a face-down card. Columns that are not given hold a lone king."""
    game = GAMES[game]
    columns = [column.split() for column in (*columns, *["KS"] * (len(game.heights) - len(columns)))]
    cards = tuple(tuple(map(_card, column)) for column in columns)
    return Position(game, cards, tuple(column.count("#") for column in columns), (), (_card("KS"),) * stock, ())


def _card(text):
    text = text.replace("#", "KS")
    return make_card(RANK_LETTERS.index(text[0]) + 1, SUIT_LETTERS.index(text[1]))
