"""Moves at one character each, since browsers ration characters."""

from functools import cache

from ..._engine.errors import InputError
from ..._engine.notation import parse_moves
from ..._engine.position import Move

# From here on come 32,768 characters with no surrogate, space or control among them.
FIRST_CHARACTER = 0x4000
# Columns, cells, foundations and the stock, by the engine's numbers.
_PILES = (*range(16), 16, 17, 18, 24, 25, 26, 27, 31)
_SIZES = 56


@cache
def _packed(word: str) -> str:
    """A word that is no move stays as it is, so that packing loses nothing."""
    try:
        [move] = parse_moves(word)
    except InputError:
        return f"{word} "
    if move.size >= _SIZES:
        return f"{word} "
    route = _PILES.index(move.source) * len(_PILES) + _PILES.index(move.target)
    return chr(FIRST_CHARACTER + route * _SIZES + move.size)


class _Words(dict[int, str]):
    """For `str.translate`: the move that each character stands for."""

    def __missing__(self, character: int) -> str:
        route, size = divmod(character - FIRST_CHARACTER, _SIZES)
        source, target = divmod(route, len(_PILES))
        is_move = 0 <= source < len(_PILES)
        self[character] = f"{Move(_PILES[source], _PILES[target], size)} " if is_move else chr(character)
        return self[character]


_WORDS = _Words()


def pack(moves: str) -> str:
    return "".join(map(_packed, moves.split()))


def unpack(text: str) -> str:
    """Moves in notation, which pass through unchanged."""
    return text.translate(_WORDS).rstrip()
