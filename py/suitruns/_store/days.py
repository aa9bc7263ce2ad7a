"""A set of dates, as blocks of bits: twenty years take a few thousand characters, and far dates no more."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import date
from itertools import count
from typing import Any

from .formats.fields import checked

_DAYS_IN_BLOCK = 52


@dataclass(frozen=True)
class Days:
    blocks: Mapping[int, int] = field(default_factory=dict)

    def __contains__(self, day: date) -> bool:
        return self._has(day.toordinal())

    def __or__(self, other: "Days") -> "Days":
        joined = {block: self.blocks.get(block, 0) | bits for block, bits in other.blocks.items()}
        return Days({**self.blocks, **joined})

    def __and__(self, other: "Days") -> "Days":
        return Days({block: bits & other.blocks.get(block, 0) for block, bits in self.blocks.items()})

    def plus(self, day: date) -> "Days":
        block, bit = divmod(day.toordinal(), _DAYS_IN_BLOCK)
        return self | Days({block: 1 << bit})

    def run_ending(self, day: date, is_open: Callable[[date], bool]) -> int:
        """Dates truly in a row. A run stands while the dates after it are open, or `day` and an open one before it."""
        last = day.toordinal() - (day in self and not self._has(day.toordinal() - 1))
        while not self._has(last) and last > 1 and is_open(date.fromordinal(last)):
            last -= 1
        return max(next(length for length in count() if not self._has(last - length)), int(day in self))

    def longest_run(self) -> int:
        bits = (
            f"{bits:0{_DAYS_IN_BLOCK}b}{'' if block - 1 in self.blocks else '0'}"
            for block, bits in sorted(self.blocks.items(), reverse=True)
        )
        return max(map(len, "".join(bits).split("0")))

    def _has(self, ordinal: int) -> bool:
        block, bit = divmod(ordinal, _DAYS_IN_BLOCK)
        return bool(self.blocks.get(block, 0) >> bit & 1)


def write_days(days: Days) -> dict[int, int]:
    return dict(sorted(days.blocks.items()))


def read_days(blocks: Any) -> Days:
    return Days({int(block): checked(bits, int) for block, bits in checked(blocks, dict).items()})
