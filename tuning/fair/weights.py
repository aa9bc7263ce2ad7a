"""Weights as arrays for the tuner, and as text for the package."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from pathlib import Path
from textwrap import fill
from typing import NamedTuple

import numpy as np

from suitruns import _fair
from suitruns._engine.games import Game
from suitruns._fair import EASY_DEALS, frozen_weights
from suitruns._fair.features import KINDS, STAGES
from suitruns._fair.fitted import FULL_ODDS, LURES, NETWORK_OF, QUICK_ODDS
from suitruns._fair.grades import scale_of
from suitruns._fair.network import (
    COMMON_LANES,
    QUARTERS,
    RANK_LANES,
    RANKS,
    SUIT_LANES,
    KindWeights,
    Lures,
    read_weights,
)
from suitruns._fair.weights import NETWORKS
from tuning.compiler import Array

_PACKAGE = Path(_fair.__file__).parent
_WRITTEN = '"""Written by `python -m tuning.fair`: see docs/fair-player.md."""'

# An array of weights, in quarters, has a row for each stage and kind of feature. Lanes are padded with zeros, so that
# C can add them in blocks.
COMMON_ROOM, ROOM = 32, 8
COMMON, OWN_RANK, OWN_SUIT, BY_RANK, PLAIN, ROW = accumulate((COMMON_ROOM, ROOM, ROOM, RANKS, 2), initial=0)
# In the order of KindWeights, after its first.
FIELDS = (
    slice(BY_RANK, PLAIN),
    slice(COMMON, COMMON + COMMON_LANES),
    slice(OWN_RANK, OWN_RANK + RANK_LANES),
    slice(OWN_SUIT, OWN_SUIT + SUIT_LANES),
)


class Player(NamedTuple):
    weights: Array
    lures: Lures


def array_of(stages: Sequence[Sequence[KindWeights]]) -> Array:
    weights = np.zeros((STAGES, len(KINDS), ROW), np.int32)
    for stage, rows in enumerate(stages):
        for row, (by_stage, *fields) in zip(weights[stage], rows, strict=True):
            row[PLAIN] = by_stage[stage] if by_stage else 0
            for columns, field in zip(FIELDS, fields, strict=True):
                row[columns][: len(field)] = field
    return weights


def parsed(text: str) -> Array:
    return array_of([read_weights(text, stage) for stage in range(STAGES)])


def text_of(weights: Array) -> str:
    """What `parsed` reads. The highest stages share a block, if they differ only in the plain sum."""
    differs = [(rows[:, :PLAIN] != weights[-1, :, :PLAIN]).any() for rows in weights]
    blocks = weights[: max(np.flatnonzero(differs), default=-1) + 2]
    return "\n\n".join("\n".join(map(_line_of, KINDS, weights[:, :, PLAIN].T, rows)) for rows in blocks)


def _line_of(name: str, by_stage: Array, row: Array) -> str:
    fields = (by_stage, *(row[columns] for columns in FIELDS))
    return "|".join((name, *(" ".join(f"{n / QUARTERS:g}" for n in field) if field.any() else "" for field in fields)))


def shipped_player(game: Game) -> Player:
    network = NETWORK_OF[game.id]
    return Player(parsed(NETWORKS[network]), Lures(*LURES[network]))


def frozen_player(game: Game) -> Player:
    scale = scale_of(game)
    return Player(parsed(frozen_weights.NETWORKS[scale.network]), scale.lures)


def ship_network(name: str, weights: Array) -> None:
    """The graders' networks stay as they are, and serve the player until it has its own."""
    NETWORKS[name] = text_of(weights)
    own = {network: text for network, text in NETWORKS.items() if text != frozen_weights.NETWORKS.get(network)}
    entries = "".join(f'    "{network}": """\n{text.strip()}\n""",\n' for network, text in own.items())
    head = f"{_WRITTEN}\n# ruff: noqa: E501\n\nfrom . import frozen_weights\n\n"
    (_PACKAGE / "weights.py").write_text(f"{head}NETWORKS = {{\n    **frozen_weights.NETWORKS,\n{entries}}}\n")


def ship_easy_deals(game: Game, numbers: Sequence[int]) -> None:
    EASY_DEALS[game.id] = "\n" + fill(" ".join(map(str, numbers)), 120) + "\n"
    entries = "".join(f'    "{name}": """{text}""",\n' for name, text in EASY_DEALS.items())
    (_PACKAGE / "easy_deals.py").write_text(f"{_WRITTEN}\n\nEASY_DEALS = {{\n{entries}}}\n")


def ship_fitted() -> None:
    """Write the tables of fitted.py as they now stand in memory."""
    tables: dict[str, Mapping[str, object]] = {
        "NETWORK_OF": NETWORK_OF,
        "LURES": LURES,
        "QUICK_ODDS": QUICK_ODDS,
        "FULL_ODDS": FULL_ODDS,
    }
    lines = [_WRITTEN, ""]
    for name, table in tables.items():
        rows = (f"    {game!r}: {row!r},".replace("'", '"') for game, row in table.items())
        lines += [f"{name} = {{", *rows, "}"]
    (_PACKAGE / "fitted.py").write_text("\n".join(lines) + "\n")
