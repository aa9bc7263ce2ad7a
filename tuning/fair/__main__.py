"""python -m tuning.fair {learn,improve,lures,odds,wins,chances,bounds,grades,easy} [GAME ...] [--games N]"""

from argparse import ArgumentParser
from time import process_time

import numpy as np

from suitruns._engine.games import GAMES, Game, relaxed_twin
from suitruns._fair import QUICK, advise, easy_is_rare, visible
from suitruns._fair.fitted import FULL_ODDS, LURES, NETWORK_OF, QUICK_ODDS
from suitruns._fair.network import Lures
from suitruns._fair.tuned import Odds
from suitruns._jobs import finish
from tuning.compiler import Array

from .checks import plain_wins_by_grade, predictions, tenths
from .compiled import NO_GLANCE
from .first_weights import first_weights
from .fits import easy_deals, fit_grade_bounds, fit_odds, is_estimated
from .full_games import full_games, ordinary_start
from .lessons import FIRST_DEAL, FIRST_FURTHER_DEAL, FURTHER, LESSONS, Course, hope_by_lures, learned
from .weights import Player, frozen_player, ship_easy_deals, ship_fitted, ship_network, shipped_player

# The first of the deals to which chances are fitted, and of those on which they are checked.
FITTED, CHECKED = 800_001, 900_001


def learn(game: Game, _games: int) -> None:
    """Learn the game's network, and write it into the package."""
    if lesson := LESSONS.get(game.id):
        start = shipped_player(GAMES[lesson.parent]).weights if lesson.parent else first_weights(game)
        _take(game, lesson.courses, start, FIRST_DEAL)
        NETWORK_OF[game.id] = NETWORK_OF[relaxed_twin(game).id] = game.id
        ship_fitted()


def improve(game: Game, _games: int) -> None:
    """Learn on from the graders' network, and write the result into the package."""
    if courses := FURTHER.get(game.id):
        _take(game, courses, frozen_player(game).weights, FIRST_FURTHER_DEAL)


def _take(game: Game, courses: list[Course], start: Array, first_deal: int) -> None:
    player = Player(start, Lures(*LURES.setdefault(game.id, Lures()[:])))
    for records, weights in learned(game, courses, player, first_deal):
        plain = records[len(records) // 2 :]
        print(
            f"{game.id}: won {np.mean([record.won for record in plain]):.1%} of {len(plain)} plain shuffles", flush=True
        )
        ship_network(game.id, weights)


def lures(game: Game, games: int) -> None:
    """Try lures near those of the game's network, and keep those that find the best plans."""
    if NETWORK_OF[game.id] == game.id:
        hopes = hope_by_lures(game, shipped_player(game), games)
        LURES[game.id] = max(hopes, key=hopes.__getitem__)[:]
        ship_fitted()
        print(*(f"{game.id} {each[:]}: {hope:.3%}" for each, hope in hopes.items()), sep="\n")


def odds(game: Game, games: int) -> None:
    """Fit the chances, which have no part in the play. A game and its relaxed twin share a line, and half the games."""
    if game.relaxes:
        return
    twins = dict.fromkeys((game, relaxed_twin(game)))
    numbers = range(FITTED, FITTED + games)
    quick, full = [], []
    for index, twin in enumerate(twins):
        own = numbers[index :: len(twins)]
        for number, record in zip(own, full_games(twin, own, ordinary_start), strict=True):
            full.append((record.decisions, record.won))
            if is_estimated(ordinary_start(twin, number)):
                quick.append((record.glances, record.won))
    for table, searches in ((QUICK_ODDS, quick), (FULL_ODDS, full)):
        table |= dict.fromkeys((twin.id for twin in twins), fit_odds(searches)[:])
    ship_fitted()


def wins(game: Game, games: int) -> None:
    """Count the wins from deal 1, and their moves."""
    records = list(full_games(game, range(1, games + 1), glance=NO_GLANCE))
    middle, long, longest = np.quantile([len(record.moves) for record in records if record.won], (0.5, 0.9, 1))
    print(f"{game.id}: won {sum(record.won for record in records)} of {games}", end="; ")
    print(f"median {middle:.0f} moves, 90% within {long:.0f}, longest {longest:.0f}")


def chances(game: Game, games: int) -> None:
    """Check the chances where the player takes over from an ordinary one, in games that were not fitted to."""
    numbers = range(CHECKED, CHECKED + games)
    records = list(full_games(game, numbers, ordinary_start))
    quick = [finish(advise(visible(ordinary_start(game, number)), QUICK)).chance for number in numbers]
    _print_tenths(game, "quick, on taking over", np.column_stack([quick, [record.won for record in records]]))
    later = [(record.decisions, record.won) for record in records]
    _print_tenths(game, "full, from there on", predictions(Odds(*FULL_ODDS[game.id]), later))


def _print_tenths(game: Game, name: str, rows: Array) -> None:
    parts = tenths(rows)
    print(game.id, name, *(f"{100 * predicted:.0f}/{100 * won:.0f}" for predicted, won in parts), end="; ")
    print(f"off by up to {100 * max(abs(predicted - won) for predicted, won in parts):.1f}", flush=True)


def bounds(game: Game, games: int) -> None:
    """Print the bounds between the grades, for a new game. Those of a released game never change."""
    print(f"{game.id}: {fit_grade_bounds(game, games)}")


def grades(game: Game, games: int) -> None:
    """Print how a plain player fares in each grade."""
    results = plain_wins_by_grade(game, games)
    print(f"{game.id}:", ", ".join(f"{grade} {sum(wins)}/{len(wins)}" for grade, wins in results.items()))


def easy(game: Game, games: int) -> None:
    """List the easy deals among so many, where a player would wait long for the search: in four-suit Spider."""
    if easy_is_rare(game) and len(game.pack) > 52:
        ship_easy_deals(game, easy_deals(game, games))


def main() -> None:
    steps = {step.__name__: step for step in (learn, improve, lures, odds, wins, chances, bounds, grades, easy)}
    parser = ArgumentParser(prog="python -m tuning.fair")
    parser.add_argument("step", choices=steps, help=" ".join(f"{name}: {step.__doc__}" for name, step in steps.items()))
    parser.add_argument("ids", nargs="*", metavar="GAME", help="all of them, unless some are named")
    parser.add_argument("--games", type=int, default=1000, help="how many deals of each (not for learn or improve)")
    arguments = parser.parse_args()
    if unknown := set(arguments.ids) - set(GAMES):
        parser.error(f"unknown game {min(unknown)}")
    # Parents are learned before their children.
    for game_id in arguments.ids or {**LESSONS, **GAMES}:
        steps[arguments.step](GAMES[game_id], arguments.games)
    print(f"{process_time():.0f} CPU-seconds")


if __name__ == "__main__":
    main()
