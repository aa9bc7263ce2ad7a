// The fair player, without its solver. A file copies the module of suitruns._fair that has its name, and a test
// holds the whole to the shipped player's very moves. Constants in capitals come from compiled.py.

#include <assert.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

typedef uint8_t Card;
static int rank_of(int card) { return card & 15; }
static int suit_of(int card) { return card >> 4; }

// Sets of cards are bit masks.
typedef struct {
    int32_t columns, piles, king, stock_row;
    int32_t moves_tails, gap_takes_any, refills_cells, lifts_runs, runs_in_suit;
    int32_t offers[CARD_CODES], wants[CARD_CODES], in_pack[CARD_CODES];
    uint64_t bases[CARD_CODES], leaders[CARD_CODES], followers[CARD_CODES];
} Rules;

// What a player sees. The face-up cards of the piles lie end to end.
typedef struct {
    uint8_t hidden[MOST_PILES], height[MOST_PILES], stock, deals_on_gaps, lifted;
    Card kings[8], cards[PACK];
} Visible;

// Set from Python before each call.
Rules rules;

static bool goes_on(int card, int base) { return rules.bases[card] >> base & 1; }
static bool continues_run(int card, int base) { return rules.leaders[card] >> base & 1; }

#include "features.c"
#include "network.c"
#include "piles.c"
#include "queues.c"
#include "search.c"
#include "turns.c"
#include "whole_games.c"
#include "gradient.c"
