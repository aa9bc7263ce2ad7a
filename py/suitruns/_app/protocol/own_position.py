"""The part of the protocol for a position that the player brings."""

from typing import Literal, TypedDict

from .base import Control, Intent


class DraftCard(TypedDict):
    # "next" is the blank that the next card fills.
    look: Literal["down", "black", "red", "blank", "next"]
    text: str
    # Whether the advice begins by moving it.
    moves: bool


class DraftPile(TypedDict):
    control: Control
    kind: Literal["column", "cell", "stock", "foundations"]
    cards: list[DraftCard]
    # Whether the advice begins with a move to it, or with a deal from it.
    aimed_at: bool


class PadKey(TypedDict):
    control: Control
    look: Literal["rank", "black", "red", "tool", "face-down"]
    # The keyboard's keys that press it, in lower case.
    keys: list[str]


class AdviceView(TypedDict):
    reason: str
    moves: list[str]
    chance: str


class PositionBlock(TypedDict):
    """What has been read, and under it either the keys that enter cards or the advice."""

    kind: Literal["position"]
    # What the field is to hold; None to leave it as the player typed it.
    text: str | None
    tools: list[Control]
    games: list[Control]
    piles: list[DraftPile]
    prompt: str
    pad: list[PadKey]
    advice: AdviceView | None
    fault: str


class ReturnToPosition(Intent, role="news"):
    """The tab has been reloaded. If the editor was open, it opens again."""


class ShowPosition(Intent): ...


class PlayPosition(Intent):
    """Where the position is in progress already, `attempt` says whether to go on or to start afresh."""

    text: str = ""
    attempt: str = ""


class JudgePosition(Intent):
    text: str = ""
    confirmed: bool = False


class AdviseOnPosition(Intent, role="adjustment"):
    text: str = ""


class FollowAdvice(Intent, role="adjustment"): ...


class TypePosition(Intent, role="adjustment"):
    text: str = ""


class ListDraftGames(Intent, role="adjustment"): ...


class ChooseDraftGame(Intent, role="adjustment"):
    game: str


class ClearDraft(Intent, role="adjustment"): ...


class ChooseDraftPile(Intent, role="adjustment"):
    pile: int


class EnterCard(Intent, role="adjustment"):
    """Half of a card."""

    rank: int | None = None
    suit: int | None = None


class DeleteCard(Intent, role="adjustment"): ...


class ChangeFaceDown(Intent, role="adjustment"):
    more: bool


class UndoDraft(Intent, role="adjustment"): ...
