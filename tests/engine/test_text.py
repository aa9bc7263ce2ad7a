"""Position text, moves and deal numbers, as people write them."""

import re

import pytest

from suitruns import InputError, deal, format_position, is_won, parse_position, play
from suitruns._engine.deals import parse_deal_number
from suitruns._engine.notation import parse_moves

POSITION = deal("how-they-run", 1)
TEXT = format_position(POSITION)


def with_signs(text, signs):
    return re.sub(r"(?<=[2-9TJQKA])[CSHD]", lambda match: signs["CSHD".index(match[0])], text)


VARIATIONS = {
    "lower case": TEXT.lower(),
    "upper case": TEXT.upper(),
    "ten": TEXT.replace("T", "10"),
    "suit signs": with_signs(TEXT, "♣♠♥♦"),
    "emoji suits": with_signs(TEXT, [sign + "\ufe0f" for sign in "♣♠♥♦"]),
    "commas": re.sub(r"(?<!:) ", ", ", TEXT),
    "tabs": TEXT.replace(" ", "\t"),
    "no-break spaces": TEXT.replace(" ", "\u00a0"),
    "blank lines": TEXT.replace("\n", "\n\n  \n"),
    "comments": "# mine\n" + TEXT.replace("\n", " # note: 2H\n"),
    "title": "My deal: a hard one\n" + TEXT,
    "byte-order mark": "\ufeff" + TEXT,
    "CRLF": TEXT.replace("\n", "\r\n"),
    "CR": TEXT.replace("\n", "\r"),
    "game by name": TEXT.replace("how-they-run", "How They Run"),
    "lines reordered": "\n".join(reversed(TEXT.splitlines())),
    "no game line": TEXT.replace("game: how-they-run", ""),
    "a title like a label": "Name: Wasp\nGames: 3\n" + TEXT,
    "a title like cards": "AS AH\n" + TEXT,
    "the word column": re.sub(r"(?m)^(?=\d)", "Column ", TEXT),
    "a forum's fence": f"```text\n{TEXT}```\n",
    "tight brackets": TEXT.replace("> <", "><"),
}


@pytest.mark.parametrize("name", VARIATIONS)
def test_a_variation_reads_as_the_clean_text(name):
    assert parse_position(VARIATIONS[name]) == POSITION


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("QS", "9H", "columns 6, 7, lines 8, 9: 9H appears 2 times; QS is missing"),
        (" QS", "", "QS is missing"),
        ("QS", "QX", 'column 7, line 9: "QX" is not a card'),
        ("2C TC", "2C <TC>", 'line 3: face-down "<TC>" lies on a face-up card'),
        ("cells: 2H", "cells: <2H>", 'line 2: "<2H>" cannot be face down here'),
        ("cells: 2H 6H", "cells: 2H", "line 2: how-they-run has 2 cells, not 1"),
        ("10:", "11:", "line 12: how-they-run has no column 11"),
        ("10:", "9:", 'line 12: "9:" is already on line 11'),
        ("10:", "#", "column 10 has no line"),
        ("5:", "5", 'line 7: "5 2D 5S AS 7S 8S" does not start with'),
        ("how-they-run", "klondike", 'line 1: unknown game "klondike"'),
        ("game:", "gaem:", 'line 1: "gaem:" is not a label; did you mean "game:"?'),
        ("game:", "Variant:", 'line 1: "Variant:" is not a label; did you mean "game:"?'),
        ("cells:", "cell:", 'line 2: "cell:" is not a label; did you mean "cells:"?'),
        ("2C TC", "2C ??", 'column 1, line 3: face-down "??" lies on a face-up card'),
        ("2C TC", "2C __", "column 1, line 3: a face-up card is still to be entered"),
        ("<QH> 2C TC", "<QH> <2C> <??>", "column 1, line 3: a face-up card is still to be entered"),
        ("cells: 2H", "cells: ??", "line 2: a face-up card is still to be entered"),
        ("<5H>", "?? ??", "how-they-run has 52 cards, not 53"),
        ("cells:", "foundations: ??\ncells:", "line 2: a foundation in how-they-run has a king on top, not ??"),
        ("cells:", "stock: AS\ncells:", "line 2: how-they-run has no stock"),
        ("cells:", "#" * 65536 + "\ncells:", "over 64 KiB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_is_named(old, new, message):
    with pytest.raises(InputError, match=re.escape(message)):
        parse_position(TEXT.replace(old, new))


def test_a_stock_must_hold_whole_rows():
    with pytest.raises(InputError, match="line 2: the stock holds whole rows of 10"):
        parse_position(format_position(deal("spider-1", 1)).replace("stock: QS", "stock:"))


def test_an_alternating_foundation_holds_whichever_cards_of_its_colours_are_absent():
    def text(cards):
        return f"game: farmers-wife\nfoundations: KS KH KD\n1: {cards}\n" + "".join(f"{n}:\n" for n in range(2, 11))

    last_run = "KC QD JS TH 9C 8D 7S 6H 5C 4D 3S 2H AC"
    assert is_won(parse_position(text(last_run)))
    with pytest.raises(InputError, match="missing"):
        parse_position(text(last_run.replace("QD", "QS")))


def test_moves_are_read_as_people_type_them():
    assert parse_moves("3 - 7 X4, d;\nA\u20137  FS-2 3-7\u00d72 3-7x1") == parse_moves("3-7x4 D a-7 fS-2 3-7x2 3-7")


@pytest.mark.parametrize("text", ["3", "3-7x0", "0-1", "3-7-9", "deal"])
def test_what_is_no_move_is_refused(text):
    with pytest.raises(InputError, match=r"move 2: .* is not a move"):
        parse_moves(f"D {text}")


@pytest.mark.parametrize("move", ["11-1", "1-11", "c-1", "1-c", "1-fS", "fS-1", "1-2x40", "1-1", "a-b", "D"])
def test_a_move_to_or_from_nowhere_is_illegal(move):
    with pytest.raises(InputError, match=r"move 1 \(.*\) is illegal: \w"):
        play(POSITION, move)


def test_deal_numbers():
    assert {parse_deal_number(text) for text in ("14934", " #14934 ", "14,934", "14 934", "014934")} == {14934}
    assert {parse_deal_number(text) for text in ("ms14934", "MS 14934", "#ms14934")} == {14934}
    for text in ("52841379461250937718", "#5284-1379-4612-5093-7718", "841379461250937718"):
        with pytest.raises(InputError, match="PySolFC shuffles its 20-digit numbers another way"):
            parse_deal_number(text)
    for text in ("0", "2147483648", "-1", "1.5", "14,93", "", "9" * 5000):
        with pytest.raises(InputError, match="game numbers run from 1 to 2,147,483,647"):
            parse_deal_number(text)
