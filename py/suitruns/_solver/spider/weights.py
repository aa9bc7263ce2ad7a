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


# Tuned by self-play (docs/solver-spider.md): to win soon, and to win in few moves with one, two and four suits.
_TUNED = {
    "move": (8, 84, 98, 73),
    "hidden": (218, 101, 132, 188),
    "hidden_parent": (-13, 12, -26, -17),
    "off_suit": (192, 95, 162, 160),
    "off_suit_again": (5, 8, 15, 19),
    "out_of_rank": (143, 119, 142, 165),
    "break_depth": (6, 2, 5, 4),
    "buries_parent": (14, 2, 36, 30),
    "buries_off_suit": (15, -1, 11, 12),
    "in_use": (272, 109, 173, 186),
    "king_at_home": (-47, -14, -14, -22),
    "card": (17, -2, 5, 6),
    "long_run": (-2, 0, -1, -2),
    "ace_on_top": (68, 0, 47, 40),
    "dealt_in_suit": (-31, -108, -90, -76),
    "dealt_off_suit": (31, -20, 26, 18),
    "ready": (-84, -19, -36, -42),
    "nearly_ready": (-44, -6, -20, -17),
    "any_gap": (-85, 2, -62, -80),
    "off_suit_under_king": (-30, 0, 0, -10),
    "dealt_on_break": (30, 0, 0, 10),
    "ready_any_suit": (-99, -19, -36, -50),
    "second_ready": (-30, 0, 0, -15),
    "ladder_ready": (-27, 0, 0, -15),
    "suit_in_reach": (-86, 0, 0, -40),
    "crowding": (150, 40, 40, 40),
}
BOLD, *_THRIFTY = (Weights(**{name: row[index] for name, row in _TUNED.items()}) for index in range(4))


def thrifty(game: Game) -> Weights:
    return _THRIFTY[min(len(set(game.suits)), len(_THRIFTY)) - 1]


def jitter(weights: Weights, chance: Random, spread: float) -> Weights:
    """Slightly different tastes, so that a new attempt does not repeat the last one's mistakes."""
    return Weights(*(round(weight * (1 + spread * (2 * chance.random() - 1))) for weight in weights))
