"""Changes to a position that is being entered. A face-up UNSEEN is a blank: a card that is still to be entered."""

from suitruns._engine.cards import NO_CARD, UNSEEN, Card, Cards
from suitruns._engine.games import Game
from suitruns._engine.position import CELL, FOUNDATION, STOCK, Pile, Position, is_cell, is_column


def template(game: Game) -> Position:
    """The game's opening layout, with no card known."""
    columns = tuple((UNSEEN,) * height for height in game.heights)
    stock = (UNSEEN,) * max(game.stock_sizes, default=0)
    return Position(game, columns, game.hidden, (UNSEEN,) * game.cells, stock, ())


def layouts(game: Game) -> list[tuple[int, ...]]:
    """The face-down cards of each column, where apps differ: many deal Spider's four long columns first."""
    is_spider = game.family == "spider" and len(set(game.hidden)) == 2
    return [game.hidden, tuple(sorted(game.hidden, reverse=True))] if is_spider else []


def is_opening(draft: Position) -> bool:
    """Whether it has one of those layouts, with no face-down card known."""
    face_down_cards = {card for column in range(len(draft.columns)) for card in face_down(draft, column)}
    return draft.hidden in layouts(draft.game) and face_down_cards == {UNSEEN}


def with_layout(draft: Position, hidden: tuple[int, ...]) -> Position:
    columns = tuple((UNSEEN,) * count + face_up(draft, column) for column, count in enumerate(hidden))
    return draft._replace(columns=columns, hidden=hidden)


def emptied(draft: Position) -> Position:
    """The game's template, in the layout that was chosen."""
    blank = template(draft.game)
    return with_layout(blank, draft.hidden) if is_opening(draft) else blank


def piles(game: Game) -> list[Pile]:
    """In the order of entering. All the foundations count as one pile."""
    found = [*range(len(game.heights)), *range(CELL, CELL + game.cells)]
    if game.stock_row:
        found.append(STOCK)
    if game.lifts_runs:
        found.append(FOUNDATION)
    return found


def face_up(draft: Position, pile: Pile) -> Cards:
    if is_column(pile):
        return draft.columns[pile][draft.hidden[pile] :]
    if is_cell(pile):
        card = draft.cells[pile - CELL]
        return () if card == NO_CARD else (card,)
    return draft.foundations if pile == FOUNDATION else ()


def face_down(draft: Position, pile: Pile) -> Cards:
    if is_column(pile):
        return draft.columns[pile][: draft.hidden[pile]]
    return draft.stock if pile == STOCK else ()


def has_blank(draft: Position, pile: Pile) -> bool:
    return UNSEEN in face_up(draft, pile)


def next_blank(draft: Position, start: Pile) -> Pile | None:
    """The first pile with a blank, from this one on and then round again."""
    with_blanks = [pile for pile in piles(draft.game) if has_blank(draft, pile)]
    return min(with_blanks, key=lambda pile: pile < start, default=None)


def place_for_card(draft: Position, pile: Pile, chosen: int | None) -> int:
    """Among the face-up cards: the chosen one's, or else the first blank, or else the end."""
    return (*face_up(draft, pile), UNSEEN).index(UNSEEN) if chosen is None else chosen


def with_card(draft: Position, pile: Pile, card: Card, chosen: int | None) -> Position:
    cards, at = face_up(draft, pile), place_for_card(draft, pile, chosen)
    return _with_face_up(draft, pile, (*cards[:at], card, *cards[at + 1 :]))


def without_card(draft: Position, pile: Pile, chosen: int | None) -> Position:
    """The chosen card or the last. A column's only one leaves a blank, so that those under it stay face down."""
    cards = face_up(draft, pile)
    if len(cards) == 1 and cards != (UNSEEN,) and face_down(draft, pile):
        return _with_face_up(draft, pile, (UNSEEN,))
    return _with_face_up(draft, pile, cards[:-1] if chosen is None else cards[:chosen] + cards[chosen + 1 :])


def without_blanks(draft: Position, pile: Pile) -> Position:
    return _with_face_up(draft, pile, tuple(card for card in face_up(draft, pile) if card != UNSEEN))


def with_face_down(draft: Position, pile: Pile, *, more: bool) -> Position:
    """One face-down card more or fewer under a column, or one deal more or fewer in the stock."""
    cards = face_down(draft, pile)
    if pile == STOCK:
        sizes = (0, *draft.game.stock_sizes)
        if more:
            size = min((size for size in sizes if size > len(cards)), default=len(cards))
            return draft._replace(stock=(UNSEEN,) * (size - len(cards)) + cards)
        size = max((size for size in sizes if size < len(cards)), default=0)
        return draft._replace(stock=cards[len(cards) - size :])
    if not is_column(pile):
        return draft
    if more:
        return _with_column(draft, pile, (*cards, UNSEEN), face_up(draft, pile) or (UNSEEN,))
    return _with_column(draft, pile, cards[:-1], face_up(draft, pile))


def _with_face_up(draft: Position, pile: Pile, cards: Cards) -> Position:
    if is_column(pile):
        return _with_column(draft, pile, face_down(draft, pile), cards)
    if is_cell(pile):
        return draft._replace(cells=_replaced(draft.cells, pile - CELL, cards[-1] if cards else NO_CARD))
    return draft._replace(foundations=cards) if pile == FOUNDATION else draft


def _with_column(draft: Position, column: Pile, down: Cards, up: Cards) -> Position:
    columns = (*draft.columns[:column], down + up, *draft.columns[column + 1 :])
    return draft._replace(columns=columns, hidden=_replaced(draft.hidden, column, len(down)))


def _replaced(numbers: tuple[int, ...], index: int, number: int) -> tuple[int, ...]:
    return (*numbers[:index], number, *numbers[index + 1 :])
