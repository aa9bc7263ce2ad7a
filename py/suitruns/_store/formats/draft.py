"""A position that the player is entering, or a game from another app that they are following."""

from typing import NamedTuple

from .fields import Fields, JsonRecord


class Draft(NamedTuple):
    # As it was typed or tapped in, whether or not it can be read.
    text: str = ""
    pile: int = 0
    # Whether the player chose that pile, so that cards go on in it.
    stays: bool = False
    following: bool = False
    # Whether advice on it was asked for, and whether the player was looking at it.
    advised: bool = False
    is_open: bool = False


def read_draft(fields: Fields) -> Draft:
    return Draft(
        text=fields.take("text", str),
        pile=fields.take("pile", int),
        stays=fields.take("stays", bool),
        following=fields.take("following", bool),
        advised=fields.take("advised", bool),
        is_open=fields.take("open", bool),
    )


def write_draft(draft: Draft) -> JsonRecord:
    return {
        "text": draft.text,
        "pile": draft.pile,
        "stays": draft.stays,
        "following": draft.following,
        "advised": draft.advised,
        "open": draft.is_open,
    }
