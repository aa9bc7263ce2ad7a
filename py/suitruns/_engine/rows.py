"""Position text as labelled rows, whatever the game: which line is which pile, and which is only a title."""

import re
from collections import Counter
from typing import NamedTuple, TypeAlias

from .._language import Phrase, phrase
from .errors import quoted
from .games import games_called
from .spelling import plain, read_card

EXAMPLE_COLUMN = "1: <??> <??> 9H 8H"
_LABELS = ("game", "stock", "cells", "reserves", "foundations")
_LABELLED = re.compile(rf"(?:({'|'.join(_LABELS)})|(?:col(?:umn)?\s*)?([0-9]{{1,3}}))\s*:(.*)", re.IGNORECASE)


class Row(NamedTuple):
    # "game", "stock", "cells", "foundations" or a column's number.
    label: str
    text: str
    # None where the text came as JSON.
    line: int | None = None

    def fault(self, cause: object) -> Phrase:
        return phrase("{place}: {cause}", place=place([self]), cause=cause)

    def words(self) -> list[str]:
        words = re.sub(r"<\s*([\w?]*)\s*>", r" <\1> ", self.text.upper()).split()
        return [] if words == ["-"] and self.label != "cells" else words


Rows: TypeAlias = dict[str, Row]


def place(rows: list[Row]) -> Phrase:
    """Where a person finds some rows. A column's number is seldom its line's, so both are given."""
    columns = [row.label for row in rows if row.label.isdigit()]
    lines = [str(line) for line in sorted(row.line for row in rows if row.line)]
    by_column = phrase("columns {numbers}", numbers=", ".join(columns))
    by_line = phrase("lines {numbers}", numbers=", ".join(lines))
    if len(columns) == 1:
        by_column = phrase("column {number}", number=columns[0])
    if len(lines) == 1:
        by_line = phrase("line {number}", number=lines[0])
    if columns:
        return phrase("{columns}, {lines}", columns=by_column, lines=by_line) if lines else by_column
    return by_line if lines else phrase("under {label}", label=quoted(rows[0].label))


def _lines(text: str) -> list[str]:
    return re.split(r"\r*\n|[\r\x85\u2028\u2029]", text)


def with_game_line(text: str, game_id: str) -> str:
    """The text as it is, but for naming this game."""
    lines, named = _lines(text), read_rows(text)[0].get("game")
    place = slice(named.line - 1, named.line) if named and named.line else slice(0)
    lines[place] = [f"game: {game_id}"]
    return "\n".join(lines)


def read_rows(text: str) -> tuple[Rows, list[Phrase]]:
    """The rows by label, and what is wrong with the other lines."""
    rows: Rows = {}
    faults: list[Phrase] = []
    unlabelled: list[tuple[Row, bool]] = []
    for number, line in enumerate(_lines(plain(text)), 1):
        content = line.partition("#")[0].replace("```", "").strip()
        if match := _LABELLED.fullmatch(content):
            name, column, rest = match.groups()
            label = str(int(column)) if column else name.lower().replace("reserves", "cells")
            row = Row(label, rest.strip(), number)
            if rows.setdefault(label, row) is not row:
                faults.append(
                    row.fault(phrase('"{label}:" is already on line {line}', label=label, line=rows[label].line))
                )
        elif content:
            # Whatever comes before the first row may be a title.
            unlabelled.append((Row("", content, number), not rows))
    for row, may_be_title in unlabelled:
        if cause := _unlabelled_cause(row, rows, may_be_title):
            faults.append(row.fault(cause))
    return rows, faults


def _unlabelled_cause(row: Row, rows: Rows, may_be_title: bool) -> Phrase | None:
    label, colon, rest = row.text.partition(":")
    meant = _label_meant(label.strip().lower(), rest) if colon else None
    if meant and meant not in rows:
        return phrase('{text} is not a label; did you mean "{label}:"?', text=quoted(label + colon), label=meant)
    are_cards = [read_card(word.strip("<>")) is not None for word in row.words()]
    if may_be_title and (sum(are_cards) < 2 or "1" in rows):
        return None
    if all(are_cards):
        return phrase(
            "these cards have no column number, so they could be a column or a row of the table; give each column a "
            'line with its number, from the buried card to the uncovered one, as in "{example}"',
            example=EXAMPLE_COLUMN,
        )
    return phrase(
        "{text} does not start with a column number, game, stock, cells or foundations, and a colon",
        text=quoted(row.text),
    )


def _label_meant(word: str, rest: str) -> str | None:
    """The label that a word misspells, by letters swapped or by one added, dropped or changed."""
    for label in _LABELS:
        letters, typed = Counter(label), Counter(word)
        if word[:1] == label[0] and (letters - typed).total() <= 1 and (typed - letters).total() <= 1:
            return label.replace("reserves", "cells")
    return "game" if games_called(rest) else None
