"""The part of the protocol for a position that the player brings."""

from typing import Literal, TypedDict

from .base import Control, Intent


class DraftCard(TypedDict):
    look: Literal["down", "black", "red", "blank"]
    text: str
    # Whether the next card that is entered goes here.
    chosen: bool
    # What a tap on it sends, in place of its pile's intent.
    intent: Intent | None


class DraftPile(TypedDict):
    control: Control
    kind: Literal["column", "cell", "stock", "foundations"]
    cards: list[DraftCard]


class PositionBlock(TypedDict):
    """What has been read, and under it the keys that enter cards."""

    kind: Literal["position"]
    # What the field is to hold; None to leave it as the player typed it.
    text: str | None
    tools: list[Control]
    # The games, while one is being chosen.
    choices: list[Control]
    piles: list[DraftPile]
    prompt: str
    caption: str
    counts: list[Control]
    # Each card, a suit to a row, and then the keys that change what was entered.
    pad: list[Control]
    fault: str


class ReturnToPosition(Intent, role="news"):
    """A visit begins. A followed game that was on the table comes back, and after a reload so does the editor."""

    is_reload: bool


class ShowPosition(Intent): ...


class PlayPosition(Intent):
    text: str = ""
    # Even though it is in progress already.
    afresh: bool = False


class JudgePosition(Intent):
    text: str = ""
    confirmed: bool = False


class IncludeHiddenCards(Intent):
    """In the text that "Copy this position" gives."""

    confirmed: bool = False


class TypePosition(Intent, role="adjustment"):
    text: str = ""


class EditDraft(Intent, role="adjustment"):
    key: Literal["games", "text", "clear", "run", "delete", "undo"]


class ChooseDraftGame(Intent, role="adjustment"):
    game: str


class ChooseDraftPile(Intent, role="adjustment"):
    """With `card`, one of its face-up cards, counted from the buried one."""

    pile: int
    card: int | None = None


class EnterCard(Intent, role="adjustment"):
    card: int


class EnterCount(Intent, role="adjustment"):
    """Of a column's face-down cards, or of the deals left."""

    count: int


class FollowPosition(Intent):
    """Another game that is being followed is replaced only once that is confirmed."""

    text: str = ""
    confirmed: bool = False


class ShowFollowed(Intent): ...


class ForgetFollowed(Intent):
    confirmed: bool = False


class FollowAdvice(Intent):
    """Make the move that is advised, or all that are left."""

    to_end: bool = False


class RelaxFollowed(Intent):
    """Change to relaxed dealing, or back."""


class CorrectCard(Intent):
    """Change a card of the followed game: the one with this id, or else the next that is tapped."""

    card: int | None = None


class NameCard(Intent, role="input"):
    """The face of the card that the followed game asks for."""

    face: int


class MendCount(Intent, role="input"):
    """How many cards lie face down in a column of the followed game. None: it is empty, and no card turned up."""

    column: int
    count: int | None = None
