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
    # The stock is a pile too, so its last card is dealt first.
    stock = [card.strip("<>") for card in reversed(_cards(deal.get("stock", []), "stock"))]
    kings = [card for card in _lifted(deal.get("foundations", [])) if card.startswith("K")]
    words = {str(number): _cards(pile, str(number)) for number, pile in enumerate(piles, 1)}
    words |= {"stock": stock, "foundations": kings}
    return {label: Row(label, " ".join(cards)) for label, cards in words.items()}


def _lifted(foundations: object) -> list[str]:
    """Solvitaire reads the foundations as one list of cards, and prints them as a list of piles."""
    if isinstance(foundations, list):
        piles = (item if isinstance(item, list) else [item] for item in foundations if item != "")
        foundations = [card for pile in piles for card in pile]
    return [card.strip("<>") for card in _cards(foundations, "foundations")]


def _cards(pile: object, label: str) -> list[str]:
    """A pile in our spelling. Solvitaire prints an empty one as an empty string."""
    place = Row(label, "")
    if pile == "":
        return []
    if not isinstance(pile, list):
        raise InputError(place.fault(phrase("this must be a list of cards")))
    return [_card(str(card), place) for card in pile]


def _card(text: str, place: Row) -> str:
    """Any rank may be a number. A face-down card is read with a lower-case suit, and printed as "##"."""
    spelt = plain(text).strip()
    if spelt == "##":
        return "<??>"
    match = _CARD.fullmatch(spelt)
    if not match:
        raise InputError(place.fault(phrase("{text} is not a card", text=quoted(text))))
    rank, suit = match.groups()
    word = ((RANK_LETTERS[int(rank) - 1] if rank.isdigit() else rank) + suit).upper()
    return f"<{word}>" if suit.islower() else word
