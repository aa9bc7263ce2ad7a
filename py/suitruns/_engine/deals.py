"""Deal numbers: PySolFC's `ms` shuffle, so that a number gives the same cards for ever."""

import re

from .._language import phrase
from .cards import Card
from .errors import InputError, quoted
from .games import Game
from .position import Position
from .rules import settle

LAST_DEAL = 2**31 - 1
_RANGE = phrase("game numbers run from 1 to 2,147,483,647")


def parse_deal_number(text: str) -> int:
    """Digits, perhaps after a `#` or PySolFC's `ms`, and grouped in threes."""
    digits = re.sub(r"^#?\s*(ms\s*)?", "", text.strip().lower())
    if not digits:
        raise InputError(phrase("the game number is missing; {range}", range=_RANGE))
    if re.fullmatch(r"[1-9][0-9]{16,19}", re.sub(r"[-,._\s]", "", digits)):
        other_shuffle = phrase(
            "PySolFC shuffles its 20-digit numbers another way, so only its ms numbers, such as ms14934, give the same "
            "cards here; enter the cards as a position instead"
        )
        raise InputError(other_shuffle)
    if not re.fullmatch(r"[0-9]{1,20}|[0-9]{1,3}([,_\s][0-9]{3}){1,6}", digits):
        raise InputError(phrase("{text} is not a game number; {range}", text=quoted(text), range=_RANGE))
    return _in_range(int(re.sub(r"\D", "", digits)))


def deal(game: Game, number: int) -> Position:
    pack = _shuffled(game, _in_range(number))
    width = len(game.heights)
    columns: list[list[Card]] = [[] for _ in range(width)]
    order = [(game.first_column + step) % width for step in range(width)]
    tallest = max(game.heights)
    for row in range(1, tallest + 1):
        # The taller columns take their extra cards just before the last row.
        for column in order:
            if row < game.heights[column] or row == tallest:
                columns[column].append(pack.pop())
    rest = tuple(reversed(pack))
    return settle(Position(game, tuple(map(tuple, columns)), game.hidden, rest[: game.cells], rest[game.cells :], ()))


def _in_range(number: int) -> int:
    if not 1 <= number <= LAST_DEAL:
        raise InputError(phrase("there is no game number {number}; {range}", number=number, range=_RANGE))
    return number


def _shuffled(game: Game, number: int) -> list[Card]:
    pack = list(game.pack)
    state = number
    for index in range(len(pack) - 1, 0, -1):
        state = (214013 * state + 2531011) % 2**31
        other = (state >> 16) % (index + 1)
        pack[index], pack[other] = pack[other], pack[index]
    return pack
