// Steps of several moves, in Spider.

typedef struct {
    int source, target, size;
} Move;

typedef struct {
    int length;
    Move moves[MOST_MOVES];
} Line;

typedef struct {
    int count;
    Exchange all[1024];
} Exchanges;

// Runs that lie in rank on a card, and the moves that each carry of a trade takes.
typedef struct {
    int source, size, head, base, moves;
} Seam;

static void append(Line *line, Move move) {
    assert(line->length < MOST_MOVES);
    line->moves[line->length++] = move;
}

static int lowest(int bits) { return __builtin_ctz(bits); }
static int aside_first(int runs, int gaps) { return MAX(runs - (1 << (gaps - 1)), 1); }

static int length_by_gaps(int runs, int gaps) {
    if (runs <= gaps + 1) return 2 * runs - 1;
    int first = aside_first(runs, gaps);
    return 2 * length_by_gaps(first, gaps - 1) + length_by_gaps(runs - first, gaps - 1);
}

static int length_of(const int *parts, int count, int gaps) {
    int length = 0;
    for (int part = 0; part < count; part++) {
        if (gaps < 0 || parts[part] > 1 << gaps) return 0;
        length += (part < count - 1 ? 2 : 1) * length_by_gaps(parts[part], gaps);
    }
    return length;
}

static bool may_lift(const Pile *pile, const Node *node) {
    for (int column = 0; column < rules.columns && rank_of(pile->foot) == 1; column++)
        if (node->piles[column]->foot == pile->foot + pile->run) return true;
    return false;
}

static void add_loads(int source, int size, int targets, int moves, Exchanges *found) {
    for (; targets && moves > 1; targets &= targets - 1)
        found->all[found->count++] = (Exchange){source, lowest(targets), size, 0, moves};
}

// Adds a column's carries, and returns how many seams it has.
static int look_over(const Node *node, int source, const uint16_t *places, Exchanges *found, Seam *seams) {
    const Pile *pile = node->piles[source];
    if (!pile->height || heads_ladder(pile->cards, pile->height - pile->run) || may_lift(pile, node)) return 0;
    int gaps = (node->key & GAPS) / ONE_GAP, parts[13] = {0}, cuts = 0, count = 0;
    for (int at = pile->height - pile->run;; at--) {
        if (!heads_run(pile->cards, at)) continue;
        parts[cuts]++;
        int head = pile->cards[at], size = pile->height - at, spares = places[rules.wants[head]];
        int moves = length_of(parts, cuts + 1, spares ? gaps : gaps - 1);
        add_loads(source, size, spares, moves, found);
        if (heads_ladder(pile->cards, at)) {
            add_loads(source, size, places[IN_GAP], length_of(parts, cuts + 1, gaps - 1), found);
            return count;
        }
        if (moves) seams[count++] = (Seam){source, size, head, pile->cards[at - 1], moves};
        cuts += spares != 0;
    }
}

// `places` has a bit for each pile that offers a place.
static void add_carries(const Node *node, const uint16_t *places, Exchanges *found) {
    Seam seams[PACK];
    uint8_t lying_on[CARD_CODES] = {0};
    int count = 0;
    for (int source = 0; source < rules.columns; source++) count += look_over(node, source, places, found, seams + count);
    for (int index = 0; index < count; index++) lying_on[seams[index].base] = index + 1;
    for (const Seam *seam = seams; seam < seams + count; seam++) {
        if (!lying_on[seam->head + 1]) continue;
        const Seam *other = seams + lying_on[seam->head + 1] - 1;
        const Seam *first = seam->moves <= other->moves ? seam : other, *second = first == seam ? other : seam;
        int moves = 2 * first->moves + second->moves;
        found->all[found->count++] = (Exchange){first->source, second->source, first->size, second->size, moves};
    }
}

static void by_gaps(const int *runs, int count, int source, int target, int gaps, Line *line) {
    if (count == 1) {
        append(line, (Move){source, target, runs[0]});
        return;
    }
    int gap = lowest(gaps), others = gaps & (gaps - 1), first = aside_first(count, __builtin_popcount(gaps));
    by_gaps(runs, first, source, gap, others, line);
    by_gaps(runs + first, count - first, source, target, others, line);
    by_gaps(runs, first, gap, target, others, line);
}

static int spare_for(Card card, const Card *feet) {
    for (int column = 0; column < rules.columns; column++)
        if (feet[column] && rank_of(feet[column]) == rank_of(card) + 1) return column;
    return -1;
}

// The runs as far as the first that has a spare card are put by, and come back when the rest have gone.
static void carry(const Card *cards, int size, int source, int target, const Card *feet, int gaps, Line *line) {
    int runs[13] = {0}, count = 0;
    for (int end = size, start = size - 1; start >= 0; start--) {
        if (!heads_run(cards, start)) continue;
        runs[count++] = end - start;
        end = start;
        int spare = start ? spare_for(cards[start], feet) : -1;
        if (spare >= 0) {
            by_gaps(runs, count, source, spare, gaps, line);
            carry(cards, start, source, target, feet, gaps, line);
            source = spare;
            break;
        }
    }
    by_gaps(runs, count, source, target, gaps, line);
}

static void add_moves(const Node *node, Exchange exchange, Line *line) {
    int source = exchange.source, target = exchange.target, size = exchange.size, gaps = 0;
    if (exchange.moves == 1) {
        append(line, (Move){source, target, size});
        return;
    }
    const Pile *giver = node->piles[source], *taker = node->piles[target];
    const Card *going = giver->cards + giver->height - size, *coming = taker->cards + taker->height - exchange.back;
    Card feet[MOST_PILES];
    for (int column = 0; column < rules.columns; column++) {
        feet[column] = node->piles[column]->foot;
        gaps |= (node->piles[column]->offers == IN_GAP) << column;
    }
    if (!exchange.back) {
        carry(going, size, source, target, feet, gaps & ~(1 << target), line);
        return;
    }
    int spare = spare_for(going[0], feet), stop = spare >= 0 ? spare : lowest(gaps);
    gaps &= ~(1 << stop);
    carry(going, size, source, stop, feet, gaps, line);
    feet[source] = 0;
    feet[stop] = giver->foot;
    carry(coming, exchange.back, target, source, feet, gaps, line);
    feet[target] = 0;
    feet[source] = taker->foot;
    carry(going, size, stop, target, feet, gaps, line);
}
