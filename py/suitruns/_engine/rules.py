"""What may move where, and what happens when it does."""

from collections.abc import Iterable, Iterator, Sequence, Sized
from typing import Literal, NamedTuple

from .._language import phrase
from .cards import ACE, NO_CARD, Card, Cards, is_red, rank_of, suit_of
from .errors import InputError
from .games import Game, Pairing
from .position import CELL, DEAL, FOUNDATION, STOCK, Move, Pile, Position, is_cell, is_column, is_foundation
from .refusals import Refusal
from .unseen import playable


class Effect(NamedTuple):
    """What a move causes by itself: `card` turns up in `column`, or the run that it heads lifts from there."""

    kind: Literal["turn", "lift"]
    column: Pile
    card: Card


def _matches(pairing: Pairing, card: Card, base: Card) -> bool:
    if pairing == "suit":
        return suit_of(card) == suit_of(base)
    return pairing == "any" or is_red(card) != is_red(base)


def goes_on(game: Game, card: Card, base: Card) -> bool:
    wraps = game.king_on_ace and rank_of(card) == game.ranks and rank_of(base) == ACE
    return (wraps or rank_of(card) + 1 == rank_of(base)) and _matches(game.builds_on, card, base)


def continues_run(game: Game, card: Card, base: Card) -> bool:
    return rank_of(card) + 1 == rank_of(base) and _matches(game.runs_in, card, base)


def _run_length(game: Game, cards: Cards, hidden: int) -> int:
    head = len(cards) - 1
    while head > hidden and continues_run(game, cards[head], cards[head - 1]):
        head -= 1
    return len(cards) - head if cards else 0


def _ends_in_whole_run(game: Game, cards: Cards, hidden: int) -> bool:
    """The first test is only a quick way to say no."""
    return rank_of(cards[-game.ranks]) == game.ranks and _run_length(game, cards, hidden) == game.ranks


def run_length(position: Position, column: Pile) -> int:
    """How many cards are in the run at the end of a column."""
    return _run_length(position.game, position.columns[column], position.hidden[column])


def cards_of(position: Position, pile: Pile) -> Cards:
    """A pile's cards; of a foundation, only the top one."""
    if is_column(pile):
        return position.columns[pile]
    if is_cell(pile):
        card = position.cells[pile - CELL]
        return () if card == NO_CARD else (card,)
    if is_foundation(pile):
        return tuple(top for top in position.foundations if suit_of(top) == pile - FOUNDATION)[:1]
    return position.stock


def movable(position: Position, pile: Pile) -> int:
    """The most cards that can be taken from a pile together."""
    if is_column(pile):
        face_up = len(position.columns[pile]) - position.hidden[pile]
        return run_length(position, pile) if face_up and position.game.moves == "run" else face_up
    if is_cell(pile) or (is_foundation(pile) and position.game.takes_back):
        return len(cards_of(position, pile))
    return 0


def _column_takes(game: Game, column: Cards, card: Card) -> bool:
    if column:
        return goes_on(game, card, column[-1])
    return game.gap_takes == "any" or rank_of(card) == game.ranks


def legal_moves(position: Position) -> Iterator[Move]:
    """Every legal move, pointless ones too."""
    game = position.game
    cells = range(CELL, CELL + game.cells)
    foundations = [FOUNDATION + suit_of(top) for top in position.foundations if game.takes_back]
    free_cells = [cell for cell in cells if game.refills_cells and not cards_of(position, cell)]
    for source in (*range(len(position.columns)), *cells, *foundations):
        cards = cards_of(position, source)
        for size in range(1, movable(position, source) + 1):
            for target, column in enumerate(position.columns):
                if target != source and _column_takes(game, column, cards[-size]):
                    yield Move(source, target, size)
        if cards and is_column(source):
            yield from (Move(source, cell) for cell in free_cells)
    if _deal_refusal(position) is None:
        yield DEAL


def refusal(position: Position, move: Move) -> Refusal | None:
    """Why a move is illegal; None if it is legal."""
    if move == DEAL:
        return _deal_refusal(position)
    return pickup_refusal(position, move.source, move.size) or _drop_refusal(position, move)


def columns_needed_to_deal(game: Game) -> int:
    """How many columns must hold a card before the stock is dealt, even when its last row is short."""
    return 0 if game.deals_on_gaps else len(game.heights)


def may_deal(game: Game, columns: Sequence[Sized]) -> bool:
    """Whether the stock may be dealt on these columns, in whatever form a search keeps them."""
    return sum(map(bool, columns)) >= columns_needed_to_deal(game)


def is_short_of_cards(position: Position) -> bool:
    """Whether too few cards are on the table for the stock ever to be dealt."""
    in_play = sum(map(len, position.columns)) + sum(card != NO_CARD for card in position.cells)
    if position.game.takes_back:
        in_play += sum(map(rank_of, position.foundations))
    return bool(position.stock) and in_play < columns_needed_to_deal(position.game)


def deals_left(position: Position) -> int:
    """How many more times the stock can be dealt. A short last row counts."""
    return len(range(0, len(position.stock), position.game.stock_row or 1))


def _deal_refusal(position: Position) -> Refusal | None:
    if not position.stock:
        return Refusal.STOCK_EMPTY if position.game.stock_row else Refusal.NO_STOCK
    if is_short_of_cards(position):
        return Refusal.SHORT_OF_CARDS
    return None if may_deal(position.game, position.columns) else Refusal.GAP_BEFORE_DEAL


def _missing_pile(position: Position, pile: Pile) -> Refusal | None:
    if is_column(pile) and not 0 <= pile < len(position.columns):
        return Refusal.NO_SUCH_COLUMN
    if is_cell(pile) and pile - CELL >= len(position.cells):
        return Refusal.NO_SUCH_CELL
    return None if is_column(pile) or is_cell(pile) or is_foundation(pile) or pile == STOCK else Refusal.NO_SUCH_PILE


def pickup_refusal(position: Position, source: Pile, size: int) -> Refusal | None:
    """Why that many cards cannot be taken from a pile; None if they can."""
    if missing := _missing_pile(position, source):
        return missing
    if source == STOCK:
        return Refusal.FROM_STOCK
    if is_foundation(source) and not position.game.takes_back:
        return Refusal.FROM_FOUNDATION
    cards = cards_of(position, source)
    if not 1 <= size <= len(cards):
        return Refusal.TOO_MANY_CARDS if cards else Refusal.NO_CARD
    if is_column(source) and size > len(cards) - position.hidden[source]:
        return Refusal.FACE_DOWN if len(cards) > position.hidden[source] else Refusal.BLANK
    if size > movable(position, source):
        return Refusal.NOT_A_RUN
    return None


def _drop_refusal(position: Position, move: Move) -> Refusal | None:
    game = position.game
    if missing := _missing_pile(position, move.target):
        return missing
    if move.target == move.source:
        return Refusal.SAME_PILE
    if is_cell(move.target):
        return _cell_refusal(position, move)
    if not is_column(move.target):
        return Refusal.TO_STOCK if move.target == STOCK else Refusal.TO_FOUNDATION
    column = position.columns[move.target]
    if _column_takes(game, column, cards_of(position, move.source)[-move.size]):
        return None
    if not column:
        return Refusal.GAP_TAKES_KING
    if len(column) == position.hidden[move.target]:
        return Refusal.BLANK
    return {
        "any": Refusal.WRONG_RANK,
        "suit": Refusal.WRONG_SUIT,
        "alternate": Refusal.WRONG_COLOUR,
    }[game.builds_on]


def _cell_refusal(position: Position, move: Move) -> Refusal | None:
    if not position.game.refills_cells:
        return Refusal.TO_RESERVE
    if cards_of(position, move.target) or move.size > 1:
        return Refusal.CELL_HOLDS_ONE
    return None if is_column(move.source) else Refusal.CELL_FROM_COLUMN


def play(position: Position, move: Move, effects: list[Effect] | None = None) -> Position:
    """The position after a move, which must be legal. What it turns and lifts is added to `effects`."""
    if reason := refusal(position, move):
        raise InputError(_worded(position, move, reason))
    return settle(shift(position, move), effects)


def _worded(position: Position, move: Move, reason: Refusal) -> str:
    if reason is Refusal.NO_SUCH_COLUMN:
        missing = move.source if _missing_pile(position, move.source) else move.target
        return phrase("This game has no column {column}", column=missing + 1)
    return reason.words


def replay(position: Position, moves: Iterable[Move]) -> list[Position]:
    """Every position along a line, from the given one to the last."""
    positions = [playable(position)]
    for number, move in enumerate(moves, 1):
        try:
            positions.append(play(positions[-1], move))
        except InputError as error:
            illegal = phrase(
                "move {number} ({move}) is illegal: {cause}", number=number, move=move, cause=error.args[0]
            )
            raise InputError(illegal) from None
    return positions


def shift(position: Position, move: Move) -> Position:
    """The cards of a legal move put down, before anything turns or lifts."""
    game, _, hidden, _, stock, foundations = position
    columns, cells = list(position.columns), list(position.cells)
    if move == DEAL:
        for column, card in enumerate(stock[: game.stock_row]):
            columns[column] += (card,)
        return position._replace(columns=tuple(columns), stock=stock[game.stock_row :])
    cards = cards_of(position, move.source)[-move.size :]
    if is_column(move.source):
        columns[move.source] = columns[move.source][: -move.size]
    elif is_cell(move.source):
        cells[move.source - CELL] = NO_CARD
    else:
        tops = (top - 1 if top == cards[0] else top for top in foundations)
        foundations = tuple(top for top in tops if rank_of(top) >= ACE)
    if is_column(move.target):
        columns[move.target] += cards
    else:
        cells[move.target - CELL] = cards[0]
    return Position(game, tuple(columns), hidden, tuple(cells), stock, foundations)


def settle(position: Position, effects: list[Effect] | None = None) -> Position:
    """Lift every finished run and turn every uncovered card, column by column."""
    game = position.game
    happened: list[Effect] = []
    columns, hidden = list(position.columns), list(position.hidden)
    for column, cards in enumerate(position.columns):
        while len(cards) >= game.ranks and game.lifts_runs and _ends_in_whole_run(game, cards, hidden[column]):
            happened.append(Effect("lift", column, cards[-game.ranks]))
            cards = columns[column] = cards[: -game.ranks]
        if cards and hidden[column] == len(cards):
            happened.append(Effect("turn", column, cards[-1]))
            hidden[column] -= 1
    if not happened:
        return position
    if effects is not None:
        effects += happened
    lifted = tuple(effect.card for effect in happened if effect.kind == "lift")
    return position._replace(columns=tuple(columns), hidden=tuple(hidden), foundations=position.foundations + lifted)


def finished_runs(position: Position) -> int:
    """The whole runs on the foundations; where nothing lifts, none until the game is won."""
    game = position.game
    if game.lifts_runs:
        return sum(rank_of(top) == game.ranks for top in position.foundations)
    whole = sum(
        len(cards) == game.ranks == run_length(position, column) for column, cards in enumerate(position.columns)
    )
    return whole if whole == len(game.suits) else 0


def is_won(position: Position) -> bool:
    return finished_runs(position) == len(position.game.suits)
