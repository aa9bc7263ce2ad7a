"""Each lesson's first two exercises, which have only the cards that matter."""

from suitruns._engine.cards import SUIT_LETTERS, make_card
from suitruns._puzzles.puzzle import Goal

_JACK_OF_HEARTS, _NINE_OF_SPADES = make_card(11, SUIT_LETTERS.index("H")), make_card(9, SUIT_LETTERS.index("S"))

SMALL: dict[str, dict[str, Goal]] = {
    "keep-to-suit": {
        "# TS 8H | # KS 8S | # 9H": Goal("turns", 1),
        "# 7H 3S | # KH 3H | # 6S 4S | # 5S": Goal("turns", 2),
    },
    "higher-card-first": {
        "# 9S | # JS | # TH | # QH": Goal("turns", 3),
        "# 4S | # 8S 5H | # 7H | # 6S | # 9H | # 3H": Goal("turns", 4),
    },
    "count-the-turns": {
        "# JH | # QS | # 6H JS | # 7S | # 5H": Goal("turns", 2),
        "# QS | # KS | # 8H 3S QH | # 4H | # 9S | # 7S | # 2H": Goal("turns", 3),
    },
    "empty-a-column": {
        "# 4S | 9H 4H | # 5S | # TS": Goal("gaps", 1),
        "# TH | 7S TS | # JH | # 8H | # 3S KS | # 4H | # 2H": Goal("turns", 2),
    },
    "carry": {
        "# 9H 8S | # TH | -": Goal("turns", 1, gaps=1),
        "# QS 6S 5H 4H | # JH TS 9S | # 7H | -": Goal("turns", 1, gaps=1),
    },
    "carry-with-two": {
        "# JH TS 9S 8H | # QS | - | -": Goal("turns", 1, gaps=2),
        "# 9H 8S 7H 6S | # TS | - | -": Goal("turns", 1, gaps=2),
    },
    "spare-card": {
        "# JH TS 9D | # QS | # 2H TC | -": Goal("turns", 1, gaps=1),
        "# 7S 6H 5S 4H | # 8H | # KS 6C | -": Goal("turns", 1, gaps=1),
    },
    "swap-tails": {
        "# 6H 5S 4S | # 6S 5H | -": Goal("joins", 2, gaps=1),
        "# JS TH 9S | # JH TS 9H | -": Goal("joins", 4, gaps=1),
    },
    "borrow-the-gap": {
        "# KS | # 6H 4H 5H | # 7S | -": Goal("turns", 2),
        "# KH | # 9S 7S 8S | # 3H 2S | # TH | # 4S | -": Goal("turns", 3),
    },
    "make-the-gap-pay": {
        "# KH | # 5C KS | # 6H | # 4D | -": Goal("turns", 2),
        "# KC | # 6S KH | # 3S 6D KS | # 7C | # 4H | # 2D | -": Goal("turns", 2),
    },
    "keep-columns-clean": {
        "# JH 8H 9S | # TH | # KS 4C TD": Goal("turns", 1),
        "# 7C JD 4H 5S | # 2S 9H 6D | # 6H | # QS | # TC": Goal("turns", 2),
    },
    "finish-the-run": {
        "KH QH JH | # 6H 5H 4H 3H 2H AH | # TH 9H 8H 7H 3S | # 4C": Goal("runs", 1),
        "KS QS 8H | # 5S 4S JS TS 9S | # 8S 7S 6S 2D | # 3S 2S AS 7C | # 9D | # 3H": Goal("runs", 1),
    },
    "tidy-before-dealing": {
        "# 6H 5S | # 6S | # QC 5D 4S | # KD 5H": Goal("joins", 3),
        "# JS TH 9S | # JH 3S | # 8D TS | # 5H 4S | # KC 5S": Goal("joins", 5),
    },
    "one-card": {
        "# 8H | KS JH 9S | KH TD": Goal("turns", 1, free=_JACK_OF_HEARTS),
        "# 3H | KD 9S 4S 6H | KS 7S | KH 5C": Goal("turns", 1, free=_NINE_OF_SPADES),
    },
    "hidden-cards-first": {
        "# 9S KD | # TS 3H | 4H 6C | QD 7C": Goal("turns", 1),
        "# 5D 9C | # 6D JH 2S | AS QH 7S KC | 8C 8S 3C | # 4C": Goal("turns", 1),
    },
    "tie-no-knots": {
        "# JS 5D TS | 2H 9S 6D": Goal("joins", 3),
        "# 8C 3H 7C | KD 6C 4H | # 9C QS | # KS": Goal("joins", 5),
    },
    "save-the-gap": {
        "# 9C KD | # 7H KS | # 6H 2C | -": Goal("turns", 1),
        "# 4S KH | # TD KC | # 8H 3S | # 6C 9D | # 5C QS | -": Goal("turns", 1),
    },
}
