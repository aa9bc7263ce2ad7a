"""Each game's help quotes the win rates that the manual publishes."""

from pathlib import Path

import pytest

from suitruns._engine.games import GAMES
from suitruns._fair.win_rates import FAIR_WIN_RATES
from suitruns._play.win_rates import WIN_RATES

FIGURES = Path(__file__).parents[2] / "docs" / "figures.md"


@pytest.mark.parametrize("game", GAMES)
def test_the_ceiling_and_the_fair_players_rate_are_the_published_ones(game):
    (deals, winnable, lost), (games, won) = WIN_RATES[game], FAIR_WIN_RATES[game]
    row = f"| `{game}` | {deals:,} | {winnable:,} | {lost:,} | {deals - winnable - lost} | {won:,} of {games:,} |"
    assert row in FIGURES.read_text(encoding="utf-8")
