"""Reading moves such as `3-7x4`, `a-7`, `fS-2` and `D`. A move writes itself with `str`."""

import re
from collections.abc import Iterable

from .._language import phrase
from .cards import SUIT_LETTERS
from .errors import InputError, quoted
from .position import CELL, DEAL, FOUNDATION, Line, Move, Pile
from .spelling import plain

_PILE = rf"1[0-6]|[1-9]|[A-C]|F[{SUIT_LETTERS}]"
_MOVE = re.compile(rf"({_PILE})-({_PILE})(?:X([1-9][0-9]?))?")


def parse_moves(text: str) -> Line:
    words = re.sub(r" ?([-X]) ?", r"\1", " ".join(plain(text).upper().split())).split()
    return tuple(_parse_move(word, number) for number, word in enumerate(words, 1))


def format_moves(moves: Iterable[Move]) -> str:
    return " ".join(map(str, moves))


def _parse_move(word: str, number: int) -> Move:
    if word == "D":
        return DEAL
    match = _MOVE.fullmatch(word)
    if not match:
        raise InputError(
            phrase(
                "move {number}: {text} is not a move; write 3-7, 3-7x4, a-7, fS-2 or D",
                number=number,
                text=quoted(word),
            )
        )
    return Move(_parse_pile(match[1]), _parse_pile(match[2]), int(match[3] or 1))


def _parse_pile(word: str) -> Pile:
    if word.isdigit():
        return int(word) - 1
    if word.startswith("F"):
        return FOUNDATION + SUIT_LETTERS.index(word[1])
    return CELL + ord(word) - ord("A")
