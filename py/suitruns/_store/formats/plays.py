"""An entry that has its moves."""

from collections.abc import Iterable
from datetime import date
from typing import Any, get_args

from ..._engine.deals import LAST_DEAL
from ..._engine.games import GAMES, Game
from ..._engine.position_text import parse_in_own_suits
from ..._engine.unseen import playable
from ..._play.origin import Daily, Numbered, Origin, OwnPosition
from ..._play.saved_game import SavedGame, State
from ..entry import GameEntry, Lineage, Sitting, step_of
from .fields import Fields, JsonRecord, NewerFormatError, checked
from .findings import read_coached, write_coached
from .moves import pack, unpack

_STATES = get_args(State)


def uid_in(name: str) -> str:
    return name.partition(":")[2].partition(":")[0]


def check_games(game_ids: Iterable[str]) -> None:
    if not GAMES.keys() >= set(game_ids):
        raise NewerFormatError


def numbered_origin(game: Game, number: int, *, daily: bool) -> Origin:
    """A daily's number gives its date. The date does not give the number, which has changed between releases."""
    if number > LAST_DEAL:
        raise ValueError("no such deal")
    if daily:
        return Daily(game, number, date(number // 10_000 % 10_000, number // 100 % 100, number % 100))
    return Numbered(game, number) if number else OwnPosition(game, "")


def read_origin(fields: Fields) -> Origin:
    if text := fields.maybe("position", str):
        return OwnPosition.of(playable(parse_in_own_suits(text)))
    game_id, number = fields.take("game", str), fields.take("deal", int)
    check_games([game_id])
    if not number:
        raise ValueError("no such deal")
    return numbered_origin(GAMES[game_id], number, daily=bool(fields.maybe("day", str)))


def _write_origin(origin: Origin) -> JsonRecord:
    if isinstance(origin, OwnPosition):
        return {"position": origin.text}
    day = {"day": origin.day.isoformat()} if isinstance(origin, Daily) else {}
    return {"game": origin.game.id, "deal": origin.number, **day}


def read_game(uid: str, fields: Fields) -> SavedGame:
    state: Any = fields.take("state", str, "playing")
    if state not in _STATES:
        raise ValueError("no such state")
    return SavedGame(
        uid,
        read_origin(fields),
        state,
        moves=unpack(fields.take("moves", str, "")),
        at=fields.take("at", int, 0),
        carried=fields.set_of("carried", int),
        mark=fields.maybe("mark", int),
        effort=fields.take("effort", int, 0),
        ms=fields.take("ms", int, 0),
        score=fields.take("score", int, 0),
        hinted=fields.set_of("hinted", int),
        shown=fields.set_of("shown", int),
        assisted=fields.take("assisted", bool, default=False),
        clean=fields.maybe("clean", bool),
        clean_until=fields.take("clean_until", int, 0),
        told_lost=fields.take("told_lost", bool, default=False),
        went_back=fields.take("went_back", bool, default=False),
        late=fields.take("late", bool, default=False),
        to_beat=fields.maybe("to_beat", int),
        challenge=fields.take("challenge", str, ""),
        grade=fields.take("grade", str, ""),
        par=fields.maybe("par", int),
        proofs={int(index): unpack(checked(line, str)) for index, line in fields.take("proofs", dict, {}).items()},
        reviewed=fields.take("reviewed", bool, default=False),
        accuracy=fields.maybe("accuracy", int),
        coached=read_coached(coached) if (coached := fields.maybe("coached", str)) else None,
    )


def read_play(fields: Fields) -> GameEntry:
    uid = uid_in(fields.name)
    if uid != f"{checked(int(uid, 16), int):012x}":
        raise ValueError("no such uid")
    game = read_game(uid, fields)
    sittings = fields.rest.pop("sittings", [])
    lineage = Lineage(
        checked(step_of(game), int),
        tuple(Sitting(checked(start, int), checked(tag, int)) for start, tag in sittings or ()),
        traced=sittings is not None,
    )
    begun, touched, findings = fields.take("begun", int), fields.take("touched", int), fields.take("findings", str, "")
    stamp, replay = fields.maybe("when", int), fields.take("replay", bool, default=False)
    entry = GameEntry(uid, lineage, None, None, begun, touched, findings, lost_when=fields.take("lost_when", int, 0))
    return entry._replace(unknown=tuple(sorted(fields.rest.items()))).holding(game, stamp, replay=replay)


def write_play(entry: GameEntry) -> JsonRecord:
    assert entry.game
    game = entry.game
    unless_empty = {
        "state": "" if game.state == "playing" else game.state,
        "moves": pack(game.moves),
        "at": game.at,
        "carried": sorted(game.carried),
        "effort": game.effort,
        "ms": game.ms,
        "score": game.score,
        "hinted": sorted(game.hinted),
        "shown": sorted(game.shown),
        "assisted": game.assisted,
        "clean_until": game.clean_until,
        "told_lost": game.told_lost,
        "went_back": game.went_back,
        "lost_when": entry.lost_when,
        "late": game.late,
        "challenge": game.challenge,
        "grade": game.grade,
        "proofs": {index: pack(line) for index, line in sorted(game.proofs.items())},
        "reviewed": game.reviewed,
        "coached": game.coached and write_coached(game.coached),
        "findings": entry.findings,
        "replay": entry.replay,
        "sittings": entry.lineage.sittings,
    }
    unless_none = {
        "clean": game.clean,
        "mark": game.mark,
        "to_beat": game.to_beat,
        "par": game.par,
        "accuracy": game.accuracy,
        "when": entry.closed,
        "begun": entry.begun,
        "touched": entry.touched,
    }
    return {
        **dict(entry.unknown),
        **_write_origin(game.origin),
        **{field: value for field, value in unless_empty.items() if value},
        **{field: value for field, value in unless_none.items() if value is not None},
        **({} if entry.lineage.traced else {"sittings": None}),
    }
