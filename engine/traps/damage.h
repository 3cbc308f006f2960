/* Damage and enemy HP in doubles. Near a rounding tie, whole numbers decide. */
#ifndef ENGINE_TRAPS_DAMAGE_H
#define ENGINE_TRAPS_DAMAGE_H

#include "spec/traps/hit.h"
#include "spec/traps/rules.h"

#include <stdbool.h>

struct traps_engine_amount {
    int rounded;
    double estimate; /* before the last rounding */
    bool fell_back;
};

struct traps_engine_amount traps_engine_damage(const struct traps_rules *rules,
                                               const struct traps_hit *hit);
struct traps_engine_amount traps_engine_hp(const struct traps_rules *rules, int base, int level);

#endif
