"""The coach's stops, measured. Run it from the checkout: python -m benchmarks.coach_stops WHAT [--games GAME…]

coached   the plain player takes the coach's plan at each stop; and how those stops are explained
fair      how many of the fair player's own stretches are stopped
rollouts  stops in the coached games at which the fair player wins more often after the player's moves
"""

import argparse
import gc
from collections import Counter
from collections.abc import Iterator
from random import Random
from statistics import median, quantiles
from time import process_time
from typing import NamedTuple

from suitruns._coach.judge import stretch
from suitruns._coach.judge.contrast import EASY_LENGTH
from suitruns._engine.deals import deal
from suitruns._engine.games import GAMES
from suitruns._engine.position import Line, Position
from suitruns._engine.rules import is_won, play, replay
from suitruns._fair import play_out, sample, visible
from suitruns._fair.search import Effort
from suitruns._fair.sight import blind
from suitruns._jobs import finish
from tuning.plain_player import played_by, sensible

MOST_STRETCHES = 200
ROLLOUT_EFFORT = Effort(usual=150, most=1500, varied=300)


class Stop(NamedTuple):
    start: Position
    played: Line
    better: Line


class CoachedGame(NamedTuple):
    won: bool
    stops: list[Stop]
    # How often the player saw no move, and was given the plan.
    stuck: int
    # The CPU time that each sound stretch took to pass, once its start had been valued.
    waits: list[float]


def plain_stretch(position: Position, random: Random) -> Line:
    """Nothing if the player sees no move that gets anywhere."""
    lines: dict[Position, Line] = {position: ()}
    while moves := played_by(sensible, position, random.getrandbits(32), 1):
        line, is_whole = lines[position] + moves, stretch.ends_stretch(position, moves[0])
        position = play(position, moves[0])
        if is_whole:
            return line
        if position in lines:
            break
        lines[position] = line
    return lines[position]


def coached_game(position: Position, seed: int) -> CoachedGame:
    random, stops, stuck, waits = Random(seed), [], 0, []
    for _ in range(MOST_STRETCHES):
        judge = stretch.stretch_from(position)
        plan, line = finish(judge.prepare()).moves, plain_stretch(position, random)
        started = process_time()
        if line and stretch.is_stop(finish(judge.judge(line)).size, "all"):
            stops.append(Stop(position, line, finish(judge.further_plan())))
            line = stops[-1].better
        elif line:
            waits.append(process_time() - started)
        elif plan:
            stuck, line = stuck + 1, plan
        else:
            break
        position = replay(position, line)[-1]
    return CoachedGame(is_won(position), stops, stuck, waits)


def coached(openings: Iterator[tuple[int, Position]]) -> None:
    games, told = [], Counter[str]()
    for number, start in openings:
        games.append(coached_game(start, number))
        for stop in games[-1].stops:
            mistake = finish(stretch.stretch_from(stop.start).mistake(stop.played))
            told.update(stops=1, counted=mistake.gain.kind != "shape", principle=bool(mistake.principle))
            told.update(short=len(mistake.better_line) <= EASY_LENGTH)
    print(f"won {sum(game.won for game in games)} of {len(games)},", end=" ")
    print(f"{sum(game.won and not game.stuck for game in games)} without being stuck;", end=" ")
    print(f"median stops {median(len(game.stops) for game in games)},", end=" ")
    print(f"or with being stuck {median(len(game.stops) + game.stuck for game in games)}; {dict(told)}")
    waits = [wait for game in games for wait in game.waits]
    print(f"  {len(waits)} sound stretches, 95% passed within {1000 * quantiles(waits, n=20)[-1]:.0f} ms")


def fair(openings: Iterator[tuple[int, Position]]) -> None:
    sizes = Counter[str | None]()
    for _number, start in openings:
        moves = finish(play_out(start)).moves
        positions = replay(start, moves)
        for first, last in stretch.stretches_in(positions, moves):
            sizes[finish(stretch.stretch_from(positions[first]).judge(moves[first:last])).size] += 1
    print(f"stopped {sizes.total() - sizes[None]} of {sizes.total()} stretches")


def rollouts(openings: Iterator[tuple[int, Position]], shuffles: int = 50) -> None:
    """Two stops of each game. Both lines are played on the same shuffles, by the tuners' compiled player."""
    from tuning.fair import compiled, weights

    def wins(stop: Stop, line: Line) -> list[bool]:
        def after(_game: object, number: int) -> Position:
            return replay(sample(blind(visible(stop.start)), Random(number)), line)[-1]

        game = stop.start.game
        games = compiled.play(game, range(shuffles), weights.shipped_player(game), ROLLOUT_EFFORT, start=after)
        return [record.won for record in games]

    leads = []
    for number, start in openings:
        stops = coached_game(start, number).stops
        for stop in Random(number).sample(stops, min(len(stops), 2)):
            pairs = Counter(zip(wins(stop, stop.played), wins(stop, stop.better), strict=True))
            leads.append((pairs[True, False] - pairs[False, True], pairs[True, False] + pairs[False, True]))
    clearly = sum(lead > 2 * differing**0.5 for lead, differing in leads)
    edge = -sum(lead for lead, _ in leads) / len(leads) / shuffles
    print(f"{len(leads)} stops: the player's moves won more often in {sum(lead > 0 for lead, _ in leads)},", end=" ")
    print(f"by two standard errors in {clearly}; the plan won {edge:.1%} more")


def main() -> None:
    measures = {measure.__name__: measure for measure in (coached, fair, rollouts)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("what", choices=measures)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=["spider-2", "spider-4"], metavar="GAME")
    parser.add_argument("--first", type=int, default=80001, help="the first deal (default: %(default)s)")
    parser.add_argument("--deals", type=int, default=10, help="how many of each game (default: %(default)s)")
    options = parser.parse_args()

    def openings(game: str) -> Iterator[tuple[int, Position]]:
        for number in range(options.first, options.first + options.deals):
            gc.collect()
            yield number, deal(GAMES[game], number)

    # As in the page, where the collector runs only at rest.
    gc.disable()
    for game in options.games:
        print(game, end=": ", flush=True)
        measures[options.what](openings(game))


if __name__ == "__main__":
    main()
