"""Each principle on a table of a few columns, with a wrong line and a right one."""

from typing import NamedTuple

from suitruns._engine.cards import NO_CARD, RANK_LETTERS, SUIT_LETTERS, UNSEEN, Card, make_card
from suitruns._engine.games import GAMES
from suitruns._engine.notation import parse_moves
from suitruns._engine.position import Line, Position
from suitruns._play.findings import GainKind


class SmallCase(NamedTuple):
    # Face-down cards and the stock are UNSEEN.
    table: Position
    wrong: Line
    right: Line
    gain: GainKind


# The game; the columns, with # for a face-down card and - for none; the two lines; their difference; and any cells.
# The relaxed game lets a few columns be dealt on.
_SPIDER = "spider-2-relaxed"
_PICTURES: dict[str, tuple[str, str, str, str, GainKind, str]] = {
    "finish-the-run": (_SPIDER, "KS QS JS TS 9S 8S 7S | # 6S 5S 4S 3S 2S AS | # 6H", "3-1", "2-1x6", "runs", ""),
    "turn-before-dealing": (_SPIDER, "# 7S 6H | # 8H | # 7H", "D", "1-3 1-2", "turns", ""),
    "tidy-before-dealing": (_SPIDER, "# 9H 8S 7S | # 9S | # KH", "D", "1-2x2", "joins", ""),
    "borrow-the-gap": (_SPIDER, "# 7S 6H | # 8S | - | # KH", "4-3", "1-3 1-2 3-2 4-3", "turns", ""),
    "keep-the-gap": (_SPIDER, "# KH | # 7S | # 8S | -", "1-4", "2-3", "gaps", ""),
    "make-the-gap-pay": (_SPIDER, "# 5S 2H | # 8S JH | # 9S | -", "1-4", "2-4 2-3", "turns", ""),
    "empty-a-column": (_SPIDER, "# 2H 7S | 7H | # 8S", "1-3", "2-3", "gaps", ""),
    "higher-card-first": (_SPIDER, "# 7S | # 8H | # 9S", "1-2", "2-3 1-3", "turns", ""),
    "keep-to-suit": (_SPIDER, "# 7H | # 7S | # 8S", "1-3", "2-3", "joins", ""),
    "let-it-wait": (_SPIDER, "# 7S | # KH 8S | # 8S 7H | # 9S", "1-2", "3-2 3-4 2-4 1-2", "turns", ""),
    "count-the-turns": (_SPIDER, "# 7S | # 8S | # 4H 7H | # 5S | # 3H", "1-2", "3-2 3-4 5-4", "turns", ""),
    "turn-before-joining": (_SPIDER, "# KH 7S | # 7H | # 8S", "1-3", "2-3", "turns", ""),
    "share-out-places": (_SPIDER, "# KS 7H | # 4S 7H | # 8S | # 5H", "1-3", "2-3 2-4", "turns", ""),
    "keep-columns-clean": (_SPIDER, "# 7S | # 9H 8H | # 2S QS 8H", "1-2", "1-3", "shape", ""),
    "stock-comes-last": ("scorpion", "# 8H | # 7H 2C | # KD", "D", "2-1x2", "turns", ""),
    "save-the-gap": ("scorpion", "5D KS 2H | # KH 9C | -", "1-3x2", "2-3x2", "turns", ""),
    "keep-cells-free": ("how-they-run", "4D 9C | # 5H", "1-a", "2-a", "turns", "- JD"),
    "tie-no-knots": ("scorpion", "# 9H 4C 8H | 2D 7H 5C", "2-1x2", "1-2x2 2-1 2-1x3", "joins", ""),
    "hold-the-reserve": ("farmers-wife", "KD 8S | # 7D", "a-1", "2-1", "turns", "7H -"),
    "joins-can-wait": ("how-they-run", "# 8H | 2D 7H 4C", "2-1x2", "1-a", "turns", "- JD"),
    "hidden-cards-first": ("farmers-wife", "# 7H | 7D | KD 8S", "2-3", "1-3", "turns", "- -"),
}


def picture(principle: str) -> SmallCase:
    game, columns, wrong, right, gain, cells = _PICTURES[principle]
    table = small_table(game, columns, cells)
    stock = (UNSEEN,) * len(table.columns) if wrong == "D" else ()
    return SmallCase(table._replace(stock=stock), parse_moves(wrong), parse_moves(right), gain)


def small_table(game: str, columns: str, cells: str) -> Position:
    piles = tuple(tuple(_card(text) for text in column.split() if text != "-") for column in columns.split("|"))
    hidden = tuple(cards.count(UNSEEN) for cards in piles)
    return Position(GAMES[game], piles, hidden, tuple(map(_card, cells.split())), (), ())


def _card(text: str) -> Card:
    if text in "#-":
        return UNSEEN if text == "#" else NO_CARD
    return make_card(RANK_LETTERS.index(text[0]) + 1, SUIT_LETTERS.index(text[1]))
