"""Why a move is not allowed, as data."""

from enum import Enum

from .._language import Phrase, phrase


class Refusal(Enum):
    NO_SUCH_COLUMN = phrase("This game has no such column")
    NO_SUCH_CELL = phrase("This game has no such cell")
    NO_SUCH_PILE = phrase("There is no such pile")
    NO_STOCK = phrase("This game has no stock")
    STOCK_EMPTY = phrase("The stock is empty")
    SHORT_OF_CARDS = phrase("Too few cards are left to fill every column, so the stock cannot be dealt")
    GAP_BEFORE_DEAL = phrase("Fill every column before you deal")
    FROM_STOCK = phrase("The stock can only be dealt")
    FROM_FOUNDATION = phrase("A finished run stays on its foundation")
    NO_CARD = phrase("There is no card to move")
    TOO_MANY_CARDS = phrase("There are not that many cards to move")
    FACE_DOWN = phrase("A face-down card cannot move")
    BLANK = phrase("Nobody knows that card, so its column is closed")
    NOT_A_RUN = phrase("Only a run in one suit moves together")
    SAME_PILE = phrase("The cards are there already")
    TO_STOCK = phrase("Cards cannot go on the stock")
    TO_FOUNDATION = phrase("Only a whole run lifts, and by itself")
    GAP_TAKES_KING = phrase("Only a king fills an empty column")
    WRONG_RANK = phrase("A card goes on one a rank higher")
    WRONG_SUIT = phrase("A card goes on the next higher of its suit")
    WRONG_COLOUR = phrase("A card goes on the next higher of the other colour")
    TO_RESERVE = phrase("A reserve is never refilled")
    CELL_HOLDS_ONE = phrase("A cell holds one card")
    CELL_FROM_COLUMN = phrase("A cell takes a card from a column only")

    def __init__(self, words: Phrase) -> None:
        self.words = words
