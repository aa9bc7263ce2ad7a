"""Written by `python -m tuning.course`: each exercise's game, columns, foundations, goal and solution."""
# ruff: noqa: E501

from ..puzzle import Goal

SHIPPED: dict[str, tuple[str, str, str, Goal, str]] = {
    "keep-to-suit/1": ("spider-2", "# TS 8H | # KS 8S | # 9H", "", Goal("turns", 1, 0, 0, ()), "1-3 3-1x2"),
    "keep-to-suit/2": ("spider-2", "# 7H 3S | # KH 3H | # 6S 4S | # 5S", "", Goal("turns", 2, 0, 0, ()), "1-3 3-4x2 3-1 4-1x3"),
    "keep-to-suit/3": ("spider-2", "# # # # QS TS | # # # # 7H | # # # # 3H 7S | # # # JS | # # # # 7S 7H 6H 5S | # # # # AH AH | # # # # 5S 4S 3S AS | # # # # AH 3S 2H AH | # # # QH JH TS | # # # # # AS 9H", "", Goal("turns", 1, 0, 0, ()), "1-4 4-1x2"),  # deal 94
    "higher-card-first/1": ("spider-2", "# 9S | # JS | # TH | # QH", "", Goal("turns", 3, 0, 0, ()), "2-4 3-4 1-4"),
    "higher-card-first/2": ("spider-2", "# 4S | # 8S 5H | # 7H | # 6S | # 9H | # 3H", "", Goal("turns", 4, 0, 0, ()), "2-4 1-4 2-5 3-5 6-4"),
    "higher-card-first/3": ("spider-2", "# # # # # 6H | # # # # KS | # # # # 2S | # # # # # 9S | # # # # 4H | # # # # 7S | # # # # # 9S | # # # # JH | # # # # JS | # # # # # 8H", "", Goal("turns", 3, 0, 0, ()), "10-4 6-4 1-4"),  # deal 17
    "count-the-turns/1": ("spider-2", "# JH | # QS | # 6H JS | # 7S | # 5H", "", Goal("turns", 2, 0, 0, ()), "3-2 3-4 5-4"),
    "count-the-turns/2": ("spider-2", "# QS | # KS | # 8H 3S QH | # 4H | # 9S | # 7S | # 2H", "", Goal("turns", 3, 0, 0, ()), "3-2 3-4 3-5 6-5 7-4"),
    "count-the-turns/3": ("spider-2", "# # # # # KH | # # # AH | # # # # KH | # # 6H | # # # # JH | # # # 5H 4H 3S | # # # # JS | # # # # 9S 8H | # # # # 3S | # # # # # 7S 6H 5S 4H", "", Goal("turns", 2, 0, 0, ()), "6-10 6-4x2 9-4"),  # deal 8
    "empty-a-column/1": ("spider-2", "# 4S | 9H 4H | # 5S | # TS", "", Goal("gaps", 1, 0, 0, ()), "2-3 2-4"),
    "empty-a-column/2": ("spider-2", "# TH | 7S TS | # JH | # 8H | # 3S KS | # 4H | # 2H", "", Goal("turns", 2, 0, 0, ()), "2-3 2-4 5-2 5-6 7-6"),
    "empty-a-column/3": ("spider-2", "# # # # 4H | # # # 7H 6H 5S 4H 3S | # # # AS | # # # # # KH QS JS TH 9H | # # # # 5S | # # # # 7S | # # # # JH TH | # # # # AH | 3H | # # # JS TS", "", Goal("turns", 2, 0, 0, ()), "1-5 9-5 3-9"),  # deal 21
    "carry/1": ("spider-2", "# 9H 8S | # TH | -", "", Goal("turns", 1, 1, 0, ()), "1-3 1-2 3-2"),
    "carry/2": ("spider-2", "# QS 6S 5H 4H | # JH TS 9S | # 7H | -", "", Goal("turns", 1, 1, 0, ()), "1-4x2 1-3 4-3x2 2-4x2 2-1 4-1x2"),
    "carry/3": ("spider-2", "# # # # KS QS 2H | # # # # TS 9H 9S | - | # # # # # 6H KS QH JS | KH QH JH TH 9H 8H 7S 6S | # # # # TH 9H 2H | # # # 2S | # # # # QH 5H | # # # 3H 9S | # # # # # 4S 3H 2S AS 5H 4S", "", Goal("turns", 1, 1, 0, ()), "10-8 10-5 10-3x2 10-8 3-8x2 10-5"),  # deal 20
    "carry-with-two/1": ("spider-2", "# JH TS 9S 8H | # QS | - | -", "", Goal("turns", 1, 2, 0, ()), "1-3 1-4x2 1-2 4-2x2 3-2"),
    "carry-with-two/2": ("spider-2", "# 9H 8S 7H 6S | # TS | - | -", "", Goal("turns", 1, 2, 0, ()), "1-3 1-4 3-4 1-3 1-2 3-2 4-3 4-2 3-2"),
    "carry-with-two/3": ("spider-2", "KS QH | # JH QS JH 8H KS QH JS TH 9H 8H 7H 6H 5H 4S 3H 2H AH | # # # # KH 5H 4S 3S 2S AS QS JS TS 9S 8S | 9H | 2S AS | - | 9S | - | 6S | # # # # # 7S 6H 5S 4H 3S 2H AH", "KS KH KS KH", Goal("untangle", 1, 2, 38, ()), "2-6x3 2-8 2-9 8-9 6-9x3"),  # deal 8
    "spare-card/1": ("spider-4", "# JH TS 9D | # QS | # 2H TC | -", "", Goal("turns", 1, 1, 0, ()), "1-3 1-4 1-2 4-2"),
    "spare-card/2": ("spider-4", "# 7S 6H 5S 4H | # 8H | # KS 6C | -", "", Goal("turns", 1, 1, 0, ()), "1-4 1-3 4-3 1-4 1-2 4-2"),
    "spare-card/3": ("spider-2", "# # # # # QS JS | # # # # 5S 4H 3S | # # # 3S 2H AS | # # # # 4H | # # # 9S 8S | # # # # QS JS | # # # # # 6S 5S | # # # # 8H | # KH | # # # 6H", "", Goal("turns", 3, 0, 0, ()), "1-9x2 2-4 2-7 2-10 4-7 4-10"),  # deal 30
    "swap-tails/1": ("spider-2", "# 6H 5S 4S | # 6S 5H | -", "", Goal("joins", 2, 1, 0, ()), "1-3x2 2-1 3-2x2"),
    "swap-tails/2": ("spider-2", "# JS TH 9S | # JH TS 9H | -", "", Goal("joins", 4, 1, 0, ()), "1-3 2-1 3-2 1-3x2 2-1x2 3-2x2"),
    "swap-tails/3": ("spider-2", "# # AH | # # # KS QH JH TH 9H 8S 7S 6S 5S | # # KH | # # JS | 9S JS | JH | - | 3H 2S | # KH QS JS | # # 7H 6S 5H 4H 3H 2S", "KH KS", Goal("untangle", 1, 1, 0, (29, 28)), "2-7x4 2-3x4 7-3x4 9-2x2"),  # deal 106
    "borrow-the-gap/1": ("spider-2", "# KS | # 6H 4H 5H | # 7S | -", "", Goal("turns", 2, 0, 0, ()), "2-4 2-4 2-3 4-3x2 1-4"),
    "borrow-the-gap/2": ("spider-2", "# KH | # 9S 7S 8S | # 3H 2S | # TH | # 4S | -", "", Goal("turns", 3, 0, 0, ()), "2-6 2-6 2-4 6-4x2 3-6 3-5 6-5 1-6"),
    "borrow-the-gap/3": ("spider-2", "- | # # # 2S | # # # KH QS JS TH 9H 8S | # # # # KS QS | # # JH TH 9S 8S 7S 6S 5S 4S 3S 2S AS | # 4H | # # # KH | # # # # 4S | # # # 8S 7H 6H 5S 4S | # # 4H", "", Goal("turns", 2, 0, 0, ()), "5-1x9 5-4x2 1-4x9 2-1"),  # deal 19
    "make-the-gap-pay/1": ("spider-4", "# KH | # 5C KS | # 6H | # 4D | -", "", Goal("turns", 2, 0, 0, ()), "2-5 2-3 4-3"),
    "make-the-gap-pay/2": ("spider-4", "# KC | # 6S KH | # 3S 6D KS | # 7C | # 4H | # 2D | -", "", Goal("turns", 2, 0, 0, ()), "3-7 3-4 3-5 6-5"),
    "make-the-gap-pay/3": ("spider-2", "# # # # 9S | # # # 4S KH | KH QS JH TH 9H 8H 7H 6H 5H 4H 3H 2H | 9S 8H 7H 6H 5S | # # # # JS 9S 8S 7S 6S 5S 4H 3S 2H | # 7H KH | - | JH | # # KH | # # 3H 2H", "KS", Goal("turns", 2, 0, 0, ()), "2-7 2-4 10-4x2"),  # deal 40
    "keep-columns-clean/1": ("spider-4", "# JH 8H 9S | # TH | # KS 4C TD", "", Goal("turns", 1, 0, 0, ()), "1-3 1-3 2-1"),
    "keep-columns-clean/2": ("spider-4", "# 7C JD 4H 5S | # 2S 9H 6D | # 6H | # QS | # TC", "", Goal("turns", 2, 0, 0, ()), "1-2 1-2 1-4 3-1 5-4"),
    "keep-columns-clean/3": ("spider-4", "# # # # # TH 9H 8C 7S | # # # # JC | # # 2C AC | # # # # # 4S | # # # KS | # # # 4H | # # # # # KD | # # # 7H 6D 5D | # # # # TS | # # # # 8D", "", Goal("turns", 3, 0, 0, ()), "8-1x2 4-1 8-10 9-2"),  # deal 7
    "finish-the-run/1": ("spider-4", "KH QH JH | # 6H 5H 4H 3H 2H AH | # TH 9H 8H 7H 3S | # 4C", "", Goal("runs", 1, 0, 0, ()), "3-4 2-3x6 3-1x10"),
    "finish-the-run/2": ("spider-4", "KS QS 8H | # 5S 4S JS TS 9S | # 8S 7S 6S 2D | # 3S 2S AS 7C | # 9D | # 3H", "", Goal("runs", 1, 0, 0, ()), "1-5 2-1x3 3-6 2-3x2 3-1x5 4-5 4-1x3"),
    "finish-the-run/3": ("spider-2", "# # # # # KS QS 2H 9H | QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H AH 5S | # # # 2H 2H | # 8S JS | QH 7S | QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS KH | # # # # QH AH | # # # QS 3H | # # # 9H 8S 7S 6S 5S 4H 7H | # # # # TS 9S 6S KS", "", Goal("runs", 1, 0, 0, ()), "7-3 4-7 5-4 5-6 2-5 2-6x11"),  # deal 6
    "tidy-before-dealing/1": ("spider-4", "# 6H 5S | # 6S | # QC 5D 4S | # KD 5H", "", Goal("joins", 3, 0, 0, ()), "1-2 3-2 4-1"),
    "tidy-before-dealing/2": ("spider-4", "# JS TH 9S | # JH 3S | # 8D TS | # 5H 4S | # KC 5S", "", Goal("joins", 5, 0, 0, ()), "1-3 2-4 1-2 3-1x2 4-5x2"),
    "tidy-before-dealing/3": ("spider-2", "# # 5H 4H 8H 7H QH 2S | # # 2S AS AH JS | # 9S 8H AH QH JH TH 9H 8H 6H | # # # # # 2H 2H AS 8H 3H JH | # # # # QS JH TH 2H AH 4H 3H 6H 5H 4S JH | # # # # KH QS JS TS TH | # # # # # TS KH 8S 4S 8S | 5H 4H 3H 5S | # # # KH 7S 5S | JS 5S", "KS", Goal("joins", 3, 0, 0, ()), "6-4 8-3 1-8 5-1 5-3"),  # deal 77
    "one-card/1": ("spider-4", "# 8H | KS JH 9S | KH TD", "", Goal("turns", 1, 0, 43, ()), "2-3 1-3"),
    "one-card/2": ("spider-4", "# 3H | KD 9S 4S 6H | KS 7S | KH 5C", "", Goal("turns", 1, 0, 25, ()), "2-3 2-4 1-4"),
    "one-card/3": ("spiderette", "8C 7C 6C 5C 4C 3C 2C QC | 4H 3H 7S | JC TC JH TH KD AH | # 6D | AC KH QH | # # # 5D 4D 3D 2S AS 7D 6S 8S | # # # # # # JS TS 9H 8H 7H KC QD JD TD 4S 3S 2D AD", "", Goal("turns", 1, 0, 35, ()), "2-6 4-6"),  # deal 514
    "hidden-cards-first/1": ("scorpion", "# 9S KD | # TS 3H | 4H 6C | QD 7C", "", Goal("turns", 1, 0, 0, ()), "3-4 2-3 1-2x2"),
    "hidden-cards-first/2": ("scorpion", "# 5D 9C | # 6D JH 2S | AS QH 7S KC | 8C 8S 3C | # 4C", "", Goal("turns", 1, 0, 0, ()), "4-5 3-4x2 2-3x2 1-2x2"),
    "hidden-cards-first/3": ("scorpion", "# # # 8S 6D 7D AS | # # # 4D 3S 6S QS | # # # 2H 4S | # # # JH KS 2D TD | 3C 2C QC JC 7H AD 8C 7C 8H | KD KH 9H 5C 3D AH 5S | QH 4C 2S AC 7S KC TS", "", Goal("turns", 1, 0, 0, ()), "2-3x3 6-2x3 7-6x6 4-7x4"),  # deal 50
    "tie-no-knots/1": ("scorpion", "# JS 5D TS | 2H 9S 6D", "", Goal("joins", 3, 0, 0, ()), "1-2x2 2-1 2-1x3"),
    "tie-no-knots/2": ("scorpion", "# 8C 3H 7C | KD 6C 4H | # 9C QS | # KS", "", Goal("joins", 5, 0, 0, ()), "1-2x2 2-1 2-1x3 3-4 1-3x5"),
    "tie-no-knots/3": ("scorpion", "# # AH | # # # 9H 7D 5C JD TD | # # # 8C 4H 8H 8S | # # # 3H 3D QD KS QS JS TS 9S 3C 2D AD KC 4D | 4S QC JC 5S | 5H 9D KH KD QH JH 7C 6C | AC TC 3S", "", Goal("joins", 4, 0, 0, ()), "6-2x7 3-6x3 2-3x2 2-3x8"),  # deal 140
    "save-the-gap/1": ("scorpion", "# 9C KD | # 7H KS | # 6H 2C | -", "", Goal("turns", 1, 0, 0, ()), "2-4 3-2x2"),
    "save-the-gap/2": ("scorpion", "# 4S KH | # TD KC | # 8H 3S | # 6C 9D | # 5C QS | -", "", Goal("turns", 1, 0, 0, ()), "2-6 4-2 5-4x2"),
    "save-the-gap/3": ("scorpion", "# # # TC QD 8C KC | # # # 6D QH JH 5D 3C | # # # 4D JC KH JD TD | # # # 8S 9S AS QS JS 2S | AH KS 2D 7H 3H 2H 9C 5S 8D 7S 4H AD | - | 3S KD 7C 6C 9H", "", Goal("turns", 1, 0, 0, ()), "3-6x3 1-3x4"),  # deal 48
}  # fmt: skip
