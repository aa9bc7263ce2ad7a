"""How a game turned out."""

from collections.abc import Iterable
from typing import NamedTuple

from .._play.origin import Origin
from .._play.saved_game import SavedGame
from .._play.score import Medal, medal
from .stamps import epoch_of

# "won" and "ended" are final. A game that was left for a new one counts as played until it is taken up again. One whose
# player was told that it is lost counts from then on, wherever it lies, so no way of leaving it escapes the count.
LEFT, LOST = "left", "lost"
_MEDAL_RANKS = (None, "bronze", "silver", "gold")
# As when summer time ends.
_SET_BACK_MS = 61 * 60_000


class Result(NamedTuple):
    origin: Origin
    outcome: str
    score: int
    moves: int
    seconds: int
    hints: int
    assisted: bool
    late: bool
    stamp: int
    par: int | None = None
    grade: str = ""
    clean: bool | None = None
    accuracy: int | None = None
    # Whether a daily's date had a result already, on the device where it was finished.
    replay: bool = False
    # Not stored: the game to load, if it is kept.
    uid: str = ""

    @property
    def when(self) -> int:
        """Milliseconds since 1970, by the clock of the device where it was finished or left."""
        return epoch_of(self.stamp)

    @property
    def won(self) -> bool:
        return self.outcome == "won"

    @property
    def left(self) -> bool:
        """Whether it can be taken up again."""
        return self.outcome in (LEFT, LOST)

    @property
    def medal(self) -> Medal | None:
        return medal(self.moves, self.par) if self.won and self.par else None


def result_of(game: SavedGame, outcome: str, stamp: int, *, replay: bool) -> Result:
    figures = (game.score, game.move_count, game.ms // 1000, len(game.hinted))
    assessed = (game.par, game.grade, game.clean, game.accuracy)
    return Result(game.origin, outcome, *figures, game.assisted, game.late, stamp, *assessed, replay)


def by_date(results: Iterable[Result], now: int) -> list[Result]:
    """Newest first. Stamps order only one device's results, so they decide only where a date is plainly wrong."""
    dated, earliest = [], now
    for result in sorted(results, key=lambda result: -result.stamp):
        is_wrong = result.when > now or 0 < result.when - earliest < _SET_BACK_MS
        dated.append(result._replace(stamp=earliest if is_wrong else result.when))
        earliest = min(earliest, result.when)
    return sorted(dated, key=lambda result: -result.stamp)


def merit(result: Result) -> tuple[int, ...]:
    """Of two devices' first attempts at a daily, the one with more of this stands."""
    marks = (not result.late, not result.assisted, bool(result.clean))
    return result.won, _MEDAL_RANKS.index(result.medal), *marks, result.score, -result.stamp
