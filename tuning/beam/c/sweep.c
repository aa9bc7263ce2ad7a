// One sweep of the solver's beam. Constants in capitals come from sweeps.py.

#include <assert.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#define MIN(a, b) ((a) < (b) ? (a) : (b))

#include "scores.c"
#include "moves.c"

enum { ROOM = 60000, SLOTS = 1 << 16, MOST_BREAKS = 104, MOST_WIDTH = 256 };

// `next` chains the positions of a pool.
typedef struct Note {
    struct Note *next;
    int score, level, moves;
    uint64_t outline;
    Grid grid;
} Note;

typedef struct {
    // The moves of the win, or 0; the fewest breaks left after the last deal; and the positions tried.
    int32_t moves, fewest, tried;
} Result;

// The outlines that a pool has given.
typedef struct {
    int count;
    uint64_t outlines[MOST_WIDTH];
} Taken;

static Note notes[ROOM];
// The keys of this stage's positions, plus one.
static uint64_t seen[SLOTS];

// Appraises a position, and says whether it is new.
static bool note_down(Note *note, const uint8_t *coming, const Weights *weights) {
    Appraisal appraisal = appraise(&note->grid, coming, weights);
    int at = appraisal.key % SLOTS;
    for (; seen[at]; at = (at + 1) % SLOTS)
        if (seen[at] == appraisal.key + 1) return false;
    seen[at] = appraisal.key + 1;
    note->score = appraisal.score + weights->move * note->moves;
    note->outline = appraisal.outline;
    note->level = appraisal.level;
    return true;
}

static void add(Note **pool, Note *note) {
    note->next = *pool;
    *pool = note;
}

// The best position of a pool, given the outlines already taken from it.
static Note *take(Note **pool, Taken *taken, int crowding) {
    Note **best = NULL;
    int least = INT32_MAX;
    for (Note **link = pool; *link; link = &(*link)->next) {
        int score = (*link)->score;
        for (int index = 0; index < taken->count && score < least; index++)
            score += crowding * (taken->outlines[index] == (*link)->outline);
        if (score >= least) continue;
        least = score;
        best = link;
    }
    Note *note = *best;
    *best = note->next;
    taken->outlines[taken->count++] = note->outline;
    return note;
}

// `rows` has a row of the stock for each stage, and the last is empty.
void sweep(const Grid *start, const uint8_t *rows, int stages, const Weights *weights, int width, bool by_moves,
           Result *result) {
    assert(width <= MOST_WIDTH);
    int places = start->places, highest = places + MOST_BREAKS, entered = 1;
    Note *fresh = notes + 1, *entering[MOST_WIDTH] = {notes};
    notes[0] = (Note){.grid = *start};
    *result = (Result){.fewest = MOST_BREAKS};
    for (int stage = 0; stage < stages; stage++) {
        const uint8_t *coming = rows + stage * places;
        bool is_last = stage == stages - 1;
        Note *pools[MOST_PLACES + MOST_BREAKS + 1] = {0}, *to_deal_on = NULL;
        memset(seen, 0, sizeof seen);
        for (Note **each = entering; each < entering + entered; each++)
            if (note_down(*each, coming, weights)) add(pools + (by_moves ? highest : (*each)->level + places), *each);

        int best = INT32_MAX, idle = 0, patience = is_last ? LAST_PATIENCE : PATIENCE;
        for (int pool = highest; pool >= 0 && !(by_moves && idle == patience); pool--) {
            idle += pools[pool] != NULL;
            for (Taken taken = {0}; taken.count < width && pools[pool];) {
                Note *note = take(pools + pool, &taken, weights->crowding);
                result->tried++;
                if (note->score < best) idle = 0;
                best = MIN(best, note->score);
                if (is_last) result->fewest = MIN(result->fewest, note->level > 0 ? note->level : 0);
                if (is_last && note->level == -places) {
                    result->moves = note->moves;
                    return;
                }
                add(&to_deal_on, note);
                Move moves[MOST_PLACES * MOST_PLACES];
                for (int index = 0, count = useful_moves(&note->grid, moves); index < count; index++) {
                    assert(fresh < notes + ROOM);
                    *fresh = (Note){.moves = note->moves + 1, .grid = note->grid};
                    make_move(&fresh->grid, moves[index]);
                    if (!note_down(fresh, coming, weights)) continue;
                    add(pools + (by_moves ? pool - (pool > 0) : fresh->level + places), fresh);
                    fresh++;
                }
            }
        }

        entered = 0;
        for (Taken taken = {0}; taken.count < width && to_deal_on;) {
            Note *note = take(&to_deal_on, &taken, weights->crowding);
            int moves = deal(&note->grid, coming, weights);
            note->moves += moves;
            if (moves) entering[entered++] = note;
        }
    }
}
