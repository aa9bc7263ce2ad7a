"""Formats 1 and 2 made into the present one, before the ledger sees them.

Each text is rewritten where it lies, or goes only after its heir, and those that shrink come first. So an upgrade that
is killed loses nothing, and one in a full store makes its own room.
"""

import re
from binascii import crc32, crc_hqx
from collections.abc import Callable, Iterable
from contextlib import suppress

from .entry import GameEntry, Lineage, chronological, step_of
from .formats.fields import DAMAGE, Fields, JsonRecord, NewerFormatError, checked, encode
from .formats.notes import changes_to
from .formats.pages import Page, is_cut, period_of, seal
from .formats.plays import check_games, read_game, read_origin, read_play
from .formats.rows import format_row, parse_row
from .games import named_text, read_entry
from .kinds import NOTE, PAST, PLAY, STOWED, TOTALS, kind_of
from .ledger import grouped
from .result import Result
from .result_pages import ResultPages
from .small_records import SmallRecords
from .texts import FORMAT_2_PAGE, Texts
from .totals import daily_key

# Format 1 kept each game and each result under a key of its own.
_GAME, _RESULT, SETTINGS = "game", "result", "settings"
_GAME_FIELDS = {"state", "moves", "at", "effort", "ms", "hinted", "assisted", "late", "to_beat", "proofs"}
_FORMER_TOTALS = "totals:3"
# This many of its results are shrunk where they lie, to make room for the first page.
_SHRUNK = 200


def upgrade(texts: Texts) -> None:
    if old := old_entries(texts):
        _upgrade_entries(texts, old)
    upgrade_settings(texts)
    if _FORMER_TOTALS in texts:
        texts.write(_FORMER_TOTALS, None)


def _upgrade_entries(texts: Texts, old: dict[str, list[GameEntry]]) -> None:
    earlier = [*(entry for entries in old.values() for entry in entries), *_present_entries(texts)]
    mark = replay_marker(earlier)
    old = {name: list(map(mark, entries)) for name, entries in old.items()}
    names = grouped(old, kind_of)
    texts.write(TOTALS.name, None)
    plays = {name: PLAY.text(old[name][0]) for name in names.get(PLAY.name, ())}
    for name in sorted(plays, key=lambda name: len(plays[name]) - len(texts[name])):
        texts.write(name, plays[name])
    results = names.get(_RESULT, [])
    for name in results[:_SHRUNK]:
        texts.write(name, encode({"row": format_row(old[name][0])}, 2))
    periods = grouped(results, lambda name: period_of(old[name][0])).values()
    for sources in (*periods, *([name] for name in names.get(PAST.name, ()))):
        if rows := [row for name in sources for row in old[name]]:
            ResultPages(texts).write(rows)
        for name in sources:
            texts.write(name, None)
    for name in names.get(_GAME, ()):
        texts.write(*named_text(old[name][0]))
        texts.write(name, None)


def upgrade_settings(texts: Texts) -> None:
    """Any later change outweighs them."""
    if (settings := texts.guarded(SETTINGS, _old_settings)) is not None:
        SmallRecords(texts).put(NOTE, changes_to({}, settings, 0), SETTINGS)
        texts.write(SETTINGS, None)


def old_entries(texts: Texts) -> dict[str, list[GameEntry]]:
    """By the name of each text of an older format. They are yet to be marked as replays."""
    found = {}
    for name in texts:
        kind = kind_of(name)
        if kind in _READERS and (kind in (_GAME, _RESULT) or texts.guarded(name, _is_format_2)):
            entries = texts.guarded(name, _READERS[kind])
            if kind == PAST.name and name in texts.damaged:
                entries = _salvage(name, texts[name])
            if entries:
                found[name] = entries
    return found


def replay_marker(entries: Iterable[GameEntry]) -> Callable[[GameEntry], GameEntry]:
    """The older formats took a date's earliest result as its first attempt, and stored no mark."""
    firsts: dict[object, tuple[int, str]] = {}
    for entry in sorted(entries, key=chronological):
        firsts.setdefault(entry.result and daily_key(entry.result), (entry.stamp, entry.uid))

    def mark(entry: GameEntry) -> GameEntry:
        if entry.result and (key := daily_key(entry.result)):
            return entry._replace(result=entry.result._replace(replay=firsts[key] != (entry.stamp, entry.uid)))
        return entry

    return mark


def _present_entries(texts: Texts) -> list[GameEntry]:
    """There are some if an upgrade was cut short, or if a tab of an older release has written since."""
    names = grouped(texts, kind_of)
    games = filter(None, (read_entry(texts, name) for kind in (PLAY, STOWED) for name in names.get(kind.name, ())))
    pages = filter(None, (texts.read(PAST, name) for name in names.get(PAST.name, ())))
    return [*games, *(row for page, _ in pages for row in page.rows())]


# Format 2.


def _is_format_2(_name: str, text: str) -> bool:
    # Today's texts begin with their version, which spares a start from parsing each twice.
    return not text.startswith('{"v":3,') and (text.startswith(FORMAT_2_PAGE) or Fields("", text).version < 3)


def _play_2(name: str, text: str) -> list[GameEntry]:
    """It has some of today's fields, with the moves in notation. Only an untouched game is known to be clean."""
    entry = read_play(Fields(name, text))
    return [entry.knowing(clean=True) if entry.untouched and entry.game and not entry.game.assisted else entry]


def _page_in(text: str) -> Page:
    _version, games, first_day, last_day, packed = text.split(" ")
    check_games(games.split(","))
    return Page(games.split(","), int(first_day), int(last_day), packed)


def _page_2(name: str, text: str) -> list[GameEntry]:
    if not name.endswith(f":{seal(text)}"):
        raise ValueError("wrong checksum")
    return list(_page_in(text).rows())


def _salvage(name: str, text: str) -> list[GameEntry]:
    with suppress(NewerFormatError, *DAMAGE):
        return _page_in(text).rows_before_the_cut() if is_cut(name, text) else []
    return []


# Format 1.


def _uid(name: str) -> str:
    """Twelve hexadecimal digits, which is what format 1 wrote, though it would read anything."""
    uid = name.partition(":")[2]
    if re.fullmatch("[0-9a-f]{12}", uid):
        return uid
    raw = uid.encode(errors="replace")
    return f"{crc32(raw):08x}{crc_hqx(raw, 0):04x}"


def _game_1(name: str, text: str) -> list[GameEntry]:
    fields = Fields(name, text)
    if not fields.rest.keys() >= _GAME_FIELDS:
        raise ValueError("not whole")
    game = read_game(_uid(name), fields)
    lineage = Lineage(checked(step_of(game), int), traced=False)
    return [GameEntry(game.uid, lineage, None, touched=fields.take("order", int)).holding(game, None)]


def _result_1(name: str, text: str) -> list[GameEntry]:
    fields = Fields(name, text)
    if row := fields.maybe("row", str):
        return [parse_row(row)]
    outcome = fields.take("outcome", str)
    if outcome not in ("won", "ended", "left"):
        raise ValueError("no such outcome")
    score, moves, seconds, hints, when = (
        fields.take(field, int) for field in ("score", "moves", "seconds", "hints", "when")
    )
    assisted, late = fields.take("assisted", bool), fields.take("late", bool)
    result = Result(read_origin(fields), outcome, score, moves, seconds, hints, assisted, late, when)
    return [GameEntry(_uid(name), Lineage(traced=False), result).as_row()]


def _old_settings(name: str, text: str) -> JsonRecord:
    return Fields(name, text).rest


_READERS = {PLAY.name: _play_2, PAST.name: _page_2, _GAME: _game_1, _RESULT: _result_1}
