"""The review of the fair player's own games, and of the same games with one blunder planted in them.

Run it from the checkout: python -m benchmarks.coach_review [--game GAME] [--first N] [--deals N]
"""

import argparse
import gc
from collections import Counter
from collections.abc import Iterator
from random import Random

from benchmarks.coach_clock import browser_time
from suitruns._coach.knowledge import Knowledge, Positions
from suitruns._coach.review import Review
from suitruns._coach.turning_points import mistakes
from suitruns._engine.deals import deal
from suitruns._engine.games import GAMES
from suitruns._engine.position import DEAL, Line, Move, Position, is_column
from suitruns._engine.rules import cards_of, legal_moves, play
from suitruns._fair import finish, play_out, price, visible
from suitruns._play.best_place import joins_run

PLANTED_PER_KIND = 3
# Nothing is a blunder in a game that is as good as decided.
OPEN_CHANCES = (0.1, 0.9)


def blunders(positions: Positions, moves: Line) -> Iterator[tuple[str, int, Move]]:
    """Moves that any teacher would mark wrong, told by their look alone: a name, the position's index, the move."""
    for at, (position, played) in enumerate(zip(positions, moves, strict=False)):
        legal = list(legal_moves(position))
        turns = [move for move in legal if move != DEAL and turns_a_card(position, move)]
        if DEAL in legal and played in turns and len({move.source for move in turns}) >= 2:
            yield "dealing with two cards to turn", at, DEAL
        gaps = [column for column, cards in enumerate(position.columns) if not cards]
        if len(gaps) == 1 and played.target != gaps[0] and played != DEAL:
            yield from (
                ("wasting the only gap", at, move)
                for move in legal
                if move.target == gaps[0] and is_stranded(position, move)
            )


def turns_a_card(position: Position, move: Move) -> bool:
    return play(position, move).hidden != position.hidden


def is_stranded(position: Position, move: Move) -> bool:
    """Whether the move turns nothing, uncovers nothing that can move or be joined, and its cards cannot move again."""
    if not is_column(move.source) or turns_a_card(position, move) or move.size == len(cards_of(position, move.source)):
        return False
    after = play(position, move)
    return not any(
        other.source in (move.source, move.target) or (other.target == move.source and joins_run(after, other))
        for other in legal_moves(after)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the review in CPython.")
    parser.add_argument("--game", choices=GAMES, default="spider-2")
    parser.add_argument("--first", type=int, default=8001, help="the first deal (default: %(default)s)")
    parser.add_argument("--deals", type=int, default=10, help="how many (default: %(default)s)")
    options = parser.parse_args()
    gc.disable()

    random, planted, found = Random(0), Counter[str](), Counter[str]()
    made = blamed = 0
    for number in range(options.first, options.first + options.deals):
        start = deal(GAMES[options.game], number)
        review = Review(Knowledge(browser_time), start, finish(play_out(start)).moves)
        started = browser_time()
        finish(review.study(seconds=0))
        seconds = browser_time() - started
        errors = sum(point.kind == "mistake" for point in review.turning_points)
        print(f"deal {number}: {len(review.moves)} moves, {errors} mistakes, {seconds:.1f} s at the browser's speed")
        made, blamed = made + len(review.moves), blamed + errors

        low, high = OPEN_CHANCES
        tried = Counter[str]()
        candidates = list(blunders(review.positions, review.moves))
        for kind, at, move in random.sample(candidates, len(candidates)):
            if tried[kind] < PLANTED_PER_KIND and low <= review.chances[at] <= high:
                tried[kind] += 1
                found[kind] += len(mistakes((move,), [finish(price(visible(review.positions[at]), move))]))
        planted += tried
        gc.collect()
    print(f"The fair player's own games: {blamed} mistakes in {options.deals} games of {made} moves")
    for kind, count in planted.items():
        print(f"Planted, {kind}: found {found[kind]} of {count}")


if __name__ == "__main__":
    main()
