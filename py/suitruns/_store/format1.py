"""Format 1, which kept each game and each result under a key of its own. A tab left open goes on writing it."""

import re
from binascii import crc32, crc_hqx

from .entry import Entry, Lineage, step_of
from .plays import parse_game, parse_origin
from .records import JsonRecord, checked, decode, encode
from .result import OUTCOMES, Result
from .rows import format_row, parse_row

GAME, RESULT, SETTINGS = "game", "result", "settings"
_GAME_FIELDS = {"order", "state", "moves", "at", "effort", "ms", "hinted", "assisted", "late", "to_beat", "proofs"}


def _uid(name: str) -> str:
    """Twelve hexadecimal digits, which is what format 1 wrote, though it would read anything."""
    uid = name.partition(":")[2]
    if re.fullmatch("[0-9a-f]{12}", uid):
        return uid
    raw = uid.encode(errors="replace")
    return f"{crc32(raw):08x}{crc_hqx(raw, 0):04x}"


def parse_old_game(name: str, text: str) -> Entry:
    record = decode(text)
    game = parse_game(_uid(name), record | {field: record[field] for field in _GAME_FIELDS})
    lineage = Lineage(checked(step_of(game), int), traced=False)
    return Entry(game.uid, lineage, None, touched=checked(record["order"], int)).holding(game, None)


def parse_old_result(name: str, text: str) -> Entry:
    record = decode(text)
    if "row" in record:
        return parse_row(checked(record["row"], str))
    if record["outcome"] not in OUTCOMES:
        raise ValueError("no such outcome")
    score, moves, seconds, hints, when = (
        checked(record[field], int) for field in ("score", "moves", "seconds", "hints", "when")
    )
    assisted, late = checked(record["assisted"], bool), checked(record["late"], bool)
    result = Result(parse_origin(record), record["outcome"], score, moves, seconds, hints, assisted, late, when)
    return Entry(_uid(name), Lineage(traced=False), result).as_row()


def shrunk(row: Entry) -> str:
    """A result in half the room, to be written over itself. That is the one write that a full store always takes."""
    return encode({"row": format_row(row)})


def parse_old_settings(_name: str, text: str) -> JsonRecord:
    return {field: value for field, value in decode(text).items() if field != "v"}


PARSERS = {GAME: parse_old_game, RESULT: parse_old_result}
