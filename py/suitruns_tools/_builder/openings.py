"""The files from which a first visit draws the daily before Python is up."""

import json

from suitruns._language import ENGLISH, speak

from . import first_views
from .cache import cached, hashed_folder
from .languages import Language
from .sources import ENGINE, Files, prefixed


def opening_files(spoken: list[Language]) -> tuple[Files, dict[str, object]]:
    """The files, and their part of the `Listing` in web/runtime.d.ts."""
    try:
        words = {f"{language.code}.json": _json(first_views.first_words(language.compiled)) for language in spoken}
    finally:
        speak(ENGLISH)
    months = _months()
    files = {**words, "en.json": _json(first_views.first_words(b"")), **months}
    folder = hashed_folder("openings", files)
    span = [name.removesuffix(".json") for name in (min(months), max(months))]
    return prefixed(folder, files), {"openings": {"folder": folder, "months": span}}


def _months() -> Files:
    def make() -> bytes:
        return _json({f"{year}-{month:02}": first_views.cards_of_month(year, month) for year, month in months})

    months = first_views.months()
    # A sample shows any change in the shuffle, the rules or the view, so other edits of the engine cost nothing.
    inputs = {
        "sample": _json([months, first_views.cards_of_month(*months[0])]),
        "substitutes": (ENGINE / "_play/daily.py").read_bytes(),
    }
    return {f"{name}.json": _json(cards) for name, cards in json.loads(cached("openings", inputs, make)).items()}


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()
