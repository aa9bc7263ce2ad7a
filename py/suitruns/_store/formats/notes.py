"""Small records that the app defines, such as the settings. Each field merges by itself: the latest change stands."""

import json
from collections.abc import Mapping
from typing import Any, TypeAlias

from .fields import LARGEST_NUMBER, Fields, JsonRecord, checked

# Each field's time and value.
Note: TypeAlias = dict[str, tuple[int, Any]]


def changes_to(note: Note, values: Mapping[str, Any], epoch: int) -> Note:
    """A change comes after the one that it replaces, whatever the clock says."""
    return {
        field: (min(max(epoch, note[field][0] + 1), LARGEST_NUMBER) if field in note else epoch, value)
        for field, value in values.items()
        if field not in note or note[field][1] != value
    }


def merge_notes(one: Note, other: Note) -> Note:
    return dict(sorted([*one.items(), *other.items()], key=lambda item: (item[0], item[1][0], json.dumps(item[1][1]))))


def read_note(fields: Fields) -> Note:
    times = fields.take("times", dict)
    return {field: (checked(times[field], int), value) for field, value in fields.take("fields", dict).items()}


def write_note(note: Note) -> JsonRecord:
    return {
        "fields": {field: value for field, (_, value) in note.items()},
        "times": {field: time for field, (time, _) in note.items()},
    }
