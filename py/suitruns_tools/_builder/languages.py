"""One download for each language: the page's messages, and Python's as a compiled catalogue."""

import base64
import io
import json
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from babel import Locale
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo

from .catalogues import catalogue_paths, fault_in, read_catalogue
from .messages import template
from .sources import Files


class Language(NamedTuple):
    code: str
    name: str
    words: dict[str, str]
    compiled: bytes

    def download(self) -> bytes:
        """The `Translation` of web/runtime.d.ts."""
        contents = {"code": self.code, "words": self.words, "catalogue": base64.b64encode(self.compiled).decode()}
        return json.dumps(contents, ensure_ascii=False, separators=(",", ":")).encode()


def languages(folder: Path, sources: Files) -> list[Language]:
    paths = catalogue_paths(folder)
    messages = template(sources if paths else {})
    return [_language(path, messages) for path in paths]


def _language(path: Path, messages: Catalog) -> Language:
    """A message that is not soundly translated stays in English."""
    catalogue = read_catalogue(path)
    # Babel would otherwise date the header with the time of the build.
    python = Catalog(catalogue.locale, fuzzy=False, creation_date=datetime(2000, 1, 1, tzinfo=UTC))
    python.mime_headers = [("Plural-Forms", catalogue.plural_forms)]
    words = {}
    for english in messages:
        message = catalogue.get(english.id, english.context)
        if not english.id or message is None or fault_in(catalogue, english):
            continue
        kinds = {source.rpartition(".")[2] for source, _ in english.locations}
        if "py" in kinds:
            python[message.id] = message
        if kinds != {"py"}:
            words[str(message.id)] = str(message.string)
    compiled = io.BytesIO()
    write_mo(compiled, python)
    name = Locale.parse(catalogue.locale).get_display_name() or path.stem
    return Language(path.stem.replace("_", "-"), name[0].upper() + name[1:], words, compiled.getvalue())
