"""Endings to win. They are composed: those of real games are either far too long, or cannot be lost."""

from collections.abc import Iterator
from ctypes import CDLL
from functools import cache
from heapq import heappop, heappush
from itertools import count, cycle, pairwise
from pathlib import Path
from random import Random

import numpy as np

from suitruns._engine.cards import KING, NO_CARD, Card, rank_of
from suitruns._engine.games import Game
from suitruns._engine.position import Line, Position
from suitruns._engine.rules import settle
from suitruns._puzzles.puzzle import Goal, Puzzle
from suitruns._puzzles.tables import TableKey, Tables, key_of

from ..compiler import Array, address, library
from .long_puzzles import vetted
from .miner import Found, PassedOverError, require

_RUNS = {"spider": (4, 5), "scorpion": (3, 4)}
_PIECES = {"spider": range(16, 21), "scorpion": range(11, 16)}
# Of a layout, which layouts.c describes.
PIECE, ROOM = 256, 24
_MOST_TABLES, _LONGEST = 10_000, 20


def endings(game: Game, number: int) -> Iterator[Found]:
    """A few runs are cut into pieces and stacked by chance. The others have lifted."""
    assert game.family == "scorpion" or len(game.heights) == 10
    random = Random(number)
    kings = [card for card in game.pack if rank_of(card) == KING]
    random.shuffle(kings)
    left = random.choice(_RUNS[game.family])
    layout = _laid_out(game, kings[:left], random)
    if game.family == "scorpion" or _layouts().shuffle_until_tight(address(layout), number):
        pieces = ([divmod(int(piece), PIECE) for piece in row[1 : row[0] + 1]] for row in layout)
        columns = tuple(tuple(card for head, end in row for card in range(head, end - 1, -1)) for row in pieces)
        table = Position(game, columns, (0,) * len(columns), (NO_CARD,) * game.cells, (), tuple(kings[left:]))
        if settle(table) == table and (found := vetted(Puzzle("", table, Goal("win"), None, 0, ()), _shortest_win)):
            yield found


@cache
def _layouts() -> CDLL:
    return library(Path(__file__).with_name("layouts.c"), {"PIECE": PIECE, "ROOM": ROOM, "KING": KING})


def _laid_out(game: Game, kings: list[Card], random: Random) -> Array:
    cards = [card for king in kings for card in range(king, king - KING, -1)]
    inner = random.sample(
        [at for at in range(len(cards)) if at % KING], random.choice(_PIECES[game.family]) - len(kings)
    )
    pieces = [
        cards[start] * PIECE + cards[end - 1]
        for start, end in pairwise(sorted([*range(0, len(cards) + 1, KING), *inner]))
    ]
    random.shuffle(pieces)
    layout = np.zeros((len(game.heights), ROOM), np.int64)
    # The Scorpion family needs a gap for its kings.
    for row, piece in zip(cycle(layout[game.family == "scorpion" :]), pieces):
        row[0] += 1
        row[row[0]] = piece
    return layout


def _shortest_win(puzzle: Puzzle) -> Line:
    """A*: no move makes more than one join, and a table is closed only when it is taken."""
    game, tables = puzzle.position.game, Tables(puzzle.position, puzzle.goal)
    lacking = len(game.suits) * (game.ranks - 1) - tables.start.tally.to_bytes(4)[2]
    waiting, closed, order = [(lacking, 0, 0, tables.start)], set[TableKey](), count(1)
    while waiting and len(waiting) + len(closed) < _MOST_TABLES:
        bound, _depth, _order, node = heappop(waiting)
        require(bound <= _LONGEST, "too short or too long")
        if tables.is_solved(node):
            return tables.line(node)
        if key_of(node) not in closed:
            closed.add(key_of(node))
            for step in tables.following(node, set()):
                heappush(waiting, (step.depth + lacking - tables.progress(step), -step.depth, next(order), step))
    raise PassedOverError("too many tables, or no line")
