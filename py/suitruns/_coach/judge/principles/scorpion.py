"""The Scorpion family's principles. Each function tells whether the played line breaks one that the better keeps."""

from ...._engine.cards import NO_CARD, Card
from ...._engine.gains import play_blank
from ...._engine.position import Position, is_cell
from ...._engine.rules import goes_on
from ...._language import _, phrase
from ...._play.speech import card_sign
from .case import Case, Principle, gap_wanted_by, gap_was_not_needed, principle

PRINCIPLES: dict[str, Principle] = {}


@principle(
    PRINCIPLES,
    "stock-comes-last",
    phrase("Leave the stock until last"),
    phrase("The stock covers the ends of three columns. Use those ends before you deal."),
)
def _deals_early(case: Case) -> str | None:
    return "" if case.move is None and case.gain != "shape" else None


@principle(
    PRINCIPLES,
    "save-the-gap",
    phrase("Save an empty column for the right card"),
    phrase("An empty column is hard to get back. Wait until you can see which card frees the most there."),
)
def _fills_a_gap(case: Case) -> str | None:
    """The better line fills the empty column later, with another card, or not at all."""
    if not (case.move and case.move.fills_gap):
        return None
    rival = next((step for step in case.better.steps if step.fills_gap), None)
    if rival and rival.head != case.move.head:
        return gap_wanted_by(case.move, rival)
    return None if rival is case.better.steps[0] else gap_was_not_needed(case.move)


@principle(
    PRINCIPLES,
    "keep-cells-free",
    phrase("Keep the cells free"),
    phrase("A card may stay in a cell for a long time. Use a cell only for the card that is most in the way."),
)
def _takes_a_cell(case: Case) -> str | None:
    if not (case.move and is_cell(case.move.move.target)):
        return None
    rival = next((step for step in case.better.steps if is_cell(step.move.target)), None)
    is_spared = rival.head != case.move.head if rival else _free_cells(case.better.end) > _free_cells(case.played.end)
    return _("The {card} did not need a cell yet.", card=case.move.head) if is_spared else None


@principle(
    PRINCIPLES,
    "tie-no-knots",
    phrase("Keep a card apart from the one it needs"),
    phrase(
        "A card cannot move onto one in its own column. Before you move a pile, see which cards it brings together."
    ),
)
def _ties_a_knot(case: Case) -> str | None:
    """The move brings a card into the column of the one that it needs, and the better line joins the two."""
    if case.move is None:
        return None
    tied = _knots(play_blank(case.start, case.move.move)) - _knots(case.start) - _knots(case.better.end)
    joined = ((step.head.card, step.base.card) for step in case.better.steps if step.base)
    knot = next((pair for pair in joined if pair in tied), min(tied) if tied and case.gain == "alive" else None)
    if knot is None:
        return None
    card, base = map(card_sign, knot)
    return _("Your move put the {card} in the same column as the {base}, which it needs.", card=card, base=base)


@principle(
    PRINCIPLES,
    "hold-the-reserve",
    phrase("Hold back the spare cards"),
    phrase("A card above the columns blocks nothing where it is. Play it only when that lets another card move."),
)
def _plays_a_reserve(case: Case) -> str | None:
    move = case.move
    is_reserve = move and is_cell(move.move.source) and not case.start.game.refills_cells
    if move and is_reserve and case.better.steps[0].head != move.head:
        return _("The {card} could have waited.", card=move.head)
    return None


@principle(
    PRINCIPLES,
    "joins-can-wait",
    phrase("Do not join cards just because you can"),
    phrase("A move drags a whole pile along, and covers the end of a column. If it frees nothing, let it wait."),
)
def _makes_an_idle_join(case: Case) -> str | None:
    """The move turns nothing and empties nothing, and the better line leaves it for later."""
    move, first = case.move, case.better.steps[0]
    if move and move.base and not (move.turns or move.empties) and move.head != first.head and move.base != first.base:
        if first.head == move.base and is_cell(first.move.target):
            return _("The {card} covered the {base}, which had to move first.", card=move.head, base=move.base)
        return _("The {card} could have waited.", card=move.head)
    return None


@principle(
    PRINCIPLES,
    "hidden-cards-first",
    phrase("Go for the face-down cards"),
    phrase("Nothing can be planned around a card that you cannot see. Work out the order that turns up the most."),
)
def _turns_fewer(case: Case) -> str | None:
    return "" if case.gain == "turns" else None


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
