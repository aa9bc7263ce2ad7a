"""Games of Spider as a careless person plays them: one move at a time, on the face-up cards alone."""

from random import Random

from suitruns._engine.deals import deal
from suitruns._engine.games import Game
from suitruns._engine.position import DEAL, Move, Position
from suitruns._engine.rules import continues_run, goes_on, is_won, legal_moves, play, run_length

_MOST_MOVES = 400


def positions_after_deals(game: Game, number: int) -> list[Position]:
    """The position after each deal from the stock, if the player loses; nothing if it wins."""
    position, chance, dealt = deal(game, number), Random(number), []
    for _ in range(_MOST_MOVES):
        merit, _, move = max(
            ((_merit(position, move), chance.random(), move) for move in legal_moves(position)), default=(0, 0, DEAL)
        )
        if not merit:
            break
        position = play(position, move)
        if move == DEAL:
            dealt.append(position)
    return [] if is_won(position) else dealt


def _merit(position: Position, move: Move) -> int:
    """Best is a join in suit, then any join, then filling a gap, then a deal. Turning a card breaks ties."""
    if move == DEAL:
        return 1
    if move.size < run_length(position, move.source):
        return 0
    source, target = position.columns[move.source], position.columns[move.target]
    left, card = source[: -move.size], source[-move.size]
    turns = 0 < len(left) == position.hidden[move.source]
    lies_in_rank = bool(left) and not turns and goes_on(position.game, card, left[-1])
    if not target:
        return 0 if not left else 2 if lies_in_rank else 3 + turns
    if continues_run(position.game, card, target[-1]):
        return 7 + turns
    return 0 if lies_in_rank else 5 + turns
