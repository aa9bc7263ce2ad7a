"""What has been mined, as a line of JSON for each game, so that mining can be stopped and taken up again."""

import json
from collections.abc import Iterable
from pathlib import Path

from suitruns._engine.games import GAMES, Game
from suitruns._engine.notation import format_moves, parse_moves
from suitruns._puzzles.packed import pack, unpack

from .miner import Found


def add(path: Path, miner: str, game: Game, number: int, finds: Iterable[Found]) -> None:
    rows = [[pack(puzzle, wide=True).hex(), format_moves(played), *rest] for puzzle, played, *rest in finds]
    with path.open("a") as file:
        print(json.dumps([miner, game.id, number, rows]), file=file)


def read(path: Path) -> dict[tuple[str, str, int], list[Found]]:
    """By miner, game and deal number, in their order."""
    games = sorted(map(json.loads, path.read_text().splitlines())) if path.exists() else []
    return {(miner, game, number): [_found(GAMES[game], *row) for row in rows] for miner, game, number, rows in games}


def _found(game: Game, packed: str, played: str, loss: float, chance: float, greedy: float, depth: int) -> Found:
    return Found(unpack(game, bytes.fromhex(packed), wide=True), parse_moves(played), loss, chance, greedy, depth)
