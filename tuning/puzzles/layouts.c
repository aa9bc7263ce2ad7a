// Spider endings in which the first gap is hard to come by. Very few layouts are so.
// A layout has a row for each column: how many pieces of runs it has, and then each as its first and last card.

#include <stdbool.h>
#include <stdint.h>

enum { COLUMNS = 10, CHANGES = 40000, MOST_MOVES = 5, TRIES = 24 };

typedef struct { int64_t rows[COLUMNS][ROOM]; } Layout;
typedef struct { int source, target; bool joins; } Move;

static uint64_t state;

static int below(int bound) {
    state = state * 6364136223846793005U + 1442695040888963407U;
    return (state >> 33) % bound;
}

static int rank_of(int64_t card) { return card & 15; }

static bool is_cut(const int64_t *row) {
    for (int at = 1; at < row[0]; at++)
        if (row[at] % PIECE - 1 == row[at + 1] / PIECE) return false;
    return row[0] > 0;
}

// Two pieces change places, or one moves. False if that leaves a gap or a join; a king seldom leaves the bottom.
static bool change(Layout *layout) {
    int64_t *one = layout->rows[below(COLUMNS)], *other = layout->rows[below(COLUMNS)];
    if (below(3)) {
        int here = 1 + below(one[0]), there = 1 + below(other[0]);
        if (there == 1 && rank_of(other[1] / PIECE) == KING && below(8)) return false;
        int64_t piece = one[here];
        one[here] = other[there];
        other[there] = piece;
    } else {
        int64_t piece = one[one[0]--];
        other[++other[0]] = piece;
    }
    return is_cut(one) && is_cut(other);
}

// Those of whole pieces that cannot be taken back.
static int list_moves(const Layout *layout, Move *moves) {
    int found = 0;
    for (int source = 0; source < COLUMNS; source++) {
        const int64_t *row = layout->rows[source];
        int64_t head = row[row[0]] / PIECE;
        bool is_in_order = row[0] > 1 && rank_of(row[row[0] - 1]) == rank_of(head) + 1;
        for (int target = 0; target < COLUMNS; target++) {
            int64_t base = layout->rows[target][layout->rows[target][0]] % PIECE;
            if (base == head + 1 || (rank_of(base) == rank_of(head) + 1 && !is_in_order))
                moves[found++] = (Move){source, target, base == head + 1};
        }
    }
    return found;
}

// Makes the move, and lifts the piece if it is then whole.
static bool empties(Layout *layout, Move move) {
    int64_t *source = layout->rows[move.source], *target = layout->rows[move.target];
    int64_t piece = source[source[0]--];
    if (move.joins) piece = target[target[0]--] / PIECE * PIECE + piece % PIECE;
    if (piece / PIECE - piece % PIECE < KING - 1) target[++target[0]] = piece;
    return !source[0] || !target[0];
}

static bool gets_gap(const Layout *start, bool takes_joins) {
    Move moves[COLUMNS * COLUMNS];
    for (int tried = 0; tried < TRIES; tried++) {
        Layout layout = *start;
        for (int found; (found = list_moves(&layout, moves));) {
            Move move = moves[below(found)];
            for (int again = 0; takes_joins && !move.joins && again < TRIES; again++) move = moves[below(found)];
            if (empties(&layout, move)) return true;
        }
    }
    return false;
}

// Until a player who takes every join never gets a gap, and one who moves by chance sometimes does.
int shuffle_until_tight(Layout *layout, int seed) {
    Move moves[COLUMNS * COLUMNS];
    int fewest = COLUMNS * COLUMNS;
    state = seed;
    for (int changes = 0; changes < CHANGES; changes++) {
        Layout changed = *layout;
        if (!change(&changed)) continue;
        int found = list_moves(&changed, moves);
        if (found > fewest && found > MOST_MOVES) continue;
        *layout = changed;
        fewest = found;
        if (found > 1 && found <= MOST_MOVES && !gets_gap(layout, true) && gets_gap(layout, false)) return true;
    }
    return false;
}
