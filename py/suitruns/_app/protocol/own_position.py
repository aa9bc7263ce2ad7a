"""The part of the protocol for a position that the player brings."""

from typing import Never, TypeAlias

from .base import Intent

PositionBlock: TypeAlias = Never


class ShowPosition(Intent): ...


class PlayPosition(Intent):
    """Where the position is in progress already, `attempt` says whether to go on or to start afresh."""

    text: str = ""
    attempt: str = ""


class JudgePosition(Intent):
    text: str = ""
    confirmed: bool = False
