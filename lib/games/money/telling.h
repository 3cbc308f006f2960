/* Lists of stakes that are worth playing. */
#ifndef LIB_GAMES_MONEY_TELLING_H
#define LIB_GAMES_MONEY_TELLING_H

#include "lib/harness/random.h"
#include "ref/money/money.h"

/* Under `none`, a balance of more units than this could be a unit out within its tolerance. */
#define MOST_UNROUNDED_UNITS 100000000000

/* Start from {.money = ...}. It holds only stakes that the rules offer, and none twice. */
struct stakes {
    const struct money_ref *money;
    struct amount *items;
    size_t count;
    size_t capacity;
};

void aim_stakes_free(struct stakes *stakes);
void aim_stakes_add(struct stakes *stakes, mpq_srcptr stake);
/* The two multiples of the step that lie either side of any amount. */
void aim_stakes_add_around(struct stakes *stakes, mpq_srcptr amount);
/* Every listed stake, or a range's default and its two ends. */
void aim_stakes_add_named(struct stakes *stakes);
/* The named stakes, and those that people type: 1, 2, 2.5 and 5 times a power of ten. */
void aim_stakes_add_round(struct stakes *stakes);
/* The other round or lucky stakes, powers of two, and one step either side of each stake so far. */
void aim_stakes_add_nearly_round(struct stakes *stakes);
/* Every stake of at most so many significant digits, up to the top one. */
void aim_stakes_add_short(struct stakes *stakes, unsigned digits);
/* The named stakes, and those that bring this multiplier closest to the cap or to a rounding
 * boundary. */
void aim_stakes_add_telling(struct stakes *stakes, mpq_srcptr multiplier);
/* Up to so many more, from all over the range, that land exactly on a rounding boundary. */
void aim_stakes_add_landings(struct stakes *stakes, struct random *random, mpq_srcptr multiplier,
                             size_t count);

/* The greatest stake of ordinary play: the maximum, unless that is missing or hides a unit. */
void aim_top_stake(const struct money_ref *money, mpq_ptr out);
/* The greatest stake within a limit, or else the least. */
struct amount aim_stake_within(const struct money_ref *money, mpq_srcptr limit);
/* The stake at which a multiplier meets the cap. False if that does not depend on the stake. */
bool aim_stake_at_cap(const struct money_ref *money, mpq_ptr out, mpq_srcptr multiplier);
/* Whether the rounding boundaries are half way between units. */
bool aim_rounds_at_ties(const struct money_ref *money);
/* 2 to this power, in units. */
void aim_set_power_of_two(const struct money_ref *money, mpq_ptr out, unsigned bits);

#endif
