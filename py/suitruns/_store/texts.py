"""A mirror of the browser's stored texts, and the writes that the page has still to make."""

from collections.abc import Callable, Iterator, Mapping
from typing import Literal, NamedTuple, TypeAlias

from .records import DAMAGE, NewerFormatError, T, checksum

PREFIX = "suitruns:"
Report: TypeAlias = Literal["damage", "newer"]


class Write(NamedTuple):
    """One write. The page makes them in order and stops at a failure, so a text goes only once its heir is stored."""

    key: str
    text: str | None
    # For keys that another tab may have reused: the write is skipped unless the key still holds this.
    only_if: str | None = None


def kind_of(name: str) -> str:
    return name.partition(":")[0]


class Texts(Mapping[str, str]):
    """Names are keys without the prefix: a kind, and for most kinds a colon and more."""

    def __init__(self) -> None:
        self.reports: set[Report] = set()
        self.newer: set[str] = set()
        self._texts: dict[str, str] = {}
        self._damaged: dict[str, str] = {}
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
        for name, text in ours.items():
            self._set(name, text)
        return list(ours)

    def read(self, name: str, parse: Callable[[str, str], T]) -> T | None:
        """None for a text that is absent, newer or damaged."""
        if name not in self._texts:
            return None
        try:
            return parse(name, self._texts[name])
        except NewerFormatError:
            self.newer.add(name)
        except DAMAGE:
            self._damaged[name] = self._texts[name]
        return None

    def write(self, name: str, text: str | None, *, if_unchanged: bool = False) -> None:
        if name in self.newer:
            return
        if name in self._damaged:
            self.keep_copy(name)
        self._writes.append(Write(PREFIX + name, text, self._texts.get(name) if if_unchanged else None))
        self._set(name, text)

    def keep_copy(self, name: str) -> None:
        self.write(f"damaged:{name}:{checksum(self._texts[name])}", self._texts[name])
        self.reports.add("damage")

    def set_damage_aside(self) -> None:
        """Left until last, because a copy needs room, which a full store has only after it has been migrated."""
        for name in list(self._damaged):
            self.write(name, None, if_unchanged=True)

    def take_writes(self) -> list[Write]:
        queued, self._writes = self._writes, []
        return queued

    def _set(self, name: str, text: str | None) -> None:
        self._damaged.pop(name, None)
        self.newer.discard(name)
        if text is None:
            self._texts.pop(name, None)
        else:
            self._texts[name] = text
