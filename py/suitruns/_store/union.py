"""The union of a game's versions: a version gives way only to itself or to one that was played on from it."""

from collections.abc import Iterable
from dataclasses import replace
from functools import reduce
from os.path import commonprefix

from .._play.findings import Findings, Proof
from .._play.origin import Daily
from .._play.saved_game import SavedGame
from .entry import GameEntry
from .formats.fields import encode
from .formats.findings import read_findings, write_findings
from .formats.plays import write_play
from .formats.rows import format_row
from .result import Result


def merged(versions: Iterable[GameEntry]) -> list[GameEntry]:
    """The same whatever the order of the versions, and however often each comes."""
    versions = list(versions)
    if len(versions) < 2:
        return versions
    points: list[list[GameEntry]] = []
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


def coincide(one: GameEntry, other: GameEntry) -> bool:
    """Whether nothing was played between the two."""
    if one.lineage.traced or other.lineage.traced:
        return one.lineage == other.lineage
    if one.game and other.game:
        return one.lineage == other.lineage and one.game.moves == other.game.moves
    return _figures(one) == _figures(other)


def precedes(earlier: GameEntry, later: GameEntry) -> bool:
    """Whether `later` was played on from `earlier`. A final result precedes nothing."""
    if earlier.final:
        return False
    if earlier.lineage.traced:
        return later.lineage.traced and earlier.lineage.leads_to(later.lineage)
    return _may_precede(earlier, later)


def _may_precede(earlier: GameEntry, later: GameEntry) -> bool:
    """Format 1 kept no lineage, so its versions are judged by what they hold."""
    if not earlier.lineage.leads_to(later.lineage) and (later.game or later.lineage.traced):
        return False
    if earlier.game and later.game:
        return _can_reach(earlier.game, later.game)
    if later.lineage.traced:
        return True
    if earlier.left and later.left:
        return earlier.stamp < later.stamp
    (_, moves, seconds), (_, later_moves, later_seconds) = _figures(earlier), _figures(later)
    if earlier.game:
        return later.final and moves <= later_moves and seconds <= later_seconds
    return later.final or seconds <= later_seconds


def _can_reach(earlier: SavedGame, later: SavedGame) -> bool:
    """Whether the later game has made enough moves since to have turned the earlier one's line into its own."""
    line = later.moves.split()
    fresh = len(line) - len(commonprefix([earlier.moves.split(), line]))  # noqa: RUF071
    return earlier.hinted <= later.hinted and later.effort - earlier.effort >= fresh


def _figures(entry: GameEntry) -> tuple[bool, int, int]:
    if entry.game:
        return entry.game.state == "won", entry.game.move_count, entry.game.ms // 1000
    assert entry.result
    return entry.result.won, entry.result.moves, entry.result.seconds


def _text(entry: GameEntry) -> str:
    """Settles ties in the same way on every device."""
    return encode(write_play(entry), 0) if entry.game else format_row(entry)


def _joined(one: GameEntry, other: GameEntry) -> GameEntry:
    """Two versions at one point of play as one: the first to finish, or else the last to be saved."""
    if one.final or other.final:
        chosen = min(one, other, key=lambda entry: (not entry.final, not entry.result, entry.stamp, not entry.game))
    else:
        chosen = max(one, other, key=lambda entry: (max(entry.touched, entry.stamp), entry.left, bool(entry.game)))
    rest = other if chosen is one else one
    known = [facts for entry in (one, other) if (facts := entry.game or entry.result)]
    par = min((facts.par for facts in known if facts.par), default=None)
    grade = max(facts.grade for facts in known)
    replay = all(entry.replay for entry in (one, other) if entry.result and entry.final) and chosen.replay
    holder = chosen if chosen.game else rest
    if holder.game is None:
        assert chosen.result
        result = chosen.result._replace(par=par, grade=grade, accuracy=_accuracy([one, other]), replay=replay)
        return chosen._replace(result=result)
    reviewed = any(entry.game.reviewed for entry in (one, other) if entry.game)
    game = replace(holder.game, par=par, grade=grade, reviewed=reviewed)
    if chosen.result and not chosen.game:
        game = _with_result(game, chosen.result)
    elif rest.game and not chosen.final:
        game = _with_marks(game, rest.game)
    # An undo takes no step, so a review may have been of other moves.
    packed, accuracy = _review([entry for entry in (one, other) if entry.game is None or entry.game.at == game.at])
    joined = holder._replace(
        touched=max(one.touched, other.touched),
        lost_when=max(one.lost_when, other.lost_when),
        findings=packed,
        stowed=all(entry.stowed for entry in (one, other) if entry.game),
        unknown=tuple(sorted(dict(rest.unknown + chosen.unknown).items())),
    )
    return joined.holding(replace(game, accuracy=accuracy), chosen.closed, replay=replay)


def _with_marks(game: SavedGame, other: SavedGame) -> SavedGame:
    """Time that has run, and help that has been had, in either."""
    return replace(
        game,
        ms=max(game.ms, other.ms),
        shown=game.shown | other.shown,
        assisted=game.assisted or other.assisted,
        clean=game.clean and other.clean,
        told_lost=game.told_lost or other.told_lost,
        coached=game.coached or other.coached,
        challenge=game.challenge or other.challenge,
        to_beat=game.to_beat if game.challenge else other.to_beat,
    )


def _with_result(game: SavedGame, result: Result) -> SavedGame:
    """The game as it stood when it had this result."""
    return replace(
        game,
        state="ended" if result.outcome == "ended" else game.state,
        at=game.at if isinstance(game.origin, Daily) else result.moves,
        ms=game.ms if game.ms // 1000 == result.seconds else result.seconds * 1000,
        score=result.score,
        assisted=result.assisted,
        clean=result.clean,
        late=result.late,
    )


def _accuracy(entries: list[GameEntry]) -> int | None:
    known = (facts.accuracy for entry in entries if (facts := entry.game or entry.result))
    return max((accuracy for accuracy in known if accuracy is not None), default=None)


def _review(entries: list[GameEntry]) -> tuple[str, int | None]:
    """The packed findings and the accuracy of versions that have the same moves on the table."""
    texts = sorted({entry.findings for entry in entries} - {""})
    readable = [findings for findings in map(read_findings, texts) if findings]
    if not readable:
        return "".join(texts[-1:]), _accuracy(entries)
    findings = reduce(_joined_findings, readable)
    return write_findings(findings), findings.accuracy


def _joined_findings(one: Findings, other: Findings) -> Findings:
    """The one that has looked further, with all that either has proved."""
    fuller = max(
        one,
        other,
        key=lambda each: (each.proof.looks, len(each.mistakes), write_findings(each._replace(proof=Proof()))),
    )
    proofs = (one.proof, other.proof)
    won = min(
        proofs,
        key=lambda proof: (proof.last_winnable is None, -(proof.last_winnable or 0), len(proof.line), proof.line),
    )
    first_lost = min((proof.first_lost for proof in proofs if proof.first_lost is not None), default=None)
    return fuller._replace(proof=Proof(won.last_winnable, won.line, first_lost, fuller.proof.looks))
