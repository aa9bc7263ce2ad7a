"""A position that the player is entering, or a game from another app that they are following."""

from typing import NamedTuple

from .fields import Fields, JsonRecord


class Draft(NamedTuple):
    # As it was typed or tapped in, whether or not it can be read.
    text: str = ""
    pile: int = 0
    following: bool = False
    # Whether the player was looking at it.
    is_open: bool = False


def read_draft(fields: Fields) -> Draft:
    text, pile = fields.take("text", str), fields.take("pile", int)
    return Draft(text, pile, fields.take("following", bool), fields.take("open", bool))


def write_draft(draft: Draft) -> JsonRecord:
    return {"text": draft.text, "pile": draft.pile, "following": draft.following, "open": draft.is_open}
