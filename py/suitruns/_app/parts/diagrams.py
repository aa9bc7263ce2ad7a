"""A habit's picture: a small table, and what the wrong way and the right one make of it."""

from typing import Literal

from suitruns._coach.principles.pictures import picture
from suitruns._coach.wording import move_words
from suitruns._engine.cards import NO_CARD, UNSEEN, Card, is_red
from suitruns._engine.gains import is_blank, tables_along
from suitruns._engine.position import DEAL, Line, Position
from suitruns._language import _
from suitruns._play.speech import capitalised, card_sign, listed

from ..protocol.dialogs import Block, SmallCard, SmallTable


def habit_diagram(principle: str) -> Block:
    table, wrong, right, _gain = picture(principle)
    tables = [
        _small_table("plain", _("Here"), table, ()),
        _small_table("losing", _("Not this"), table, wrong),
        _small_table("winning", _("But this"), table, right),
    ]
    return {"kind": "diagram", "tables": tables}


def _small_table(tone: Literal["plain", "losing", "winning"], title: str, start: Position, line: Line) -> SmallTable:
    along = tables_along(start, line)
    table = along[-1]
    columns = [[_small_card(card) for card in cards] for cards in table.columns]
    for pile, cards in enumerate(columns):
        if is_blank(table, pile) or line == (DEAL,):
            cards[len(cards) - is_blank(table, pile) :] = [{"look": "turned", "text": "?"}]
    return {
        "tone": tone,
        "title": title,
        "caption": capitalised(listed(map(move_words, along, line))) if line else "",
        "description": " | ".join(" ".join(card["text"] for card in cards) for cards in columns),
        "cells": [[_small_card(card)] if card != NO_CARD else [] for card in table.cells],
        "columns": columns,
    }


def _small_card(card: Card) -> SmallCard:
    if card == UNSEEN:
        return {"look": "down", "text": ""}
    return {"look": "red" if is_red(card) else "black", "text": card_sign(card)}
