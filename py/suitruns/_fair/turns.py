"""Where a plan is cut: at its first new card. Moves that can wait until that card is seen had better wait."""

from .._engine.position import Move
from .piles import BLANKS, Effects


def first_turn(effects: Effects, line: list[Move], *, hastens: bool) -> tuple[list[Move], int]:
    """The line and how many of its moves turn the first card. If it `hastens`, it is reordered so that they are few."""
    table, turns, shuffles = effects.table, [], []
    piles = list(table.piles)
    for index, (source, target, size) in enumerate(line):
        cards = piles[source].cards[-size:]
        piles[source], piles[target], _, key_change = effects[piles[source], piles[target], cards]
        shuffles.append(table.is_shuffle(piles[source], cards[0], key_change))
        if (piles[source].key | piles[target].key) & BLANKS:
            turns.append(index)
    if table.key & BLANKS or not turns:
        return line, 0
    if not hastens:
        return line, turns[0] + 1
    options = (_needed_for(turn, line, shuffles) for turn in turns)
    first = min((needed for needed in options if set(turns).isdisjoint(needed[:-1])), key=len)
    return [line[index] for index in first] + [move for at, move in enumerate(line) if at not in first], len(first)


def _needed_for(last: int, line: list[Move], shuffles: list[bool]) -> list[int]:
    """The moves that must come before one, and itself. Only the line's own first move may be an opening shuffle."""
    needed, piles = [last], {line[last].source, line[last].target}
    for index in reversed(range(last)):
        if piles & {line[index].source, line[index].target} or (not index and shuffles[needed[0]]):
            needed.insert(0, index)
            piles |= {line[index].source, line[index].target}
    return needed
