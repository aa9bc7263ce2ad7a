"""What a player could see without a solver: that the rest is plain, or that nothing is left to do."""

from ..._engine.cards import rank_of
from ..._engine.games import Game
from ..._engine.position import DEAL, Line, Move, Position, is_cell, is_column, is_foundation
from ..._engine.rules import Effect, cards_of, continues_run, is_won, legal_moves, play
from ..._jobs import Job
from ..._play.best_place import breaks_foundation, joins_run, moves_whole_column_to_gap

_MAX_IDLE_POSITIONS = 150


def plain_finish(position: Position) -> Line:
    """The moves that win with no looking ahead, once every card is in view; none if it takes more thought.

    No move breaks a run, and each joins two runs or fills a gap, so the play-out ends.
    """
    if position.stock or any(position.hidden):
        return ()
    line: list[Move] = []
    while not is_won(position):
        moves = [move for move in legal_moves(position) if _keeps_runs_whole(position, move)]
        joins = [move for move in moves if joins_run(position, move)]
        gaps = [move for move in moves if not cards_of(position, move.target) and not is_cell(move.target)]
        choices = joins or [move for move in gaps if not moves_whole_column_to_gap(position, move)]
        if not choices:
            return ()
        line.append(max(choices, key=lambda move: rank_of(cards_of(position, move.source)[-move.size])))
        position = play(position, line[-1])
    return tuple(line)


def _keeps_runs_whole(position: Position, move: Move) -> bool:
    cards = cards_of(position, move.source)
    if is_foundation(move.source):
        return not breaks_foundation(position, move)
    if not is_column(move.source) or move.size == len(cards):
        return True
    return not continues_run(position.game, cards[-move.size], cards[-move.size - 1])


def is_stuck(position: Position) -> Job[bool]:
    """Whether every line of play was followed to its end, and none deals, turns a card, lifts a run or wins."""
    if is_won(position):
        return False
    keeps_runs_finished = _finished_runs_are_idle(position.game)
    seen, waiting = {position}, [position]
    while waiting:
        current = waiting.pop()
        for move in legal_moves(current):
            if keeps_runs_finished and breaks_foundation(current, move):
                continue
            # With the stock gone, it makes no difference which column holds the cards.
            if not current.stock and moves_whole_column_to_gap(current, move):
                continue
            effects: list[Effect] = []
            after = play(current, move, effects)
            if move == DEAL or effects or is_won(after) or len(seen) > _MAX_IDLE_POSITIONS:
                return False
            if after not in seen:
                seen.add(after)
                waiting.append(after)
        yield 0
    return True


def _finished_runs_are_idle(game: Game) -> bool:
    """Whether taking one apart is sure to gain nothing: no other card can lie on it, and no deal waits for a card."""
    return game.builds_on == game.runs_in == "suit" and len(set(game.suits)) == len(game.suits) and game.deals_on_gaps
