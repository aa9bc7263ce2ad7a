"""JSON records, read without trusting them."""

import json
import re
from binascii import crc32
from itertools import accumulate
from typing import Any, TypeAlias, TypeVar

LARGEST_NUMBER = 10**24
# Pyodide's stack runs out, fatally, before the JSON parser notices that it is too deep.
_DEEPEST = 20
_ALL_BUT_BRACKETS = re.compile(r'(?:[^"\[\]{}]++|"(?:[^"\\]++|\\.)*+"?)++', re.DOTALL)

JsonRecord: TypeAlias = dict[str, Any]
T = TypeVar("T")
# What reading a damaged text can raise.
DAMAGE = (ValueError, LookupError, TypeError, OverflowError)


class NewerFormatError(Exception):
    """A later release wrote this, so it is neither read, changed nor removed."""


def checked(value: Any, kind: type[T]) -> T:
    if type(value) is not kind or (isinstance(value, int) and not 0 <= value <= LARGEST_NUMBER):
        raise ValueError(f"not a sound {kind.__name__}")
    return value


def parse_json(text: str) -> JsonRecord:
    if text.count("[") + text.count("{") > _DEEPEST:
        depths = accumulate(1 if bracket in "[{" else -1 for bracket in _ALL_BUT_BRACKETS.sub("", text))
        if any(depth > _DEEPEST for depth in depths):
            raise ValueError("nested too deeply")
    return checked(json.loads(text), dict)


class Fields:
    """A stored text's fields. A reader takes those that it knows, and the rest are a later release's."""

    def __init__(self, name: str, text: str) -> None:
        self.name, self.text = name, text
        self.rest = parse_json(text)
        self.version = self.take("v", int)
        if not self.version:
            raise ValueError("no such format")

    def take(self, field: str, kind: type[T], default: T | None = None) -> T:
        """Without a default, the field has to be there."""
        return checked(self.rest.pop(field), kind) if default is None or field in self.rest else default

    def maybe(self, field: str, kind: type[T]) -> T | None:
        value = self.rest.pop(field, None)
        return None if value is None else checked(value, kind)

    def set_of(self, field: str, kind: type[T]) -> frozenset[T]:
        return frozenset(checked(member, kind) for member in self.take(field, list, []))


def encode(record: JsonRecord, version: int) -> str:
    fields = {"v": version} | dict(sorted(record.items()))
    return json.dumps(fields, separators=(",", ":"), ensure_ascii=False)


def checksum(text: str) -> str:
    return f"{crc32(text.encode(errors='replace')):08x}"
