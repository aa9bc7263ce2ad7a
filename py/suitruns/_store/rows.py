"""A result without its moves, as a game's id and a list of whole numbers."""

from collections.abc import Sequence

from .._engine.games import GAMES
from .._play.origin import Daily, Dealt
from .entry import Entry, Lineage, Sitting
from .plays import numbered_origin
from .records import LARGEST_NUMBER, NewerFormatError
from .result import OUTCOMES, Result

_GRADES = ("", "easy", "medium", "hard")
# The marks: two bits of outcome, two of grade, and these.
_ASSISTED, _LATE, _DAILY, _TRACED = 16, 32, 64, 128


def row_numbers(row: Entry) -> tuple[str, list[int]]:
    assert row.result
    result, lineage = row.result, row.lineage
    is_daily, deal = isinstance(result.origin, Daily), result.origin.number if isinstance(result.origin, Dealt) else 0
    flags = {_ASSISTED: result.assisted, _LATE: result.late, _DAILY: is_daily, _TRACED: lineage.traced}
    grade = _GRADES.index(result.grade) if result.grade in _GRADES else 0
    marks = OUTCOMES.index(result.outcome) + 4 * grade + sum(bit for bit, applies in flags.items() if applies)
    return result.origin.game.id, [
        *(result.when, int(row.uid, 16), deal, marks),
        *(result.score, result.moves, result.seconds, result.hints, result.par or 0, lineage.step),
        *(number for sitting in lineage.sittings for number in sitting),
    ]


def numbers_row(game_id: str, numbers: Sequence[int]) -> Entry:
    when, uid, deal, marks, score, moves, seconds, hints, par, step, *rest = numbers
    if min(numbers) < 0 or max(numbers) > LARGEST_NUMBER:
        raise ValueError("out of range")
    origin = numbered_origin(GAMES[game_id], deal, daily=bool(marks & _DAILY))
    outcome, grade = OUTCOMES[marks & 3], _GRADES[marks >> 2 & 3]
    assisted, late = bool(marks & _ASSISTED), bool(marks & _LATE)
    result = Result(origin, outcome, score, moves, seconds, hints, assisted, late, when, par or None, grade)
    sittings = tuple(Sitting(*pair) for pair in zip(rest[::2], rest[1::2], strict=True)) if rest else ()
    return Entry(f"{uid:012x}", Lineage(step, sittings, bool(marks & _TRACED)), result)


def check_games(game_ids: Sequence[str]) -> None:
    if not GAMES.keys() >= set(game_ids):
        raise NewerFormatError


def format_row(row: Entry) -> str:
    """The game's id comes last, so that a line that has been cut cannot pass for a whole one."""
    game_id, numbers = row_numbers(row)
    return f"{' '.join(map(str, numbers))} {game_id}."


def parse_row(line: str) -> Entry:
    *numbers, game_id = line.split()
    if not game_id.endswith("."):
        raise ValueError("cut short")
    return numbers_row(game_id[:-1], [int(number) for number in numbers])
