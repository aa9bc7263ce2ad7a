"""CPU time of the fair player in CPython: python benchmarks/fair.py [--games N] [GAME ...]"""

from argparse import ArgumentParser
from statistics import mean, quantiles
from time import process_time
from typing import TypeVar

from suitruns._engine.deals import deal
from suitruns._engine.games import GAMES, Game
from suitruns._engine.rules import is_won, replay
from suitruns._fair import QUICK, advise, grade, visible
from suitruns._jobs import Job, finish

Result = TypeVar("Result")


def timed(thinking: Job[Result], times: list[float]) -> Result:
    started = process_time()
    result = finish(thinking)
    times.append(process_time() - started)
    return result


def measure(game: Game, games: int) -> str:
    decisions: list[float] = []
    chances: list[float] = []
    grades: list[float] = []
    won = []
    for number in range(1, games + 1):
        line = [deal(game, number)]
        timed(grade(line[0]), grades)
        while moves := timed(advise(visible(line[-1])), decisions).moves:
            line += replay(line[-1], moves)[1:]
        won.append(is_won(line[-1]))
        for position in line[::10]:
            timed(advise(visible(position), QUICK), chances)
    slow = quantiles(decisions, n=20, method="inclusive")[-1]
    return (
        f"| {game.id} | {sum(won)}/{games} | {sum(decisions) / games:.2f} s | {slow * 1000:.0f} ms "
        f"| {mean(chances) * 1000:.1f} ms | {mean(grades):.2f} s | {max(grades):.2f} s |"
    )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("ids", nargs="*", metavar="GAME")
    parser.add_argument("--games", type=int, default=5)
    arguments = parser.parse_args()
    print("| game | won | a game | 95% of decisions | a chance | a grade | slowest grade |\n" + "|---" * 7 + "|")
    for game_id in arguments.ids or GAMES:
        print(measure(GAMES[game_id], arguments.games), flush=True)


if __name__ == "__main__":
    main()
