"""The translators' files, locale/CODE.po. As a program, it updates them all and starts one for each code given."""

import sys
from collections.abc import Iterator
from pathlib import Path
from string import Formatter

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import PoFileError, read_po, write_po

from .._errors import BuildError
from .messages import template
from .sources import LOCALE, marked_sources


def catalogue_paths(folder: Path = LOCALE) -> list[Path]:
    return sorted(folder.glob("*.po"))


def read_catalogue(path: Path) -> Catalog:
    try:
        with path.open(encoding="utf-8-sig") as file:
            catalogue = read_po(file, _locale(path.stem), abort_invalid=True)
    except (PoFileError, UnicodeDecodeError) as error:
        raise BuildError(f"{path.name} cannot be read: {error}") from None
    catalogue.locale = _locale(path.stem)
    return catalogue


def _locale(code: str) -> Locale:
    try:
        return Locale.parse(code.replace("-", "_"))
    except (UnknownLocaleError, ValueError):
        raise BuildError(f"{code} is not a language's code, such as de, pt_BR or zh_Hans") from None


def fault_in(catalogue: Catalog, english: Message) -> str | None:
    """Why the catalogue's translation of a message cannot be used."""
    message = catalogue.get(english.id, english.context)
    forms = _forms(message.string) if message else []
    if message is None or message.id != english.id or not all(forms):
        return "missing"
    if message.fuzzy:
        return "fuzzy"
    try:
        wanted = {field for form in _forms(english.id) for field in _fields(form)}
        *particular, general = (set(_fields(form)) for form in forms)
        # A plural form for one number alone may spell it out.
        if general == wanted and all(fields in (wanted, wanted - {"count"}) for fields in particular):
            return None
    except ValueError:
        return "a stray brace"
    return "a wrong placeholder"


def faults(catalogue: Catalog, messages: Catalog) -> list[str]:
    found = ((fault_in(catalogue, message), message.id) for message in messages if message.id)
    return [f"{fault}: {english!r}" for fault, english in found if fault]


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def _fields(text: str) -> Iterator[str]:
    for _, name, spec, conversion in Formatter().parse(text):
        if name is not None:
            yield name + (spec or "") + (conversion or "")


def update(path: Path, messages: Catalog) -> Catalog:
    """A translation whose English has changed a little is kept, and marked fuzzy."""
    if path.exists():
        catalogue = read_catalogue(path)
    else:
        language = _locale(path.stem)
        header = f"# Suit Runs in {language.english_name}."
        catalogue = Catalog(language, header_comment=header, project="Suit Runs", version="1", fuzzy=False)
    catalogue.update(messages, update_creation_date=False)
    for message in catalogue:
        message.flags.discard("python-format")
    path.parent.mkdir(exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalogue, width=120, ignore_obsolete=True, include_lineno=False)
    return catalogue


def main(codes: list[str]) -> None:
    messages = template(marked_sources())
    for path in sorted({*catalogue_paths(), *(LOCALE / f"{code}.po" for code in codes)}):
        found = faults(update(path, messages), messages)
        print(f"{path.name}: {len(found)} of {len(messages)} messages need work")
        for fault in found[:10]:
            print(f"  {fault}")


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except BuildError as error:
        sys.exit(f"messages: {error}")
