"""Whole games by the compiled search, with a record of what it decided."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from suitruns._engine.cards import ACE, make_card
from suitruns._engine.deals import deal
from suitruns._engine.games import Game
from suitruns._engine.position import CELL as FIRST_CELL
from suitruns._engine.position import DEAL, Line, Move, Position
from suitruns._fair.features import (
    CELL,
    COLUMN,
    LIFTED,
    RESERVE,
    STAGES,
    SUITS,
    WAITING,
    Outlook,
    feature,
    suit_alone,
    table_features,
)
from suitruns._fair.network import DISORDER, Lures
from suitruns._fair.piles import BLANKS
from suitruns._fair.search import Effort

from .compiled_piles import PILE, Array, Rules, features_of, lift, records, rules_of
from .compiled_search import Memory, Scene, memory_for, search
from .jit import compiled, wide_int
from .weights import Player, array_of

MOST_FEATURES = 320
# What a search came to: a plan that turns or deals, a win, certainly no plan, or none within its effort (with every
# card in view, or not).
PLANNED, WON, LOST, UNFINISHED, STALLED = range(5)
_FIELDS = [(name, "i4") for name in ("result", "value", "stage", "count")]
DECISION = np.dtype((np.record, np.dtype([*_FIELDS, ("features", "i2", MOST_FEATURES)], align=True)))
NO_GLANCE = Effort(0, 0)
# Glances are taken at the start, and then at one position in this many.
GLANCE_EVERY = 5


# Weights and lures: for while cards are unseen, and then for when none is.
Guides: TypeAlias = tuple[Array, Array]


class GameRecord(NamedTuple):
    won: bool
    decisions: Array
    # Quick searches that decided nothing, from positions along the way.
    glances: Array
    # Each as source, target and size, with cells numbered on from the columns; a deal has size 0.
    moves: list[tuple[int, int, int]]


class Deal(NamedTuple):
    """A game in play. Each pile has its hidden cards in a row of `buried`, and the stock is dealt from its end."""

    piles: Array
    buried: Array
    stock: list[int]
    lifted: list[int]


def play(
    game: Game,
    numbers: Iterable[int],
    player: Player,
    effort: Effort,
    glance: Effort = NO_GLANCE,
    start: Callable[[Game, int], Position] = deal,
) -> Iterator[GameRecord]:
    """A game's start may have no broken foundation."""
    rules, memory = rules_of(game), memory_for(effort)
    both = (np.stack([player.weights, array_of(DISORDER)]), np.array([player.lures.by_kind(), Lures().by_kind()]))
    for number in numbers:
        yield GameRecord(*_play(*_laid_out(start(game, number)), memory, rules, both, effort, glance))


def line_of(game: Game, record: GameRecord) -> Line:
    piles = [*range(len(game.heights)), *range(FIRST_CELL, FIRST_CELL + game.cells)]
    return tuple(Move(piles[source], piles[target], size) if size else DEAL for source, target, size in record.moves)


def _laid_out(position: Position) -> tuple[Array, Array, Array, Array]:
    columns = len(position.columns)
    piles = records(columns + len(position.cells), PILE)
    buried = np.zeros((columns, max(position.hidden)), np.int64)
    for index, (cards, hidden) in enumerate(zip(position.columns, position.hidden, strict=True)):
        buried[index, :hidden] = cards[:hidden]
        piles["cards"][index, : len(cards) - hidden] = cards[hidden:]
        piles["height"][index], piles["hidden"][index] = len(cards) - hidden, hidden
    piles["cards"][columns:, 0], piles["height"][columns:] = position.cells, np.array(position.cells) > 0
    piles["role"][columns:] = CELL if position.game.refills_cells else RESERVE
    return piles, buried, np.array(position.stock[::-1], np.int64), np.array(position.foundations, np.int64)


@compiled(cache=True)
def _play(
    piles: Array,
    buried: Array,
    stock: Array,
    lifted: Array,
    memory: Memory,
    rules: Rules,
    guides: Guides,
    effort: Effort,
    glance: Effort,
) -> tuple[bool, Array, Array, list[tuple[int, int, int]]]:
    table = Deal(piles, buried, list(stock), list(lifted))
    decisions, glances = np.zeros(64, DECISION), np.zeros(400 if glance.most else 0, DECISION)
    moves = [(0, 0, 0) for _ in range(0)]
    decided = glanced = 0
    while True:
        plan = _decide(table, memory, rules, guides, effort, decisions[decided])
        result = decisions[decided].result
        decided += 1
        for source, target, size in plan:
            if glanced < len(glances) and len(moves) % GLANCE_EVERY == 0:
                _decide(table, memory, rules, guides, glance, glances[glanced])
                glanced += 1
            _move(table, rules, source, target, size)
            moves.append((source, target, size))
        if result != PLANNED:
            if glanced < len(glances) and len(moves) % GLANCE_EVERY == 0:
                _decide(table, memory, rules, guides, glance, glances[glanced])
                glanced += 1
            return result == WON, decisions[:decided], glances[:glanced], moves


@compiled()
def _decide(
    table: Deal, memory: Memory, rules: Rules, guides: Guides, effort: Effort, decision: Any
) -> list[tuple[int, int, int]]:
    scene, found = _scene(table, rules, guides)
    for index in range(scene.piles):
        memory.piles[index] = table.piles[index]
    at, complete = search(memory, scene, found, effort)
    decision.stage, decision.count, decision.value = scene.stage, 0, 0
    plan = [(0, 0, 0) for _ in range(0)]
    if at < 0:
        decision.result = LOST if complete else UNFINISHED if scene.is_open else STALLED
        decision.value = memory.nodes[0].value
        return plan
    end = memory.nodes[at]
    if not scene.is_open and not end.key & BLANKS:
        plan.append((0, 0, 0))
    while at:
        step = memory.steps[memory.nodes[at].step]
        at = step.before
        if not memory.nodes[at].key & BLANKS:
            plan.append((wide_int(step.source), wide_int(step.target), wide_int(step.cards)))
        for pile in (memory.piles[step.left], memory.piles[step.grown]):
            for index in range(pile.lifts):
                found.append(feature(LIFTED, suit_alone(pile.lifted[index])))
    for index in range(scene.piles):
        found.extend(features_of(memory.piles[end.piles[index]], scene.outlook))
    decision.result, decision.value = WON if scene.is_open else PLANNED, end.value
    decision.count = min(len(found), MOST_FEATURES)
    for index in range(decision.count):
        decision.features[index] = found[index]
    return plan[::-1]


@compiled()
def _scene(table: Deal, rules: Rules, guides: Guides) -> tuple[Scene, list[int]]:
    """With the features that no move changes."""
    unseen, stock, hidden = rules.in_pack.copy(), len(table.stock), 0
    waiting = stock if stock < rules.stock_row else rules.stock_row % rules.columns
    for index, pile in enumerate(table.piles):
        hidden += pile.hidden
        for card in pile.cards[: pile.height]:
            unseen[card] -= 1
        if index < rules.columns:
            pile.role = WAITING if index < waiting else COLUMN
    for king in table.lifted:
        for card in range(king - rules.king + 1, king + 1):
            unseen[card] -= int(rules.runs_in_suit)
    once = twice = 0
    for card, count in enumerate(unseen):
        once |= int(count > 0) << card
        twice |= int(count > 1) << card
    stage = min(-(-stock // max(rules.stock_row, 1)), STAGES - 1)
    copies = [rules.in_pack[make_card(ACE, suit)] for suit in range(SUITS)]
    found = table_features(unseen, copies, stage, rules.deals_on_gaps)
    found.extend([feature(LIFTED, suit_alone(king)) for king in table.lifted])
    outlook = Outlook(rules.bases, rules.leaders, rules.followers, rules.king, rules.moves_tails, once, twice)
    is_open = not stock and not hidden
    weights, lures = guides
    return Scene(rules, weights[int(is_open)], lures[int(is_open)], outlook, len(table.piles), stage, is_open), found


@compiled()
def _move(table: Deal, rules: Rules, source: int, target: int, size: int) -> None:
    giver, taker = table.piles[source], table.piles[target]
    giver.height -= size
    for index in range(size):
        taker.cards[taker.height + index] = giver.cards[giver.height + index]
    taker.height += size
    for column in range(rules.columns):
        pile = table.piles[column]
        if not size and column < rules.stock_row and len(table.stock):
            pile.cards[pile.height] = table.stock.pop()
            pile.height += 1
        lift(pile, rules)
        table.lifted.extend(list(pile.lifted[: pile.lifts]))
        if pile.hidden and not pile.height:
            pile.hidden -= 1
            pile.cards[0], pile.height = table.buried[column, pile.hidden], 1
