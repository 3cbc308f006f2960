#include "lib/audit/stakes.h"

#include <math.h>

#define MOST_KNOWN 20000

void stakes_init(struct stakes *stakes, uint64_t hash_seed)
{
    *stakes = (struct stakes){.known = {.key_size = sizeof(struct small),
                                        .value_size = sizeof(struct stake),
                                        .limit = MOST_KNOWN,
                                        .seed = hash_seed}};
}

void stakes_clear(struct stakes *stakes)
{
    hashmap_free(&stakes->known);
}

static struct stake ask(const struct money_ref *money, mpq_srcptr amount)
{
    struct stake stake = {money_ref_offers_stake(money, amount), small_get_d(amount), INFINITY};
    if (stake.is_offered && money->cap_mode == MONEY_CAP_CLAMP) {
        mpq_t cap;
        mpq_init(cap);
        money_ref_cap(money, cap, amount);
        stake.ceiling = small_get_d(cap) / stake.amount;
        mpq_clear(cap);
    }
    return stake;
}

void stakes_find(struct stakes *stakes, const struct money_ref *money, mpq_srcptr amount)
{
    struct small key = stakes->last_key = small_of(amount);
    const struct stake *known = hashmap_find_sized(&stakes->known, &key, sizeof key);
    stakes->last = known ? *known : ask(money, amount);
    if (!known && key.den != 0)
        *(struct stake *)hashmap_add(&stakes->known, &key) = stakes->last;
}
