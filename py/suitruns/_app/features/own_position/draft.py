"""Changes to a position that is being entered. A face-up UNSEEN is a blank: a card that is still to be entered."""

from suitruns._engine.cards import NO_CARD, UNSEEN, Card, Cards
from suitruns._engine.games import Game
from suitruns._engine.position import CELL, FOUNDATION, STOCK, Pile, Position, is_cell, is_column


def template(game: Game) -> Position:
    """The game's opening layout, with no card known."""
    columns = tuple((UNSEEN,) * height for height in game.heights)
    stock = (UNSEEN,) * max(game.stock_sizes, default=0)
    return Position(game, columns, game.hidden, (UNSEEN,) * game.cells, stock, ())


def for_game(draft: Position, game: Game) -> Position:
    """The cards that were entered, if the other game has the same piles; otherwise its template."""
    old = draft.game
    alike = (len(old.heights), old.cells, old.stock_sizes) == (len(game.heights), game.cells, game.stock_sizes)
    return draft._replace(game=game) if alike and draft != template(old) else template(game)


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


def with_card(draft: Position, pile: Pile, card: Card) -> Position:
    """The card in the pile's first blank, or else on its end."""
    cards = face_up(draft, pile)
    at = cards.index(UNSEEN) if UNSEEN in cards else len(cards)
    return _with_face_up(draft, pile, (*cards[:at], card, *cards[at + 1 :]))


def without_last_card(draft: Position, pile: Pile) -> Position:
    """A column's only face-up card leaves a blank, so that the cards under it stay face down."""
    cards = face_up(draft, pile)
    if len(cards) == 1 and cards != (UNSEEN,) and face_down(draft, pile):
        return _with_face_up(draft, pile, (UNSEEN,))
    return _with_face_up(draft, pile, cards[:-1])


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
