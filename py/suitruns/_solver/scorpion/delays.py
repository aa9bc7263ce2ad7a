"""Orders of play that every win must keep to, and that the easier game would otherwise ignore."""

from collections.abc import Iterator
from typing import NamedTuple

from ..._engine.cards import rank_of
from .board import DOWN, FACE_UP, FLOOR, JOINT, Board, Piles


class Delay(NamedTuple):
    """`card` goes on no other card until `awaited` has been uncovered, and into no cell until `parked_after` has."""

    card: int
    awaited: int
    parked_after: int = FLOOR
    # A higher card of the suit. Whenever it is parked, so are those ranked between the two.
    leader: int | None = None


def can_force_order(board: Board, piles: Piles) -> bool:
    """The arguments here need every card but a king to have nowhere to go except a base or a cell."""
    return not piles[-1] and board.game.gap_takes == "king"


def dilemmas(board: Board, piles: Piles) -> list[list[Delay]]:
    """Lists of delays, such that every win keeps to at least one delay of each list."""
    if not can_force_order(board, piles):
        return []
    if board.parking:
        pins = _pins(board, piles) if board.one_home_each else ()
        return [ways_to_park(board, piles, card, base) for card, base in pins]
    # With one of its two bases out of reach, a pinned card has first claim on the other.
    return [
        [Delay(rival, base)]
        for card, base in _pins(board, piles)
        if len(board.bases[card]) == 2
        for rival in board.takers[base]
        if rival != card
    ]


def ways_to_park(board: Board, piles: Piles, card: int, base: int) -> list[Delay]:
    """Each follower that has moved by the time a card is parked needs a cell too. So one of the next few has not."""
    held = piles[board.width : board.cells.stop]
    faces = (JOINT + JOINT.join(piles)).translate(FACE_UP)
    under = faces[faces.index(card) - 1]
    # What follows an ace has rank 0. No card has, so that delay holds nothing back.
    followers = range(card - 1, card - 1 - min(board.parking, rank_of(card)), -1)
    return [Delay(follower, base, under, card) for follower in followers if bytes([follower]) not in held]


def _pins(board: Board, piles: Piles) -> Iterator[tuple[int, int]]:
    """Each card that lies directly on face-down cards, one of which is its base; and that base."""
    for column in piles[: board.width]:
        index = 1
        while index < len(column) and column[index - 1] > DOWN:
            card = FACE_UP[column[index]]
            if card not in board.kings:
                for base in board.bases[card]:
                    if base + DOWN in column[:index]:
                        yield card, base
            index += 1
