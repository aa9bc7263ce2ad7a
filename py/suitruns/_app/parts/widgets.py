"""Shorthand for the buttons and blocks that dialogs and the tray are made of."""

from collections.abc import Iterable
from typing import Literal

from ..protocol.base import Control, Intent
from ..protocol.dialogs import Block, ButtonStyle, DialogView
from ..protocol.records import StepperBlock


def button(id: str, label: str, intent: Intent) -> Control:
    return {"id": id, "label": label, "intent": intent}


def choice(id: str, label: str, intent: Intent, *, chosen: bool) -> Control:
    return {**button(id, label, intent), "pressed": chosen}


def primary(control: Control) -> Control:
    return {**control, "primary": True}


def with_icon(control: Control, icon: str) -> Control:
    return {**control, "icon": icon}


def with_detail(control: Control, detail: str) -> Control:
    return {**control, "detail": detail}


def usable_if(usable: bool, control: Control) -> Control:
    return {**control, "disabled": not usable}


def submits(control: Control, name: str) -> Control:
    return {**control, "submits": name}


def dialog(id: str, title: str, *blocks: Block | None, foot: Iterable[Control] = ()) -> DialogView:
    """A block that is None is left out."""
    return {"id": id, "title": title, "blocks": list(filter(None, blocks)), "buttons": list(foot), "error": ""}


def text(words: str) -> Block:
    return {"kind": "text", "text": words}


def note(words: str) -> Block:
    return {"kind": "note", "text": words}


def heading(words: str) -> Block:
    return {"kind": "heading", "text": words}


def bullets(items: Iterable[str]) -> Block:
    return {"kind": "list", "items": list(items)}


def terms(rows: Iterable[tuple[str, str]], kind: Literal["terms", "figures"] = "terms") -> Block:
    return {"kind": kind, "rows": list(rows)}


def figures(rows: Iterable[tuple[str, str]]) -> Block:
    return terms(rows, "figures")


def buttons(*controls: Control, label: str = "", captioned: bool = False, style: ButtonStyle = "row") -> Block:
    return {"kind": "buttons", "buttons": list(controls), "label": label, "captioned": captioned, "style": style}


def stepper(title: str, previous: Control, onwards: Control) -> StepperBlock:
    return {
        "kind": "stepper",
        "title": title,
        "previous": with_icon(previous, "back"),
        "next": with_icon(onwards, "forward"),
    }


def field(name: str, label: str, *, lines: int = 1) -> Block:
    return {"kind": "field", "name": name, "label": label, "lines": lines}


def selectable(label: str, words: str) -> Block:
    return {"kind": "selectable", "label": label, "text": words}


def link(label: str, url: str) -> Block:
    return {"kind": "link", "label": label, "url": url}
