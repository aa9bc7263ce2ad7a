"""What the search wants to know about a column, worked out once for all the positions that share it."""

from typing import NamedTuple

from .board import DOWN, FACE_UP, FLOOR, Board, Piles

# Few enough to be freed between two pauses.
MOST_COLUMNS = 2_500

# What makes a position look unpromising. Costs only set the order of the search, never a verdict.
LOOSE = 2
LOOSE_OVER_HIDDEN = 1
PARENT_IN_SAME_COLUMN = 2
HIDDEN = 4
KING_OFF_THE_FLOOR = 1
GAP_SPENT = 4
OUTSIDE_THE_COLUMNS = 3


class ColumnCost(NamedTuple):
    # The cards that will have to be put down somewhere before the game is won.
    loose: bytes
    # How many cards are in the run at the end.
    run: int
    # Whether every face-up card is a king or continues a run.
    is_sorted: bool
    cost: int


class ColumnCosts(dict[bytes, ColumnCost]):
    """A cache of limited size, from a column's cards to its description."""

    def __init__(self, board: Board) -> None:
        self._board = board

    def appraise(self, piles: Piles) -> tuple[bytes, int]:
        """A position's loose cards, and its cost. The stock is not loose, since a deal may put it in place."""
        width = self._board.width
        loose = b"".join(piles[width:-1])
        cost = OUTSIDE_THE_COLUMNS * (len(loose) + len(piles[-1]))
        for cards in piles[:width]:
            column = self[cards]
            loose += column.loose
            cost += column.cost
        return loose, cost

    def __missing__(self, cards: bytes) -> ColumnCost:
        if len(self) >= MOST_COLUMNS:
            self.clear()
        column = self[cards] = _describe(self._board, cards)
        return column


def _describe(board: Board, cards: bytes) -> ColumnCost:
    faces = cards.translate(FACE_UP)
    loose = bytearray()
    run = cost = 0
    is_sorted = True
    under = FLOOR
    for card, face in zip(cards, faces, strict=True):
        parents = board.parents[face]
        run = run + 1 if under in parents else 1
        if card > DOWN:
            cost += HIDDEN
        if face in board.kings:
            if under != FLOOR:
                cost += KING_OFF_THE_FLOOR
                if not board.game.lifts_runs:
                    loose.append(face)
        elif run == 1:
            loose.append(face)
            is_sorted = is_sorted and card > DOWN
            cost += LOOSE + LOOSE_OVER_HIDDEN * (cards[0] > DOWN)
            for parent in parents:
                if parent in faces:
                    cost += PARENT_IN_SAME_COLUMN // len(parents)
        under = card
    if board.game.gap_takes == "any" and cards and faces[0] not in board.kings:
        cost += GAP_SPENT
    return ColumnCost(bytes(loose), run, is_sorted, cost)
