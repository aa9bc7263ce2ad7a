"""The fair player in endings, beside the solver: python -m benchmarks.fair_endings [--games N] [GAME ...]"""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator
from random import Random

from suitruns._engine.deals import deal
from suitruns._engine.games import GAMES, Game
from suitruns._engine.position import Position
from suitruns._engine.rules import is_won, legal_moves, play
from suitruns._engine.unseen import filled
from suitruns._fair import QUICK, advise, visible
from suitruns._fair.arrangements import arrangements, count_unseen
from suitruns._fair.search import Effort, search
from suitruns._fair.sight import blind
from suitruns._fair.tuned import vectors_for
from suitruns._jobs import finish
from suitruns._solver.timed import solve_within

FIRST_DEAL = 800_001
_HASTY = Effort(usual=20, most=150)
_SLIPS = 0.1


def endings(game: Game, number: int) -> Iterator[Position]:
    """One for each count of unseen cards from three down, in a hasty game that slips now and then near its end."""
    position, random = deal(game, number), Random(number)
    by_unseen: dict[int, list[Position]] = {}
    while not is_won(position):
        seen = visible(position)
        if not (plan := finish(search(seen, vectors_for(seen), _HASTY)).plan):
            break
        for move in plan.moves:
            slips = count_unseen(seen) <= 5 and random.random() < _SLIPS
            position = play(position, random.choice([*legal_moves(position)]) if slips else move)
            by_unseen.setdefault(count_unseen(visible(position)), []).append(position)
            if slips:
                break
    return (random.choice(positions) for unseen, positions in by_unseen.items() if unseen <= 3)


def findings(position: Position) -> Iterator[str]:
    seen = visible(position)
    worlds = [filled(blind(seen), order) for order in arrangements(seen)]
    verdicts = {solve_within(world, 2, shorter=False).verdict for world in worlds}
    advice = finish(advise(seen))
    if verdicts == {"lost"}:
        yield "lost however the cards lie"
        yield f"lost, and the chance is 0: {advice.chance == 0}"
        yield f"lost, and the quick chance is 0: {finish(advise(seen, QUICK)).chance == 0}"
    elif "winnable" in verdicts and not is_won(position):
        yield f"can be won, and it gives up or says 0: {not advice.moves or advice.chance == 0}"
        if len(worlds) == 1:
            yield f"can be won with every card known, and the chance is 1: {advice.chance == 1}"
        if advice.chance == 1:
            yield f"the chance is 1, and asking again after every move {_outcome(position)}"


def _outcome(position: Position) -> str:
    met = set()
    while position not in met and (moves := finish(advise(visible(position))).moves):
        met.add(position)
        position = play(position, moves[0])
    return "wins" if is_won(position) else "circles" if position in met else "loses"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("ids", nargs="*", metavar="GAME")
    parser.add_argument("--games", type=int, default=10)
    arguments = parser.parse_args()
    counts = Counter(
        finding
        for game_id in arguments.ids or [game.id for game in GAMES.values() if not game.relaxes]
        for number in range(FIRST_DEAL, FIRST_DEAL + arguments.games)
        for position in endings(GAMES[game_id], number)
        for finding in findings(position)
    )
    for finding, count in sorted(counts.items()):
        print(count, finding)


if __name__ == "__main__":
    main()
