"""The search's form of a table: piles that are shared, and each weighed once."""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

from .._engine.cards import ACE, NO_CARD, Card, make_card, rank_of, suit_of
from .._engine.games import Game
from .._engine.rules import continues_run, goes_on
from .features import (
    CELL,
    COLUMN,
    LIFTED,
    RESERVE,
    STAGES,
    SUITS,
    WAITING,
    Outlook,
    feature,
    pile_features,
    suit_alone,
    table_features,
)
from .network import NOTHING, Vectors
from .sight import Visible

# A table's key is the sum of its piles' keys. Above the hash it counts gaps, blanks and the cards in the columns.
HASH_BITS = 44
ONE_GAP, ONE_BLANK, ONE_CARD = 1 << 48, 1 << 52, 1 << 56
GAPS, BLANKS = ONE_BLANK - ONE_GAP, ONE_CARD - ONE_BLANK
PRIME = 2**55 - 55
MIXER = 0x9E3779B97F4A7C15

CARD_CODES = 64
# A pile offers a place, and a card wants one. The place on a card is named by the first card that may go there.
NO_PLACE, IN_GAP, IN_CELL, NOWHERE = range(CARD_CODES, CARD_CODES + 4)


class Fits(NamedTuple):
    """A game's rules as tables indexed by card. The first three are those of an Outlook."""

    bases: tuple[int, ...]
    leaders: tuple[int, ...]
    followers: tuple[int, ...]
    offers: tuple[int, ...]
    wants: tuple[int, ...]
    in_pack: tuple[int, ...]


@lru_cache(maxsize=16)
def fits_of(game: Game) -> Fits:
    bases, leaders, followers, in_pack = ([0] * CARD_CODES for _ in range(4))
    offers, wants = [NO_PLACE] * CARD_CODES, [NOWHERE] * CARD_CODES
    pack = game.pack
    cards = sorted(set(pack))
    for card in cards:
        in_pack[card] = pack.count(card)
        for base in cards:
            if goes_on(game, card, base):
                bases[card] |= 1 << base
                wants[card] = offers[base] = min(offers[base], card)
            if continues_run(game, card, base):
                leaders[card] |= 1 << base
                followers[base] |= 1 << card
    return Fits(*map(tuple, (bases, leaders, followers, offers, wants, in_pack)))


def stage_of(seen: Visible) -> int:
    """How many deals are left."""
    return min(-(-seen.stock // (seen.game.stock_row or 1)), STAGES - 1)


def _unseen(seen: Visible, fits: Fits) -> list[int]:
    counts = list(fits.in_pack)
    for cards in (*seen.columns, seen.cells):
        for card in cards:
            counts[card] -= 1
    counts[NO_CARD] = 0
    # A lifted run of mixed suits shows only its king, so its cards count as unseen.
    if seen.game.runs_in == "suit":
        for top in seen.foundations:
            for card in range(make_card(ACE, suit_of(top)), top + 1):
                counts[card] -= 1
    return counts


def hash_of(cards: bytes, hidden: int, role: int) -> int:
    mixed = int.from_bytes(bytes((role + 1, hidden)) + cards) % PRIME * MIXER % 2**64
    return (mixed ^ mixed >> 32) * MIXER % 2**64 >> 64 - HASH_BITS


# The place that some cards want, those cards, and how many cards of their run they would leave behind.
Exit: TypeAlias = tuple[int, bytes, int]


class WeighedPile:
    __slots__ = ("cards", "earliest", "exits", "hidden", "key", "offers", "role", "run", "taken", "vector")

    def __init__(self, cards: bytes, hidden: int, role: int, run: int, vector: int, offers: int) -> None:
        self.cards, self.hidden, self.role = cards, hidden, role
        self.run, self.vector, self.offers = run, vector, offers
        self.exits: list[Exit] | None = None
        # In the varied order: how many of the tables taken it was new in, and the earliest of their places.
        self.taken, self.earliest = 0, 2**29
        self.key = hash_of(cards, hidden, role)
        if role < CELL:
            self.key += (len(cards) + hidden) * ONE_CARD
            if not cards:
                self.key += ONE_BLANK if hidden else ONE_GAP


class Table:
    """The piles of a position (columns, cells, then any broken foundations) and all that moves can make of them."""

    def __init__(self, seen: Visible, vectors: Vectors) -> None:
        game = self.game = seen.game
        fits = self.fits = fits_of(game)
        unseen = _unseen(seen, fits)
        once, twice = (sum(1 << card for card, count in enumerate(unseen) if count > least) for least in (0, 1))
        self._outlook = Outlook(fits.bases, fits.leaders, fits.followers, game.ranks, game.moves == "tail", once, twice)
        self._vector = vectors.__getitem__
        self._made: dict[tuple[bytes, int, int], WeighedPile] = {}

        waiting = seen.stock if seen.stock < game.stock_row else game.stock_row % len(seen.columns)
        piles = [
            self._pile(bytes(cards), hidden, WAITING if column < waiting else COLUMN)
            for column, (cards, hidden) in enumerate(zip(seen.columns, seen.hidden, strict=True))
        ]
        for card in seen.cells:
            piles.append(
                self._pile(b"" if card == NO_CARD else bytes([card]), 0, CELL if game.refills_cells else RESERVE)
            )
        copies = [fits.in_pack[make_card(ACE, suit)] for suit in range(SUITS)]
        features = table_features(unseen, copies, stage_of(seen), game.deals_on_gaps)
        for top in seen.foundations:
            if rank_of(top) == game.ranks:
                features.append(feature(LIFTED, suit_alone(top)))
            else:
                piles.append(self._pile(bytes(range(make_card(ACE, suit_of(top)), top + 1)), 0, RESERVE))
        self.piles = tuple(piles)
        self.key = sum(pile.key for pile in piles)
        self.total = NOTHING + sum(map(self._vector, features)) + sum(pile.vector for pile in piles)

    def change(self, pile: WeighedPile, cards: bytes) -> tuple[WeighedPile, int]:
        """What comes of leaving these cards face up in a pile, and what that adds to the total."""
        lifted, ranks = 0, self.game.ranks
        while len(cards) >= ranks and self.game.lifts_runs and pile.role < CELL and self._run(cards) == ranks:
            lifted += self._vector(feature(LIFTED, suit_alone(cards[-ranks])))
            cards = cards[:-ranks]
        after = self._pile(cards, pile.hidden, pile.role)
        return after, after.vector - pile.vector + lifted

    def exits(self, pile: WeighedPile, *, filling: bool = False) -> list[Exit]:
        """The cards that are worth taking from a pile. Only when `filling` does part of a run go to a gap."""
        game, fits, cards = self.game, self.fits, pile.cards
        in_column = pile.role < CELL
        tails = in_column and game.moves == "tail"
        movable = len(cards) if tails else pile.run
        exits: list[Exit] = []
        for start in range(len(cards) - 1, len(cards) - 1 - movable, -1):
            card, tail = cards[start], cards[start:]
            in_run = in_column and start > 0 and fits.leaders[card] >> cards[start - 1] & 1
            if not in_run or fits.bases[card] != 1 << cards[start - 1] or not tails:
                exits.append((fits.wants[card], tail, 0 if tails else movable - len(tail)))
            if (filling or not in_run) and (game.gap_takes == "any" or rank_of(card) == game.ranks):
                exits.append((IN_GAP, tail, 0))
        if cards and in_column and game.refills_cells:
            exits.append((IN_CELL, cards[-1:], 0))
        return exits

    def is_shuffle(self, left: WeighedPile, card: Card, key_change: int) -> bool:
        """Whether a move lifts nothing, and its cards could go back."""
        lifts = key_change < -ONE_CARD // 2
        return not lifts and bool(self.fits.bases[card] >> left.cards[-1] & 1 if left.cards else not left.hidden)

    def _run(self, cards: bytes) -> int:
        leaders, head = self.fits.leaders, len(cards) - 1
        while head > 0 and leaders[cards[head]] >> cards[head - 1] & 1:
            head -= 1
        return len(cards) - head

    def _pile(self, cards: bytes, hidden: int, role: int) -> WeighedPile:
        pile = self._made.get((cards, hidden, role))
        if pile is None:
            if role >= CELL:
                run, offers = len(cards[-1:]), IN_CELL if role == CELL and not cards else NO_PLACE
            elif cards:
                run, offers = self._run(cards), self.fits.offers[cards[-1]]
            else:
                run, offers = 0, NO_PLACE if hidden else IN_GAP
            vector = sum(map(self._vector, pile_features(cards, hidden, role, self._outlook)))
            pile = self._made[cards, hidden, role] = WeighedPile(cards, hidden, role, run, vector, offers)
        return pile


# A source, a target and the cards that go.
_Cause: TypeAlias = tuple[WeighedPile, WeighedPile, bytes]
# What the two piles become, and what that adds to the table's total and to its key.
_Effect: TypeAlias = tuple[WeighedPile, WeighedPile, int, int]


class Effects(dict[_Cause, _Effect]):
    def __init__(self, table: Table) -> None:
        self.table = table

    def __missing__(self, step: _Cause) -> _Effect:
        pile, base, cards = step
        left, lost = self.table.change(pile, pile.cards[: -len(cards)])
        grown, gained = self.table.change(base, base.cards + cards)
        effect = self[step] = left, grown, lost + gained, left.key + grown.key - pile.key - base.key
        return effect
