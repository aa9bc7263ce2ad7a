// Piles that are shared, and each weighed once.

enum { MOST_KEYS = 1 << 21, FIRST_SLOTS = 256 };

// Numbers its keys from 0, in the order in which they come. A slot holds a number plus one.
typedef struct {
    int count, room;
    int64_t keys[MOST_KEYS];
    int32_t slots[4 * MOST_KEYS];
} Index;

static int32_t *slot_of(Index *index, int64_t key) {
    int at = (uint64_t)key * MIXER >> 40 & (index->room - 1);
    while (index->slots[at] && index->keys[index->slots[at] - 1] != key) at = (at + 1) & (index->room - 1);
    return index->slots + at;
}

static void make_room(Index *index, int room) {
    assert(room <= 4 * MOST_KEYS);
    index->room = room;
    memset(index->slots, 0, room * sizeof(int32_t));
    for (int number = 0; number < index->count; number++) *slot_of(index, index->keys[number]) = number + 1;
}

static void empty(Index *index) {
    index->count = 0;
    make_room(index, FIRST_SLOTS);
}

// Whether the key is new.
static inline bool enter(Index *index, int64_t key, int *number) {
    int32_t *slot = slot_of(index, key);
    *number = *slot - 1;
    if (*slot) return false;
    index->keys[*number = index->count] = key;
    *slot = ++index->count;
    if (4 * index->count >= index->room) make_room(index, 4 * index->room);
    return true;
}

typedef struct {
    int64_t key, outline;
    // In the varied order: how many of the tables taken it was new in, and the earliest of their places.
    int taken, earliest;
    uint8_t height, hidden, role, run, offers;
    Card foot, cards[TALLEST];
    Total vector;
} Pile;

// What a pile becomes, and the kings that lift on the way.
typedef struct {
    Pile *pile;
    uint8_t lifted;
    Card kings[4];
} Change;

// The table that is being searched.
static struct {
    const Network *network;
    Outlook outlook;
    int stage;
    Total lifted[SUITS];
    Index pile_index, change_index;
    Pile piles[MOST_KEYS / 4];
    Change changes[MOST_KEYS];
} table;

static int64_t hash_of(const Card *cards, int height, int hidden, int role) {
    uint64_t number = (role + 1) * 256 + hidden;
    for (int at = 0; at < height; at++) number = (number * 256 + cards[at]) % PRIME;
    number *= MIXER;
    return (number ^ number >> 32) * MIXER >> (64 - HASH_BITS);
}

// A ladder is the runs that lie in rank on one another.
static bool heads_ladder(const Card *cards, int at) { return !at || rank_of(cards[at - 1]) != rank_of(cards[at]) + 1; }

static int run_length(const Card *cards, int height) {
    int head = height - 1;
    while (head > 0 && continues_run(cards[head], cards[head - 1])) head--;
    return height ? height - head : 0;
}

static bool ends_in_whole_run(const Card *cards, int height) {
    return height >= rules.king && rules.lifts_runs && run_length(cards, height) == rules.king;
}

static Pile *pile_of(const Card *cards, int height, int hidden, int role) {
    int64_t key = hash_of(cards, height, hidden, role);
    if (role < CELL) key += (height + hidden) * ONE_CARD + (height ? 0 : hidden ? ONE_BLANK : ONE_GAP);
    int number, ladders = 0;
    if (!enter(&table.pile_index, key, &number)) return table.piles + number;
    assert(number < MOST_KEYS / 4 && height <= TALLEST);

    Pile *pile = table.piles + number;
    Card heads[TALLEST];
    for (int at = 0; at < height; at++)
        if (heads_ladder(cards, at)) heads[ladders++] = rank_of(cards[at]);
    pile->key = key;
    pile->outline = hash_of(heads, ladders, hidden, role);
    pile->taken = 0;
    pile->earliest = INT32_MAX;
    pile->height = height;
    pile->hidden = hidden;
    pile->role = role;
    pile->run = run_length(cards, height);
    pile->foot = height ? cards[height - 1] : 0;
    memcpy(pile->cards, cards, height);
    if (role >= CELL)
        pile->offers = role == CELL && !height ? IN_CELL : NO_PLACE;
    else
        pile->offers = height ? rules.offers[pile->foot] : hidden ? NO_PLACE : IN_GAP;

    Features found;
    found.count = 0;
    pile_features(cards, height, hidden, role, &table.outlook, &found);
    total_of(table.network, table.stage, &found, &pile->vector);
    return pile;
}

// What comes of a pile losing some cards, and gaining the giver's last ones.
static const Change *change(const Pile *pile, int gone, const Pile *giver, int come) {
    int64_t name = (pile - table.piles) << 40 | (come ? giver - table.piles : 0) << 16 | gone << 8 | come;
    int number;
    if (!enter(&table.change_index, name, &number)) return table.changes + number;

    Change *made = table.changes + number;
    Card cards[2 * TALLEST];
    int height = pile->height - gone + come;
    memcpy(cards, pile->cards, TALLEST);
    memcpy(cards + pile->height - gone, giver->cards + giver->height - come, come);
    for (made->lifted = 0; ends_in_whole_run(cards, height); made->lifted++) {
        height -= rules.king;
        made->kings[made->lifted] = cards[height];
    }
    made->pile = pile_of(cards, height, pile->hidden, pile->role);
    return made;
}

static Card card_from_end(const Pile *pile, int size) { return pile->cards[pile->height - size]; }
