"""The totals. They are counted again whenever they cannot be read, so their fields are simply the tallies' own."""

from typing import Any, TypeVar

from ..days import Days, read_days, write_days
from ..tally import Tally, Wins
from ..totals import Totals
from .fields import Fields, JsonRecord, checked

_Tallied = TypeVar("_Tallied", bound=Wins)


def read_totals(fields: Fields) -> Totals:
    tallies = {mode: _filled(Tally(), record) for mode, record in fields.take("tallies", dict).items()}
    return Totals(fields.take("until", int), tallies, fields.take("fingerprint", str))


def write_totals(totals: Totals) -> JsonRecord:
    tallies = {mode: _plain(tally) for mode, tally in sorted(totals.tallies.items())}
    return {"until": totals.until, "tallies": tallies, "fingerprint": totals.fingerprint}


def _filled(counts: _Tallied, record: Any) -> _Tallied:
    for name, empty in vars(counts).items():
        value = record[name]
        if isinstance(empty, Wins):
            _filled(empty, value)
        elif isinstance(empty, Days):
            setattr(counts, name, read_days(value))
        elif value != empty:
            setattr(counts, name, checked(value, int))
    return counts


def _plain(value: object) -> object:
    if isinstance(value, Wins):
        return {name: _plain(each) for name, each in vars(value).items()}
    return write_days(value) if isinstance(value, Days) else value
