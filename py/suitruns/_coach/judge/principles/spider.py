"""Spider's principles. Each function tells whether the played line breaks one that the better line keeps."""

from ...._engine.position import Pile, Position
from ...._engine.rules import run_length
from ...._language import _, phrase
from .case import Case, Principle, Trace, gap_wanted_by, gap_was_not_needed, principle, wanted_for

PRINCIPLES: dict[str, Principle] = {}


@principle(
    PRINCIPLES,
    "finish-the-run",
    phrase("Finish a run when you can"),
    phrase("When a whole suit is in view, see if you can put it together. A finished run clears thirteen cards."),
)
def _leaves_a_run(case: Case) -> str | None:
    return "" if case.gain == "runs" else None


@principle(
    PRINCIPLES,
    "turn-before-dealing",
    phrase("Turn up cards before you deal"),
    phrase("A deal covers every column. First turn up each card that you can reach, even if it takes a few moves."),
)
def _deals_with_a_turn_left(case: Case) -> str | None:
    return "" if case.move is None and case.better.counts.turns else None


@principle(
    PRINCIPLES,
    "tidy-before-dealing",
    phrase("Tidy up before you deal"),
    phrase("A deal buries whatever is out of order. First move cards onto their own suit wherever you can."),
)
def _deals_untidy(case: Case) -> str | None:
    return "" if case.move is None and (case.better.counts.joins > 0 or case.gain == "gaps") else None


@principle(
    PRINCIPLES,
    "borrow-the-gap",
    phrase("Use an empty column before you fill it"),
    phrase("Cards can rest in an empty column and leave it again. Sort all you can that way, and only then fill it."),
)
def _fills_a_gap_before_using_it(case: Case) -> str | None:
    if case.move and case.move.fills_gap and _borrowings(case.better) > _borrowings(case.played):
        return _(
            "Other cards could have passed through the empty column before the {card} took it.", card=case.move.head
        )
    return None


@principle(
    PRINCIPLES,
    "keep-the-gap",
    phrase("Keep an empty column"),
    phrase("An empty column is often worth more than one new card. Make your other moves first, and fill it last."),
)
def _spends_a_gap(case: Case) -> str | None:
    is_kept = case.better.counts.gaps > case.played.counts.gaps and not case.better.steps[0].fills_gap
    if case.move and case.move.fills_gap and is_kept:
        return gap_was_not_needed(case.move)
    return None


@principle(
    PRINCIPLES,
    "make-the-gap-pay",
    phrase("Make an empty column pay"),
    phrase("Any card can take an empty column, so compare them. Choose the one whose move frees the most."),
)
def _gives_the_gap_to_the_wrong_card(case: Case) -> str | None:
    if not (case.move and case.move.fills_gap):
        return None
    rival = next((step for step in case.better.steps if step.fills_gap), None)
    return gap_wanted_by(case.move, rival) if rival and rival.head != case.move.head else None


@principle(
    PRINCIPLES,
    "empty-a-column",
    phrase("Empty a column when you can"),
    phrase("An empty column lets you move mixed piles. Watch the columns with no face-down cards, and clear one."),
)
def _misses_a_gap(case: Case) -> str | None:
    return "" if case.gain == "gaps" and any(step.empties for step in case.better.steps) else None


@principle(
    PRINCIPLES,
    "higher-card-first",
    phrase("Move the higher card first"),
    phrase("A card cannot move while another suit lies on it. Before you cover one, see if it has a move to make."),
)
def _covers_the_higher_card(case: Case) -> str | None:
    move = case.move
    if move is None or move.base is None or move.joins:
        return None
    for step in case.better.steps:
        if move.base in step.carried:
            return _("The {card} covered the {base}, which had to move first.", card=move.head, base=move.base)
        if (step.head, step.base) == (move.head, move.base):
            break
    return None


@principle(
    PRINCIPLES,
    "keep-to-suit",
    phrase("Keep to suit"),
    phrase("Only cards of one suit move together. When there is a choice, put a card on its own suit."),
)
def _mixes_suits(case: Case) -> str | None:
    """The better line puts the move's card on its own suit; or, for the sake of the join, its own suit on the place."""
    move = case.move
    if move is None or move.base is None or move.joins:
        return None
    use = next((step for step in case.better.steps if step.head == move.head or step.base == move.base), None)
    if use and use.base and use.joins and (use.head == move.head or case.gain in ("joins", "shape")):
        return _("The {card} could have gone on its own suit, the {base}.", card=use.head, base=use.base)
    return None


@principle(
    PRINCIPLES,
    "let-it-wait",
    phrase("Put off a move that will still be there"),
    phrase("Some moves stay open, and others vanish. Make the ones that would vanish first."),
)
def _comes_too_soon(case: Case) -> str | None:
    """The better line puts the same card in the same place, but not first."""
    move = case.move
    if move is None or move.base is None:
        return None
    first, *later = case.better.steps
    is_made_later = any((step.head, step.base) == (move.head, move.base) for step in later)
    is_early = is_made_later and (first.head, first.base) != (move.head, move.base)
    return _("The {card} could have waited.", card=move.head) if is_early else None


@principle(
    PRINCIPLES,
    "count-the-turns",
    phrase("Count the cards that you can turn up"),
    phrase("Before you move, follow each choice to its end. Take the one that is sure to turn up the most cards."),
)
def _takes_the_first_turn(case: Case) -> str | None:
    """The move turns a card, where another choice turns more."""
    if case.move and case.move.turns and case.gain == "turns":
        return _takes_a_needed_place(case) or ""
    return None


@principle(
    PRINCIPLES,
    "turn-before-joining",
    phrase("A new card is worth more than a join"),
    phrase("A join in suit is tempting, but it uses up a place. See first if that place can help to turn up a card."),
)
def _joins_instead_of_turning(case: Case) -> str | None:
    """The move only joins a run, in a place that the better line uses to reach another turn."""
    if case.move and case.move.joins and not case.move.turns and case.gain == "turns":
        return _takes_a_needed_place(case)
    return None


@principle(
    PRINCIPLES,
    "share-out-places",
    phrase("Give each place to the right card"),
    phrase("Several cards may want the same place. Give it to the one whose move leads to more."),
)
def _takes_a_needed_place(case: Case) -> str | None:
    """The better line gives the move's place to another card, and finds this one no place or a different one."""
    move = case.move
    if move is None or move.base is None:
        return None
    rival = next((step for step in case.better.steps if step.base == move.base), None)
    return wanted_for(move, rival) if rival and rival.head != move.head else None


@principle(
    PRINCIPLES,
    "keep-columns-clean",
    phrase("Keep some columns in one suit"),
    phrase("A column that shows one run can be cleared in one move. Put odd cards where the suits are already mixed."),
)
def _soils_a_clean_column(case: Case) -> str | None:
    move = case.move
    if move is None or move.base is None or move.joins:
        return None
    tables, column = (case.start, case.played.end, case.better.end), move.move.target
    is_soiled = [_is_clean(table, column) for table in tables] == [True, False, True]
    return _("The column of the {base} showed a single run.", base=move.base) if is_soiled else None


def _borrowings(line: Trace) -> int:
    """How often a line fills an empty column and then gets one back."""
    borrowed = returned = 0
    for step in line.steps:
        returned += step.empties and borrowed > returned
        borrowed += step.fills_gap
    return returned


def _is_clean(table: Position, column: Pile) -> bool:
    """Whether all its face-up cards can leave in one move."""
    return run_length(table, column) >= len(table.columns[column]) - table.hidden[column]
