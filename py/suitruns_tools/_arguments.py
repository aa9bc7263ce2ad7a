"""Turning what people type into numbers, games and positions."""

import math
import re
import sys
from pathlib import Path

from suitruns import GAME_IDS, InputError, Position, deal, parse_position
from suitruns._engine.deals import parse_deal_number
from suitruns._engine.errors import quoted
from suitruns._engine.games import find_game
from suitruns._engine.position_text import MAX_TEXT_BYTES, TOO_LONG

_NUMBER = r"#?(?i:ms)?[0-9]+"


def game_id(words: list[str]) -> str:
    """A game's name may come as several words: `how they run`."""
    return find_game(" ".join(words)).id


def read_source(words: list[str], game: str | None) -> Position:
    """The position that `GAME NUMBER`, a file's path or `-` stands for. `game` is what `--game` said."""
    if len(words) == 1 and not Path(words[0]).exists():
        if re.fullmatch(rf"[^/\\.]+\s{_NUMBER}", words[0]):
            words = words[0].split()  # GAME NUMBER, quoted as one word.
        elif game and re.fullmatch(_NUMBER, words[0]):
            words = [game, *words]
    if len(words) > 1:
        if game and game_id([game]) != game_id(words[:-1]):
            raise InputError(f"{game_id(words[:-1])} is not the game that --game names; give only one")
        return numbered_deal(words[:-1], words[-1])
    return parse_position(_read_text(words[0]), game=game)


def numbered_deal(game: list[str], number: str) -> Position:
    return deal(game_id(game), parse_deal_number(number))


def _read_text(name: str) -> str:
    if name == "-":
        if sys.stdin is None:
            raise InputError("standard input is closed")
        data = sys.stdin.buffer.read(MAX_TEXT_BYTES + 1)
    elif name.lower() in GAME_IDS and not Path(name).is_file():
        raise InputError(f"give a deal number too, as in: {name.lower()} 1")
    else:
        with Path(name).open("rb") as file:
            data = file.read(MAX_TEXT_BYTES + 1)
    if len(data) > MAX_TEXT_BYTES:
        raise InputError(TOO_LONG)
    try:
        return data.decode()
    except UnicodeDecodeError:
        raise InputError("the position text is not UTF-8; save it as UTF-8") from None


def deal_range(text: str) -> range:
    ends = re.split(r"\.\.+|[-\u2010-\u2014\u2212]", text)
    if len(ends) > 2 or not all(end.strip() for end in ends):
        raise InputError(f"{quoted(text)} is not a range of deals; write FIRST-LAST, as in 1-100")
    first, last = parse_deal_number(ends[0]), parse_deal_number(ends[-1])
    if first > last:
        raise InputError(f"the range {first}-{last} runs backwards; write {last}-{first}")
    return range(first, last + 1)


def seconds(text: str) -> float:
    try:
        value = float(text.strip().removesuffix("s"))
    except ValueError:
        value = math.nan
    if not 0 < value < math.inf:
        raise InputError(f"--seconds takes a number above 0, such as 10 or 0.5, not {quoted(text)}")
    return value


def whole_number(option: str, text: str, allowed: range) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", text.strip()) or int(text) not in allowed:
        raise InputError(f"{option} takes a whole number from {allowed[0]} to {allowed[-1]}, not {quoted(text)}")
    return int(text)


def address(of_what: str, text: str) -> str:
    """A web address, or nothing."""
    url = text.strip()
    if url and not re.fullmatch(r"https?://[^\s/]+\S*", url, re.IGNORECASE):
        raise InputError(f"{of_what} must be an http or https address, not {quoted(text)}")
    return url
