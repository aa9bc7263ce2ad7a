"""Checks that the compiled player makes the shipped player's moves: python -m tuning.fair.agreement [GAME ...]"""

from argparse import ArgumentParser

from suitruns._engine.deals import deal
from suitruns._engine.games import GAMES, Game
from suitruns._fair.advice import full_effort
from suitruns._fair.search import Effort
from suitruns._fair.tuned import vectors_for
from suitruns._fair.whole_games import follow_plans
from suitruns._jobs import finish

from .compiled import line_of, play
from .weights import shipped_player


def agreed_moves(game: Game, numbers: range, effort: Effort) -> int:
    count = 0
    for number, record in zip(numbers, play(game, numbers, shipped_player(game), effort), strict=True):
        moves = line_of(game, record)
        shipped = finish(follow_plans(deal(game, number), vectors_for, effort))
        if shipped != ((record.won, moves), tuple(record.decisions["value"][:-1])):
            raise SystemExit(f"the players differ on {game.id} {number}")
        count += len(moves)
    return count


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("ids", nargs="*", metavar="GAME")
    parser.add_argument("--games", type=int, default=5)
    parser.add_argument("--effort", type=int, help="less than the full effort")
    arguments = parser.parse_args()
    for game_id in arguments.ids or GAMES:
        game = GAMES[game_id]
        effort = full_effort(game)
        if slight := arguments.effort:
            effort = Effort(slight, 5 * slight, min(effort.varied, 2 * slight), min(effort.splitting, slight))
        count = agreed_moves(game, range(1, arguments.games + 1), effort)
        print(f"{game_id}: they agree on {count} moves", flush=True)


if __name__ == "__main__":
    main()
