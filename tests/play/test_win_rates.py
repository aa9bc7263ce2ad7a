"""Each game's help quotes the win rates that the manual publishes."""

from pathlib import Path

import pytest

from suitruns._engine.games import GAMES
from suitruns._fair.win_rates import FAIR_WIN_RATES
from suitruns._play.win_rates import WIN_RATES

DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.parametrize("game", GAMES)
def test_the_ceiling_is_the_published_one(game):
    deals, winnable, lost = WIN_RATES[game]
    row = f"| {GAMES[game].name} | {deals:,} | {winnable:,} | {lost:,} | {deals - winnable - lost} |"
    assert row in (DOCS / "win-rates.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("game", GAMES)
def test_the_fair_players_rate_is_the_published_one(game):
    games, won = FAIR_WIN_RATES[game]
    assert f"| `{game}` | {won:,} of {games:,} |" in (DOCS / "fair-player.md").read_text(encoding="utf-8")
