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
from suitruns._fair.network import COMMON_LANES, RANK_LANES, RANKS, SUIT_LANES, KindWeights, Lures, read_rows
from suitruns._fair.tuned import rows_of
from suitruns._fair.weights import NETWORKS
from tuning.compiler import Array

_PACKAGE = Path(_fair.__file__).parent
_WRITTEN = '"""Written by `python -m tuning.fair`: see docs/fair-player.md."""'

# An array of weights has a row for each kind of feature. Lanes are padded with zeros, so that C can add them in blocks.
COMMON_ROOM, ROOM = 32, 8
COMMON, BY_STAGE, BY_RANK, OWN_RANK, OWN_SUIT, ROW = accumulate((COMMON_ROOM, STAGES, RANKS, ROOM, ROOM), initial=0)
# In the order of KindWeights.
FIELDS = (
    slice(BY_STAGE, BY_RANK),
    slice(BY_RANK, OWN_RANK),
    slice(COMMON, COMMON + COMMON_LANES),
    slice(OWN_RANK, OWN_RANK + RANK_LANES),
    slice(OWN_SUIT, OWN_SUIT + SUIT_LANES),
)


class Player(NamedTuple):
    weights: Array
    lures: Lures


def array_of(rows: Sequence[KindWeights]) -> Array:
    weights = np.zeros((len(rows), ROW), np.int32)
    for kind, row in enumerate(rows):
        for columns, field in zip(FIELDS, row, strict=True):
            weights[kind, columns][: len(field)] = field
    return weights


def text_of(weights: Array) -> str:
    """What network.read_rows reads."""
    lines = []
    for name, row in zip(KINDS, weights, strict=True):
        fields = (" ".join(map(str, row[columns])) if row[columns].any() else "" for columns in FIELDS)
        lines.append("|".join((name, *fields)))
    return "\n".join(lines)


def shipped_player(game: Game) -> Player:
    network = NETWORK_OF[game.id]
    return Player(array_of(read_rows(NETWORKS[network])), Lures(*LURES[network]))


def frozen_player(game: Game) -> Player:
    scale = scale_of(game)
    return Player(array_of(rows_of(scale.network, is_frozen=True)), scale.lures)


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
