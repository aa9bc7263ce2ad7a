"""Spider's principles. Each function tells whether the played line breaks one that the better line keeps."""

from ...._engine.cards import Cards
from ...._engine.position import Pile, Position
from ...._engine.rules import run_length
from .case import Case, Course, Predicate


def _leaves_a_run(case: Case) -> Cards | None:
    return () if case.gain == "runs" else None


def _deals_with_a_turn_left(case: Case) -> Cards | None:
    return () if case.move is None and case.better.counts.turns else None


def _deals_untidy(case: Case) -> Cards | None:
    return () if case.move is None and (case.better.counts.joins > 0 or case.gain == "gaps") else None


def _fills_a_gap_before_using_it(case: Case) -> Cards | None:
    if case.move and case.move.fills_gap and _borrowings(case.better) > _borrowings(case.played):
        return (case.move.head.card,)
    return None


def _spends_a_gap(case: Case) -> Cards | None:
    is_kept = case.better.counts.gaps > case.played.counts.gaps and not case.better.steps[0].fills_gap
    if case.move and case.move.fills_gap and is_kept:
        return (case.move.head.card,)
    return None


def _misses_a_gap(case: Case) -> Cards | None:
    return () if case.gain == "gaps" and any(step.empties for step in case.better.steps) else None


def _covers_the_higher_card(case: Case) -> Cards | None:
    move = case.move
    if move is None or move.base is None or move.joins:
        return None
    for step in case.better.steps:
        if move.base in step.carried:
            return move.head.card, move.base.card
        if (step.head, step.base) == (move.head, move.base):
            break
    return None


def _mixes_suits(case: Case) -> Cards | None:
    """The better line puts the move's card on its own suit; or, for the sake of the join, its own suit on the place."""
    move = case.move
    if move is None or move.base is None or move.joins:
        return None
    use = next((step for step in case.better.steps if step.head == move.head or step.base == move.base), None)
    if use and use.base and use.joins and (use.head == move.head or case.gain in ("joins", "shape")):
        return use.head.card, use.base.card
    return None


def _soils_a_clean_column(case: Case) -> Cards | None:
    move = case.move
    if move is None or move.base is None or move.joins:
        return None
    tables, column = (case.start, case.played.end, case.better.end), move.move.target
    return (move.base.card,) if [_is_clean(table, column) for table in tables] == [True, False, True] else None


def _joins_instead_of_turning(case: Case) -> Cards | None:
    """The move only joins a run, in a place that the better line uses on its way to another turn."""
    if case.move and case.move.joins and not case.move.turns and case.gain == "turns":
        return _takes_a_needed_place(case)
    return None


def _takes_the_first_turn(case: Case) -> Cards | None:
    """The move turns a card, where another choice turns more."""
    if case.move and case.move.turns and case.gain == "turns":
        return _takes_a_needed_place(case) or ()
    return None


def _takes_a_needed_place(case: Case) -> Cards | None:
    """The better line gives the move's place to another card, and finds this one no place or a different one."""
    move = case.move
    if move is None or move.base is None:
        return None
    rival = next((step for step in case.better.steps if step.base == move.base), None)
    return (move.base.card, rival.head.card) if rival and rival.head != move.head else None


def _comes_too_soon(case: Case) -> Cards | None:
    """The better line puts the same card in the same place, but not first."""
    move = case.move
    if move is None or move.base is None:
        return None
    first, *later = case.better.steps
    is_made_later = any((step.head, step.base) == (move.head, move.base) for step in later)
    return (move.head.card,) if is_made_later and (first.head, first.base) != (move.head, move.base) else None


def _gives_the_gap_to_the_wrong_card(case: Case) -> Cards | None:
    if not (case.move and case.move.fills_gap):
        return None
    rival = next((step for step in case.better.steps if step.fills_gap), None)
    return (case.move.head.card, rival.head.card) if rival and rival.head != case.move.head else None


def _borrowings(line: Course) -> int:
    """How often a line fills an empty column and then gets one back."""
    borrowed = returned = 0
    for step in line.steps:
        returned += step.empties and borrowed > returned
        borrowed += step.fills_gap
    return returned


def _is_clean(table: Position, column: Pile) -> bool:
    """Whether all its face-up cards can leave in one move."""
    return run_length(table, column) >= len(table.columns[column]) - table.hidden[column]


PRINCIPLES: dict[str, Predicate] = {
    "finish-the-run": _leaves_a_run,
    "turn-before-dealing": _deals_with_a_turn_left,
    "tidy-before-dealing": _deals_untidy,
    "borrow-the-gap": _fills_a_gap_before_using_it,
    "keep-the-gap": _spends_a_gap,
    "make-the-gap-pay": _gives_the_gap_to_the_wrong_card,
    "empty-a-column": _misses_a_gap,
    "higher-card-first": _covers_the_higher_card,
    "keep-to-suit": _mixes_suits,
    "let-it-wait": _comes_too_soon,
    "count-the-turns": _takes_the_first_turn,
    "turn-before-joining": _joins_instead_of_turning,
    "share-out-places": _takes_a_needed_place,
    "keep-columns-clean": _soils_a_clean_column,
}
