"""How a game turned out."""

from typing import NamedTuple

from .._play.medals import Medal, medal
from .._play.origin import Origin
from .._play.saved_game import SavedGame

# A game that was left for a new one counts as played until it is taken up again. The other outcomes are final.
LEFT = "left"
OUTCOMES = ("won", "ended", LEFT)


class Result(NamedTuple):
    origin: Origin
    outcome: str
    score: int
    moves: int
    seconds: int
    hints: int
    assisted: bool
    late: bool
    # Milliseconds since 1970, raised where need be to come after everything stored before.
    when: int
    par: int | None = None
    grade: str = ""
    # These two are not stored: whether a daily's date had a result already, and the game to load, if it is kept.
    replay: bool = False
    uid: str = ""

    @property
    def won(self) -> bool:
        return self.outcome == "won"

    @property
    def medal(self) -> Medal | None:
        return medal(self.moves, self.par) if self.won and self.par else None


def result_of(game: SavedGame, when: int) -> Result:
    outcome = game.state if game.finished else LEFT
    figures = (game.score, game.move_count, game.ms // 1000, len(game.hinted))
    return Result(game.origin, outcome, *figures, game.assisted, game.late, when, game.par, game.grade)
