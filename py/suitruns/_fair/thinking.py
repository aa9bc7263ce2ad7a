"""Work that can be paused."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar, cast

_Result = TypeVar("_Result")

# Thinking pauses every millisecond or so, and yields how many positions it has examined since the last pause.
Thinking: TypeAlias = Generator[int, None, _Result]


def finish(thinking: Generator[object, None, _Result]) -> _Result:
    try:
        while True:
            next(thinking)
    except StopIteration as stop:
        return cast(_Result, stop.value)
