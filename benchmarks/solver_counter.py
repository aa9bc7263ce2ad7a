"""Reads positions as JSON, and writes each verdict with the positions examined. It runs on any release's solver."""

import gc
import json
import sys
from contextlib import closing

from suitruns import parse_position
from suitruns._solver import search


def counted(text: str, most: int) -> tuple[str, int]:
    examined = 0
    with closing(search(parse_position(text))) as steps:
        try:
            while examined < most:
                examined += next(steps)
        except StopIteration as stop:
            return stop.value.verdict, examined
    return "unknown", most


if __name__ == "__main__":
    gc.disable()
    json.dump([counted(text, int(sys.argv[1])) for text in json.load(sys.stdin)], sys.stdout)
