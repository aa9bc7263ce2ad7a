// What the network is told about a table.

typedef struct {
    int count;
    uint16_t all[1024];
} Features;

// The cards not yet seen.
typedef struct {
    int unseen[CARD_CODES];
    uint64_t once, twice;
} Outlook;

static void note_card(Features *found, int kind, int card) { found->all[found->count++] = kind * FACES + card; }
static void note(Features *found, int kind) { note_card(found, kind, NO_SUIT); }
static int suit_alone(int card) { return card & ~15; }

static int stage_of(const Visible *seen) {
    int row = MAX(rules.stock_row, 1);
    return MIN((seen->stock + row - 1) / row, STAGES - 1);
}

static int role_of(const Visible *seen, int pile) {
    if (pile >= rules.columns) return rules.refills_cells ? CELL : RESERVE;
    int waiting = seen->stock < rules.stock_row ? seen->stock : rules.stock_row % rules.columns;
    return pile < waiting ? WAITING : COLUMN;
}

static void look_out(const Visible *seen, Outlook *outlook) {
    int face_up = 0;
    memcpy(outlook->unseen, rules.in_pack, sizeof outlook->unseen);
    for (int pile = 0; pile < rules.piles; pile++) face_up += seen->height[pile];
    for (int at = 0; at < face_up; at++) outlook->unseen[seen->cards[at]]--;
    for (int run = 0; run < seen->lifted && rules.runs_in_suit; run++)
        for (int below = 0; below < rules.king; below++) outlook->unseen[seen->kings[run] - below]--;
    outlook->once = outlook->twice = 0;
    for (int card = 0; card < CARD_CODES; card++) {
        outlook->once |= (uint64_t)(outlook->unseen[card] > 0) << card;
        outlook->twice |= (uint64_t)(outlook->unseen[card] > 1) << card;
    }
}

static int unseen_among(uint64_t cards, const Outlook *outlook) {
    uint64_t awaited = cards & outlook->once;
    if (!awaited) return 0;
    return awaited & (outlook->twice | (awaited - 1)) ? 2 : 1;
}

static void table_features(const Visible *seen, const Outlook *outlook, Features *found) {
    const int *unseen = outlook->unseen;
    note(found, STAGE + stage_of(seen));
    if (seen->deals_on_gaps && seen->stock) note(found, DEALS_ON_GAPS);
    for (int rank = 1; rank <= 13; rank++) {
        int count = MIN(unseen[rank] + unseen[rank + 16] + unseen[rank + 32] + unseen[rank + 48], 8);
        note_card(found, UNSEEN_HERE + count, NO_SUIT + rank);
        note_card(found, UNSEEN_BELOW + count, NO_SUIT + rank + 1);
    }
    for (int suit = 0; suit < 16 * SUITS; suit += 16) {
        int copies = rules.in_pack[suit + 1], most = 0, lacking = 0;
        if (!copies) continue;
        for (int rank = 1; rank <= 13; rank++) most = MAX(most, unseen[suit + rank]);
        for (int rank = 1; rank <= 13; rank++) lacking += most && unseen[suit + rank] == most;
        note_card(found, SETS_SEEN + MIN(copies - most, 8), suit);
        note_card(found, SET_LACKS + MIN(lacking, 4), suit);
    }
    for (int run = 0; run < seen->lifted; run++) note_card(found, LIFTED, suit_alone(seen->kings[run]));
}

static void tangle_features(const Card *cards, int height, int buries, Features *found) {
    uint64_t present = 0, cuts = 0, between[TALLEST];
    int tangled[TALLEST], tangles = 0, stuck = 0;
    for (int at = 0; at < height; at++) present |= 1ULL << cards[at];
    for (int at = 0; at < height; at++) {
        uint64_t leaders = rules.leaders[cards[at]];
        if (at && continues_run(cards[at], cards[at - 1])) continue;
        if (!leaders || leaders & ~present) {
            cuts |= 1ULL << at;
            continue;
        }
        between[tangles] = 0;
        for (int other = 0; other < height; other++) {
            if (!continues_run(cards[at], cards[other])) continue;
            note(found, (other > at ? UNDER_BASE : OVER_BASE) + buries);
            between[tangles] |= (2ULL << MAX(at, other)) - (2ULL << MIN(at, other));
        }
        tangled[tangles++] = at;
    }
    for (int pass = 0; pass < tangles; pass++)
        for (int each = 0; each < tangles; each++)
            if (cuts & between[each]) cuts |= 1ULL << tangled[each];
    for (int each = 0; each < tangles; each++) stuck += !(cuts >> tangled[each] & 1);
    if (stuck) note(found, STUCK + MIN(stuck, 3) - 1);
}

static void run_features(const Card *cards, int height, int hidden, const Outlook *outlook, Features *found) {
    int buries = hidden > 0, foot = height - 1, runs = 0, strangers = 0, first = found->count;
    note(found, OCCUPIED);
    note(found, HIDDEN + MIN(hidden, 6));
    note_card(found, FOOT, cards[foot]);
    note(found, AWAITS_FOLLOWER + unseen_among(rules.followers[cards[foot]], outlook));
    for (int at = foot; at >= 0; at--) {
        int card = cards[at], lies_on = hidden ? FACE_DOWN : FLOOR;
        if (at) {
            int beneath = cards[at - 1];
            if (continues_run(card, beneath)) continue;
            lies_on = goes_on(card, beneath) ? BASE : STRANGER;
            note_card(found, FOOT + 1 + 2 * MIN(runs, 2) + lies_on - BASE, beneath);
            if (lies_on == STRANGER) {
                strangers++;
                note(found, STEP + MIN(MAX(rank_of(card) - rank_of(beneath), -1), 2) + 1);
            }
        } else if (!hidden && !runs && height == rules.king) {
            found->count = first;
            note(found, WHOLE);
            return;
        }
        note_card(found, HEAD + 4 * lies_on + MIN(runs, 3), card + 1);
        note_card(found, LENGTH + foot - at, suit_alone(card));
        if (rank_of(card) == rules.king) {
            note(found, KING + 4 * buries + lies_on);
        } else {
            int place = lies_on == FACE_DOWN ? 2 : buries;
            note(found, AWAITS_BASE + 3 * place + unseen_among(rules.leaders[card], outlook));
        }
        runs++;
        foot = at - 1;
    }
    note(found, RUNS + 6 * MIN(hidden, 2) + MIN(runs, 6) - 1);
    note(found, STRANGERS + 5 * buries + MIN(strangers, 4));
    if (rules.moves_tails && runs > 1) tangle_features(cards, height, buries, found);
}

static void pile_features(const Card *cards, int height, int hidden, int role, const Outlook *outlook,
                          Features *found) {
    if (role >= CELL) {
        if (height) note_card(found, PARKED + unseen_among(rules.leaders[cards[0]], outlook), cards[0] + 1);
        if (!height && role == CELL) note(found, FREE_CELL);
        return;
    }
    if (height) {
        run_features(cards, height, hidden, outlook, found);
    } else if (hidden) {
        note(found, OCCUPIED);
        note(found, HIDDEN + MIN(hidden, 6));
        note(found, BLANK + MIN(hidden - 1, 2));
    } else {
        note(found, GAP);
    }
    if (role == WAITING) note(found, WAITS + (hidden ? 2 : MIN(height, 1)));
}
