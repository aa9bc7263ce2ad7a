"""Two lines from one table, in the terms that principles are stated in. Each card is followed from where it began."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from ...._engine.cards import Card
from ...._engine.gains import Counts, gains_between, tables_along
from ...._engine.position import Line, Move, Pile, Position, is_column
from ...._engine.rules import cards_of, continues_run
from ...._language import Phrase, _
from ...._play.findings import GainKind
from ...._play.speech import card_sign


class Token(NamedTuple):
    """One card, told from its twin by its place at the start."""

    card: Card
    pile: Pile
    depth: int

    def __str__(self) -> str:
        return card_sign(self.card)


class TracedMove(NamedTuple):
    move: Move
    carried: tuple[Token, ...]
    # None in an empty column or a cell.
    base: Token | None
    # The face-up card that it uncovers.
    freed: Token | None
    joins: bool
    turns: bool
    empties: bool

    @property
    def head(self) -> Token:
        return self.carried[0]

    @property
    def fills_gap(self) -> bool:
        return self.base is None and is_column(self.move.target)


class Trace(NamedTuple):
    # A deal has none.
    steps: list[TracedMove]
    end: Position
    counts: Counts


class Case(NamedTuple):
    start: Position
    played: Trace
    better: Trace
    gain: GainKind
    # The played move that is in question; None for a deal.
    move: TracedMove | None


# Where the played line breaks a principle that the better one keeps: the cause, or "" with no card to name. Else None.
Predicate: TypeAlias = Callable[[Case], str | None]


class Principle(NamedTuple):
    name: Phrase
    # Two sentences.
    advice: Phrase
    cause: Predicate


def principle(family: dict[str, Principle], key: str, name: Phrase, advice: Phrase) -> Callable[[Predicate], Predicate]:
    def listed(cause: Predicate) -> Predicate:
        family[key] = Principle(name, advice, cause)
        return cause

    return listed


def wanted_for(move: TracedMove, rival: TracedMove) -> str:
    """The better line gives the move's place to the rival."""
    cause = _("The {base} was needed for the {card}.", base=move.base, card=_told_apart(rival, move))
    # To name a second card with the same face would confuse.
    return _with_use(cause, rival._replace(freed=None) if str(rival.freed) == str(move.base) else rival)


def gap_wanted_by(move: TracedMove, rival: TracedMove) -> str:
    return _with_use(_("The empty column does more for the {card}.", card=_told_apart(rival, move)), rival)


def gap_was_not_needed(move: TracedMove) -> str:
    return _("The {card} did not need the empty column yet.", card=move.head)


def _told_apart(rival: TracedMove, move: TracedMove) -> str:
    card = str(rival.head)
    if rival.head.card != move.head.card:
        return card
    if rival.head.pile == move.head.pile:
        return _("{card} under it", card=card)
    is_left = rival.head.pile < move.head.pile
    # Translators: one of two like cards, as in “The 4♠ was needed for the 3♠ further left.”
    return _("{card} further left", card=card) if is_left else _("{card} further right", card=card)


def _with_use(cause: str, rival: TracedMove) -> str:
    if rival.turns:
        return f"{cause} {_('Moving it turns up a card.')}"
    if rival.empties:
        return f"{cause} {_('Moving it empties a column.')}"
    return f"{cause} {_('Moving it frees the {card}.', card=rival.freed)}" if rival.freed else cause


def trace(start: Position, line: Line) -> Trace:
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
        is_face_up = is_column(move.source) and len(source) - move.size > before.hidden[move.source]
        freed = source[-move.size - 1] if is_face_up else None
        steps.append(TracedMove(move, tuple(carried), base, freed, joins, turns, empties))
    return Trace(steps, tables[-1], gains_between(start, tables[-1]))
