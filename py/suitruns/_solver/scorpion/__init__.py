"""One search for the whole Scorpion family, driven by the fields of `Game`. docs/solver-scorpion.md explains it."""

from ..._engine.position import Line, Position
from ..._jobs import Job
from ..outcome import LOST, UNKNOWN, Outcome, Search, ShorterLines
from .beam import sweep
from .board import MOST_BLOCKS, Board, broken_foundations, has_plain_runs
from .dive import find_path
from .script import line_of, script_along
from .tidy import tidy

BEAM_WIDTHS = (1, 4, 16, 64, 256)


def models(position: Position) -> bool:
    """Any rules by which a card moves with its tail and the stock deals at any time, if the cards fit a `Board`."""
    game = position.game
    return (
        game.moves == "tail"
        and (game.deals_on_gaps or not position.stock)
        and len(game.suits) <= MOST_BLOCKS
        and (has_plain_runs(game) or not broken_foundations(position))
    )


def search(position: Position) -> Search:
    board = Board(position)
    finding = yield from find_path(board)
    if isinstance(finding, list):
        return Outcome("winnable", (yield from _tidy_line(board, finding)))
    # Finished runs are never broken into, which is known to lose nothing only where each card has one home.
    tried_everything = finding == "exhausted" and (board.one_home_each or not position.game.takes_back)
    return LOST if tried_everything else UNKNOWN


def rejoin(position: Position, start: Position, line: Line) -> Search:
    """Few moves can be taken back in these games, and a fresh search is quick, so the old line is not used."""
    return search(position)


def shorten(position: Position, line: Line) -> ShorterLines:
    board = Board(position)
    for width in BEAM_WIDTHS:
        if not line:
            return
        path, was_narrow = yield from sweep(board, width, most_moves=len(line) - 1)
        if path:
            line = yield from _tidy_line(board, path)
            yield line
        if not was_narrow:
            return


def _tidy_line(board: Board, path: list[bytes]) -> Job[Line]:
    script = yield from script_along(board, path)
    return line_of(board, (yield from tidy(board, script)))
