// The solver's score, worked out from scratch.

typedef struct {
    int32_t FIELDS;
} Weights;

// A column's cards begin with the buried one.
typedef struct {
    uint8_t height, hidden, cards[TALLEST];
} Column;

typedef struct {
    int32_t places;
    Column columns[MOST_PLACES];
} Grid;

// The score leaves out the moves made, and the cost is the part of it that the columns cost singly.
typedef struct {
    int score, cost, level;
    uint64_t key, outline;
} Appraisal;

static int rank_of(int card) { return card & 15; }
static int count_bits(uint64_t bits) { return __builtin_popcountll(bits); }

static uint64_t stir(uint64_t code, int more) {
    code = (code + more) * 0x2545F4914F6CDD1D;
    return code ^ (int64_t)code >> 29;
}

// A column's last two runs, its last ladder, and what its joins cost.
typedef struct {
    int cost, breaks, off_suit_joins, top, head, under, under_head, ladder_head;
    uint64_t ladder, shape, outline;
} Summary;

static Summary summary_of(const Column *column, const Weights *weights) {
    Summary it = {0};
    uint64_t below = 0;
    for (int at = 0; at < column->height;) {
        int start = at++;
        bool is_sealed = start <= column->hidden;
        it.under = it.top;
        it.under_head = it.head;
        it.top = it.head = column->cards[start];
        for (; column->hidden < at && at < column->height && column->cards[at] == it.top - 1; at++) it.top--;
        if (!is_sealed && rank_of(it.under) == rank_of(it.head) + 1) {
            it.cost += weights->off_suit + (it.off_suit_joins++ ? weights->off_suit_again : 0);
            it.cost += it.ladder_head == KING ? weights->off_suit_under_king : 0;
        } else {
            if (start) {
                it.cost += is_sealed ? weights->hidden : weights->out_of_rank;
                if (it.under == it.head + 1)
                    it.cost += weights->hidden_parent;
                else if (below >> (it.head + 1) & 1)
                    it.cost += weights->buries_parent;
                it.cost += weights->break_depth * MIN(it.breaks, DEEPEST_BREAK);
                it.cost += weights->buries_off_suit * it.off_suit_joins;
                it.breaks++;
            } else {
                it.cost += weights->in_use + (rank_of(it.head) == KING ? weights->king_at_home : 0);
            }
            it.off_suit_joins = it.ladder = 0;
            it.ladder_head = rank_of(it.head);
            it.outline = stir(it.outline, it.ladder_head);
        }
        int size = at - start;
        it.cost += (weights->card + weights->long_run * size) * size;
        it.ladder |= (2ULL << it.head) - (1ULL << it.top);
        below |= it.ladder;
        it.shape = stir(it.shape, (it.head * 16 + size) * 2 + is_sealed);
    }
    return it;
}

static Appraisal appraise(const Grid *grid, const uint8_t *coming, const Weights *weights) {
    const uint64_t aces = 0x0002000200020002;
    // Sets of cards or of ranks, a bit for each.
    uint64_t offered = 0, wanted = 0, nearly_offered = 0, nearly_wanted = 0, in_reach = 0;
    int ranks_offered = 0, ranks_for_run = 0, ranks_for_second = 0, ranks_for_ladder = 0, breaks = 0, gaps = 0;
    Appraisal all = {0};
    for (int place = 0; place < grid->places; place++) {
        if (!grid->columns[place].height) {
            gaps++;
            continue;
        }
        Summary it = summary_of(grid->columns + place, weights);
        int card = coming[place], fit = 0;
        if (card && rank_of(it.top) == rank_of(card) + 1) {
            fit = it.top == card + 1 ? 1 : 2;
            all.cost += fit == 1 ? weights->dealt_in_suit : weights->dealt_off_suit;
        } else if (card && it.breaks) {
            all.cost += weights->dealt_on_break;
        }
        all.cost += it.cost + (rank_of(it.top) == ACE ? weights->ace_on_top : 0);
        all.key += it.shape + fit;
        all.outline += it.outline;
        breaks += it.breaks;
        offered |= 1ULL << it.top;
        wanted |= 2ULL << it.head;
        in_reach |= it.ladder;
        if (it.under) {
            nearly_offered |= 1ULL << it.under;
            nearly_wanted |= 2ULL << it.under_head;
        }
        ranks_offered |= 1 << rank_of(it.top);
        ranks_for_ladder |= 2 << it.ladder_head;
        ranks_for_run |= it.off_suit_joins == 0 ? 2 << it.ladder_head : 0;
        ranks_for_second |= it.off_suit_joins == 1 ? 2 << it.ladder_head : 0;
    }
    all.level = breaks ? breaks : -gaps;
    all.score = all.cost + weights->ready * count_bits(offered & wanted) +
                weights->ready_any_suit * count_bits(ranks_offered & ranks_for_run) +
                weights->second_ready * count_bits(ranks_offered & ranks_for_second) +
                weights->ladder_ready * count_bits(ranks_offered & ranks_for_ladder) +
                weights->nearly_ready * (count_bits(offered & nearly_wanted) + count_bits(nearly_offered & wanted)) +
                ((in_reach + aces) & aces << KING ? weights->suit_in_reach : 0) + (gaps ? weights->any_gap : 0);
    return all;
}

int score_of(const Grid *grid, const uint8_t *coming, const Weights *weights) {
    return appraise(grid, coming, weights).score;
}
