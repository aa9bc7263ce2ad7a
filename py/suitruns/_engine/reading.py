"""Rows read as a position of one game, as far as they can be, with everything that is wrong."""

import re
from typing import NamedTuple

from .._language import Phrase, phrase
from .cards import NO_CARD, UNSEEN, Card, Cards, card_text, rank_of
from .errors import quoted
from .games import Game, mention
from .pack_check import misfits, pack_fault
from .position import Position
from .rows import Row, Rows
from .rules import settle
from .spelling import read_card
from .suits import game_in_suits, suits_used

# Holds the place of a face-up card that is still to be entered.
BLANK = "__"


class Reading(NamedTuple):
    # In the suits of the text. With faults or blanks it is a draft, in which a blank or unreadable card is UNSEEN.
    position: Position
    faults: tuple[Phrase, ...]
    # The rows in which a face-up card is still to be entered.
    blanks: tuple[Row, ...]
    # How badly the rows suit the game: 0 if only the spelling of cards is at fault.
    distance: int
    # Whether every line could be read, so that nothing is lost by writing the position in place of the text.
    is_whole: bool


def read_as(game: Game, rows: Rows) -> Reading:
    reader = _Reader(game, rows)
    written = reader.position()
    written = written._replace(game=game_in_suits(game, suits_used(written)))
    position = settle(written)
    faults = reader.spelling_faults + reader.shape_faults
    if not faults and (fault := pack_fault(written, rows)):
        faults.append(fault)
    face_up = {str(column + 1): cards[position.hidden[column] :] for column, cards in enumerate(position.columns)}
    blanks = tuple(rows[label] for label, cards in {**face_up, "cells": position.cells}.items() if UNSEEN in cards)
    distance = game.ranks * len(reader.shape_faults) + misfits(written)
    return Reading(position, tuple(faults), blanks, distance, reader.fits_every_line and not reader.spelling_faults)


class _Reader:
    def __init__(self, game: Game, rows: Rows) -> None:
        self.game, self.rows = game, rows
        self.spelling_faults: list[Phrase] = []
        self.shape_faults: list[Phrase] = []
        self.fits_every_line = True

    def position(self) -> Position:
        labels = [str(number) for number in range(1, len(self.game.heights) + 1)]
        for label, row in self.rows.items():
            if label.isdigit() and label not in labels:
                self._misshapen(row, phrase("{game} has no column {column}", game=mention(self.game), column=label))
        columns, hidden = zip(*map(self._column, labels), strict=True)
        return Position(self.game, columns, hidden, self._cells(), self._stock(), self._foundations())

    def _misshapen(self, row: Row, cause: Phrase) -> None:
        self.shape_faults.append(row.fault(cause))
        self.fits_every_line = False

    def _row(self, label: str) -> tuple[Row, list[str]]:
        row = self.rows.get(label, Row(label, ""))
        return row, row.words()

    def _card(self, row: Row, word: str) -> Card:
        card = UNSEEN if set(word) == {"_"} else read_card(word)
        if card is not None:
            return card
        if read_card(word[1:-1]) is not None and _is_bracketed(word):
            self.spelling_faults.append(row.fault(phrase("{text} cannot be face down here", text=quoted(word))))
        else:
            self.spelling_faults.append(row.fault(phrase("{text} is not a card", text=quoted(word))))
        return UNSEEN

    def _column(self, label: str) -> tuple[Cards, int]:
        if label not in self.rows:
            missing = phrase('column {column} has no line; write "{column}:" for an empty column', column=label)
            self.shape_faults.append(missing)
        row, words = self._row(label)
        cards: list[Card] = []
        hidden = 0
        for word in words:
            # Nobody has seen it, so it is face down, with brackets or without.
            face_down = _is_bracketed(word) or read_card(word) == UNSEEN
            if face_down and hidden < len(cards):
                lies = phrase("face-down {text} lies on a face-up card", text=quoted(word))
                self.spelling_faults.append(row.fault(lies))
            elif face_down:
                hidden += 1
            cards.append(self._card(row, word[1:-1] if _is_bracketed(word) else word))
        return tuple(cards), hidden

    def _cells(self) -> Cards:
        row, words = self._row("cells")
        count = self.game.cells
        cells = tuple(NO_CARD if word == "-" else self._card(row, word) for word in words)
        if cells and len(cells) != count:
            cause = phrase(
                '{game} has {cells} cells, not {count}; write "-" for an empty one',
                game=mention(self.game),
                cells=count,
                count=len(cells),
            )
            self._misshapen(row, cause)
        return (cells + (NO_CARD,) * count)[:count]

    def _stock(self) -> Cards:
        row, words = self._row("stock")
        if count := re.fullmatch(r"([0-9]{1,3})( CARDS)?", " ".join(words)):
            stock = (UNSEEN,) * int(count[1])
        else:
            stock = tuple(self._card(row, "??" if word in ("<??>", "<XX>") else word) for word in words)
        game, sizes = self.game, self.game.stock_sizes
        if not stock or len(stock) in sizes:
            return stock
        if not sizes:
            self._misshapen(row, phrase("{game} has no stock", game=mention(game)))
            return ()
        if sizes[-1] == game.stock_row:
            cause = phrase(
                "the stock holds whole rows of {row}, {most} cards at most, not {count}",
                row=game.stock_row,
                most=sizes[0],
                count=len(stock),
            )
        else:
            listed = ", ".join(map(str, sizes))
            cause = phrase("the stock's size is one of {sizes}, not {count}", sizes=listed, count=len(stock))
        self._misshapen(row, cause)
        return stock

    def _foundations(self) -> Cards:
        row, words = self._row("foundations")
        game = self.game
        if words and not game.lifts_runs:
            self._misshapen(row, phrase("{game} has no foundations", game=mention(game)))
            return ()
        tops = [self._card(row, word) for word in words]
        for top in tops:
            if top == UNSEEN or (rank_of(top) != game.ranks and not game.takes_back):
                cause = phrase(
                    "a foundation in {game} has a king on top, not {card}", game=mention(game), card=card_text(top)
                )
                self._misshapen(row, cause)
        return tuple(top for top in tops if top != UNSEEN)


def _is_bracketed(word: str) -> bool:
    return word.startswith("<") and word.endswith(">")
