"""The table in words."""

from collections.abc import Iterable

from .._engine.cards import RANK_LETTERS, UNSEEN, Card, Cards, rank_of, suit_of
from .._engine.gains import is_blank
from .._engine.position import CELL, DEAL, STOCK, Line, Move, Pile, Position, is_cell, is_column, pile_text
from .._engine.rules import Effect, cards_of, deals_left, run_length
from .._language import _, ngettext, phrase, translated

_COURT = {1: phrase("ace"), 11: phrase("jack"), 12: phrase("queen"), 13: phrase("king")}
_SUIT_SIGNS = "♣♠♥♦"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def listed(items: Iterable[str]) -> str:
    # Translators: what stands between the items of a list.
    return _(", ").join(items)


def clock_text(seconds: int) -> str:
    hours, minutes = divmod(seconds // 60, 60)
    return f"{hours}:{minutes:02}:{seconds % 60:02}" if hours else f"{minutes}:{seconds % 60:02}"


def card_sign(card: Card) -> str:
    """A card as its corner shows it, for the eye."""
    return RANK_LETTERS[rank_of(card) - 1].replace("T", "10") + _SUIT_SIGNS[suit_of(card)]


def card_name(card: Card) -> str:
    if card == UNSEEN:
        return _("a blank card")
    rank = translated(_COURT.get(rank_of(card), rank_of(card)))
    match suit_of(card):
        case 0:
            return _("{rank} of clubs", rank=rank)
        case 1:
            return _("{rank} of spades", rank=rank)
        case 2:
            return _("{rank} of hearts", rank=rank)
        case _:
            return _("{rank} of diamonds", rank=rank)


def cards_name(cards: Cards) -> str:
    head = card_name(cards[0])
    if len(cards) == 1:
        return head
    return ngettext("{card} with {count} more card", "{card} with {count} more cards", len(cards) - 1, card=head)


def pile_name(position: Position, pile: Pile) -> str:
    if is_column(pile):
        return _("column {number}", number=pile + 1)
    if is_cell(pile):
        letter = pile_text(pile).upper()
        return (
            _("cell {letter}", letter=letter) if position.game.refills_cells else _("reserve {letter}", letter=letter)
        )
    return _("the stock") if pile == STOCK else _("the foundation")


def move_name(position: Position, move: Move) -> str:
    """A move with no verb, to follow a colon."""
    if move == DEAL:
        return _("deal from the stock")
    # Translators: source and target are piles, such as "column 3" or "cell A".
    return _("{cards} from {source} to {target}", **_move_fields(position, move))


def move_report(before: Position, move: Move, effects: list[Effect]) -> str:
    if move == DEAL:
        said = [_("Dealt {cards}.", cards=listed(map(card_name, before.stock[: before.game.stock_row])))]
    else:
        said = [_("Moved {cards} from {source} to {target}.", **_move_fields(before, move))]
    for kind, column, card in effects:
        if kind == "turn":
            said.append(_("Turned up {card} in column {number}.", card=card_name(card), number=column + 1))
        else:
            said.append(_("A run lifts from column {number}.", number=column + 1))
    return " ".join(said)


def carry_report(before: Position, whole: Move, moves: Line) -> str:
    halts = sorted({move.target for move in moves} - {whole.source, whole.target})
    return ngettext(
        "Carried {cards} from {source} to {target} in {count} move, by way of {piles}.",
        "Carried {cards} from {source} to {target} in {count} moves, by way of {piles}.",
        len(moves),
        piles=listed(pile_name(before, pile) for pile in halts),
        **_move_fields(before, whole),
    )


def _move_fields(position: Position, move: Move) -> dict[str, str]:
    cards = cards_name(cards_of(position, move.source)[-move.size :])
    return {"cards": cards, "source": pile_name(position, move.source), "target": pile_name(position, move.target)}


def glance(position: Position, pile: Pile) -> str:
    """A pile in brief: what the cursor says on arriving."""
    name, cards = capitalised(pile_name(position, pile)), cards_of(position, pile)
    if not cards:
        return _("{pile}: empty.", pile=name)
    if pile == STOCK:
        return ngettext("The stock: {count} deal left.", "The stock: {count} deals left.", deals_left(position))
    run, last = run_length(position, pile) if is_column(pile) else 1, card_name(cards[-1])
    if run > 1:
        return _("{pile}: {card}, in a run from {head}.", pile=name, card=last, head=card_name(cards[-run]))
    return _("{pile}: {cards}.", pile=name, cards=last)


def reading(position: Position, pile: Pile) -> str:
    """A pile in full, from the buried card to the uncovered one."""
    if not is_column(pile) or not position.columns[pile]:
        return glance(position, pile)
    hidden = position.hidden[pile] - is_blank(position, pile)
    cards = [card_name(card) for card in position.columns[pile][hidden:]]
    if hidden:
        cards.insert(0, ngettext("{count} face down", "{count} face down", hidden))
    return _("{pile}: {cards}.", pile=capitalised(pile_name(position, pile)), cards=listed(cards))


def overview(position: Position) -> str:
    piles = [*range(len(position.columns)), *range(CELL, CELL + len(position.cells))]
    if position.game.stock_row:
        piles.append(STOCK)
    return " ".join(glance(position, pile) for pile in piles)
