// The network, on arrays of lanes in place of one long integer.

typedef struct {
    int32_t lures[KIND_COUNT];
    int16_t weights[STAGES][KIND_COUNT][ROW];
} Network;

// For while cards are unseen, and then for when none is. Set from Python.
Network networks[2];

// Every lane but the plain sum.
enum { RANKS_AT = COMMON_ROOM, SUITS_AT = RANKS_AT + RANKS * ROOM, GATED = SUITS_AT + SUITS * ROOM };

typedef struct {
    int16_t lanes[GATED];
    int32_t plain, lure;
} Total;

static void add_lanes(int16_t *restrict lanes, const int16_t *restrict weights, int count) {
    for (int lane = 0; lane < count; lane++) lanes[lane] += weights[lane];
}

static void total_of(const Network *network, int stage, const Features *found, Total *total) {
    *total = (Total){0};
    for (int index = 0; index < found->count; index++) {
        int kind = found->all[index] / FACES, card = found->all[index] % FACES;
        int rank = rank_of(card), suit = suit_of(card);
        const int16_t *row = network->weights[stage][kind];
        total->plain += row[PLAIN] + (rank ? row[BY_RANK + rank - 1] : 0);
        total->lure += network->lures[kind];
        add_lanes(total->lanes, row + COMMON, COMMON_ROOM);
        if (rank) add_lanes(total->lanes + RANKS_AT + (rank - 1) * ROOM, row + OWN_RANK, ROOM);
        if (suit < SUITS) add_lanes(total->lanes + SUITS_AT + suit * ROOM, row + OWN_SUIT, ROOM);
    }
}

static void add_total(Total *restrict total, const Total *restrict more) {
    add_lanes(total->lanes, more->lanes, GATED);
    total->plain += more->plain;
    total->lure += more->lure;
}

typedef int16_t Lanes __attribute__((vector_size(32), aligned(2), may_alias));

static int value_of(const Total *total) {
    Lanes sums = {0};
    for (int at = 0; at < GATED; at += 16) {
        Lanes lanes = *(const Lanes *)(total->lanes + at);
        sums += lanes & (lanes > 0);
    }
    // The sums may wrap around, but their balance does not.
    int16_t balance = 0;
    for (int lane = 0; lane < 16; lane += 2) balance += sums[lane] - sums[lane + 1];
    _Static_assert(QUARTERS == 1 << 2, "a shift rounds down, as Python does");
    return (total->plain + balance) >> 2;
}
