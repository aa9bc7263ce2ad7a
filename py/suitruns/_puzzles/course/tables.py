"""Reading the course's tables and exercises."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import chain

from ..._engine.cards import KING, RANK_LETTERS, SUIT_LETTERS, UNSEEN, Card, Cards, make_card, suit_of
from ..._engine.errors import InputError
from ..._engine.games import GAMES
from ..._engine.notation import parse_moves
from ..._engine.position import Position
from ..puzzle import Puzzle
from .shipped import SHIPPED

# Two with only the cards that matter, and then a real position.
EXERCISES = 3


def read_table(game: str, text: str) -> Position:
    """Columns with | between them, and after a semicolon any stock.

    A face-down card is in lower case, or # if nobody is to see it. A small table has no foundations unless it can
    fill one.
    """
    table, _, dealt = text.partition(";")
    piles = [column.replace("-", "").split() for column in table.split("|")]
    columns, stock, rules = tuple(map(_cards, piles)), _cards(dealt.split()), GAMES[game]
    if len(piles) < len(rules.heights):
        lifts = KING in Counter(map(suit_of, {*chain(stock, *columns)})).values()
        rules = replace(rules, heights=tuple(map(len, piles)), lifts_runs=lifts, stock_row=len(stock))
    hidden = tuple(sum(not card.isupper() for card in pile) for pile in piles)
    return Position(rules, columns, hidden, (), stock, ())


def _cards(texts: list[str]) -> Cards:
    return tuple(map(_card, texts))


def _card(text: str) -> Card:
    if text == "#":
        return UNSEEN
    return make_card(RANK_LETTERS.index(text[0].upper()) + 1, SUIT_LETTERS.index(text[1].upper()))


@cache
def exercise(exercise_id: str) -> Puzzle:
    """Its id is its lesson's, a slash, and its number from 1."""
    if exercise_id not in SHIPPED:
        raise InputError(exercise_id)
    game, table, foundations, goal, solution = SHIPPED[exercise_id]
    position = read_table(game, table)._replace(foundations=_cards(foundations.split()))
    return Puzzle(exercise_id, position, goal, None, 0, parse_moves(solution))
