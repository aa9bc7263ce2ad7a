"""What `#puzzle=` takes: the number of a puzzle that ships, or a code that carries one."""

import re
from base64 import b64decode, urlsafe_b64encode
from binascii import crc32

from .._coach.judge.principles import PRINCIPLES
from .._engine.errors import InputError, quoted
from .._engine.games import GAMES
from .._engine.position import Position
from .._engine.position_text import format_position, parse_position
from .._language import phrase
from .catalogue import shipped_puzzle
from .packed import pack, unpack
from .puzzle import Puzzle

MAX_CODE = 400
# A code's bytes are the version, "GAME PRINCIPLE ", the packed puzzle and a CRC-32. Its first letter is A.
_VERSION = 1
_CHECKSUM_BYTES = 4
_SHORTEST_CODE = 12
_DAMAGED = phrase("it has been cut off or altered; ask for it again")
_NEWER = phrase("it is from a newer version of Suit Runs")


def with_code(puzzle: Puzzle) -> Puzzle:
    """The puzzle, with the code that carries it for its id. Its solution's length must be among LENGTHS."""
    body = bytes([_VERSION]) + f"{puzzle.position.game.id} {puzzle.principle or ''} ".encode() + pack(puzzle)
    return puzzle._replace(id=urlsafe_b64encode(body + _checksum(body)).decode().rstrip("="), level=0)


def puzzle_fragment(puzzle: Puzzle) -> str:
    return f"#puzzle={puzzle.id}"


def find_puzzle(text: str) -> Puzzle:
    """By its id, as somebody may have typed or pasted it."""
    if len(text) > MAX_CODE:
        raise InputError(phrase("it is too long to be a puzzle"))
    text = text.strip()
    if number := re.fullmatch(r"#?\s*0*([0-9]+|[1-9],[0-9]{3})", text):
        return shipped_puzzle(number[1].replace(",", ""))
    if len(text) < _SHORTEST_CODE or not text.startswith("A"):
        return shipped_puzzle(text)
    return _carried_by(text)


def _carried_by(code: str) -> Puzzle:
    try:
        packed = b64decode(code + "=" * (-len(code) % 4), altchars=b"-_", validate=True)
    except ValueError:
        packed = b""
    body = packed[:-_CHECKSUM_BYTES]
    if not body or packed[-_CHECKSUM_BYTES:] != _checksum(body):
        raise InputError(_DAMAGED)
    if body[0] != _VERSION:
        raise InputError(_NEWER)
    if len(fields := body[1:].split(b" ", 2)) < 3:
        raise InputError(_DAMAGED)
    game, principle = (field.decode(errors="replace") for field in fields[:2])
    if game not in GAMES:
        raise InputError(phrase("there is no game {text}", text=quoted(game)))
    try:
        puzzle = unpack(GAMES[game], fields[2])
    except ValueError:
        raise InputError(_DAMAGED) from None
    if not _could_occur(puzzle.position):
        raise InputError(_DAMAGED)
    if puzzle.up_to_goal(puzzle.solution) != puzzle.solution:
        raise InputError(phrase("its solution does not end at its goal"))
    return puzzle._replace(id=code, principle=principle if principle in PRINCIPLES else None)


def _could_occur(position: Position) -> bool:
    """Reading its text checks the pack, the stock and the foundations, and turns or lifts what could not lie so."""
    try:
        return parse_position(format_position(position)) == position
    except InputError:
        return False


def _checksum(body: bytes) -> bytes:
    return crc32(body).to_bytes(_CHECKSUM_BYTES)
