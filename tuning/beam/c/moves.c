// The beam's moves.

typedef struct {
    int source, target, size;
} Move;

static int top_of(const Column *column) { return column->height ? column->cards[column->height - 1] : 0; }

static int run_length(const Column *column) {
    int size = 0, last = column->height - 1;
    while (size < column->height - column->hidden && column->cards[last - size] == column->cards[last] + size) size++;
    return size;
}

static void settle(Column *column) {
    while (run_length(column) == KING) column->height -= KING;
    if (column->hidden && column->hidden == column->height) column->hidden--;
}

static void make_move(Grid *grid, Move move) {
    Column *source = grid->columns + move.source, *target = grid->columns + move.target;
    assert(target->height + move.size <= TALLEST);
    source->height -= move.size;
    memcpy(target->cards + target->height, source->cards + source->height, move.size);
    target->height += move.size;
    settle(source);
    settle(target);
}

static int useful_moves(const Grid *grid, Move *moves) {
    int count = 0;
    for (int source = 0; source < grid->places; source++) {
        const Column *column = grid->columns + source;
        int size = run_length(column), top = top_of(column), head = top + size - 1;
        bool wants_gap = size < column->height;
        for (int target = 0; size && target < grid->places; target++) {
            int base = top_of(grid->columns + target);
            if (rank_of(base) == rank_of(head) + 1 || (wants_gap && !base)) {
                moves[count++] = (Move){source, target, size};
                wants_gap &= base != 0;
            } else if (top < base && base <= head && head < base + run_length(grid->columns + target) - 1) {
                moves[count++] = (Move){source, target, base - top};
            }
        }
    }
    return count;
}

static bool fill_gap(Grid *grid, int target, const uint8_t *coming, const Weights *weights) {
    Move best = {0};
    int least = INT32_MAX;
    for (int source = 0; source < grid->places; source++) {
        for (int size = 1; size <= run_length(grid->columns + source) && size < grid->columns[source].height; size++) {
            Grid trial = *grid;
            make_move(&trial, (Move){source, target, size});
            int cost = appraise(&trial, coming, weights).cost;
            if (cost >= least) continue;
            least = cost;
            best = (Move){source, target, size};
        }
    }
    if (best.size) make_move(grid, best);
    return best.size;
}

// Fills the gaps at the least cost, and deals. Returns how many moves that took, or 0 if it cannot be done.
static int deal(Grid *grid, const uint8_t *coming, const Weights *weights) {
    int moves = 1;
    for (int place = 0; place < grid->places; place++) {
        if (grid->columns[place].height) continue;
        if (!fill_gap(grid, place, coming, weights)) return 0;
        moves++;
    }
    for (int place = 0; place < grid->places && coming[place]; place++) {
        Column *column = grid->columns + place;
        column->cards[column->height++] = coming[place];
        settle(column);
    }
    return moves;
}
