"""Two lines from one table, in the terms that principles are stated in. Each card is followed from where it began."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from ...._engine.cards import Card, Cards
from ...._engine.gains import Counts, gains_between, tables_along
from ...._engine.position import Line, Move, Pile, Position, is_column
from ...._engine.rules import cards_of, continues_run
from ...._play.findings import GainKind


class Token(NamedTuple):
    """One card, told from its twin by its place at the start."""

    card: Card
    pile: Pile
    depth: int


class Step(NamedTuple):
    move: Move
    carried: tuple[Token, ...]
    # None in an empty column or a cell.
    base: Token | None
    joins: bool
    turns: bool
    empties: bool

    @property
    def head(self) -> Token:
        return self.carried[0]

    @property
    def fills_gap(self) -> bool:
        return self.base is None and is_column(self.move.target)


class Course(NamedTuple):
    # A deal has none.
    steps: list[Step]
    end: Position
    counts: Counts


class Case(NamedTuple):
    start: Position
    played: Course
    better: Course
    gain: GainKind

    @property
    def move(self) -> Step | None:
        """The move that was played; None for a deal."""
        return self.played.steps[0] if self.played.steps else None


# Where the played line breaks a principle that the better one keeps: the cards that show it, if any do. Otherwise None.
Predicate: TypeAlias = Callable[[Case], Cards | None]


def course(start: Position, line: Line) -> Course:
    tables = tables_along(start, line)
    piles: dict[Pile, list[Token]] = {}

    def tokens(table: Position, pile: Pile) -> list[Token]:
        cards = cards_of(table, pile)
        known = piles.get(pile, [])[: len(cards)]
        return known + [Token(card, pile, depth) for depth, card in enumerate(cards)][len(known) :]

    steps = []
    for move, before, after in zip(line, tables, tables[1:], strict=False):
        source, target = tokens(before, move.source), tokens(before, move.target)
        carried, base = source[-move.size :], target[-1] if target else None
        piles[move.source], piles[move.target] = source[: -move.size], target + carried
        joins = base is not None and continues_run(start.game, carried[0].card, base.card)
        turns = gains_between(before, after).turns > 0
        empties = any(cards and not left for cards, left in zip(before.columns, after.columns, strict=True))
        steps.append(Step(move, tuple(carried), base, joins, turns, empties))
    return Course(steps, tables[-1], gains_between(start, tables[-1]))
