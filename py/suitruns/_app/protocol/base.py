"""What every part of the protocol builds on: an intent, and a button that carries one."""

import re
from typing import Any, ClassVar, Literal, NotRequired, TypeAlias, TypedDict, dataclass_transform

# What an intent does to an open dialog. An action closes it and an adjustment leaves it open. Input is meant for the
# table, so a dialog swallows it. News comes from the browser, not from the player, and disturbs nothing.
Role: TypeAlias = Literal["action", "adjustment", "input", "news"]
INTENTS: dict[str, type["Intent"]] = {}


# Real dataclasses would compile a method for each of these many classes at every start.
@dataclass_transform(kw_only_default=True)
class Intent:
    """Something asked of the app. In JSON, its `type` is its class's name in kebab case."""

    type: ClassVar[str]
    role: ClassVar[Role] = "action"

    def __init_subclass__(cls, role: Role = "action") -> None:
        cls.type = re.sub(r"(?<=.)(?=[A-Z])", "-", cls.__name__).lower()
        cls.role = role
        INTENTS[cls.type] = cls

    def __init__(self, **fields: object) -> None:
        if unknown := fields.keys() - type(self).__annotations__.keys():
            raise TypeError(f"{self.type} has no {', '.join(sorted(unknown))}")
        vars(self).update(fields)


def read_intent(fields: dict[str, Any]) -> Intent:
    return INTENTS[fields["type"]](**{name: value for name, value in fields.items() if name != "type"})


def write_intent(intent: Intent) -> dict[str, object]:
    return {"type": intent.type, **vars(intent)}


class Shared(TypedDict):
    text: str
    # Added to the site's address.
    fragment: str


class Control(TypedDict):
    """A button. It sends its intent, or has the page do what browsers allow only during a gesture."""

    id: str
    label: str
    intent: NotRequired[Intent]
    # The field whose text goes with the intent.
    submits: NotRequired[str]
    share: NotRequired[Shared]
    copy: NotRequired[str]
    # What a key of the controller's keypad adds to the field; nothing, to delete.
    types: NotRequired[str]
    # The keyboard's keys that press it, in lower case.
    keys: NotRequired[list[str]]
    # The size in bytes of the largest file that is read.
    upload: NotRequired[int]
    # The accessible name, where the label alone would say too little.
    name: NotRequired[str]
    # A second, smaller line.
    detail: NotRequired[str]
    # A few characters in the corner of a button of the bar.
    badge: NotRequired[str]
    icon: NotRequired[str]
    primary: NotRequired[bool]
    pressed: NotRequired[bool]
    disabled: NotRequired[bool]
