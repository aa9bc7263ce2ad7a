"""A mirror of the browser's stored texts, and the writes that the page has still to make."""

from collections.abc import Callable, Iterator, Mapping
from typing import Literal, NamedTuple, TypeAlias

from .formats.fields import DAMAGE, Fields, JsonRecord, NewerFormatError, T, checksum
from .kinds import TextKind

PREFIX = "suitruns:"
DAMAGED = "damaged"
# How the only texts begin that were ever not JSON.
FORMAT_2_PAGE = "2 "
Report: TypeAlias = Literal["damage", "newer"]


class Write(NamedTuple):
    """The page makes writes in order and stops at a failure, so a text goes only once its heir is stored."""

    key: str
    text: str | None


class Texts(Mapping[str, str]):
    """Names are keys without the prefix."""

    def __init__(self) -> None:
        self.reports: set[Report] = set()
        # Those that have been found to be a later release's, or not to be readable at all.
        self.newer: set[str] = set()
        self.damaged: set[str] = set()
        # In characters, with the keys.
        self.size = 0
        self._texts: dict[str, str] = {}
        self._writes: list[Write] = []

    def __getitem__(self, name: str) -> str:
        return self._texts[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._texts)

    def __len__(self) -> int:
        return len(self._texts)

    def absorb(self, changes: Mapping[str, str | None]) -> list[str]:
        """Take in what the browser holds already, and return the names."""
        ours = {key.removeprefix(PREFIX): text for key, text in changes.items() if key.startswith(PREFIX)}
        self._update(ours)
        return list(ours)

    def guarded(self, name: str, parse: Callable[[str, str], T]) -> T | None:
        """What `parse` makes of a name and its text. None for one that is absent, newer or damaged."""
        if name not in self._texts:
            return None
        try:
            return parse(name, self._texts[name])
        except NewerFormatError:
            self.newer.add(name)
        except DAMAGE:
            self.damaged.add(name)
        return None

    def read(self, kind: TextKind[T], name: str) -> tuple[T, JsonRecord] | None:
        """The value, and the fields that this release does not know. An older text waits for the next upgrade."""

        def parse(name: str, text: str) -> tuple[T, JsonRecord] | None:
            if text.startswith(FORMAT_2_PAGE):
                return None
            fields = Fields(name, text)
            if fields.version > kind.version:
                raise NewerFormatError
            return (kind.read(fields), fields.rest) if fields.version == kind.version else None

        return self.guarded(name, parse)

    def write(self, name: str, text: str | None) -> None:
        if name in self.newer:
            return
        if name in self.damaged:
            self.keep_copy(name)
        self._writes.append(Write(PREFIX + name, text))
        self._update({name: text})

    def keep_copy(self, name: str) -> None:
        self.write(f"{DAMAGED}:{name}:{checksum(self._texts[name])}", self._texts[name])
        self.reports.add("damage")

    def take_writes(self) -> list[Write]:
        queued, self._writes = self._writes, []
        return queued

    def _update(self, changes: Mapping[str, str | None]) -> None:
        self.damaged.difference_update(changes)
        self.newer.difference_update(changes)
        for name, text in changes.items():
            if name in self._texts:
                self.size -= len(PREFIX + name) + len(self._texts[name])
            if text is None:
                self._texts.pop(name, None)
            else:
                self._texts[name] = text
                self.size += len(PREFIX + name) + len(text)
