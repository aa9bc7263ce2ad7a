"""What the beam search thinks of a position. Lower is better."""

from random import Random
from typing import NamedTuple

from ..._engine.games import Game


class Weights(NamedTuple):
    # Each move made. The nearer it comes to what a join in suit saves, the fewer moves are spent on anything else.
    move: int
    # A card on a face-down one; and the change when that one is its parent, the next higher card of its suit.
    hidden: int
    hidden_parent: int
    # A card on one a rank higher in another suit; the extra if its ladder has such a join, or starts with a king.
    off_suit: int
    off_suit_again: int
    off_suit_under_king: int
    # A card on a face-up one of the wrong rank. This and a card on a face-down one are the breaks of a column.
    out_of_rank: int
    # Extras for a break: for each other below it, above its own parent, for each join out of suit just below.
    break_depth: int
    buries_parent: int
    buries_off_suit: int
    # A column that is not empty; and the change when its buried card is a king.
    in_use: int
    king_at_home: int
    # Each card still on the table, and the square of each run's length.
    card: int
    long_run: int
    # An uncovered ace, which takes nothing; an uncovered card that takes the next card dealt on it.
    ace_on_top: int
    dealt_in_suit: int
    dealt_off_suit: int
    # A column with a break, on which the next deal makes another.
    dealt_on_break: int
    # Of the whole position, each card or rank that is uncovered and wanted: by a run of its suit; by a ladder of one
    # run, of two runs, of any length. Then each join in suit that is one move away.
    ready: int
    ready_any_suit: int
    second_ready: int
    ladder_ready: int
    nearly_ready: int
    # Having every rank of a suit in the ladders at the ends of the columns; having an empty column.
    suit_in_reach: int
    any_gap: int
    # Each position with the same outline that has been tried already.
    crowding: int


# From `python -m tuning.beam`: to win soon; to win where that fails; to win in few moves in one, two and four suits.
_TUNED = {
    "move": (8, -12, 154, 120, 70),
    "hidden": (218, 224, 151, 192, 247),
    "hidden_parent": (-13, -35, 17, -4, -7),
    "off_suit": (192, 158, 137, 193, 252),
    "off_suit_again": (5, -11, 58, 35, -2),
    "out_of_rank": (143, 173, 162, 177, 181),
    "break_depth": (6, 7, 15, 12, 14),
    "buries_parent": (14, 22, 42, -3, -19),
    "buries_off_suit": (15, -1, -4, -15, -7),
    "in_use": (272, 265, 214, 229, 250),
    "king_at_home": (-47, -45, -34, -51, -27),
    "card": (17, 22, 26, 5, 15),
    "long_run": (-2, -4, -3, -2, -2),
    "ace_on_top": (68, 57, 19, 39, 3),
    "dealt_in_suit": (-31, -70, -213, -107, -67),
    "dealt_off_suit": (31, -34, -35, -8, 16),
    "ready": (-84, -82, -42, -42, -109),
    "nearly_ready": (-44, -67, -19, -29, -66),
    "any_gap": (-85, -194, 118, 2, -102),
    "off_suit_under_king": (-30, -19, -6, 2, -31),
    "dealt_on_break": (30, -22, -49, 8, -6),
    "ready_any_suit": (-99, -101, -61, -71, -59),
    "second_ready": (-30, -64, 36, 9, -17),
    "ladder_ready": (-27, -62, 47, 24, -8),
    "suit_in_reach": (-86, -171, -86, -72, -109),
    "crowding": (150, 111, 120, 193, 128),
}
BOLD, NARROW, *_THRIFTY = (Weights(**{name: row[index] for name, row in _TUNED.items()}) for index in range(5))


def is_easy(game: Game) -> bool:
    """Whether a beam that grudges every move still nearly always wins."""
    return len(set(game.suits)) <= 2


def thrifty(game: Game) -> Weights:
    return _THRIFTY[min(len(set(game.suits)), len(_THRIFTY)) - 1]


def for_pooling_by_moves(game: Game) -> Weights:
    """Only the sets of the easy games were tuned on such sweeps, so harder games borrow that of two suits."""
    return thrifty(game) if is_easy(game) else _THRIFTY[1]


def jitter(weights: Weights, chance: Random, spread: float) -> Weights:
    """Slightly different tastes, so that a new attempt does not repeat the last one's mistakes."""
    return Weights(*(round(weight * (1 + spread * (2 * chance.random() - 1))) for weight in weights))
