"""A position that the player is entering, and a game from another app that they are following."""

from typing import NamedTuple

from ..._engine.notation import format_moves, parse_moves
from ..._engine.position import Line, Position
from ..._engine.position_text import format_position, read_position
from .fields import Fields, JsonRecord


class Draft(NamedTuple):
    # As it was typed or tapped in, whether or not it can be read.
    text: str = ""
    # Where the next card goes: a pile, and the face-up card there that it replaces.
    pile: int | None = None
    card: int | None = None
    # Whether the player chose that pile, so that cards go on in it.
    stays: bool = False
    is_open: bool = False


class Followed(NamedTuple):
    # With every card that has been seen so far in its place. A wrong one may make too many of a kind.
    start: Position
    # The first `at` are on the table.
    moves: Line = ()
    at: int = 0
    # Whether advice is wanted; its moves, how many of them have been made, and its chance in thousandths.
    is_advised: bool = False
    advice: Line = ()
    steps_made: int = 0
    chance: int = 0
    is_open: bool = True
    # The moves that go on with a carry.
    carried: frozenset[int] = frozenset()


def read_draft(fields: Fields) -> Draft:
    return Draft(
        text=fields.take("text", str),
        pile=fields.maybe("pile", int),
        card=fields.maybe("card", int),
        stays=fields.take("stays", bool),
        is_open=fields.take("open", bool),
    )


def write_draft(draft: Draft) -> JsonRecord:
    return {"text": draft.text, "pile": draft.pile, "card": draft.card, "stays": draft.stays, "open": draft.is_open}


def read_followed(fields: Fields) -> Followed:
    reading = read_position(fields.take("start", str))
    if reading.blanks or not reading.is_whole:
        raise ValueError("not a position")
    return Followed(
        start=reading.position,
        moves=parse_moves(fields.take("moves", str)),
        at=fields.take("at", int),
        is_advised=fields.take("advised", bool),
        advice=parse_moves(fields.take("advice", str)),
        steps_made=fields.take("steps", int),
        chance=fields.take("chance", int),
        carried=fields.set_of("carried", int),
        is_open=fields.take("open", bool),
    )


def write_followed(followed: Followed) -> JsonRecord:
    return {
        "start": format_position(followed.start),
        "moves": format_moves(followed.moves),
        "at": followed.at,
        "advised": followed.is_advised,
        "advice": format_moves(followed.advice),
        "steps": followed.steps_made,
        "chance": followed.chance,
        "open": followed.is_open,
        **({"carried": sorted(followed.carried)} if followed.carried else {}),
    }
