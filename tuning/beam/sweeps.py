"""The solver's score and one sweep of its beam, by their copy in C."""

from ctypes import CDLL
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from suitruns._engine.cards import ACE, KING
from suitruns._engine.position import Position
from suitruns._solver.spider import columns, stage
from suitruns._solver.spider.beam import rows_to_come
from suitruns._solver.spider.weights import Weights
from tuning.compiler import Array, address, library

_SIZES = {"TALLEST": 70, "MOST_PLACES": 10}
_GRID = np.dtype([("places", "i4"), ("columns", "u1", (_SIZES["MOST_PLACES"], 2 + _SIZES["TALLEST"]))], align=True)


class Start(NamedTuple):
    grid: Array
    rows: Array


@cache
def _compiled() -> CDLL:
    named = {"ACE": ACE, "KING": KING, **_SIZES}
    source, fields = Path(__file__).parent / "c" / "sweep.c", ",".join(Weights._fields)
    return library(source, vars(columns), vars(stage), named, FIELDS=fields)


def start_of(position: Position) -> Start:
    grid = np.zeros((), _GRID)
    grid["places"] = len(position.columns)
    for row, cards, hidden in zip(grid["columns"], position.columns, position.hidden, strict=False):
        row[: 2 + len(cards)] = (len(cards), hidden, *cards)
    return Start(grid, np.array(rows_to_come(position), np.uint8))


def score(start: Start, weights: Weights) -> int:
    return int(_compiled().score_of(address(start.grid), address(start.rows), address(np.array(weights, np.int32))))


def sweep(start: Start, weights: Weights, width: int, by_moves: bool) -> list[int]:
    """The moves of the win, or 0; the fewest breaks left after the last deal; and the positions tried."""
    (grid, rows), numbers, result = start, np.array(weights, np.int32), np.zeros(3, np.int32)
    _compiled().sweep(address(grid), address(rows), len(rows), address(numbers), width, by_moves, address(result))
    return list(map(int, result))
