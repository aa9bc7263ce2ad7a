"""Every message that a player can see, found in the engine, the scripts and the page.

Babel's own extractors pass over a call inside an f-string or inside another's fields, so it is given these.
"""

import ast
import re
from collections.abc import Iterator
from html.parser import HTMLParser
from typing import NamedTuple

from babel.messages.catalog import Catalog

from .._errors import BuildError
from .sources import Files

# What each function's leading arguments are.
_FUNCTIONS = {"_": ["id"], "phrase": ["id"], "pgettext": ["context", "id"], "ngettext": ["id", "plural"]}
_SCRIPT_CALL = re.compile(r"""(?<![\w$.])_\(\s*("(?:[^"\\]|\\.)*"(?=\s*[,)])|'(?:[^'\\]|\\.)*'(?=\s*[,)]))?""")
_ATTRIBUTES = ("aria-label", "title", "placeholder", "content")
_VOID_ELEMENTS = ("br", "hr", "img", "input", "link", "meta")


class _Found(NamedTuple):
    line: int
    id: str
    plural: str | None = None
    context: str | None = None


def template(sources: Files) -> Catalog:
    """The messages of the files, which are named by their paths in a checkout."""
    catalogue = Catalog(project="Suit Runs", fuzzy=False)
    for path, data in sources.items():
        finder = {"py": _in_python, "js": _in_script, "html": _in_page}.get(path.rpartition(".")[2])
        if finder is None:
            continue
        text = data.decode()
        for line, singular, plural, context in sorted(finder(path, text), key=lambda found: found.line):
            catalogue.add(
                (singular, plural) if plural else singular,
                locations=[(path, line)],
                auto_comments=_note_above(text, line),
                context=context,
            )
    for message in catalogue:
        message.flags.discard("python-format")  # Babel takes "50% of" for a printf field.
    return catalogue


def _note_above(text: str, line: int) -> list[str]:
    """A "Translators:" comment that ends within the two lines above."""
    above = "\n".join(text.splitlines()[max(0, line - 7) : line - 1])
    note = re.search(r"Translators:(.*(?:\n\s*(?:#|//).*)*)(?:\n.*[(\[{])?\Z", above)
    return [" ".join(re.sub(r"\n\s*(#|//)|-->", " ", note[1]).split())] if note else []


def _in_python(path: str, text: str) -> Iterator[_Found]:
    for node in ast.walk(ast.parse(text, path)):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in _FUNCTIONS:
            parts = {}
            for role, argument in zip(_FUNCTIONS[node.func.id], node.args, strict=False):
                if not isinstance(argument, ast.Constant):
                    raise BuildError(f"{path}, line {node.lineno}: a message must be a literal")
                parts[role] = str(argument.value)
            yield _Found(node.lineno, **parts)


def _in_script(path: str, text: str) -> Iterator[_Found]:
    for call in _SCRIPT_CALL.finditer(text):
        line = text.count("\n", 0, call.start()) + 1
        if not call[1]:
            raise BuildError(f"{path}, line {line}: a message must be a literal")
        yield _Found(line, ast.literal_eval(call[1]))


def _in_page(_path: str, text: str) -> Iterator[_Found]:
    parser = _PageParser()
    parser.feed(text)
    return iter(parser.found)


class _PageParser(HTMLParser):
    """Of an element marked `data-translate`: its own text, but not its children's, and some attributes."""

    def __init__(self) -> None:
        super().__init__()
        self.found: list[_Found] = []
        self._open_are_marked = [False]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = dict(attrs)
        is_marked = "data-translate" in attributes
        if is_marked:
            for name in _ATTRIBUTES:
                self._add(attributes.get(name) or "")
        if tag not in _VOID_ELEMENTS:
            self._open_are_marked.append(is_marked)

    def handle_endtag(self, tag: str) -> None:
        if tag not in _VOID_ELEMENTS:
            self._open_are_marked.pop()

    def handle_data(self, data: str) -> None:
        if self._open_are_marked[-1]:
            self._add(data)

    def _add(self, text: str) -> None:
        if text.strip():
            self.found.append(_Found(self.getpos()[0], " ".join(text.split())))
