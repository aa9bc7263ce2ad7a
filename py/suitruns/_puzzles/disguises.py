"""The same puzzle in other suits and with its columns in another order, so that the picture is no help."""

from itertools import permutations
from random import Random

from .._engine.cards import ACE, NO_CARD, UNSEEN, Card, Cards, is_red, make_card, rank_of, suit_of
from .._engine.games import Game
from .._engine.position import CELL, FOUNDATION, Move
from .codes import with_code
from .puzzle import Puzzle


def disguised(puzzle: Puzzle, seed: int) -> Puzzle:
    """The suits always change, where the game has more than one. Its id is a code."""
    random, position = Random(seed), puzzle.position
    suits = random.choice(_exchanges(position.game))
    columns, cells = (random.sample(range(len(piles)), len(piles)) for piles in (position.columns, position.cells))
    moved = {old: new for new, old in enumerate(columns)}
    moved |= {CELL + old: CELL + new for new, old in enumerate(cells)}
    moved |= {FOUNDATION + old: FOUNDATION + new for old, new in suits.items()}

    def recoloured(cards: Cards) -> Cards:
        return tuple(card if card in (NO_CARD, UNSEEN) else _in_suit(card, suits[suit_of(card)]) for card in cards)

    table = position._replace(
        columns=tuple(recoloured(position.columns[old]) for old in columns),
        hidden=tuple(position.hidden[old] for old in columns),
        cells=recoloured(tuple(position.cells[old] for old in cells)),
        foundations=recoloured(position.foundations),
    )
    solution = tuple(Move(moved[move.source], moved[move.target], move.size) for move in puzzle.solution)
    return with_code(puzzle._replace(position=table, solution=solution))


def _in_suit(card: Card, suit: int) -> Card:
    return make_card(rank_of(card), suit)


def _exchanges(game: Game) -> list[dict[int, int]]:
    """The exchanges of the pack's suits that change no rule. Only one suit is left as it is."""
    suits = sorted(set(map(suit_of, game.pack)))
    same, *others = (dict(zip(suits, order, strict=True)) for order in permutations(suits))
    if "alternate" in (game.builds_on, game.runs_in):
        others = [new for new in others if len({_is_red(suit) == _is_red(new[suit]) for suit in suits}) == 1]
    return others or [same]


def _is_red(suit: int) -> bool:
    return is_red(make_card(ACE, suit))
