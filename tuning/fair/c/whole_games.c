// Whole games, with a record of what each search decided.

// The stock is dealt from its end.
typedef struct {
    uint8_t hidden[MOST_PILES], height[MOST_PILES], stock, deals_on_gaps, lifted;
    Card kings[8], piles[MOST_PILES][PACK], stock_cards[PACK];
} Position;

typedef struct {
    int32_t result, value, stage;
    // The one that the plan aims at.
    Visible table;
} Decision;

typedef struct {
    int32_t decided, glanced;
    Decision decisions[MOST_DECISIONS], glances[MOST_MOVES / GLANCE_EVERY + 1];
    Line line;
} GameRecord;

void decide(const Position *position, const Effort *effort, Decision *decision) {
    Visible *seen = &decision->table;
    *seen = (Visible){.stock = position->stock, .deals_on_gaps = position->deals_on_gaps, .lifted = position->lifted};
    memcpy(seen->kings, position->kings, sizeof seen->kings);
    Card *cards = seen->cards;
    for (int index = 0; index < rules.piles; cards += seen->height[index++]) {
        seen->hidden[index] = position->hidden[index];
        seen->height[index] = position->height[index] - position->hidden[index];
        memcpy(cards, position->piles[index] + position->hidden[index], seen->height[index]);
    }
    bool complete = run_search(seen, *effort);
    decision->stage = table.stage;
    decision->value = (search.best ? search.best : root)->value;
    if (search.best) {
        decision->result = search.is_open ? WON : PLANNED;
        show_best(seen);
    } else {
        decision->result = complete ? LOST : search.is_open ? UNFINISHED : STALLED;
    }
}

static void make_move(Position *position, Move move) {
    uint8_t *height = position->height, *hidden = position->hidden;
    height[move.source] -= move.size;
    Card *gone = position->piles[move.source] + height[move.source];
    memmove(position->piles[move.target] + height[move.target], gone, move.size);
    height[move.target] += move.size;
    for (int column = 0; column < rules.columns; column++) {
        Card *cards = position->piles[column];
        if (!move.size && column < rules.stock_row && position->stock)
            cards[height[column]++] = position->stock_cards[--position->stock];
        while (ends_in_whole_run(cards + hidden[column], height[column] - hidden[column])) {
            height[column] -= rules.king;
            position->kings[position->lifted++] = cards[height[column]];
        }
        if (hidden[column] && hidden[column] == height[column]) hidden[column]--;
    }
}

static void take_glance(const Position *position, Effort glance, GameRecord *record) {
    if (glance.most && record->line.length % GLANCE_EVERY == 0)
        decide(position, &glance, record->glances + record->glanced++);
}

void play(Position *position, const Effort *effort, const Effort *glance, GameRecord *record) {
    static Line plan;
    record->decided = record->glanced = record->line.length = 0;
    for (bool goes_on = true; goes_on;) {
        assert(record->decided < MOST_DECISIONS);
        Decision *decision = record->decisions + record->decided++;
        decide(position, effort, decision);
        plan.length = 0;
        if (search.best) make_plan(&plan);
        for (int index = 0; index < plan.length; index++) {
            take_glance(position, *glance, record);
            make_move(position, plan.moves[index]);
            append(&record->line, plan.moves[index]);
        }
        goes_on = decision->result == PLANNED;
    }
    take_glance(position, *glance, record);
}
