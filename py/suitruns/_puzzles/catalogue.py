"""The puzzles that ship, and the three of each date. A puzzle's id is the number of its line, from 1."""

from base64 import b64decode, b64encode
from datetime import date
from functools import cache
from typing import NamedTuple

from .._engine.errors import InputError, quoted
from .._engine.games import GAMES
from .._language import phrase
from .packed import pack, unpack
from .puzzle import Puzzle
from .shipped import DAYS, PUZZLES

# The first puzzles are the days' threes, in order, until the second round begins. DAYS has the threes of that.
DAYS_IN_A_ROUND = 366
PUZZLES_A_DAY = 3
SECOND_ROUND = date(2027, 2, 1)
# So many are packed as a code is, and the rest in the wide form.
NARROW = 1160


class CatalogueRow(NamedTuple):
    """What is known of a puzzle without unpacking it."""

    id: str
    game: str
    principle: str
    level: int
    packed: str

    @property
    def is_wide(self) -> bool:
        return int(self.id) > NARROW


@cache
def entries() -> dict[str, CatalogueRow]:
    """By id, in order."""
    rows = enumerate(map(str.split, PUZZLES.splitlines()), 1)
    return {str(n): CatalogueRow(str(n), game, habit, int(level), packed) for n, (game, habit, level, packed) in rows}


def daily_ids(day: date) -> list[str]:
    """From easy to hard."""
    if day >= SECOND_ROUND:
        return DAYS.splitlines()[(day - SECOND_ROUND).days % DAYS_IN_A_ROUND].split()
    first = day.toordinal() % DAYS_IN_A_ROUND * PUZZLES_A_DAY + 1
    return [str(first + place) for place in range(PUZZLES_A_DAY)]


def shipped_puzzle(puzzle_id: str) -> Puzzle:
    if not (entry := entries().get(puzzle_id)):
        unknown = phrase(
            "there is no puzzle {text}; they are numbered from 1 to {last}", text=quoted(puzzle_id), last=len(entries())
        )
        raise InputError(unknown)
    puzzle = unpack(GAMES[entry.game], b64decode(entry.packed + "=="), wide=entry.is_wide)
    return puzzle._replace(id=entry.id, principle=entry.principle, level=entry.level)


def shipped_line(puzzle: Puzzle) -> str:
    packed = b64encode(pack(puzzle, wide=int(puzzle.id) > NARROW)).decode().rstrip("=")
    return f"{puzzle.position.game.id} {puzzle.principle} {puzzle.level} {packed}"
