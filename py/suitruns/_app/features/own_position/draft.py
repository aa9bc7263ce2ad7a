"""Changes to a position that is being entered. A face-up UNSEEN is a blank: a card that is still to be entered."""

from itertools import pairwise

from suitruns._engine.cards import NO_CARD, UNSEEN, Card, Cards, suit_of
from suitruns._engine.games import GAMES, Game
from suitruns._engine.pack_check import miscount
from suitruns._engine.position import CELL, FOUNDATION, STOCK, Pile, Position, is_cell, is_column
from suitruns._engine.suits import suits_used


def template(game: Game) -> Position:
    """The game's opening layout, with no card known."""
    columns = tuple((UNSEEN,) * height for height in game.heights)
    stock = (UNSEEN,) * max(game.stock_sizes, default=0)
    return Position(game, columns, game.hidden, (UNSEEN,) * game.cells, stock, ())


def in_game(draft: Position, game: Game) -> Position:
    """The piles that have been entered, as far as that game has them, and its template for the rest."""
    changed = template(game)
    for column, cards in enumerate(draft.columns[: len(game.heights)]):
        if set(cards) != {UNSEEN} or game.hidden == draft.game.hidden:
            changed = _with_column(changed, column, face_down(draft, column), face_up(draft, column))
    return changed._replace(
        cells=draft.cells if game.cells == draft.game.cells else changed.cells,
        stock=draft.stock if game.stock_sizes == draft.game.stock_sizes else changed.stock,
        foundations=draft.foundations if game.lifts_runs and game.takes_back == draft.game.takes_back else (),
    )


def widened(draft: Position) -> Position:
    """In the Spider that has suits enough for its cards."""
    suits, game = len(suits_used(draft)), draft.game
    if suits <= len(set(game.suits)):
        return draft
    return draft._replace(game=GAMES[f"spider-{2 if suits == 2 else 4}{'-relaxed' if game.relaxes else ''}"])


def worked_out(draft: Position, *, has_deals: bool = False) -> Position:
    """Once every column has its cards, the pack tells the deals left, and whether any card is still face down."""
    if draft.game.family != "spider" or next_blank(draft, 0) is not None or set(draft.stock) - {UNSEEN}:
        return draft
    if not has_deals:
        choices = (with_count(draft, STOCK, deals) for deals in range(len(draft.game.stock_sizes) + 1))
        draft = min(choices, key=lambda choice: abs(miscount(choice)))
    columns = range(len(draft.columns))
    bare = draft._replace(columns=tuple(face_up(draft, column) for column in columns), hidden=(0,) * len(columns))
    return bare if miscount(bare) == 0 else draft


def likeliest_miscounted(draft: Position) -> Pile:
    """The column to look at first when the cards do not add up."""
    excess, most = miscount(draft), max(draft.game.hidden)

    def suspicion(column: Pile) -> tuple[int, ...]:
        down, cards = draft.hidden[column], face_up(draft, column)
        # A card that was entered twice, or left out of a run, shows as a step of the wrong size within one suit.
        steps = [base - card for base, card in pairwise(cards) if suit_of(base) == suit_of(card)]
        if excess > 0:
            # A count that is still the opening's may never have been looked at.
            is_untouched = down >= draft.game.hidden[column]
            return down > most, excess == 1 and 0 in steps, down >= excess, is_untouched, len(cards)
        return 1 - excess in steps, not cards, down - excess <= most, len(cards)

    return max(range(len(draft.columns)), key=suspicion)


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


def run_between(draft: Position, column: Pile) -> Cards:
    """The run from the last card but one that has been entered to the last, if any cards are missing from it."""
    ends = [card for card in face_up(draft, column) if card != UNSEEN][-2:]
    is_run = len(ends) == 2 and suit_of(ends[0]) == suit_of(ends[1]) and ends[0] - ends[1] > 1
    return tuple(range(ends[0], ends[1] - 1, -1)) if is_run and is_column(column) else ()


def with_run(draft: Position, column: Pile) -> Position:
    known = tuple(card for card in face_up(draft, column) if card != UNSEEN)
    cards = known[:-2] + run_between(draft, column)
    return _with_face_up(draft, column, cards + (UNSEEN,) * (len(face_up(draft, column)) - len(cards)))


def without_card(draft: Position, pile: Pile, chosen: int | None) -> Position:
    """The chosen card or the last. A column's only one leaves a blank, so that those under it stay face down."""
    cards = face_up(draft, pile)
    if len(cards) == 1 and cards != (UNSEEN,) and face_down(draft, pile):
        return _with_face_up(draft, pile, (UNSEEN,))
    return _with_face_up(draft, pile, cards[:-1] if chosen is None else cards[:chosen] + cards[chosen + 1 :])


def without_blanks(draft: Position, pile: Pile) -> Position:
    return _with_face_up(draft, pile, tuple(card for card in face_up(draft, pile) if card != UNSEEN))


def with_count(draft: Position, pile: Pile, count: int) -> Position:
    """That many cards face down in a column, or deals left in the stock."""
    cards = face_down(draft, pile)
    if pile == STOCK:
        size = max(sorted(draft.game.stock_sizes)[:count], default=0)
        return draft._replace(stock=((UNSEEN,) * size + cards)[len(cards) :])
    if count == 0:
        return without_blanks(_with_column(draft, pile, (), face_up(draft, pile)), pile)
    return _with_column(draft, pile, (*cards, *[UNSEEN] * count)[:count], face_up(draft, pile) or (UNSEEN,))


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
