"""How a game turned out."""

from typing import NamedTuple

from .._play.medals import Medal, medal
from .._play.origin import Origin
from .._play.saved_game import SavedGame
from .stamps import epoch_of

# A game that was left for a new one counts as played until it is taken up again. "won" and "ended" are final.
LEFT = "left"
_MEDAL_RANKS = (None, "bronze", "silver", "gold")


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
        return self.outcome == LEFT

    @property
    def medal(self) -> Medal | None:
        return medal(self.moves, self.par) if self.won and self.par else None


def result_of(game: SavedGame, stamp: int, *, replay: bool) -> Result:
    outcome = game.state if game.finished else LEFT
    figures = (game.score, game.move_count, game.ms // 1000, len(game.hinted))
    assessed = (game.par, game.grade, game.clean, game.accuracy)
    return Result(game.origin, outcome, *figures, game.assisted, game.late, stamp, *assessed, replay)


def merit(result: Result) -> tuple[int, ...]:
    """Of two devices' first attempts at a daily, the one with more of this stands."""
    marks = (not result.late, not result.assisted, bool(result.clean))
    return result.won, _MEDAL_RANKS.index(result.medal), *marks, result.score, -result.stamp
