"""Taking out of a winning script whatever it can do without."""

from collections.abc import Iterator

from ..._jobs import Job
from .board import FLOOR, Board
from .script import Script, transfer_for

MOVES_BETWEEN_PAUSES = 32


def tidy(board: Board, script: Script) -> Job[Script]:
    """The script without loops, and with no stop on a card's way that can be skipped or cut short."""
    script = (yield from _rehearse(board, script)) or script
    while True:
        for variant in _variants(board, script):
            if shorter := (yield from _rehearse(board, variant)):
                script = shorter
                break
        else:
            return script


def _variants(board: Board, script: Script) -> Iterator[Script]:
    """The script with one placement fewer, in each way that stands a chance."""
    for index, placement in enumerate(script):
        if placement.pile == board.stock:
            continue
        before, after = script[:index], script[index + 1 :]
        onward = next((later for later in after if later.card == placement.card), None)
        if onward or placement.base == FLOOR or placement.card in board.kings:
            yield before + after
        if onward:
            after.remove(onward)
            yield [*before, onward, *after]


def _rehearse(board: Board, script: Script) -> Job[Script | None]:
    """The placements that win, if they do, once those that are illegal and those that go in a circle are skipped."""
    piles = board.start
    played: Script = []
    visited = [board.pack(piles)]
    for count, placement in enumerate(script, 1):
        if transfer := transfer_for(board, piles, placement):
            piles = board.play(piles, transfer)
            if (packed := board.pack(piles)) in visited:
                back = visited.index(packed)
                del played[back:], visited[back + 1 :]
            else:
                played.append(placement)
                visited.append(packed)
        if count % MOVES_BETWEEN_PAUSES == 0:
            yield 0
    return played if board.is_won(piles) else None
