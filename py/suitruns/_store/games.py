"""The entries that have their moves. Recent ones are read at once; of a stowed one, the name says enough."""

from collections.abc import Callable, Iterable, Iterator

from .._play.origin import Daily, Origin, OwnPosition
from .entry import GameEntry, recency
from .formats.fields import checksum
from .formats.plays import uid_in
from .kinds import PLAY, STOWED, kind_of
from .texts import Texts
from .union import merged


def is_final(label: str) -> bool:
    """Of a stowed game's label: its result in brief, or its place if it has none; for a lost one, both."""
    return label.startswith(("won-", "ended-"))


def has_result(label: str) -> bool:
    return "/" not in label.partition("@")[0]


def place_in(label: str) -> str:
    return label.rpartition("@")[2]


def place_of(origin: Origin) -> str:
    """What a player would look for a game under. A daily's is its date, whatever cards that had."""
    if isinstance(origin, OwnPosition):
        return f"own/{checksum(origin.text)}"
    return f"{origin.mode}/{origin.day if isinstance(origin, Daily) else origin.number}"


def has_number(entry: GameEntry, number: int) -> bool:
    return not isinstance(entry.origin, OwnPosition) and entry.origin.number == number


def _counted(entry: GameEntry) -> str:
    """Changes with whatever the tallies take from its result."""
    assert entry.result
    result = entry.result
    marks = (result.assisted, result.clean, result.replay, result.won and result.par)
    return f"{result.outcome}-{checksum(f'{result.stamp} {result.score} {marks}')}"


def named_text(entry: GameEntry) -> tuple[str, str]:
    """The name depends on the text, so no tab can overwrite another's version."""
    text = PLAY.text(entry)
    if not entry.stowed:
        return f"{PLAY.name}:{entry.uid}:{checksum(text)}", text
    goes_on = entry.closed is None
    label = "@".join([*([_counted(entry)] if entry.result else []), *([place_of(entry.origin)] if goes_on else [])])
    return f"{STOWED.name}:{entry.uid}:{label}:{checksum(text)}", text


def read_entry(texts: Texts, name: str) -> GameEntry | None:
    stowed = kind_of(name) == STOWED.name
    stored = texts.read(STOWED if stowed else PLAY, name)
    return stored and (stored[0]._replace(stowed=True) if stowed else stored[0])


class Games:
    def __init__(self, texts: Texts) -> None:
        self._texts = texts
        self._names: dict[str, list[str]] = {}
        self._recent: dict[str, GameEntry] = {}
        # By name, each stowed game's uid and label.
        self._labels: dict[str, tuple[str, str]] = {}
        self._stowed_as_read: dict[str, GameEntry | None] = {}

    def versions(self, uid: str) -> dict[str, GameEntry]:
        """By name."""
        return {name: entry for name in self._names.get(uid, ()) if (entry := self._entry(name))}

    def recent(self) -> list[GameEntry]:
        return list(self._recent.values())

    def stowed(self, wanted: Callable[[str], bool] = bool) -> list[GameEntry]:
        """Those whose label is wanted. No others are read."""
        names = [name for name, (_, label) in self._labels.items() if wanted(label)]
        return [entry for name in names if (entry := self._entry(name))]

    def stowed_with(self, words: str) -> list[GameEntry]:
        """Those whose text has these words. No others are read."""
        likely = (self._entry(name) for name in self._labels if words in self._texts.get(name, ""))
        return [entry for entry in likely if entry]

    def numbered(self, number: int) -> list[GameEntry]:
        return [
            entry for entry in (*self.recent(), *self.stowed_with(f'"deal":{number},')) if has_number(entry, number)
        ]

    def unstudied(self) -> Iterator[GameEntry]:
        """Those that have a result and no findings: the recent from the newest, and then the stowed, each as read."""
        yield from sorted((each for each in self.recent() if each.result and not each.findings), key=recency)[::-1]
        for name, (_, label) in list(self._labels.items()):
            if has_result(label) and '"findings":' not in self._texts.get(name, "") and (entry := self._entry(name)):
                yield entry

    def every(self) -> list[GameEntry]:
        return self.recent() + self.stowed()

    def count_stowed(self, wanted: Callable[[str], bool]) -> int:
        return sum(wanted(label) for _, label in self._labels.values())

    def outline(self, until: int) -> list[str]:
        """A line for each game begun by that stamp, with its result if that is no later. Stowed games all are."""
        return [
            *(f"{uid} {label}" if has_result(label) else uid for uid, label in self._labels.values()),
            *(
                f"{entry.uid} {_counted(entry)}" if entry.result and entry.stamp <= until else entry.uid
                for entry in self._recent.values()
                if entry.begun <= until and not entry.untouched
            ),
        ]

    def notice(self, names: Iterable[str]) -> bool:
        """Read and merge texts that have changed from outside. Says whether that is more than moves."""
        names = list(names)
        played = {uid_in(name) for name in names if name.startswith(PLAY.name)}
        before = [self._standing(uid) for uid in played]
        crowded = set()
        for name in names:
            if name in self._recent or name in self._labels:
                self._drop(name)
            if name in self._texts and len(self._list(name, None)) > 1:
                crowded.add(uid_in(name))
        for uid in sorted(crowded):
            self.keep(uid, merged(self.versions(uid).values()))
        return before != [self._standing(uid) for uid in played] or any(name.startswith(STOWED.name) for name in names)

    def add(self, entry: GameEntry) -> bool:
        """Says whether more has changed than a move changes."""
        before = self._standing(entry.uid)
        self.keep(entry.uid, merged([*self.versions(entry.uid).values(), entry]))
        return self._standing(entry.uid) != before

    def keep(self, uid: str, wanted: list[GameEntry], *, afresh: bool = False) -> None:
        """Make these the game's versions.

        Before any goes, all that stay are written, even if they seem to be there: another tab may have removed them.
        """
        stored = self.versions(uid)
        if not afresh and len(stored) == len(wanted) and all(entry in stored.values() for entry in wanted):
            return
        for name in stored:
            self._drop(name)
        for entry in wanted:
            name, text = named_text(entry)
            self._texts.write(name, text)
            self._list(name, entry)
        for name in sorted(stored.keys() - set(self._names.get(uid, ()))):
            self._texts.write(name, None)

    def _standing(self, uid: str) -> list[object]:
        entries = map(self._recent.get, self._names.get(uid, ()))
        return [entry and (entry.untouched, entry.result) for entry in entries]

    def _entry(self, name: str) -> GameEntry | None:
        if name in self._labels and name not in self._stowed_as_read:
            self._stowed_as_read[name] = read_entry(self._texts, name)
        return self._recent.get(name) or self._stowed_as_read.get(name)

    def _list(self, name: str, entry: GameEntry | None) -> list[str]:
        """Returns all the names of its game."""
        kind, uid, label, *_ = f"{name}::".split(":")
        if kind == STOWED.name:
            self._labels[name] = uid, label
            if entry:
                self._stowed_as_read[name] = entry
        elif entry := entry or read_entry(self._texts, name):
            self._recent[name] = entry
        else:
            return []
        names = self._names.setdefault(uid, [])
        names.append(name)
        return names

    def _drop(self, name: str) -> None:
        self._names[uid_in(name)].remove(name)
        for known in (self._recent, self._labels, self._stowed_as_read):
            known.pop(name, None)
