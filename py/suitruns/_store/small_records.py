"""The small records: each has one name, under which it is rewritten. They are read when first asked for."""

from collections.abc import Iterable
from typing import Any

from .formats.fields import JsonRecord, T, encode
from .kinds import KINDS, TextKind, kind_of
from .texts import Texts


def _name(kind: TextKind[T], key: str) -> str:
    return f"{kind.name}:{key}" if key else kind.name


class SmallRecords:
    def __init__(self, texts: Texts) -> None:
        self._texts = texts
        # Goes up whenever one may have changed.
        self.revision = 0
        # Each value with its unknown fields. Being kept, a change survives another tab's writing at the same moment.
        self._known: dict[str, tuple[Any, JsonRecord]] = {}

    def get(self, kind: TextKind[T], key: str = "") -> T | None:
        known = self._read(kind, _name(kind, key))
        return known[0] if known else None

    def every(self, kind: TextKind[T]) -> dict[str, T]:
        keys = [name.partition(":")[2] for name in self._texts if kind_of(name) == kind.name]
        return {key: value for key in sorted(keys) if (value := self.get(kind, key)) is not None}

    def put(self, kind: TextKind[T], value: T, key: str = "") -> None:
        """Merge it with what is there, if its kind merges."""
        self.merge(kind, _name(kind, key), value, {})

    def remove(self, kind: TextKind[T], key: str = "") -> None:
        self._known.pop(_name(kind, key), None)
        if _name(kind, key) in self._texts:
            self._texts.write(_name(kind, key), None)
            self.revision += 1

    def merge(self, kind: TextKind[T], name: str, value: T, unknown: JsonRecord) -> None:
        if known := self._read(kind, name):
            value, unknown = kind.merge(known[0], value) if kind.merge else value, unknown | known[1]
        self._known[name] = value, unknown
        if (value, unknown) != known:
            self._texts.write(name, encode(unknown | kind.write(value), kind.version))
            self.revision += 1

    def notice(self, names: Iterable[str]) -> None:
        """Texts have changed from outside."""
        self.revision += 1
        for name in sorted(self._known.keys() & names):
            kind, ours = KINDS[kind_of(name)], self._known.pop(name)
            if kind.merge and name in self._texts:
                self.merge(kind, name, *ours)

    def _read(self, kind: TextKind[T], name: str) -> tuple[T, JsonRecord] | None:
        if name not in self._known and (stored := self._texts.read(kind, name)):
            self._known[name] = stored
        return self._known.get(name)
