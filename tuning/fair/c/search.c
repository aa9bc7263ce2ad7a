// The best-first search.

enum { WORST = -(1 << 30) };

typedef struct {
    int32_t usual, most, varied, splitting;
} Effort;

static struct {
    bool is_open, may_deal, fills_gaps, splits_freely;
    // While the order is varied: the key of the strict plan's first table.
    int64_t opening;
    const Node *best;
    int to_beat, step_count, node_count;
    Index keys;
    Step steps[MOST_KEYS];
    Node nodes[MOST_KEYS / 8];
} search;

static const Node *const root = search.nodes;

typedef struct {
    int length;
    Move moves[MOST_MOVES];
} Line;

static void append(Line *line, Move move) {
    assert(line->length < MOST_MOVES);
    line->moves[line->length++] = move;
}

static int lowest(int bits) { return __builtin_ctz(bits); }

static bool is_short(int64_t key) { return search.fills_gaps && key < rules.columns * ONE_CARD; }

static bool is_end(int64_t key) {
    return search.is_open || key & BLANKS || (search.may_deal && !(search.fills_gaps && key & GAPS));
}

static bool is_shuffle(const Change *left, const Change *grown, Card card) {
    const Pile *pile = left->pile;
    return !left->lifted && !grown->lifted && (pile->height ? goes_on(card, pile->foot) : !pile->hidden);
}

static void add_up(const Step *step, Total *restrict total) {
    const Node *node = step->before;
    const Total *before = &node->total, *left = &step->left->pile->vector, *grown = &step->grown->pile->vector;
    const Total *source = &node->piles[step->move.source]->vector;
    const Total *target = &node->piles[step->move.target]->vector;
    for (int at = 0; at < GATED; at++)
        total->lanes[at] =
            before->lanes[at] + left->lanes[at] + grown->lanes[at] - source->lanes[at] - target->lanes[at];
    total->plain = before->plain + left->plain + grown->plain - source->plain - target->plain;
    total->lure = before->lure + left->lure + grown->lure - source->lure - target->lure;
    for (int run = 0; run < step->left->lifted; run++) add_total(total, table.lifted + suit_of(step->left->kings[run]));
    for (int run = 0; run < step->grown->lifted; run++)
        add_total(total, table.lifted + suit_of(step->grown->kings[run]));
}

static const Node *after(const Step *step) {
    assert(search.node_count < MOST_KEYS / 8);
    Node *node = search.nodes + search.node_count++;
    memcpy(node->piles, step->before->piles, sizeof node->piles);
    node->piles[step->move.source] = step->left->pile;
    node->piles[step->move.target] = step->grown->pile;
    node->key = step->key;
    node->outline = outline_after(step);
    node->value = step->value;
    node->moves = step->moves;
    node->step = step;
    add_up(step, &node->total);
    return node;
}

static void add_exits(const Node *node, int source, int size, int targets, int left_behind, Line *found) {
    Card card = card_from_end(node->piles[source], size);
    for (targets &= ~(1 << source); targets; targets &= targets - 1) {
        const Pile *base = node->piles[lowest(targets)];
        bool is_shorter = base->run <= left_behind && !search.opening;
        if (!left_behind || search.splits_freely || (!is_shorter && continues_run(card, base->foot)))
            append(found, (Move){source, lowest(targets), size});
    }
}

static void list_moves(const Node *node, bool filling, Line *found) {
    uint16_t places[NOWHERE + 1] = {0};
    for (int target = 0; target < rules.piles; target++) {
        const Pile *pile = node->piles[target];
        bool has_twin = false;
        for (int other = 0; other < target && !pile->height; other++) has_twin |= node->piles[other] == pile;
        places[pile->offers] |= !has_twin << target;
    }
    found->length = 0;
    for (int source = 0; source < rules.piles; source++) {
        const Pile *pile = node->piles[source];
        bool tails = pile->role < CELL && rules.moves_tails;
        int movable = tails ? pile->height : pile->run;
        for (int size = 1; size <= movable; size++) {
            Card card = card_from_end(pile, size);
            int targets = places[rules.wants[card]];
            if (targets) add_exits(node, source, size, targets, tails ? 0 : movable - size, found);
            if (places[IN_GAP] && (rules.gap_takes_any || rank_of(card) == rules.king)) {
                bool in_run = size < pile->height && continues_run(card, card_from_end(pile, size + 1));
                if (filling || !in_run) add_exits(node, source, size, places[IN_GAP], 0, found);
            }
        }
        if (places[IN_CELL] && pile->height && pile->role < CELL) add_exits(node, source, 1, places[IN_CELL], 0, found);
    }
}

// The first of the steps that it adds to `search.steps`.
static Step *expand(const Node *node, bool filling) {
    static Line found;
    Step *first = search.steps + search.step_count;
    list_moves(node, filling, &found);
    assert(search.step_count + found.length < MOST_KEYS);
    for (const Move *each = found.moves; each < found.moves + found.length; each++) {
        const Pile *pile = node->piles[each->source], *base = node->piles[each->target];
        const Change *left = change(pile, each->size, base, 0);
        const Change *grown = change(base, 0, pile, each->size);
        int64_t key = node->key - pile->key - base->key + left->pile->key + grown->pile->key;
        bool is_opening = search.opening && !node->moves && key != search.opening;
        if (is_short(key) || (is_opening && is_shuffle(left, grown, card_from_end(pile, each->size)))) continue;
        int number;
        if (!filling && !enter(&search.keys, key, &number)) continue;

        Step *step = search.steps + search.step_count++;
        Total total;
        *step = (Step){node, left, grown, key, *each, .moves = node->moves + 1};
        add_up(step, &total);
        step->value = value_of(&total);
        step->place = -step->value - total.lure;
    }
    return first;
}

static int worth_of(int value, int moves) { return search.opening ? value - moves : value; }

static void consider(const Node *node) {
    int worth = worth_of(node->value, node->moves);
    if (worth < search.to_beat || !is_end(node->key)) return;
    search.best = node;
    search.to_beat = search.opening ? worth + 1 : (worth & -GRAIN) + GRAIN;
}

static const Node *filled(const Node *node) {
    while (node->key & GAPS && !(node->key & BLANKS)) {
        const Step *best = NULL;
        for (const Step *step = expand(node, true); step < search.steps + search.step_count; step++) {
            if ((step->key & GAPS) >= (node->key & GAPS)) continue;
            if (!best || step->value > best->value || (step->value == best->value && step->key < best->key))
                best = step;
        }
        if (!best) break;
        node = after(best);
    }
    return node;
}

static int enough(int usual, int peak) {
    int halvings = MIN(MAX(peak / (SCALE * 3 / 4) - 1, 0), 4);
    return MAX(usual >> halvings, MIN(usual, 150));
}

// Whether it ran out of tables.
static bool explore(int usual, int most) {
    const Node *node = root;
    int peak = WORST, record = WORST, number;
    queue.is_varied = search.opening;
    queue.length = 0;
    empty(&queue.outlines);
    empty(&search.keys);
    enter(&search.keys, root->key, &number);
    for (int expanded = 0; expanded < (!search.best ? most : search.is_open ? 0 : enough(usual, peak)); expanded++) {
        peak = MAX(peak, node->value);
        if (search.fills_gaps && node->key & GAPS && !(node->key & BLANKS) && node->value > record) {
            record = node->value;
            consider(filled(node));
        }
        for (Step *step = expand(node, false); step < search.steps + search.step_count; step++) {
            add_step(step);
            if (worth_of(step->value, step->moves) >= search.to_beat && is_end(step->key)) consider(after(step));
        }
        const Step *taken = take_step();
        if (!taken) return true;
        node = after(taken);
    }
    return false;
}

static void plant(const Visible *seen) {
    Features found;
    Node *node = search.nodes;
    table.network = networks + search.is_open;
    table.stage = stage_of(seen);
    look_out(seen, &table.outlook);
    empty(&table.pile_index);
    empty(&table.change_index);
    for (int suit = 0; suit < SUITS; suit++) {
        found.count = 0;
        note_card(&found, LIFTED, 16 * suit);
        total_of(table.network, table.stage, &found, table.lifted + suit);
    }
    *node = (Node){0};
    found.count = 0;
    table_features(seen, &table.outlook, &found);
    total_of(table.network, table.stage, &found, &node->total);
    const Card *cards = seen->cards;
    for (int index = 0; index < rules.piles; cards += seen->height[index++]) {
        const Pile *pile = pile_of(cards, seen->height[index], seen->hidden[index], role_of(seen, index));
        node->piles[index] = pile;
        node->key += pile->key;
        add_total(&node->total, &pile->vector);
    }
    node->value = value_of(&node->total);
}

static void vary(Effort effort) {
    const Node *first = search.best ? search.best : root;
    while (first->moves > 1) first = first->step->before;
    search.opening = first->key;
    search.splits_freely = !search.best;
    if (explore(effort.varied, effort.varied) && !search.splits_freely) {
        search.splits_freely = true;
        explore(effort.splitting, effort.splitting);
    }
}

// Leaves the best end in `search.best`, and says whether the search was complete.
static bool run_search(const Visible *seen, Effort effort) {
    search.is_open = !seen->stock;
    for (int column = 0; column < rules.columns; column++) search.is_open &= !seen->hidden[column];
    search.may_deal = seen->stock;
    search.fills_gaps = seen->stock && !seen->deals_on_gaps;
    search.opening = search.step_count = search.splits_freely = 0;
    search.node_count = 1;
    search.best = NULL;
    search.to_beat = search.is_open ? 0 : WORST;
    plant(seen);
    if (is_short(root->key)) return true;
    consider(root);
    bool complete = explore(effort.usual, effort.most);
    if (effort.varied && !search.is_open) vary(effort);
    return complete;
}
