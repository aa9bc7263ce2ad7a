"""The union of a game's versions: a version gives way only to itself or to one that was played on from it."""

from collections.abc import Iterable
from dataclasses import replace
from functools import reduce
from os.path import commonprefix

from .._play.origin import Daily
from .._play.saved_game import SavedGame
from .entry import Entry
from .plays import format_play
from .result import Result
from .rows import format_row


def merged(versions: Iterable[Entry]) -> list[Entry]:
    """The same whatever the order of the versions, and however often each comes."""
    versions = list(versions)
    if len(versions) < 2:
        return versions
    points: list[list[Entry]] = []
    for version in sorted(versions, key=_text):
        point = next((point for point in points if any(coincide(version, other) for other in point)), None)
        if point:
            point.append(version)
        else:
            points.append([version])
    kept = [reduce(_joined, point) for point in points]
    for version in list(kept):
        if any(other is not version and precedes(version, other) for other in kept):
            kept.remove(version)
    return kept


def coincide(one: Entry, other: Entry) -> bool:
    """Whether nothing was played between the two."""
    if one.lineage.traced or other.lineage.traced:
        return one.lineage == other.lineage
    if one.game and other.game:
        return one.lineage == other.lineage and one.game.moves == other.game.moves
    return _figures(one) == _figures(other)


def precedes(earlier: Entry, later: Entry) -> bool:
    """Whether `later` was played on from `earlier`. A final result precedes nothing."""
    if earlier.final:
        return False
    if earlier.lineage.traced:
        return later.lineage.traced and earlier.lineage.leads_to(later.lineage)
    return _may_precede(earlier, later)


def _may_precede(earlier: Entry, later: Entry) -> bool:
    """Format 1 kept no lineage, so its versions are judged by what they hold."""
    if not earlier.lineage.leads_to(later.lineage) and (later.game or later.lineage.traced):
        return False
    if earlier.game and later.game:
        return _can_reach(earlier.game, later.game)
    if later.lineage.traced:
        return True
    if earlier.left and later.left:
        return earlier.when < later.when
    (_, moves, seconds), (_, later_moves, later_seconds) = _figures(earlier), _figures(later)
    if earlier.game:
        return later.final and moves <= later_moves and seconds <= later_seconds
    return later.final or seconds <= later_seconds


def _can_reach(earlier: SavedGame, later: SavedGame) -> bool:
    """Whether the later game has made enough moves since to have turned the earlier one's line into its own."""
    line = later.moves.split()
    fresh = len(line) - len(commonprefix([earlier.moves.split(), line]))  # noqa: RUF071
    return earlier.hinted <= later.hinted and later.effort - earlier.effort >= fresh


def _figures(entry: Entry) -> tuple[bool, int, int]:
    if entry.game:
        return entry.game.state == "won", entry.game.move_count, entry.game.ms // 1000
    assert entry.result
    return entry.result.won, entry.result.moves, entry.result.seconds


def _text(entry: Entry) -> str:
    """Settles ties in the same way on every device."""
    return format_play(entry)[1] if entry.game else format_row(entry)


def _joined(one: Entry, other: Entry) -> Entry:
    """Two versions at one point of play as one: the first to finish, or else the last to be saved."""
    if one.final or other.final:
        chosen = min(one, other, key=lambda entry: (not entry.final, not entry.result, entry.when, not entry.game))
    else:
        chosen = max(one, other, key=lambda entry: (max(entry.touched, entry.when), entry.left, bool(entry.game)))
    rest = other if chosen is one else one
    known = [entry.game or entry.result for entry in (one, other)]
    par = min((facts.par for facts in known if facts and facts.par), default=None)
    grade = max(facts.grade for facts in known if facts)
    holder = chosen if chosen.game else rest
    if holder.game is None:
        assert chosen.result
        return chosen._replace(result=chosen.result._replace(par=par, grade=grade))
    game = replace(holder.game, par=par, grade=grade)
    if chosen.result and not chosen.game:
        game = _with_result(game, chosen.result)
    elif rest.game and not chosen.final:
        game = replace(game, ms=max(game.ms, rest.game.ms), assisted=game.assisted or rest.game.assisted)
    joined = holder._replace(touched=max(one.touched, other.touched))
    return joined.holding(game, chosen.when if chosen.result else None)


def _with_result(game: SavedGame, result: Result) -> SavedGame:
    """The game as it stood when it had this result."""
    return replace(
        game,
        state="ended" if result.outcome == "ended" else game.state,
        at=game.at if isinstance(game.origin, Daily) else result.moves,
        ms=game.ms if game.ms // 1000 == result.seconds else result.seconds * 1000,
        score=result.score,
        assisted=result.assisted,
        late=result.late,
    )
