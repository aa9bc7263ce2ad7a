"""An entry that has its moves, as a record."""

from dataclasses import fields
from datetime import date
from typing import Any, get_args

from .._engine.deals import LAST_DEAL
from .._engine.games import GAMES, Game
from .._engine.position_text import parse_position
from .._engine.unseen import playable
from .._play.origin import Daily, Numbered, Origin, OwnPosition
from .._play.saved_game import SavedGame, State
from .entry import Entry, Lineage, Sitting, step_of
from .records import JsonRecord, checked, checksum, decode, encode

PLAY = "play"
_APART = ("uid", "origin", "proofs", "findings")
# A field that has its default is left out. Those whose default is None are numbers.
_DEFAULTS = {field.name: field.default for field in fields(SavedGame) if field.name not in _APART}


def day_of(number: int) -> date:
    """The date of the daily that has this deal number, which may be a substitute."""
    return date(number // 10_000 % 10_000, number // 100 % 100, number % 100)


def numbered_origin(game: Game, number: int, *, daily: bool) -> Origin:
    if number > LAST_DEAL:
        raise ValueError("no such deal")
    if daily:
        return Daily(game, number, day_of(number))
    return Numbered(game, number) if number else OwnPosition(game, "")


def parse_origin(record: JsonRecord) -> Origin:
    if "position" in record:
        return OwnPosition.of(playable(parse_position(checked(record["position"], str))))
    if not record["deal"]:
        raise ValueError("no such deal")
    return numbered_origin(GAMES[record["game"]], checked(record["deal"], int), daily="day" in record)


def parse_game(uid: str, record: JsonRecord) -> SavedGame:
    values: dict[str, Any] = {}
    for name, default in _DEFAULTS.items():
        if name in ("hinted", "shown"):
            values[name] = frozenset(checked(mark, int) for mark in record.get(name, ()))
        elif record.get(name, default) != default:
            values[name] = checked(record[name], bool if name == "clean" else int if default is None else type(default))
    proofs = {int(index): checked(line, str) for index, line in checked(record.get("proofs", {}), dict).items()}
    game = SavedGame(uid, parse_origin(record), proofs=proofs, **values)
    if game.state not in get_args(State):
        raise ValueError("no such state")
    return game


def uid_in(name: str) -> str:
    return name.partition(":")[2].partition(":")[0]


def parse_play(name: str, text: str) -> Entry:
    record, uid = decode(text), uid_in(name)
    if uid != f"{checked(int(uid, 16), int):012x}":
        raise ValueError("no such uid")
    game = parse_game(uid, record)
    sittings = tuple(Sitting(checked(start, int), checked(tag, int)) for start, tag in record["sittings"] or ())
    lineage = Lineage(checked(step_of(game), int), sittings, traced=record["sittings"] is not None)
    entry = Entry(uid, lineage, None, None, checked(record["begun"], int), checked(record["touched"], int))
    return entry.holding(game, checked(record["when"], int) if "when" in record else None)


def format_play(entry: Entry) -> tuple[str, str]:
    """Its name and text. The name depends on the text, so no tab can overwrite another's version."""
    assert entry.game
    game, origin = entry.game, entry.game.origin
    record = {name: getattr(game, name) for name, default in _DEFAULTS.items() if getattr(game, name) != default}
    if isinstance(origin, OwnPosition):
        record["position"] = origin.text
    else:
        record |= {"game": origin.game.id, "deal": origin.number}
    if isinstance(origin, Daily):
        record["day"] = origin.day.isoformat()
    if game.hinted:
        record["hinted"] = sorted(game.hinted)
    if game.shown:
        record["shown"] = sorted(game.shown)
    if game.proofs:
        record["proofs"] = dict(game.proofs)
    if entry.result:
        record["when"] = entry.when
    sittings = entry.lineage.sittings if entry.lineage.traced else None
    text = encode(record | {"sittings": sittings, "begun": entry.begun, "touched": entry.touched})
    return f"{PLAY}:{entry.uid}:{checksum(text)}", text
