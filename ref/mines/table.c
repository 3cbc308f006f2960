#include "ref/mines/table.h"

#include "ref/exact/exact.h"
#include "ref/mines/cells.h"
#include "ref/mines/primes.h"

#include <stdlib.h>

static void fill_binomials(struct mines_ref *ref)
{
    for (unsigned n = 0; n <= MINES_MAX_CELLS; n++) {
        ref->binomials[n][0] = 1;
        for (unsigned k = 1; k <= MINES_MAX_CELLS; k++)
            ref->binomials[n][k] =
                n == 0 ? 0 : ref->binomials[n - 1][k - 1] + ref->binomials[n - 1][k];
    }
}

static size_t copy_listed(struct mines_layout *out, size_t room, const struct mines_rules *rules,
                          unsigned hazards)
{
    size_t count = 0;
    for (size_t i = 0; i < rules->layout_count; i++) {
        if (mines_ref_size(rules->layouts[i].cells, rules->cells) != hazards)
            continue;
        if (count == room)
            return room + 1;
        out[count++] = rules->layouts[i];
    }
    return count;
}

static enum mines_ref_status fill_layouts(struct mines_ref *ref, unsigned *faulty_hazards,
                                          const struct mines_rules *rules, size_t room)
{
    ref->first[0] = 0;
    for (unsigned hazards = 0; hazards <= MINES_MAX_CELLS; hazards++) {
        size_t used = ref->first[hazards];
        size_t count = 0;
        if (rules->hazards_offered[hazards] && !ref->uniform) {
            struct mines_layout *out = ref->layouts + used;
            count = rules->support == MINES_SUPPORT_LISTED
                        ? copy_listed(out, room - used, rules, hazards)
                        : mines_ref_prime_layouts(out, room - used, rules->cells, hazards,
                                                  rules->prime_count);
            if (count == 0 || count > room - used) {
                *faulty_hazards = hazards;
                return count == 0 ? MINES_REF_EMPTY_SUPPORT : MINES_REF_TOO_MANY_LAYOUTS;
            }
        }
        ref->first[hazards + 1] = used + count;
    }
    return MINES_REF_OK;
}

static void init_amount(mpq_ptr out, const struct amount *amount, bool used)
{
    mpq_init(out);
    if (used)
        exact_from_amount(out, amount);
}

static void fill_settings(struct mines_ref *ref, const struct mines_rules *rules)
{
    ref->cells = rules->cells;
    ref->default_hazards = 0;
    for (unsigned hazards = 0; hazards <= MINES_MAX_CELLS; hazards++) {
        ref->hazards_offered[hazards] = rules->hazards_offered[hazards];
        if (rules->hazards_offered[hazards] && ref->default_hazards == 0)
            ref->default_hazards = hazards;
    }
    ref->uniform = rules->support == MINES_SUPPORT_UNIFORM;
    ref->cap_mode = rules->cap_mode;
    ref->cap_basis = rules->cap_basis;
    ref->stakes_are_range = rules->stakes_are_range;
    ref->stake_count = rules->stake_count;
    ref->settlement = rules->settlement;
    ref->rounds_multiplier = rules->rounds_multiplier;
    ref->multiplier_mode = rules->multiplier_mode;
}

static void fill_amounts(struct mines_ref *ref, const struct mines_rules *rules)
{
    init_amount(ref->rtp, &rules->rtp, true);
    init_amount(ref->cap, &rules->cap, rules->cap_mode != MINES_CAP_NONE);
    init_amount(ref->unit, &rules->unit, true);
    for (size_t i = 0; i < rules->stake_count; i++)
        init_amount(ref->stakes[i], &rules->stakes[i], true);
    init_amount(ref->default_stake, &rules->default_stake, true);
    init_amount(ref->multiplier_step, &rules->multiplier_step, rules->rounds_multiplier);
    init_amount(ref->wallet_start, &rules->wallet_start, true);
    init_amount(ref->restore_below, &rules->restore_below, true);
    init_amount(ref->restore_to, &rules->restore_to, true);
}

enum mines_ref_status mines_ref_load(struct mines_ref *ref, unsigned *faulty_hazards,
                                     const struct mines_rules *rules)
{
    size_t room = MINES_MAX_LAYOUTS;
    if (rules->support == MINES_SUPPORT_UNIFORM)
        room = 0;
    if (rules->support == MINES_SUPPORT_LISTED && rules->layout_count < room)
        room = rules->layout_count;
    ref->layouts = malloc((room + 1) * sizeof *ref->layouts);
    if (ref->layouts == NULL)
        return MINES_REF_NO_MEMORY;
    fill_settings(ref, rules);
    if (ref->uniform)
        fill_binomials(ref);
    unsigned hazards = 0;
    enum mines_ref_status status = fill_layouts(ref, &hazards, rules, room);
    if (faulty_hazards != NULL)
        *faulty_hazards = hazards;
    if (status == MINES_REF_OK)
        fill_amounts(ref, rules);
    else
        free(ref->layouts);
    return status;
}

void mines_ref_free(struct mines_ref *ref)
{
    free(ref->layouts);
    for (size_t i = 0; i < ref->stake_count; i++)
        mpq_clear(ref->stakes[i]);
    mpq_clear(ref->rtp);
    mpq_clear(ref->cap);
    mpq_clear(ref->unit);
    mpq_clear(ref->default_stake);
    mpq_clear(ref->multiplier_step);
    mpq_clear(ref->wallet_start);
    mpq_clear(ref->restore_below);
    mpq_clear(ref->restore_to);
}
