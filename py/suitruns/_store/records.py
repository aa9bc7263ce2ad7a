"""JSON records, read without trusting them."""

import json
import re
from binascii import crc32
from itertools import accumulate
from typing import Any, TypeAlias, TypeVar

FORMAT = 2
LARGEST_NUMBER = 2**53 - 1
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


def check_version(version: object) -> None:
    if checked(version, int) > FORMAT:
        raise NewerFormatError
    if not version:
        raise ValueError("no such format")


def parse_json(text: str) -> JsonRecord:
    if text.count("[") + text.count("{") > _DEEPEST:
        depths = accumulate(1 if bracket in "[{" else -1 for bracket in _ALL_BUT_BRACKETS.sub("", text))
        if any(depth > _DEEPEST for depth in depths):
            raise ValueError("nested too deeply")
    return checked(json.loads(text), dict)


def decode(text: str) -> JsonRecord:
    record = parse_json(text)
    check_version(record["v"])
    return record


def encode(record: JsonRecord, version: int = FORMAT) -> str:
    return json.dumps({**record, "v": version}, separators=(",", ":"), sort_keys=True)


def checksum(text: str) -> str:
    return f"{crc32(text.encode(errors='replace')):08x}"
