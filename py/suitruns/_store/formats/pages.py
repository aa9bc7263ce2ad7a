"""The rows of one stretch of time, packed at 15 bits to a character, since browsers ration characters."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date
from functools import cached_property
from itertools import chain, cycle

from ..._play.origin import Daily
from ..entry import TAG_BITS, GameEntry
from .fields import DAMAGE, Fields, JsonRecord, checked, checksum
from .moves import FIRST_CHARACTER
from .plays import check_games
from .rows import numbers_row, row_numbers

# About 25 days.
_PERIOD_BITS = 31
_CHARACTER_BITS = 15
# A number that fits its field's usual width takes one bit more; a larger one, two more for each doubling.
_GAME_WIDTH, _SITTINGS_WIDTH = 2, 0
_ROW_WIDTHS = (23, 48, 31, 8, 11, 7, 9, 0, 7, 7)
_SITTING_WIDTHS = (7, TAG_BITS)


def period_of(row: GameEntry) -> int:
    return row.stamp >> _PERIOD_BITS


def seal(text: str) -> str:
    """The end of a page's name. It tells a page that has been cut from one that has been altered."""
    return f"{len(text)}:{checksum(text)}"


def is_cut(name: str, text: str) -> bool:
    length = "".join(name.split(":")[2:3])
    return length.isdecimal() and len(text) < int(length)


def _code(number: int, width: int) -> str:
    """The exponential Golomb code."""
    digits = f"{number + (1 << width):b}"
    return digits.zfill(2 * len(digits) - width - 1)


class Page:
    """Only its heading is read until its rows are asked for."""

    def __init__(self, games: list[str], first_day: int, last_day: int, packed: str) -> None:
        self.games, self.first_day, self.last_day, self.packed = games, first_day, last_day, packed

    @staticmethod
    def of(rows: Sequence[GameEntry]) -> "Page":
        """From one period's rows, which are in order."""
        games: dict[str, int] = {}
        codes, previous = [], 0
        for row in rows:
            game_id, (stamp, *numbers) = row_numbers(row)
            codes += [_code(games.setdefault(game_id, len(games)), _GAME_WIDTH)]
            codes += [_code(len(row.lineage.sittings), _SITTINGS_WIDTH)]
            codes += map(_code, (stamp - previous, *numbers), chain(_ROW_WIDTHS, cycle(_SITTING_WIDTHS)))
            previous = stamp
        bits = "".join(codes)
        pieces = (bits[at : at + _CHARACTER_BITS] for at in range(0, len(bits), _CHARACTER_BITS))
        packed = "".join(chr(FIRST_CHARACTER + int(piece.ljust(_CHARACTER_BITS, "0"), 2)) for piece in pieces)
        days = [row.origin.day.toordinal() for row in rows if isinstance(row.origin, Daily)]
        return Page(list(games), min(days, default=0), max(days, default=0), packed)

    def rows(self) -> Iterator[GameEntry]:
        bits = "".join([f"{ord(character) - FIRST_CHARACTER:015b}" for character in self.packed])
        at = stamp = 0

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
            stamp = numbers[0] = stamp + numbers[0]
            yield numbers_row(game_id, numbers)

    def rows_before_the_cut(self) -> list[GameEntry]:
        rows: list[GameEntry] = []
        with suppress(*DAMAGE):
            rows.extend(self.rows())
        return rows

    def dailies_of(self, day: date) -> list[GameEntry]:
        return self._dailies.get(day, []) if self.first_day <= day.toordinal() <= self.last_day else []

    @cached_property
    def _dailies(self) -> dict[date, list[GameEntry]]:
        by_day: dict[date, list[GameEntry]] = {}
        for row in self.rows():
            if isinstance(row.origin, Daily):
                by_day.setdefault(row.origin.day, []).append(row)
        return by_day


def _page_in(fields: Fields) -> Page:
    first_day, last_day = (checked(day, int) for day in fields.take("days", list))
    return Page(fields.take("games", str).split(","), first_day, last_day, fields.take("rows", str))


def read_page(fields: Fields) -> Page:
    if not fields.name.endswith(f":{seal(fields.text)}"):
        raise ValueError("wrong checksum")
    page = _page_in(fields)
    check_games(page.games)
    return page


def write_page(page: Page) -> JsonRecord:
    return {"days": [page.first_day, page.last_day], "games": ",".join(page.games), "rows": page.packed}


def salvage(name: str, text: str) -> list[GameEntry]:
    """The rows of a page that has been cut. After any other kind of damage, none can be trusted."""
    with suppress(*DAMAGE):
        # The rows are the last field.
        return _page_in(Fields(name, text.removesuffix('"') + '"}')).rows_before_the_cut()
    return []
