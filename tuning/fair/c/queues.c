// The two orders in which a search takes its tables.

typedef struct {
    int source, target, size;
} Move;

typedef struct Step Step;

typedef struct {
    const Pile *piles[MOST_PILES];
    int64_t key, outline;
    int value, moves;
    const Step *step;
    Total total;
} Node;

struct Step {
    const Node *before;
    const Change *left, *grown;
    int64_t key;
    Move move;
    // The outline is its number in the queue.
    int value, place, moves, outline, wait;
};

typedef struct {
    int64_t key;
    int place;
    Step *step;
} Entry;

static struct {
    bool is_varied;
    int length;
    Entry heap[MOST_KEYS];
    Index outlines;
    int with_outline[MOST_KEYS];
} queue;

static bool is_before(const Entry *one, const Entry *other) {
    return (one->place < other->place) | ((one->place == other->place) & (one->key < other->key));
}

static void sink(Entry entry) {
    int at = 0;
    for (int child = 1; child < queue.length; at = child, child = 2 * child + 1) {
        child += child + 1 < queue.length && is_before(queue.heap + child + 1, queue.heap + child);
        if (!is_before(queue.heap + child, &entry)) break;
        queue.heap[at] = queue.heap[child];
    }
    queue.heap[at] = entry;
}

static int bit_length(int count) { return count ? 32 - __builtin_clz(count) : 0; }

static int wait_of(const Step *step) {
    const Pile *left = step->left->pile, *grown = step->grown->pile;
    bool is_outdone = left->earliest <= step->place && grown->earliest <= step->place;
    return PER_MOVE * step->moves + PER_OUTLINE * bit_length(queue.with_outline[step->outline]) +
           PER_PILE * bit_length(MIN(left->taken, grown->taken)) + OUTDONE * is_outdone;
}

static int64_t outline_after(const Step *step) {
    const Node *node = step->before;
    return node->outline + step->left->pile->outline + step->grown->pile->outline -
           node->piles[step->move.source]->outline - node->piles[step->move.target]->outline;
}

static void add_step(Step *step) {
    if (queue.is_varied) {
        if (enter(&queue.outlines, outline_after(step), &step->outline)) queue.with_outline[step->outline] = 0;
        step->wait = wait_of(step);
    }
    Entry entry = {step->key, step->place + step->wait, step};
    int at = queue.length++;
    for (; at && is_before(&entry, queue.heap + (at - 1) / 2); at = (at - 1) / 2)
        queue.heap[at] = queue.heap[(at - 1) / 2];
    queue.heap[at] = entry;
}

static void count_taken(Pile *pile, int place) {
    pile->taken++;
    pile->earliest = MIN(pile->earliest, place);
}

static const Step *take_step(void) {
    if (!queue.length) return NULL;
    Step *step = queue.heap[0].step;
    if (queue.is_varied) {
        for (int wait; (wait = wait_of(step)) != step->wait; step = queue.heap[0].step) {
            step->wait = wait;
            sink((Entry){step->key, step->place + wait, step});
        }
        queue.with_outline[step->outline]++;
        count_taken(step->left->pile, step->place);
        count_taken(step->grown->pile, step->place);
    }
    sink(queue.heap[--queue.length]);
    return step;
}
