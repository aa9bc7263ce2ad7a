// What the learner needs from each decision. Weights are in log-odds here.

typedef float Eight __attribute__((vector_size(32), aligned(4), may_alias));
typedef int32_t Mask __attribute__((vector_size(32)));
_Static_assert(ROOM == 8 && COMMON == 0, "lanes are added eight at a time");

// Indexed by a card's rank and suit, so one of each stands for a feature that has none.
typedef struct {
    Eight table[COMMON_ROOM / 8], ranks[1 + RANKS], suits[SUITS + 1];
} Slopes;

static void features_of(const Visible *seen, Features *found) {
    Outlook outlook;
    look_out(seen, &outlook);
    found->count = 0;
    table_features(seen, &outlook, found);
    const Card *cards = seen->cards;
    for (int pile = 0; pile < rules.piles; cards += seen->height[pile++])
        pile_features(cards, seen->height[pile], seen->hidden[pile], role_of(seen, pile), &outlook, found);
}

// Adds the positive lanes to a sum, and leaves the slope of each lane in its place.
static void gate(Eight *lanes, Eight *sum) {
    Eight slopes = (Eight)((Mask)(Eight){1, -1, 1, -1, 1, -1, 1, -1} & (*lanes > 0));
    *sum += slopes * *lanes;
    *lanes = slopes;
}

static float chance_of(const float (*weights)[ROW], const Features *found, Slopes *slopes) {
    Slopes lanes = {0};
    Eight sum = {0};
    float value = 0;
    for (int index = 0; index < found->count; index++) {
        const float *row = weights[found->all[index] / FACES];
        int card = found->all[index] % FACES;
        for (int part = 0; part < COMMON_ROOM / 8; part++) lanes.table[part] += ((const Eight *)row)[part];
        lanes.ranks[rank_of(card)] += *(const Eight *)(row + OWN_RANK);
        lanes.suits[suit_of(card)] += *(const Eight *)(row + OWN_SUIT);
        value += row[PLAIN] + (rank_of(card) > 0) * row[BY_RANK + rank_of(card) - 1];
    }
    *slopes = lanes;
    slopes->ranks[0] = slopes->suits[SUITS] = (Eight){0};
    for (int part = 0; part < COMMON_ROOM / 8; part++) gate(slopes->table + part, &sum);
    for (int rank = 1; rank <= RANKS; rank++) gate(slopes->ranks + rank, &sum);
    for (int suit = 0; suit < SUITS; suit++) gate(slopes->suits + suit, &sum);
    for (int lane = 0; lane < 8; lane++) value += sum[lane];
    return 1 / (1 + expf(-value));
}

static void add_slopes(float (*gradient)[ROW], const Features *found, const Slopes *slopes, float error) {
    Eight of_table[COMMON_ROOM / 8];
    for (int part = 0; part < COMMON_ROOM / 8; part++) of_table[part] = error * slopes->table[part];
    for (int index = 0; index < found->count; index++) {
        float *row = gradient[found->all[index] / FACES];
        int card = found->all[index] % FACES;
        for (int part = 0; part < COMMON_ROOM / 8; part++) ((Eight *)row)[part] += of_table[part];
        *(Eight *)(row + OWN_RANK) += error * slopes->ranks[rank_of(card)];
        *(Eight *)(row + OWN_SUIT) += error * slopes->suits[suit_of(card)];
        row[PLAIN] += error;
        row[BY_RANK + rank_of(card) - 1] += (rank_of(card) > 0) * error;
    }
}

// Of the cross-entropy, with each game read backwards from its outcome. A game is its first decision and its last.
void add_gradient(const float (*weights)[KIND_COUNT][ROW], const Decision *decisions, const int64_t (*games)[2],
                  int count, float trace, float (*gradient)[KIND_COUNT][ROW]) {
    Features found;
    Slopes slopes;
    for (int game = 0; game < count; game++) {
        const Decision *first = decisions + games[game][0], *last = decisions + games[game][1];
        float target = last->result == WON;
        for (const Decision *each = last - 1; each >= first; each--) {
            features_of(&each->table, &found);
            float chance = chance_of(weights[each->stage], &found, &slopes);
            add_slopes(gradient[each->stage], &found, &slopes, chance - target);
            target = trace * target + (1 - trace) * chance;
        }
    }
}
