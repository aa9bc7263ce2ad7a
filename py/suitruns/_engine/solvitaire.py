"""Solvitaire's JSON deals, as the rows of position text."""

import json
import re

from .._language import phrase
from .cards import RANK_LETTERS
from .errors import InputError, quoted
from .rows import Row, Rows
from .spelling import plain

_CARD = re.compile(r"(1[0-3]|[1-9AJQKT])([CSHD])", re.IGNORECASE)
# A deal has a dozen. Deep nesting would overflow the browser's stack, which Python cannot catch there.
_MOST_BRACKETS = 100
_NOT_A_DEAL = phrase('JSON must be a Solvitaire deal, with a list of "tableau piles" and a "stock"')


def read_json_rows(text: str) -> Rows | None:
    """None if the text is not JSON. A title or a forum's fence may stand around it."""
    opening = re.search(r'^[\ufeff \t]*(\{)\s*"', text, re.MULTILINE)
    if not opening:
        return None
    if text.count("[") + text.count("{") > _MOST_BRACKETS:
        raise InputError(_NOT_A_DEAL)
    try:
        deal, _ = json.JSONDecoder().raw_decode(text, opening.start(1))
    except json.JSONDecodeError as error:
        raise InputError(phrase("line {line}: the JSON is cut off or damaged", line=error.lineno)) from None
    except ValueError:  # A number of thousands of digits.
        raise InputError(_NOT_A_DEAL) from None
    piles = deal.get("tableau piles")
    if not isinstance(piles, list):
        raise InputError(_NOT_A_DEAL)
    rows = [Row(str(number), _cards(pile, number)) for number, pile in enumerate(piles, 1)]
    # The stock is a pile too, so its last card is dealt first. A foundation is listed card by card.
    stock, lifted = (re.findall(r"[^ <>]+", _cards(deal.get(key, []), key)) for key in ("stock", "foundations"))
    rows.append(Row("stock", " ".join(reversed(stock))))
    rows.append(Row("foundations", " ".join(card for card in lifted if card.startswith("K"))))
    return {row.label: row for row in rows}


def _cards(pile: object, label: int | str) -> str:
    """A pile in our spelling. Solvitaire may give any rank as a number, and a lower-case suit lies face down."""
    place = Row(str(label), "")
    if not isinstance(pile, list):
        raise InputError(place.fault(phrase("this must be a list of cards")))
    words = []
    for card in pile:
        match = _CARD.fullmatch(plain(str(card)).strip())
        if not match:
            raise InputError(place.fault(phrase("{text} is not a card", text=quoted(str(card)))))
        rank, suit = match.groups()
        word = ((RANK_LETTERS[int(rank) - 1] if rank.isdigit() else rank) + suit).upper()
        words.append(f"<{word}>" if suit.islower() else word)
    return " ".join(words)
