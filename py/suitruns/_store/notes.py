"""Small records that the app defines, such as the settings. Each field merges by itself: the latest change stands."""

import json
from collections.abc import Mapping
from typing import Any, TypeAlias

from . import format1
from .records import LARGEST_NUMBER, JsonRecord, checked, decode, encode
from .texts import Texts

NOTE = "note"
# Each field's time and value.
Note: TypeAlias = dict[str, tuple[int, Any]]


def parse_note(_name: str, text: str) -> Note:
    record = decode(text)
    return {
        name: (checked(record["times"][name], int), value) for name, value in checked(record["fields"], dict).items()
    }


class Notes:
    def __init__(self, texts: Texts) -> None:
        self._texts = texts
        # Also what this tab has seen, so that a field survives another tab's writing at the same moment.
        self._notes: dict[str, Note] = {}

    def get(self, name: str) -> JsonRecord:
        return {field: value for field, (_, value) in self._notes.get(f"{NOTE}:{name}", {}).items()}

    def update(self, name: str, fields: Mapping[str, Any], epoch: int) -> None:
        note = self._notes.get(f"{NOTE}:{name}", {})
        changes = {
            field: (min(max(epoch, note[field][0] + 1), LARGEST_NUMBER) if field in note else epoch, value)
            for field, value in fields.items()
            if field not in note or note[field][1] != value
        }
        self.merge(f"{NOTE}:{name}", changes)

    def merge(self, name: str, other: Note) -> None:
        note = self._notes.setdefault(name, {})
        for field, timed in other.items():
            note[field] = max(note.get(field, timed), timed, key=lambda each: (each[0], json.dumps(each[1])))
        times = {field: time for field, (time, _) in note.items()}
        text = encode({"fields": {field: value for field, (_, value) in note.items()}, "times": times})
        if note and text != self._texts.get(name):
            self._texts.write(name, text)

    def notice(self, names: list[str]) -> None:
        for name in names:
            if name.startswith(f"{NOTE}:"):
                if (note := self._texts.read(name, parse_note)) is not None:
                    self.merge(name, note)
                elif name not in self._texts:
                    self._notes.pop(name, None)
        if format1.SETTINGS in names and (old := self._texts.read(format1.SETTINGS, format1.parse_old_settings)):
            self.update(format1.SETTINGS, old, 0)
            self._texts.write(format1.SETTINGS, None, if_unchanged=True)
