"""A dialog, and the blocks that it is made of."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from suitruns._play.score import Medal

from .base import Control
from .own_position import PositionBlock
from .records import RecordsBlock

ButtonStyle: TypeAlias = Literal["row", "fold", "tiles", "rows", "tabs", "segments", "chips", "links", "keypad"]


class TextBlock(TypedDict):
    kind: Literal["text", "note", "heading"]
    text: str


class ListBlock(TypedDict):
    kind: Literal["list"]
    items: list[str]


class TermsBlock(TypedDict):
    kind: Literal["terms", "figures"]
    rows: list[tuple[str, str]]


class ButtonsBlock(TypedDict):
    kind: Literal["buttons"]
    buttons: list[Control]
    # Names the group, and with `captioned` is shown beside it.
    label: str
    captioned: bool
    style: ButtonStyle


class FieldBlock(TypedDict):
    """Its text joins the intent of a button that `submits` it, and outlasts the dialog."""

    kind: Literal["field"]
    name: str
    label: str
    lines: int


class SelectableBlock(TypedDict):
    kind: Literal["selectable"]
    label: str
    text: str


class LinkBlock(TypedDict):
    kind: Literal["link"]
    label: str
    url: str


class GameTile(TypedDict):
    control: Control
    gist: str
    badge: str
    # The opening layout: a lane, a row (0 is above the columns), and "place", "back", "face" or a suit's letter.
    miniature: list[tuple[int, int, str]]


class PickerBlock(TypedDict):
    kind: Literal["picker"]
    games: list[GameTile]


class MedalBlock(TypedDict):
    kind: Literal["medal"]
    # None while par is being worked out.
    medal: Medal | None
    title: str
    # Something else to be glad of, such as a new best.
    cheer: str
    # Of a month's badge: how much of the month counts towards it, from 0 to 1.
    progress: NotRequired[float]


Block: TypeAlias = (
    TextBlock
    | ListBlock
    | TermsBlock
    | ButtonsBlock
    | FieldBlock
    | SelectableBlock
    | LinkBlock
    | PickerBlock
    | MedalBlock
    | RecordsBlock
    | PositionBlock
)


class DialogView(TypedDict):
    id: str
    title: str
    blocks: list[Block]
    buttons: list[Control]
    error: str
    # A tall one keeps its size, so that its tabs stay put as their pages change.
    size: NotRequired[Literal["wide", "tall"]]
