"""The search's own form of a position, and the tables that a game's rules become."""

from functools import lru_cache
from itertools import pairwise
from typing import TypeAlias

from ..._engine.cards import ACE, NO_CARD, SUIT_LETTERS, Card, Cards, make_card, rank_of, suit_of
from ..._engine.games import Game
from ..._engine.position import CELL, DEAL, FOUNDATION, Move, Pile, Position
from ..._engine.rules import continues_run, goes_on

# A position is its piles: the columns, the cells, each foundation that has been broken into, and last the stock.
# A card is a byte: sixteen times its block of the pack plus its rank, so that no two are equal, plus DOWN if face down.
Piles: TypeAlias = list[bytes]
# A transfer is one move of the game: the pile that it leaves, how many cards stay there, and the pile that it goes to.
Transfer: TypeAlias = tuple[int, int, int]

DOWN = 128
MOST_BLOCKS = DOWN // 16
# What the first card of a column lies on. It also parts the piles when they are joined into one string.
FLOOR = 0
JOINT = bytes([FLOOR])
# Tables for `bytes.translate`.
FACE_UP = bytes(range(DOWN)) * 2
FACE_DOWN = bytes(range(DOWN, 256)) * 2


def has_plain_runs(game: Game) -> bool:
    """Whether a run's top card tells which cards it holds."""
    return game.runs_in == "suit" and len(set(game.suits)) == len(game.suits)


def broken_foundations(position: Position) -> Cards:
    return tuple(top for top in position.foundations if rank_of(top) < position.game.ranks)


@lru_cache(maxsize=1024)
def _relation(game: Game, card: Card, base: Card) -> tuple[bool, bool]:
    """Remembered, since the fair player starts many short searches in an ending."""
    return goes_on(game, card, base), continues_run(game, card, base)


class Board:
    """All that stays the same during a search from a position, whose piles are `start`."""

    def __init__(self, position: Position) -> None:
        self.game = game = position.game
        foundations = broken_foundations(position)
        self.width = len(position.columns)
        self.cells = range(self.width, self.width + game.cells)
        self.stock = self.cells.stop + len(foundations)
        self.deal: Transfer = (self.stock, 0, self.stock)
        # How many cards can be parked in the cells at once.
        self.parking = game.cells if game.refills_cells else 0
        # Whether a card goes on one card only, which is the one that it must end up on.
        self.one_home_each = game.builds_on == "suit" and has_plain_runs(game)
        self._engine_piles: list[Pile] = [*range(self.width), *range(CELL, CELL + game.cells)]
        self._engine_piles += [FOUNDATION + suit_of(top) for top in foundations]

        self._faces: dict[int, Card] = {}
        self.start: Piles = [
            *map(self._numbered, position.columns, position.hidden),
            *(self._numbered(() if card == NO_CARD else (card,)) for card in position.cells),
            *(self._numbered(tuple(range(make_card(ACE, suit_of(top)), top + 1))) for top in foundations),
            self._numbered(position.stock),
        ]
        self.cards = bytes(self._faces)
        self.kings = self._of_rank(game.ranks)

        # By card: the cards that it may go on, and those that may go on it.
        self.bases = [b""] * DOWN
        self.takers = [b""] * DOWN
        # By card: the cards on which it continues a run, and those that continue a run on it.
        self.parents = [b""] * DOWN
        self.children = [b""] * DOWN
        self.takers[FLOOR] = self.cards if game.gap_takes == "any" else self.kings
        for rank in range(ACE, game.ranks + 1):
            above = self._of_rank(rank % game.ranks + 1)
            for card in self._of_rank(rank):
                for base in above:
                    self._relate(card, base)

    def _numbered(self, faces: Cards, hidden: int = 0) -> bytes:
        """Each card joins the first block of its suit that still lacks its rank."""
        pile = bytearray()
        for face in faces:
            block = self.game.suits.index(SUIT_LETTERS[suit_of(face)])
            while (card := make_card(rank_of(face), block)) in self._faces:
                block = self.game.suits.index(SUIT_LETTERS[suit_of(face)], block + 1)
            self._faces[card] = face
            pile.append(card)
        return bytes(pile[:hidden].translate(FACE_DOWN) + pile[hidden:])

    def _of_rank(self, rank: int) -> bytes:
        cards = (make_card(rank, block) for block in range(len(self.game.suits)))
        return bytes(card for card in cards if card in self._faces)

    def _relate(self, card: int, base: int) -> None:
        goes, continues = _relation(self.game, self._faces[card], self._faces[base])
        if goes:
            self.takers[base] += bytes([card])
            self.bases[card] += bytes([base])
        if continues:
            self.parents[card] += bytes([base])
            self.children[base] += bytes([card])

    def dealt_on(self, piles: Piles) -> int:
        """How many columns the stock will still cover. Only among the others is one column as good as another."""
        return self.game.stock_row if piles[-1] else 0

    def pack(self, piles: Piles) -> bytes:
        """One string for all positions that differ only in an order of cells or columns that does not matter."""
        first, cells = self.dealt_on(piles), self.cells
        columns, held = sorted(piles[first : cells.start]), sorted(piles[cells.start : cells.stop])
        return JOINT.join(piles[:first] + columns + held + piles[cells.stop :])

    @staticmethod
    def unpack(packed: bytes) -> Piles:
        return packed.split(JOINT)

    def play(self, piles: Piles, *transfers: Transfer) -> Piles:
        piles = piles.copy()
        for source, kept, target in transfers:
            pile = piles[source]
            if source == self.stock:
                row = self.game.stock_row
                for column, card in enumerate(pile[:row]):
                    piles[column] = self.settled(piles[column] + bytes([card]))
                piles[source] = pile[row:]
            else:
                piles[source] = self.settled(pile[:kept]) if source < self.width else pile[:kept]
                piles[target] = self.settled(piles[target] + pile[kept:])
        return piles

    def settled(self, column: bytes) -> bytes:
        """A column after its finished runs have lifted and its last card has turned up."""
        ranks = self.game.ranks
        while column and column[-1] & 15 == ACE and self.game.lifts_runs and self._is_whole_run(column[-ranks:]):
            column = column[:-ranks]
        if column and column[-1] > DOWN:
            return column[:-1] + column[-1:].translate(FACE_UP)
        return column

    def _is_whole_run(self, cards: bytes) -> bool:
        if len(cards) != self.game.ranks or cards[0] not in self.kings:
            return False
        return all(card in self.children[base] for base, card in pairwise(cards))

    def is_won(self, piles: Piles) -> bool:
        if self.game.lifts_runs:
            return not any(piles)
        return not any(piles[self.width :]) and all(map(self._is_whole_run, filter(None, piles)))

    def move(self, piles: Piles, transfer: Transfer) -> Move:
        """The engine's name for a transfer."""
        if transfer == self.deal:
            return DEAL
        source, kept, target = transfer
        return Move(self._engine_piles[source], self._engine_piles[target], len(piles[source]) - kept)
