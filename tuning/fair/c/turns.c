// From the best table to the moves that are made.

static void add_line_to(const Node *node, Line *line) {
    if (!node->step) return;
    add_line_to(node->step->before, line);
    append(line, node->step->move);
}

static int piles_in(Move move) { return 1 << move.source | 1 << move.target; }

// The moves that must come before one, and itself, from the last. Says whether none of the others turns a card.
static bool needed_for(int last, const Line *line, const bool *shuffles, const bool *turns, Line *needed) {
    int piles = search.opening ? piles_in(line->moves[last]) : -1, earliest = last;
    needed->length = 0;
    append(needed, line->moves[last]);
    for (int index = last - 1; index >= 0; index--) {
        if (!(piles & piles_in(line->moves[index])) && (index || !shuffles[earliest])) continue;
        if (turns[index]) return false;
        append(needed, line->moves[index]);
        piles |= piles_in(line->moves[index]);
        earliest = index;
    }
    return true;
}

// The plan as far as its first new card, or its win. A deal has size 0.
static void make_plan(Line *plan) {
    static Line line, needed;
    static bool shuffles[MOST_MOVES], turns[MOST_MOVES];
    plan->length = line.length = 0;
    if (!(search.best->key & BLANKS)) {
        add_line_to(search.best, plan);
        if (!search.is_open) append(plan, (Move){0, 0, 0});
        return;
    }
    add_line_to(search.best, &line);
    const Pile *piles[MOST_PILES];
    memcpy(piles, root->piles, sizeof piles);
    for (int index = 0; index < line.length; index++) {
        Move move = line.moves[index];
        const Pile *pile = piles[move.source], *base = piles[move.target];
        const Change *left = change(pile, move.size, base, 0), *grown = change(base, 0, pile, move.size);
        piles[move.source] = left->pile;
        piles[move.target] = grown->pile;
        shuffles[index] = is_shuffle(left, grown, card_from_end(pile, move.size));
        turns[index] = (left->pile->key | grown->pile->key) & BLANKS;
        if (!turns[index] || !needed_for(index, &line, shuffles, turns, &needed)) continue;
        if (plan->length && plan->length <= needed.length) continue;
        plan->length = 0;
        while (needed.length) append(plan, needed.moves[--needed.length]);
    }
}

static void show_lifts(const Change *made, Visible *seen) {
    for (int run = 0; run < made->lifted; run++) seen->kings[seen->lifted++] = made->kings[run];
}

// Changes what was seen at the root into the best table.
static void show_best(Visible *seen) {
    Card *cards = seen->cards;
    for (int index = 0; index < rules.piles; cards += seen->height[index++]) {
        seen->height[index] = search.best->piles[index]->height;
        memcpy(cards, search.best->piles[index]->cards, seen->height[index]);
    }
    for (const Step *step = search.best->step; step; step = step->before->step) {
        show_lifts(step->left, seen);
        show_lifts(step->grown, seen);
    }
}
