"""The fair player's search for Numba. A test holds it to the very moves of suitruns._fair.search."""

from heapq import heappop, heappush
from typing import Any, NamedTuple

import numpy as np
from numba.extending import register_jitable

from suitruns._engine.cards import rank_of
from suitruns._fair.features import CELL, LIFTED, Outlook, feature, suit_alone
from suitruns._fair.network import LANES
from suitruns._fair.piles import BLANKS, GAPS, IN_CELL, IN_GAP, NOWHERE, ONE_CARD
from suitruns._fair.queues import PER_MOVE, PER_OUTLINE, PER_PILE
from suitruns._fair.search import GRAIN, Effort, enough

from .compiled_piles import PILE, SLOT, Array, Rules, add_feature, records, slot_of, value_of, weigh
from .jit import compiled, lean, wide_bool, wide_int

register_jitable(enough)

MOST_PILES = 12
WORST = -(2**30)
STEP = np.dtype(
    [(name, "i8") for name in ("key", "value", "lure", "outline", "moves", "wait")]
    + [(name, "i4") for name in ("before", "source", "left", "target", "grown", "cards")],
    align=True,
)
NODE = np.dtype(
    [
        ("step", "i8"),
        ("key", "i8"),
        ("value", "i8"),
        ("lure", "i8"),
        ("outline", "i8"),
        ("moves", "i8"),
        ("piles", "i4", MOST_PILES),
        ("total", "i4", LANES),
    ],
    align=True,
)
# How much of each array is in use, the stamps of this search and of its present order, the strict plan's first table,
# and room to work in.
TALLY = np.dtype(
    [(name, "i8") for name in ("piles", "steps", "nodes", "stamp", "order", "opening")]
    + [("places", "i8", NOWHERE + 1), ("total", "i4", LANES)],
    align=True,
)


class Memory(NamedTuple):
    """Room for a search, used again by the next. Node 0 is the root."""

    piles: Array
    steps: Array
    nodes: Array
    pile_slots: Array
    key_slots: Array
    taken_slots: Array
    tally: Array


def memory_for(effort: Effort) -> Memory:
    room = 2 ** (40 * (effort.most + effort.varied) + 8000).bit_length()
    return Memory._make([*(records(room, kind) for kind in (PILE, STEP, NODE, SLOT, SLOT, SLOT)), records(1, TALLY)])


class Scene(NamedTuple):
    """All that a search is told. It starts from the first `piles` piles in its memory."""

    rules: Rules
    weights: Array
    lures: Array
    outlook: Outlook
    piles: int
    stage: int
    is_open: bool


@compiled()
def search(memory: Memory, scene: Scene, features: list[int], effort: Effort) -> tuple[int, bool]:
    """The best end's node or -1, and whether the search was complete."""
    _plant(memory, scene, features)
    steps, nodes, tally = memory.steps, memory.nodes, memory.tally[0]
    if _is_short(scene, nodes[0].key):
        return -1, True
    best, to_beat = wide_int(-1), 0 if scene.is_open else WORST
    if nodes[0].value >= to_beat and _is_end(scene, nodes[0].key):
        best, to_beat = 0, _above(nodes[0].value)
    tally.opening = 0
    best, complete = _explore(memory, scene, best, to_beat, wide_int(effort.usual), wide_int(effort.most))
    if effort.varied and best >= 0 and not scene.is_open:
        at = best
        while at and steps[nodes[at].step].before:
            at = steps[nodes[at].step].before
        tally.opening, varied = nodes[at].key, wide_int(effort.varied)
        best, _ = _explore(memory, scene, best, _above(nodes[best].value) + GRAIN, varied, varied)
    return best, complete


@compiled()
def _explore(memory: Memory, scene: Scene, best: int, to_beat: int, usual: int, most: int) -> tuple[int, bool]:
    """In the varied order if there is an opening, and otherwise in the strict one."""
    steps, nodes, tally = memory.steps, memory.nodes, memory.tally[0]
    tally.order += 1
    slot = memory.key_slots[slot_of(memory.key_slots, tally.order, nodes[0].key)]
    slot.stamp, slot.key = tally.order, nodes[0].key
    queue = [(0, 0, 0) for _ in range(0)]
    at = expanded = wide_int(0)
    peak = record = WORST
    while expanded < (most if best < 0 else 0 if scene.is_open else enough(usual, peak)):
        node = nodes[at]
        peak = max(peak, node.value)
        if _fills_gaps(scene) and node.key & GAPS and not node.key & BLANKS and node.value > record:
            record, full = node.value, _filled(memory, scene, at)
            if nodes[full].value >= to_beat and _is_end(scene, nodes[full].key):
                best, to_beat = full, _above(nodes[full].value)
        first = tally.steps
        _expand(memory, scene, at, wide_bool(False))
        for index in range(first, tally.steps):
            step = steps[index]
            step.wait = _wait(memory, step)
            heappush(queue, (step.wait - step.value - step.lure, step.key, index))
            if step.value >= to_beat and _is_end(scene, step.key):
                best, to_beat = _after(memory, scene, index), _above(step.value)
        expanded += 1
        if not queue:
            return best, True
        at = _after(memory, scene, _take(memory, queue))
    return best, False


@compiled()
def _take(memory: Memory, queue: list[tuple[int, int, int]]) -> int:
    while True:
        place, key, index = heappop(queue)
        step = memory.steps[index]
        longer = _wait(memory, step) - step.wait
        if not longer:
            _count_taken(memory, step)
            return index
        step.wait += longer
        heappush(queue, (place + longer, key, index))


@lean
def _wait(memory: Memory, step: Any) -> Any:
    if not memory.tally[0].opening:
        return 0
    rarer = min(_taken(memory, memory.piles[step.left].key), _taken(memory, memory.piles[step.grown].key))
    return PER_MOVE * step.moves + PER_OUTLINE * _bits(_taken(memory, step.outline)) + PER_PILE * _bits(rarer)


@lean
def _bits(count: int) -> int:
    bits = 0
    while count >> bits:
        bits += 1
    return bits


@lean
def _taken(memory: Memory, key: int) -> int:
    """How many tables have been taken with an outline or a pile."""
    slot = memory.taken_slots[slot_of(memory.taken_slots, memory.tally[0].order, key)]
    return wide_int(slot.place if slot.stamp == memory.tally[0].order else 0)


@lean
def _count_taken(memory: Memory, step: Any) -> None:
    tally = memory.tally[0]
    if tally.opening:
        for key in (step.outline, memory.piles[step.left].key, memory.piles[step.grown].key):
            slot = memory.taken_slots[slot_of(memory.taken_slots, tally.order, key)]
            slot.place, slot.stamp, slot.key = _taken(memory, key) + 1, tally.order, key


@lean
def _above(value: int) -> int:
    return (value // GRAIN + 1) * GRAIN


@lean
def _fills_gaps(scene: Scene) -> bool:
    return scene.stage > 0 and not scene.rules.deals_on_gaps


@lean
def _is_short(scene: Scene, key: int) -> bool:
    return _fills_gaps(scene) and key < scene.rules.columns * ONE_CARD


@lean
def _is_end(scene: Scene, key: int) -> bool:
    return scene.is_open or key & BLANKS != 0 or (scene.stage > 0 and not (_fills_gaps(scene) and key & GAPS != 0))


@compiled()
def _plant(memory: Memory, scene: Scene, features: list[int]) -> None:
    root, tally = memory.nodes[0], memory.tally[0]
    tally.piles, tally.steps, tally.nodes, tally.stamp = scene.piles, 0, 1, tally.stamp + 1
    root.key = root.lure = root.outline = root.moves = 0
    root.total.fill(0)
    for index in range(scene.piles):
        pile = memory.piles[index]
        weigh(pile, scene.rules, scene.outlook, scene.weights, scene.lures, scene.stage)
        root.piles[index] = index
        root.key += pile.key
        for lane in range(LANES):
            root.total[lane] += pile.vector[lane]
    for common in features:
        add_feature(root.total, scene.weights, scene.stage, common)
    root.value = value_of(root.total)


@lean
def _filled(memory: Memory, scene: Scene, at: int) -> int:
    steps, nodes, tally = memory.steps, memory.nodes, memory.tally[0]
    while nodes[at].key & GAPS and not nodes[at].key & BLANKS:
        first, best, least = tally.steps, -1, (-WORST, 0)
        _expand(memory, scene, at, wide_bool(True))
        for index in range(first, tally.steps):
            step = steps[index]
            if step.key & GAPS < nodes[at].key & GAPS and (-step.value, step.key) < least:
                best, least = index, (-step.value, step.key)
        if best < 0:
            break
        at = _after(memory, scene, best)
    return at


@lean
def _expand(memory: Memory, scene: Scene, at: int, splitting: bool) -> None:
    rules, piles, node = scene.rules, memory.piles, memory.nodes[at]
    # For each place, a bit for each pile that offers it.
    places = memory.tally[0].places
    places.fill(0)
    for target in range(scene.piles):
        pile, twins = piles[node.piles[target]], 0
        for other in range(0 if pile.height else target):
            twins += piles[node.piles[other]].key == pile.key
        if not twins:
            places[pile.offers] |= 1 << target
    for source in range(scene.piles):
        pile = piles[node.piles[source]]
        tails = pile.role < CELL and rules.moves_tails
        movable = pile.height if tails else pile.run
        for size in range(1, movable + 1):
            start = pile.height - size
            card = pile.cards[start]
            left_behind = 0 if tails else movable - size
            targets = places[rules.wants[card]]
            if targets:
                _add_steps(memory, scene, at, (source, size, targets, left_behind), splitting)
            if places[IN_GAP] and (rules.gap_takes_any or rank_of(card) == rules.king):
                in_run = start > 0 and rules.leaders[card] >> pile.cards[start - 1] & 1 == 1
                if splitting or not in_run:
                    _add_steps(memory, scene, at, (source, size, places[IN_GAP], 0), splitting)
        if places[IN_CELL] and pile.height and pile.role < CELL:
            _add_steps(memory, scene, at, (source, 1, places[IN_CELL], 0), splitting)


@lean
def _add_steps(memory: Memory, scene: Scene, at: int, exit: tuple[int, int, int, int], splitting: bool) -> None:
    source, size, targets, left_behind = exit
    piles, node, tally = memory.piles, memory.nodes[at], memory.tally[0]
    pile = piles[node.piles[source]]
    leaders = scene.rules.leaders[pile.cards[pile.height - size]]
    for target in range(scene.piles):
        if target == source or not targets >> target & 1:
            continue
        base = piles[node.piles[target]]
        is_shorter = base.run <= left_behind and not tally.opening
        if left_behind and (is_shorter or not leaders >> base.cards[base.height - 1] & 1):
            continue
        left = _changed(memory, scene, pile, pile, -size)
        grown = _changed(memory, scene, base, pile, size)
        key = node.key - pile.key - base.key + piles[left].key + piles[grown].key
        if not at and tally.opening and key != tally.opening and _is_shuffle(scene, pile, size, piles[grown]):
            continue
        slot = memory.key_slots[slot_of(memory.key_slots, tally.order, key)]
        if _is_short(scene, key) or (slot.stamp == tally.order and not splitting):
            continue
        if not splitting:
            slot.stamp, slot.key = tally.order, key
        step = memory.steps[tally.steps]
        tally.steps += 1
        step.key, step.before, step.cards = key, at, size
        step.lure = node.lure - pile.lure - base.lure + piles[left].lure + piles[grown].lure
        step.outline = node.outline - pile.outline - base.outline + piles[left].outline + piles[grown].outline
        step.moves = node.moves + 1
        step.source, step.left, step.target, step.grown = source, left, target, grown
        _add_up(memory, scene, step, tally.total)
        step.value = value_of(tally.total)


@lean
def _is_shuffle(scene: Scene, pile: Any, size: int, grown: Any) -> bool:
    start = pile.height - size
    goes_back = scene.rules.bases[pile.cards[start]] >> pile.cards[start - 1] & 1 == 1 if start else not pile.hidden
    return bool(goes_back and not grown.lifts)


@lean
def _changed(memory: Memory, scene: Scene, pile: Any, giver: Any, gain: int) -> int:
    """The index of a pile that has gained the giver's last cards, or lost some of its own."""
    tally = memory.tally[0]
    name = pile.key + gain
    for index in range(giver.height - gain, giver.height):
        name = (name ^ name >> 31) * 0x2545F4914F6CDD1D + giver.cards[index]
    slot = memory.pile_slots[slot_of(memory.pile_slots, tally.stamp, name)]
    if slot.stamp != tally.stamp:
        slot.stamp, slot.key, slot.place = tally.stamp, name, tally.piles
        tally.piles += 1
        new = memory.piles[slot.place]
        new.height, new.hidden, new.role = pile.height + gain, pile.hidden, pile.role
        for index in range(new.height):
            new.cards[index] = (
                pile.cards[index] if index < pile.height else giver.cards[giver.height - new.height + index]
            )
        weigh(new, scene.rules, scene.outlook, scene.weights, scene.lures, scene.stage)
    return int(slot.place)


@lean
def _add_up(memory: Memory, scene: Scene, step: Any, total: Array) -> None:
    piles, before = memory.piles, memory.nodes[step.before]
    left, grown = piles[step.left], piles[step.grown]
    source, target = piles[before.piles[step.source]], piles[before.piles[step.target]]
    for lane in range(LANES):
        moved = left.vector[lane] + grown.vector[lane] - source.vector[lane] - target.vector[lane]
        total[lane] = before.total[lane] + moved
    for pile in (left, grown):
        for index in range(pile.lifts):
            add_feature(total, scene.weights, scene.stage, feature(LIFTED, suit_alone(pile.lifted[index])))


@lean
def _after(memory: Memory, scene: Scene, index: int) -> int:
    tally = memory.tally[0]
    step, node = memory.steps[index], memory.nodes[tally.nodes]
    _add_up(memory, scene, step, node.total)
    node.step, node.key, node.value, node.lure = index, step.key, step.value, step.lure
    node.outline, node.moves = step.outline, step.moves
    for pile in range(scene.piles):
        node.piles[pile] = memory.nodes[step.before].piles[pile]
    node.piles[step.source], node.piles[step.target] = step.left, step.grown
    tally.nodes += 1
    return int(tally.nodes - 1)
