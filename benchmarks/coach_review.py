"""The review, measured. Run it from the checkout: python -m benchmarks.coach_review WHAT [--games GAME…] [--deals N]

findings  how the plain player's mistakes are explained, and whether luck moves its accuracy; --show N prints some
accuracy  the accuracy of each kind of player
proofs    how often a longer search finds a later win than the review did
speed     CPU time to the first page and to the whole review, in good games and aimless ones of up to 200 moves
"""

import argparse
import gc
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing
from random import Random
from statistics import correlation, mean
from time import process_time

from suitruns._coach.judge.contrast import EASY_LENGTH
from suitruns._coach.judge.lines import undoing_move
from suitruns._coach.review.moments import mistake_moment
from suitruns._coach.review.review import GameReview
from suitruns._engine.deals import deal
from suitruns._engine.games import GAMES
from suitruns._engine.notation import format_moves
from suitruns._engine.position import DEAL, Line, Position
from suitruns._engine.position_text import format_position
from suitruns._engine.rules import is_won, legal_moves, replay
from suitruns._fair import QUICK, advise, play_out, visible
from suitruns._fair.sight import blind
from suitruns._jobs import finish, resume
from suitruns._solver import search
from suitruns._solver.outcome import UNKNOWN
from tuning.plain_player import aimless, played_by, sensible

LONG_GAME = 200
# About 2 s. The position after the review's last win gets this much again, and so does the one after the next deal.
CHECK_BUDGET = 60_000


def openings(options: argparse.Namespace) -> Iterator[tuple[int, Position]]:
    for game in options.games:
        for number in range(options.first, options.first + options.deals):
            gc.collect()
            yield number, deal(GAMES[game], number)


def judged(start: Position, moves: Line) -> GameReview:
    """A review as far as its accuracy."""
    review = GameReview(start, moves)
    next(None for _ in review.study() if review.findings or review.stage == "complete")
    return review


def findings(options: argparse.Namespace) -> None:
    reviews = [(number, judged(start, played_by(sensible, start, number))) for number, start in openings(options)]
    found = [(number, review, mistake) for number, review in reviews for mistake in review.mistakes]
    mistakes = [mistake for *_, mistake in found]
    print(f"{len(mistakes)} mistakes in {len(reviews)} games")
    for name, values in (
        ("size", [mistake.size for mistake in mistakes]),
        ("gain", [mistake.gain.kind for mistake in mistakes]),
        ("principle", [mistake.principle for mistake in mistakes]),
        (f"better line within {EASY_LENGTH}", [len(mistake.better_line) <= EASY_LENGTH for mistake in mistakes]),
    ):
        print(
            f"{name}:",
            ", ".join(f"{value} {count / len(values):.1%}" for value, count in Counter(values).most_common()),
        )
    scored = [(review.accuracy, luck_in(review)) for _, review in reviews if review.accuracy is not None]
    scores, luck = zip(*scored, strict=True)
    print(f"accuracy: mean {mean(scores):.0f}, correlation with luck {correlation(scores, luck):.2f}")
    for number, review, mistake in Random(0).sample(found, min(options.show, len(found))):
        moment = mistake_moment(review, mistake)
        print(f"\nDeal {number}. {moment.title} ({mistake.principle})", *moment.lines, sep="\n")
        print(f"{format_moves(mistake.played_line)} | {format_moves(mistake.better_line)}")
        print(format_position(blind(visible(review.positions[mistake.at]))), end="")


def accuracy(options: argparse.Namespace) -> None:
    players: dict[str, Callable[[Position, int], Line]] = {
        "fair": lambda start, _number: finish(play_out(start)).moves,
        "plain": lambda start, number: played_by(sensible, start, number),
        "random": lambda start, number: played_by(aimless, start, number, most_moves=100),
    }
    for name, player in players.items():
        reviews = [judged(start, player(start, number)) for number, start in openings(options)]
        scores = [review.accuracy for review in reviews if review.accuracy is not None]
        blamed = sum(len(review.mistakes) for review in reviews)
        print(f"{name}: mean {mean(scores):.0f}, from {min(scores)} to {max(scores)}; {blamed} mistakes in", end=" ")
        print(f"{sum(len(review.moves) for review in reviews)} moves")


def luck_in(review: GameReview) -> float:
    """What the first deal did to the chance.

    All of a lost game's luck is no measure, since it and the costs must add up to the same loss.
    """
    chances = review.chances
    return next((chances[at + 1] - chances[at] for at, move in enumerate(review.moves) if move == DEAL), 0)


def proofs(options: argparse.Namespace) -> None:
    outcomes = Counter[str]()
    for number, start in openings(options):
        moves = played_by(sensible, start, number)
        if is_won(replay(start, moves)[-1]):
            continue
        review = GameReview(start, moves)
        finish(review.study())
        won, _line, lost, _looks = review.proof
        later = range(0 if won is None else won + 1, len(review.positions) if lost is None else lost)
        unsettled = [at for at in later if not (at and undoing_move(review.positions[at - 1], moves[at - 1]))]
        dealt = [at for at in unsettled if at and moves[at - 1] == DEAL]
        missed = {at for at in {*unsettled[:1], *dealt[:1]} if wins(review.positions[at])}
        outcomes.update(games=1, exact=not later, short=bool(missed), short_by_a_deal=bool(missed & set(dealt)))
        print(f"{start.game.id} {number}: winnable at {won}, lost at {lost}; later wins {sorted(missed)}", flush=True)
    print(dict(outcomes))


def wins(position: Position) -> bool:
    with closing(search(position)) as steps:
        return (finish(resume(steps, CHECK_BUDGET)) or UNKNOWN).verdict == "winnable"


def speed(options: argparse.Namespace) -> None:
    for number, start in openings(options):
        for moves in (long_game(start, Random(number)), played_by(aimless, start, number, LONG_GAME)):
            review, started, first = GameReview(start, moves), process_time(), None
            for _ in review.study():
                first = first or (process_time() - started if review.stage == "proving" else None)
            found = f"first page {first or process_time() - started:.2f} s"
            print(f"{start.game.id} {number}, {len(moves)} moves: {found}, whole {process_time() - started:.2f} s")


def long_game(position: Position, random: Random) -> Line:
    """A quick fair player's game, with a move at random now and then."""
    moves: Line = ()
    while len(moves) < LONG_GAME and (legal := list(legal_moves(position))):
        plan = (random.choice(legal),) if random.random() < 0.3 else finish(advise(visible(position), QUICK)).moves
        if not plan:
            break
        moves, position = moves + plan, replay(position, plan)[-1]
    return moves[:LONG_GAME]


def main() -> None:
    measures = {measure.__name__: measure for measure in (findings, accuracy, proofs, speed)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("what", choices=measures)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=["spider-2", "spider-4"], metavar="GAME")
    parser.add_argument("--first", type=int, default=8001, help="the first deal (default: %(default)s)")
    parser.add_argument("--deals", type=int, default=10, help="how many of each game (default: %(default)s)")
    parser.add_argument("--show", type=int, default=0, help="how many findings to print")
    options = parser.parse_args()
    # As in the page, where the collector runs only at rest.
    gc.disable()
    measures[options.what](options)


if __name__ == "__main__":
    main()
