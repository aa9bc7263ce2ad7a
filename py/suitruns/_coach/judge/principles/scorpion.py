"""The Scorpion family's principles. Each function tells whether the played line breaks one that the better keeps."""

from ...._engine.cards import NO_CARD, Card, Cards
from ...._engine.gains import play_blank
from ...._engine.position import Position, is_cell
from ...._engine.rules import goes_on
from .case import Case, Predicate


def _deals_early(case: Case) -> Cards | None:
    return () if case.move is None and case.gain != "shape" else None


def _ties_a_knot(case: Case) -> Cards | None:
    """The move brings a card into the column of the one that it needs, and the better line joins the two."""
    if case.move is None:
        return None
    tied = _knots(play_blank(case.start, case.move.move)) - _knots(case.start) - _knots(case.better.end)
    joined = ((step.head.card, step.base.card) for step in case.better.steps if step.base)
    found = next((pair for pair in joined if pair in tied), None)
    return found or (min(tied) if tied and case.gain == "alive" else None)


def _takes_a_cell(case: Case) -> Cards | None:
    if not (case.move and is_cell(case.move.move.target)):
        return None
    rival = next((step for step in case.better.steps if is_cell(step.move.target)), None)
    is_spared = rival.head != case.move.head if rival else _free_cells(case.better.end) > _free_cells(case.played.end)
    return (case.move.head.card,) if is_spared else None


def _fills_a_gap(case: Case) -> Cards | None:
    """The better line fills the empty column later, with another card, or not at all."""
    if not (case.move and case.move.fills_gap):
        return None
    rival = next((step for step in case.better.steps if step.fills_gap), None)
    if rival and rival.head != case.move.head:
        return case.move.head.card, rival.head.card
    return None if rival is case.better.steps[0] else (case.move.head.card,)


def _plays_a_reserve(case: Case) -> Cards | None:
    move = case.move
    is_reserve = move and is_cell(move.move.source) and not case.start.game.refills_cells
    return (move.head.card,) if move and is_reserve and case.better.steps[0].head != move.head else None


def _makes_an_idle_join(case: Case) -> Cards | None:
    """The move turns nothing and empties nothing, and the better line leaves it for later."""
    move, first = case.move, case.better.steps[0]
    if move and move.base and not (move.turns or move.empties) and move.head != first.head and move.base != first.base:
        needs_base_bare = first.head == move.base and is_cell(first.move.target)
        return (move.head.card, move.base.card) if needs_base_bare else (move.head.card,)
    return None


def _turns_fewer(case: Case) -> Cards | None:
    return () if case.gain == "turns" else None


def _knots(table: Position) -> set[tuple[Card, Card]]:
    """Each card that shares a column with one that it could go on, and lies on no such card."""
    knots = set()
    for cards, hidden in zip(table.columns, table.hidden, strict=True):
        face_up = cards[hidden:]
        for under, card in zip((NO_CARD, *face_up), face_up, strict=False):
            if under == NO_CARD or not goes_on(table.game, card, under):
                knots |= {(card, base) for base in face_up if goes_on(table.game, card, base)}
    return knots


def _free_cells(table: Position) -> int:
    return table.cells.count(NO_CARD)


PRINCIPLES: dict[str, Predicate] = {
    "stock-comes-last": _deals_early,
    "save-the-gap": _fills_a_gap,
    "keep-cells-free": _takes_a_cell,
    "tie-no-knots": _ties_a_knot,
    "hold-the-reserve": _plays_a_reserve,
    "joins-can-wait": _makes_an_idle_join,
    "hidden-cards-first": _turns_fewer,
}
