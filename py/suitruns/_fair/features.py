"""What the network is told about a table. The tuner has a copy of these functions in C, which a test holds to them.

A feature is a kind and a card, as `kind * FACES + card`. The card may lack its rank, its suit or both.
"""

from collections.abc import Sequence
from typing import NamedTuple

from .._engine.cards import ACE, Card, make_card, rank_of, suit_of

FACES = 128
SUITS = 4
NO_SUIT = make_card(0, SUITS)
STAGES = 6

# A pile's role. A short row of stock will cover a WAITING column, and a RESERVE takes no card.
COLUMN, WAITING, CELL, RESERVE = range(4)
# What the head of a run lies on: nothing, a face-down card, a card that it may be put on, or any other.
FLOOR, FACE_DOWN, BASE, STRANGER = range(4)

KINDS: list[str] = []


def _kinds(name: str, count: int = 1) -> int:
    """Reserve some kinds, and give the first."""
    KINDS.extend([name] * count)
    return len(KINDS) - count


GAP = _kinds("gap")
WHOLE = _kinds("whole")
OCCUPIED = _kinds("occupied")
WAITS = _kinds("waits", 3)
FREE_CELL = _kinds("free cell")
PARKED = _kinds("parked", 3)
HIDDEN = _kinds("hidden", 7)
BLANK = _kinds("blank", 3)
RUNS = _kinds("runs", 3 * 6)
STRANGERS = _kinds("strangers", 2 * 5)
HEAD = _kinds("head", 4 * 4)
FOOT = _kinds("foot", 7)
LENGTH = _kinds("length", 13)
KING = _kinds("king", 2 * 4)
STEP = _kinds("step", 4)
AWAITS_BASE = _kinds("awaits base", 3 * 3)
AWAITS_FOLLOWER = _kinds("awaits follower", 3)
UNDER_BASE = _kinds("under base", 2)
OVER_BASE = _kinds("over base", 2)
STUCK = _kinds("stuck", 3)
LIFTED = _kinds("lifted")
STAGE = _kinds("stage", STAGES)
DEALS_ON_GAPS = _kinds("deals on gaps")
UNSEEN_HERE = _kinds("unseen here", 9)
UNSEEN_BELOW = _kinds("unseen below", 9)
SETS_SEEN = _kinds("sets seen", 9)
SET_LACKS = _kinds("set lacks", 5)


class Outlook(NamedTuple):
    """The rules, and the cards not yet seen. A set of cards is a bit mask, and the sequences are indexed by card."""

    bases: Sequence[int]
    # The cards whose run a card would continue, and those that would continue its own.
    leaders: Sequence[int]
    followers: Sequence[int]
    king: int
    moves_tails: bool
    unseen_once: int
    unseen_twice: int


def feature(kind: int, card: Card = NO_SUIT) -> int:
    return kind * FACES + card


def suit_alone(card: Card) -> Card:
    return make_card(0, suit_of(card))


def table_features(unseen: Sequence[int], copies: Sequence[int], stage: int, deals_on_gaps: bool) -> list[int]:
    """What no move changes. `unseen` counts the copies of each card not yet seen, and `copies` those of each suit."""
    found = [feature(STAGE + stage)]
    if deals_on_gaps and stage:
        found.append(feature(DEALS_ON_GAPS))
    for rank in range(ACE, 14):
        count = min(unseen[rank] + unseen[rank + 16] + unseen[rank + 32] + unseen[rank + 48], 8)
        found.append(feature(UNSEEN_HERE + count, NO_SUIT + rank))
        found.append(feature(UNSEEN_BELOW + count, NO_SUIT + rank + 1))
    for suit in range(SUITS):
        if copies[suit]:
            counts = [unseen[card] for card in range(make_card(ACE, suit), make_card(14, suit))]
            most = max(counts)
            found.append(feature(SETS_SEEN + min(copies[suit] - most, 8), make_card(0, suit)))
            found.append(feature(SET_LACKS + (min(counts.count(most), 4) if most else 0), make_card(0, suit)))
    return found


def pile_features(cards: Sequence[Card], hidden: int, role: int, outlook: Outlook) -> list[int]:
    """`cards` are those face up. With none on hidden cards, the column is a blank: a card has just turned there."""
    if role >= CELL:
        if role == CELL and not len(cards):
            return [feature(FREE_CELL)]
        return [feature(PARKED + unseen_among(outlook.leaders[card], outlook), card + 1) for card in cards]
    if len(cards):
        found = run_features(cards, hidden, outlook)
    elif hidden:
        found = [feature(OCCUPIED), feature(HIDDEN + min(hidden, 6)), feature(BLANK + min(hidden - 1, 2))]
    else:
        found = [feature(GAP)]
    if role == WAITING:
        found.append(feature(WAITS + (2 if hidden else min(len(cards), 1))))
    return found


def unseen_among(cards: int, outlook: Outlook) -> int:
    """How many of a set of cards are unseen: 0, 1, or 2 for more."""
    awaited = cards & outlook.unseen_once
    if not awaited:
        return 0
    return 2 if awaited & (outlook.unseen_twice | awaited - 1) else 1


def run_features(cards: Sequence[Card], hidden: int, outlook: Outlook) -> list[int]:
    """A column's runs, from the uncovered one to the most buried."""
    buries = min(hidden, 1)
    foot = len(cards) - 1
    found = [
        feature(OCCUPIED),
        feature(HIDDEN + min(hidden, 6)),
        feature(FOOT, cards[foot]),
        feature(AWAITS_FOLLOWER + unseen_among(outlook.followers[cards[foot]], outlook)),
    ]
    runs = strangers = 0
    for index in range(foot, -1, -1):
        card = cards[index]
        if index:
            beneath = cards[index - 1]
            if outlook.leaders[card] >> beneath & 1:
                continue
            lies_on = BASE if outlook.bases[card] >> beneath & 1 else STRANGER
            found.append(feature(FOOT + 1 + 2 * min(runs, 2) + lies_on - BASE, beneath))
            if lies_on == STRANGER:
                strangers += 1
                found.append(feature(STEP + min(max(rank_of(card) - rank_of(beneath), -1), 2) + 1))
        elif not hidden and not runs and len(cards) == outlook.king:
            return [feature(WHOLE)]
        else:
            lies_on = FACE_DOWN if hidden else FLOOR
        found.append(feature(HEAD + 4 * lies_on + min(runs, 3), card + 1))
        found.append(feature(LENGTH + foot - index, suit_alone(card)))
        if rank_of(card) == outlook.king:
            found.append(feature(KING + 4 * buries + lies_on))
        else:
            place = 2 if lies_on == FACE_DOWN else buries
            found.append(feature(AWAITS_BASE + 3 * place + unseen_among(outlook.leaders[card], outlook)))
        runs += 1
        foot = index - 1
    found.append(feature(RUNS + 6 * min(hidden, 2) + min(runs, 6) - 1))
    found.append(feature(STRANGERS + 5 * buries + min(strangers, 4)))
    if outlook.moves_tails and runs > 1:
        found.extend(tangle_features(cards, buries, outlook))
    return found


def tangle_features(cards: Sequence[Card], buries: int, outlook: Outlook) -> list[int]:
    """Cards that share a column with their bases, where a card takes along whatever lies on it."""
    present = 0
    for card in cards:
        present |= 1 << card
    found = []
    # Bit i of `cuts` says that card i can leave. A tangled card can once the column is cut between it and a base.
    cuts = 0
    tangled = []
    for index, card in enumerate(cards):
        leaders = outlook.leaders[card]
        if index and leaders >> cards[index - 1] & 1:
            continue
        if not leaders or leaders & ~present:
            cuts |= 1 << index
            continue
        between = 0
        for other, leader in enumerate(cards):
            if leaders >> leader & 1:
                found.append(feature((UNDER_BASE if other > index else OVER_BASE) + buries))
                between |= (2 << max(index, other)) - (2 << min(index, other))
        tangled.append((index, between))
    for _ in tangled:
        for index, between in tangled:
            if cuts & between:
                cuts |= 1 << index
    stuck = len([index for index, _ in tangled if not cuts >> index & 1])
    if stuck:
        found.append(feature(STUCK + min(stuck, 3) - 1))
    return found
