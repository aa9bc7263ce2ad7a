"""URL fragments: a deal, a daily, and a challenge that carries a game's moves."""

import re
import struct
from base64 import b64decode, urlsafe_b64encode
from binascii import crc32
from dataclasses import replace
from typing import NamedTuple
from urllib.parse import parse_qsl

from .._engine.deals import parse_deal_number
from .._engine.errors import InputError, quoted
from .._engine.games import Game, find_game
from .._engine.position import Line, Move
from .._engine.rules import is_won, replay
from .._language import phrase
from .daily import former_daily_deal, parse_day
from .origin import DAILIES, Daily, Dealt, Numbered, Origin
from .score import score_parts, total

MAX_MOVES = 5000
MAX_FRAGMENT = 16_000
# The two differ only in which cards a date stands for. Version 1 is written wherever it gives the right ones.
_FORMER_DAILIES, _PRESENT_DAILIES = 1, 2
# Version, assisted, hints, counted moves and seconds. Two bytes for each move follow, and then a CRC-32.
_HEADER = struct.Struct(">B?HII")
_CHECKSUM_BYTES = 4
_TOO_LONG = phrase("it is too long: a link carries 5,000 moves at most")
_RIVAL_KEYS = ({"daily", "deal"}, {"puzzle", "game"}, {"puzzle", "daily"}, {"puzzle", "deal"})
# What a sentence, or a messaging app, leaves on the end of a link. None of it can be part of one.
_PUNCTUATION = " .,;:!?'\"()[]{}<>*~|`…’”»。，、！？）」』"


class Challenge(NamedTuple):
    moves: Line
    assisted: bool
    hints: int
    move_count: int
    seconds: int


class Link(NamedTuple):
    origin: Origin
    challenge: Challenge | None = None
    # What the engine makes of the challenge's moves.
    won: bool = False
    score: int = 0
    # A challenge's own fragment, tidied.
    fragment: str = ""


def deal_fragment(origin: Dealt) -> str:
    """A daily that was dealt before its date got new cards is named by its number."""
    if isinstance(origin, Daily) and origin != Daily.of(origin.day, origin.suits):
        return _fragment_naming(Numbered(origin.game, origin.number))
    return _fragment_naming(origin)


def _as_formerly(origin: Dealt) -> Dealt:
    return replace(origin, number=former_daily_deal(origin.day, origin.suits)) if isinstance(origin, Daily) else origin


def _fragment_naming(origin: Dealt) -> str:
    if isinstance(origin, Numbered):
        return f"#game={origin.game.id}&deal={origin.number}"
    daily = f"#daily={origin.day.isoformat()}"
    return daily if origin.suits == 1 else f"{daily}&suits={origin.suits}"


def challenge_fragment(origin: Dealt, challenge: Challenge) -> str:
    moves, assisted, hints, move_count, seconds = challenge
    if len(moves) > MAX_MOVES:
        raise InputError(_TOO_LONG)
    version = _FORMER_DAILIES if origin == _as_formerly(origin) else _PRESENT_DAILIES
    body = _HEADER.pack(version, assisted, min(hints, 2**16 - 1), min(move_count, 2**32 - 1), min(seconds, 2**32 - 1))
    body += struct.pack(f">{len(moves)}H", *(move.source << 11 | move.target << 6 | move.size for move in moves))
    return f"{_fragment_naming(origin)}&moves={urlsafe_b64encode(body + _checksum(origin, body)).decode().rstrip('=')}"


def _fields(fragment: str) -> dict[str, str]:
    if len(fragment) > MAX_FRAGMENT:
        raise InputError(_TOO_LONG)
    written = parse_qsl(fragment.lstrip("#"), keep_blank_values=True)
    pairs = [(key.strip().lower(), value.rstrip(_PUNCTUATION)) for key, value in written]
    fields = dict(pairs)
    if len(fields) < len(set(pairs)) or any(fields.keys() >= rivals for rivals in _RIVAL_KEYS):
        raise InputError(phrase("it names more than one game"))
    return fields


def fragment_in(text: str) -> str | None:
    """The fragment of a link that was pasted, alone or with the words that it was shared with."""
    if match := re.search(r"(?:#|%23|^)(\w+=\S*)", text.strip()[: 2 * MAX_FRAGMENT]):
        return match[1]
    return "" if "://" in text else None


def named_by(fragment: str) -> Link | Game | str:
    """A deal, a game with no deal, or the id of a puzzle."""
    fields = _fields(fragment)
    if "puzzle" in fields:
        return fields["puzzle"]
    is_game_alone = fields.keys() & {"game", "daily", "deal", "moves"} == {"game"}
    return _parse_game(fields["game"]) if is_game_alone else parse_fragment(fragment)


def parse_fragment(fragment: str) -> Link:
    fields = _fields(fragment)
    origin: Dealt
    if "daily" in fields:
        origin = Daily.of(parse_day(fields["daily"]), _parse_suits(fields.get("suits", "1")))
    elif "game" in fields:
        origin = Numbered(_parse_game(fields["game"]), parse_deal_number(fields.get("deal", "")))
    else:
        raise InputError(phrase("it names no game"))
    if "moves" not in fields:
        return Link(origin)
    origin, challenge = _parse_challenge(origin, fields["moves"])
    end = replay(origin.start(), challenge.moves)[-1]
    parts = score_parts(end, moves=challenge.move_count, seconds=challenge.seconds, hints=challenge.hints)
    return Link(origin, challenge, is_won(end), total(parts), challenge_fragment(origin, challenge))


def _parse_game(text: str) -> Game:
    try:
        return find_game(text)
    except InputError:
        raise InputError(phrase("there is no game {text}", text=quoted(text))) from None


def _parse_suits(text: str) -> int:
    for suits in DAILIES:
        if text.strip() == str(suits):
            return suits
    raise InputError(phrase("a daily has 1, 2 or 4 suits, not {text}", text=quoted(text)))


def _checksum(origin: Dealt, body: bytes) -> bytes:
    return crc32(_fragment_naming(origin).encode() + body).to_bytes(_CHECKSUM_BYTES, "big")


def _parse_challenge(origin: Dealt, text: str) -> tuple[Dealt, Challenge]:
    try:
        packed = b64decode(text + "=" * (-len(text) % 4), altchars=b"-_", validate=True)
    except ValueError:
        packed = b""
    body = packed[:-_CHECKSUM_BYTES]
    count, odd = divmod(len(body) - _HEADER.size, 2)
    if count > MAX_MOVES:
        raise InputError(_TOO_LONG)
    if count < 0 or odd or packed[-_CHECKSUM_BYTES:] != _checksum(origin, body):
        raise InputError(phrase("it has been cut off or altered; ask for it again"))
    version, assisted, hints, move_count, seconds = _HEADER.unpack_from(body)
    if version not in (_FORMER_DAILIES, _PRESENT_DAILIES):
        raise InputError(phrase("it is from a newer version of Suit Runs"))
    codes = struct.unpack_from(f">{count}H", body, _HEADER.size)
    moves = tuple(Move(code >> 11, code >> 6 & 31, code & 63) for code in codes)
    cards = _as_formerly(origin) if version == _FORMER_DAILIES else origin
    return cards, Challenge(moves, assisted, hints, max(move_count, count), seconds)
