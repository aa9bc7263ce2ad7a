"""A result without its moves, as a game's id and a list of whole numbers."""

from collections.abc import Sequence

from ..._engine.games import GAMES
from ..._play.origin import Daily, OwnPosition
from ..entry import GameEntry, Lineage, Sitting
from ..result import Result
from .fields import LARGEST_NUMBER
from .plays import numbered_origin

# The marks, from the lowest bit: two of outcome, two of grade, five flags, two of cleanness, and the accuracy plus one.
_OUTCOMES = ("won", "ended", "left")
_GRADES = ("", "easy", "medium", "hard")
_ASSISTED, _LATE, _DAILY, _TRACED, _REPLAY = 16, 32, 64, 128, 256
_CLEAN = (None, False, True)
_CLEAN_SHIFT, _ACCURACY_SHIFT = 9, 11


def row_numbers(row: GameEntry) -> tuple[str, list[int]]:
    assert row.result
    result, lineage, origin = row.result, row.lineage, row.result.origin
    marks = (
        _OUTCOMES.index(result.outcome)
        | (_GRADES.index(result.grade) if result.grade in _GRADES else 0) << 2
        | _ASSISTED * result.assisted
        | _LATE * result.late
        | _DAILY * isinstance(origin, Daily)
        | _TRACED * lineage.traced
        | _REPLAY * result.replay
        | _CLEAN.index(result.clean) << _CLEAN_SHIFT
        | (0 if result.accuracy is None else result.accuracy + 1) << _ACCURACY_SHIFT
    )
    return origin.game.id, [
        *(result.stamp, int(row.uid, 16), 0 if isinstance(origin, OwnPosition) else origin.number, marks),
        *(result.score, result.moves, result.seconds, result.hints, result.par or 0, lineage.step),
        *(number for sitting in lineage.sittings for number in sitting),
    ]


def numbers_row(game_id: str, numbers: Sequence[int]) -> GameEntry:
    stamp, uid, deal, marks, score, moves, seconds, hints, par, step, *rest = numbers
    if min(numbers) < 0 or max(numbers) > LARGEST_NUMBER:
        raise ValueError("out of range")
    result = Result(
        numbered_origin(GAMES[game_id], deal, daily=bool(marks & _DAILY)),
        _OUTCOMES[marks & 3],
        score,
        moves,
        seconds,
        hints,
        assisted=bool(marks & _ASSISTED),
        late=bool(marks & _LATE),
        stamp=stamp,
        par=par or None,
        grade=_GRADES[marks >> 2 & 3],
        clean=_CLEAN[marks >> _CLEAN_SHIFT & 3],
        accuracy=(marks >> _ACCURACY_SHIFT) - 1 if marks >> _ACCURACY_SHIFT else None,
        replay=bool(marks & _REPLAY),
    )
    sittings = tuple(Sitting(*pair) for pair in zip(rest[::2], rest[1::2], strict=True)) if rest else ()
    return GameEntry(f"{uid:012x}", Lineage(step, sittings, bool(marks & _TRACED)), result)


def format_row(row: GameEntry) -> str:
    """The game's id comes last, so that a line that has been cut cannot pass for a whole one."""
    game_id, numbers = row_numbers(row)
    return f"{' '.join(map(str, numbers))} {game_id}."


def parse_row(line: str) -> GameEntry:
    *numbers, game_id = line.split()
    if not game_id.endswith("."):
        raise ValueError("cut short")
    return numbers_row(game_id[:-1], [int(number) for number in numbers])
