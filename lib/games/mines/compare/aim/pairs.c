/* The ways of playing a round, in pairs: most faults need no more than two things at once. Each
 * further array is drawn afresh, and so adds to the triples. */
#include "lib/games/mines/compare/aim/covering.h"
#include "lib/games/mines/compare/aim/round.h"

#define LARGE_WALLET_UNITS (INT64_C(1) << 33)

/* Those with the most levels come first, which makes for fewer rows. */
enum factor {
    HAZARDS,
    PATTERN,
    DEPTH,
    PREVIOUS,
    AFTERTHOUGHT,
    SLIP,
    STAKE,
    PLACING,
    ENDING,
    WALLET,
    LISTING,
    SLIP_TIME,
    FACTORS
};
_Static_assert(FACTORS <= MOST_FACTORS && MINES_MAX_CELLS <= MOST_LEVELS, "the array has room");

/* Those below 1 count back from the deepest. The first is a round with no safe pick. */
static const int depths[] = {0, 1, 2, 3, 4, 5, 8, 12, -1, 0};

enum previous {
    FIRST_ROUND,
    WON_THE_SAME,
    LOST_THE_SAME,
    WON_ANOTHER,
    LOST_ANOTHER,
    CLEARED_THE_BOARD,
    RELOADED_ANOTHER,
    WAS_REFUSED,
    PREVIOUS_KINDS
};
enum stake { LEAST_STAKE, TOP_STAKE, DEFAULT_STAKE, ROUND_STAKE, SMALL_STAKE, ANY_STAKE, STAKES };
enum wallet { PLENTY, ALL_IN, ONE_UNIT_LEFT, ONE_STAKE_LEFT, LARGE, WALLETS };
enum slip_time { BEFORE_PICKS, AMID_PICKS, AFTER_PICKS, SLIP_TIMES };

struct design {
    struct player *player;
    unsigned hazards[MINES_MAX_CELLS];
    unsigned hazard_count;
};

static int picks_of(const struct design *design, const unsigned *row)
{
    int depth = depths[row[DEPTH]];
    int deepest = design->player->deepest[design->hazards[row[HAZARDS]]];
    return depth > 0 || row[DEPTH] == 0 ? depth : deepest + depth;
}

/* A row in which one level would have no effect must not count as covering it. */
static bool allows(void *context, const unsigned *row)
{
    const struct design *design = context;
    int picks = picks_of(design, row);
    int deepest = design->player->deepest[design->hazards[row[HAZARDS]]];
    if (picks == 0)
        return row[PATTERN] == PICK_SCATTERED;
    if (picks != deepest)
        return picks < deepest;
    if (design->player->ref->waits_for_collect)
        return row[ENDING] != END_LOSS;
    return row[ENDING] == END_COLLECT && row[SLIP_TIME] != AFTER_PICKS;
}

static struct amount stake_of(struct player *player, enum stake kind)
{
    switch (kind) {
    case LEAST_STAKE:
        return player->rules->money.stakes[0];
    case TOP_STAKE:
        return player->top;
    case DEFAULT_STAKE:
        return aim_stake_up_to(player, player->rules->money.default_stake);
    case ROUND_STAKE:
        return aim_round_stake(player);
    case SMALL_STAKE:
        return aim_small_stake(player);
    default:
        return aim_any_stake(player);
    }
}

static struct round round_before(const struct design *design, const struct round *round,
                                 enum previous kind)
{
    struct round before = *round;
    if (kind > LOST_THE_SAME)
        before =
            aim_any_round(design->player, 1 + (unsigned)random_below(design->player->random, 3));
    before.slip = SLIP_NONE;
    before.ending = kind == RELOADED_ANOTHER ? END_RELOAD : END_COLLECT;
    if (kind == LOST_THE_SAME || kind == LOST_ANOTHER) {
        before.ending = END_LOSS;
        before.picks -= before.picks >= design->player->deepest[before.hazards];
    } else if (kind == CLEARED_THE_BOARD) {
        before.hazards = design->hazards[design->hazard_count - 1];
        before.picks = MINES_MAX_CELLS;
    } else if (kind == WAS_REFUSED) {
        before.stake = aim_plus_units(design->player, design->player->rules->money.stakes[0], -1);
    }
    return before;
}

/* Opens an episode and plays the round before. If that won, an all-in stake grows to match. */
static void set_scene(const struct design *design, struct round *round, const unsigned *row)
{
    struct player *player = design->player;
    enum previous previous = (enum previous)row[PREVIOUS];
    struct round before = round_before(design, round, previous);
    bool is_staked = previous != FIRST_ROUND && previous != WAS_REFUSED;
    bool wins = is_staked && before.ending == END_COLLECT;
    struct amount balance =
        row[WALLET] == PLENTY || row[WALLET] == LARGE
            ? player->plenty
            : aim_plus_times(amount_from_ratio(0, 1), round->stake,
                             (size_t)(row[WALLET] == ONE_STAKE_LEFT) + (size_t)!wins);
    balance = aim_plus_units(player, balance, row[WALLET] == ONE_UNIT_LEFT);
    if (row[WALLET] == LARGE)
        balance = aim_plus_units(player, balance, LARGE_WALLET_UNITS);
    aim_play_episode_with(player, aim_plus_times(balance, before.stake, is_staked));
    if (previous != FIRST_ROUND)
        aim_play_one_round(player, &before);
    struct amount all_in = aim_all_in_stake(player);
    if (row[WALLET] == ALL_IN || amount_compare(&round->stake, &all_in) > 0)
        round->stake = all_in;
}

static void play_row(void *context, const unsigned *row)
{
    const struct design *design = context;
    struct player *player = design->player;
    if (!random_one_in(player->random, player->step_cost * (player->plan->boundary ? 4 : 1)))
        return;
    struct round round = aim_any_round(player, 1);
    round.hazards = design->hazards[row[HAZARDS]];
    round.picks = (unsigned)picks_of(design, row);
    round.stake = stake_of(player, (enum stake)row[STAKE]);
    round.pattern = (enum pattern)row[PATTERN];
    round.placing = (enum placing)row[PLACING];
    round.listing = (enum listing)row[LISTING];
    round.slip = (enum slip)row[SLIP];
    round.slip_after = round.picks * row[SLIP_TIME] / AFTER_PICKS;
    round.ending = (enum ending)row[ENDING];
    set_scene(design, &round, row);
    struct played played = aim_play_one_round(player, &round);
    aim_play_afterthought(player, &played, (enum afterthought)row[AFTERTHOUGHT]);

    /* What was left behind shows in the next round, on the same cells. */
    round.picks = 1;
    round.stake = player->rules->money.stakes[0];
    round.slip = SLIP_NONE;
    round.ending = END_COLLECT;
    round.placing = PLACE_ANYWHERE;
    round.layout_seed++;
    aim_play_one_round(player, &round);
}

void aim_at_pairs(struct player *player)
{
    struct design design = {.player = player};
    for (unsigned hazards = 1; hazards < player->ref->cells; hazards++)
        if (player->deepest[hazards])
            design.hazards[design.hazard_count++] = hazards;
    const unsigned levels[FACTORS] = {
        [HAZARDS] = design.hazard_count,
        [PATTERN] = PATTERNS,
        [DEPTH] = COUNT_OF(depths),
        [PREVIOUS] = PREVIOUS_KINDS,
        [AFTERTHOUGHT] = AFTERTHOUGHTS,
        [SLIP] = SLIPS,
        [STAKE] = STAKES,
        [PLACING] = PLACINGS,
        [ENDING] = ENDINGS,
        [WALLET] = WALLETS,
        [LISTING] = LISTINGS,
        [SLIP_TIME] = SLIP_TIMES,
    };
    const struct covering covering = {FACTORS, levels, &design, allows, play_row};
    for (size_t i = 0; i < aim_sized(player, 2, 24) && !player->plan->stopped; i++)
        aim_cover_pairs(&covering, player->random);
}
