"""The page's types, from Python's: python -m suitruns_tools._protocol_types"""

from collections.abc import Mapping, Sequence
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Never, NotRequired, Union, get_args, get_origin, get_type_hints, is_typeddict

from suitruns._app.protocol.base import INTENTS, Intent
from suitruns._app.protocol.dialogs import Block
from suitruns._app.protocol.intents import PageTime
from suitruns._app.protocol.views import PageEvent, Reply

FILE = Path(__file__).parents[2] / "web/protocol.d.ts"
_HEADER = """\
// Generated from py/suitruns/_app/protocol by `python -m suitruns_tools._protocol_types`. Do not edit.
// biome-ignore-all format: generated

type Send = (intent: Intent) => void;
"""
_SCALARS: dict[object, str] = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    Never: "never",
    Intent: "Intent",
}
_NAMED_UNIONS: dict[str, Any] = {"Block": Block, "PageEvent": PageEvent}


class _Writer:
    def __init__(self) -> None:
        self.interfaces: dict[str, str] = {}

    def type_of(self, annotation: Any) -> str:
        origin, arguments = get_origin(annotation), get_args(annotation)
        if name := next((name for name, union in _NAMED_UNIONS.items() if union == annotation), None):
            return name
        if origin in (Union, UnionType):
            return " | ".join(map(self.type_of, arguments))
        if origin is Literal:
            return " | ".join(f'"{value}"' for value in arguments)
        if origin in (list, Sequence):
            return f"Array<{self.type_of(arguments[0])}>"
        if origin is tuple:
            return f"[{', '.join(map(self.type_of, arguments))}]"
        if origin in (dict, Mapping):
            return f"Record<{', '.join(map(self.type_of, arguments))}>"
        return self._interface(annotation) if is_typeddict(annotation) else _SCALARS[annotation]

    def intent(self, intent: type[Intent]) -> str:
        """A field with a default may be left out."""
        fields = [
            f"{name}{'?' if hasattr(intent, name) else ''}: {self.type_of(annotation)}"
            for name, annotation in get_type_hints(intent).items()
            if name not in Intent.__annotations__
        ]
        return "{ " + "; ".join([f'type: "{intent.type}"', *fields]) + " }"

    def _interface(self, record: type) -> str:
        if record.__name__ not in self.interfaces:
            self.interfaces[record.__name__] = ""
            body = "".join(self._field(*field) for field in get_type_hints(record, include_extras=True).items())
            self.interfaces[record.__name__] = f"interface {record.__name__} {{\n{body}}}\n"
        return record.__name__

    def _field(self, name: str, annotation: Any) -> str:
        if get_origin(annotation) is NotRequired:
            return f"  {name}?: {self.type_of(get_args(annotation)[0])};\n"
        return f"  {name}: {self.type_of(annotation)};\n"


def typescript() -> str:
    writer = _Writer()
    unions = {"Intent": [writer.intent(intent) for _name, intent in sorted(INTENTS.items())]}
    unions |= {name: [*map(writer.type_of, get_args(union))] for name, union in _NAMED_UNIONS.items()}
    for root in (PageTime, Reply):
        writer.type_of(root)
    aliases = [f"type {name} =\n  | " + "\n  | ".join(members) + ";\n" for name, members in unions.items()]
    return "\n".join([_HEADER, *aliases, *(text for _name, text in sorted(writer.interfaces.items()))])


if __name__ == "__main__":
    FILE.write_text(typescript(), encoding="utf-8")
