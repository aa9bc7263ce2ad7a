"""The rows of one stretch of time, packed at 15 bits to a character, since browsers ration characters."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date
from functools import cached_property
from itertools import chain, cycle

from .._play.origin import Daily
from .entry import TAG_BITS, Entry
from .records import DAMAGE, FORMAT, check_version, checksum
from .rows import check_games, numbers_row, row_numbers

PAST = "past"
# About 25 days.
_PERIOD_BITS = 31
# From here on come 32,768 characters with no surrogate, space or control among them.
_FIRST_CHARACTER = 0x4000
_CHARACTER_BITS = 15
# A number that fits its field's usual width takes one bit more; a larger one, two more for each doubling.
_GAME_WIDTH, _SITTINGS_WIDTH = 2, 0
_ROW_WIDTHS = (23, 48, 31, 8, 11, 7, 9, 0, 7, 7)
_SITTING_WIDTHS = (7, TAG_BITS)


def period_of(row: Entry) -> int:
    return row.when >> _PERIOD_BITS


def _code(number: int, width: int) -> str:
    """The exponential Golomb code."""
    digits = f"{number + (1 << width):b}"
    return digits.zfill(2 * len(digits) - width - 1)


def format_page(rows: Sequence[Entry]) -> tuple[str, str]:
    """The name and text for one period's rows, which are in order of time."""
    games: dict[str, int] = {}
    codes, previous = [], 0
    for row in rows:
        game_id, (when, *numbers) = row_numbers(row)
        codes += [_code(games.setdefault(game_id, len(games)), _GAME_WIDTH)]
        codes += [_code(len(row.lineage.sittings), _SITTINGS_WIDTH)]
        codes += map(_code, (when - previous, *numbers), chain(_ROW_WIDTHS, cycle(_SITTING_WIDTHS)))
        previous = when
    bits = "".join(codes)
    pieces = (bits[at : at + _CHARACTER_BITS] for at in range(0, len(bits), _CHARACTER_BITS))
    packed = "".join(chr(_FIRST_CHARACTER + int(piece.ljust(_CHARACTER_BITS, "0"), 2)) for piece in pieces)
    days = [row.result.origin.day.toordinal() for row in rows if row.result and isinstance(row.result.origin, Daily)]
    text = f"{FORMAT} {','.join(games)} {min(days, default=0)} {max(days, default=0)} {packed}"
    return f"{PAST}:{period_of(rows[0])}:{len(text)}:{checksum(text)}", text


class Page:
    """Only its heading is read until its rows are asked for."""

    def __init__(self, text: str) -> None:
        check_version(int(text.partition(" ")[0]))
        _, games, first_day, last_day, self._packed = text.split(" ")
        self.games = games.split(",")
        self._days = range(int(first_day), int(last_day) + 1)

    def rows(self) -> Iterator[Entry]:
        bits = "".join([f"{ord(character) - _FIRST_CHARACTER:015b}" for character in self._packed])
        at = when = 0

        def take(width: int) -> int:
            nonlocal at
            start = bits.index("1", at)
            at = 2 * start - at + width + 1
            if at > len(bits):
                raise ValueError("cut short")
            return int(bits[start:at], 2) - (1 << width)

        while bits.find("1", at) >= 0:
            game_id, sittings = self.games[take(_GAME_WIDTH)], take(_SITTINGS_WIDTH)
            numbers = [take(width) for width in _ROW_WIDTHS + _SITTING_WIDTHS * sittings]
            when = numbers[0] = when + numbers[0]
            yield numbers_row(game_id, numbers)

    def dailies_of(self, day: date) -> list[Entry]:
        return self._dailies.get(day, []) if day.toordinal() in self._days else []

    @cached_property
    def _dailies(self) -> dict[date, list[Entry]]:
        by_day: dict[date, list[Entry]] = {}
        for row in self.rows():
            if row.result and isinstance(row.result.origin, Daily):
                by_day.setdefault(row.result.origin.day, []).append(row)
        return by_day


def parse_page(name: str, text: str) -> Page:
    page = Page(text)
    if not name.endswith(f":{len(text)}:{checksum(text)}"):
        raise ValueError("wrong checksum")
    check_games(page.games)
    return page


def salvage(name: str, text: str) -> list[Entry]:
    """The rows before the cut, if that is the damage. After any other kind, none can be trusted."""
    rows: list[Entry] = []
    with suppress(*DAMAGE):
        if len(text) < int(name.split(":")[2]):
            rows.extend(Page(text).rows())
    return rows
