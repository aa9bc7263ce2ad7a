"""The Spider solver. docs/solver-spider.md explains it."""

from ..._engine.position import Position
from .short_lines import shorten
from .verdicts import rejoin, search

__all__ = ["models", "rejoin", "search", "shorten"]


def models(position: Position) -> bool:
    """Spider's own rules, with any pack, any columns, and a stock that may or may not deal on gaps."""
    game = position.game
    return (
        (game.moves, game.builds_on, game.runs_in, game.gap_takes) == ("run", "any", "suit", "any")
        and game.lifts_runs
        and not (game.cells or game.king_on_ace or game.takes_back)
        and (game.stock_row == len(position.columns) or not position.stock)
    )
