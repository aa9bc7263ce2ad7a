"""Where the moves of a win went, beside those of par."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import Literal, NamedTuple, TypeAlias

from ..._engine.position import DEAL, Line, Move, Position, is_cell
from ..._engine.rules import replay
from ..._play.best_place import joins_run

# A move that is part of a round trip, builds a run, parks cards on one that they do not belong to, or in a space.
MoveKind: TypeAlias = Literal["round trip", "join", "park", "space", "deal"]


class Leg(NamedTuple):
    """The moves from one deal to the next; or, with no stock, before and after the last hidden card turned up."""

    start: int
    made: int
    par: int


class OverPar(NamedTuple):
    par: Line
    # How many more moves of each kind than par makes. They add up to the moves over par.
    extra: dict[MoveKind, int]
    legs: list[Leg]

    @property
    def worst_leg(self) -> Leg | None:
        """Where the most moves went; None for a win at or under par."""
        if sum(self.extra.values()) <= 0:
            return None
        return max(self.legs, key=lambda leg: leg.made - leg.par)


def over_par(positions: Sequence[Position], moves: Line, par: Line) -> OverPar:
    par_positions = replay(positions[0], par)
    extra = _spending(positions, moves)
    extra.subtract(_spending(par_positions, par))
    own, best = pairwise(_landmarks(positions)), pairwise(_landmarks(par_positions))
    legs = [Leg(start, end - start, last - first) for (start, end), (first, last) in zip(own, best, strict=True)]
    return OverPar(par, dict(extra.most_common()), legs)


def _spending(positions: Sequence[Position], moves: Line) -> Counter[MoveKind]:
    last_visit = {position: index for index, position in enumerate(positions)}
    spent: Counter[MoveKind] = Counter()
    index = 0
    while index < len(moves):
        back = last_visit[positions[index]]
        spent["round trip"] += back - index
        spent[_kind(positions[back], moves[back])] += 1
        index = back + 1
    return spent


def _kind(position: Position, move: Move) -> MoveKind:
    if move == DEAL:
        return "deal"
    if is_cell(move.target) or not position.columns[move.target]:
        return "space"
    return "join" if joins_run(position, move) else "park"


def _landmarks(positions: Sequence[Position]) -> list[int]:
    """Points that every win of a deal passes, in the same order."""
    if positions[0].game.family == "spider":
        inner = [index for index in range(1, len(positions)) if positions[index].stock != positions[index - 1].stock]
    else:
        inner = [next(index for index, position in enumerate(positions) if not any(position.hidden))]
    return [0, *inner, len(positions) - 1]
