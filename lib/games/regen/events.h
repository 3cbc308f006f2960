/* The edges of the rules. Compare aims at them, and `make verify` fails unless each is reached. */
#ifndef LIB_GAMES_REGEN_EDGES_H
#define LIB_GAMES_REGEN_EDGES_H

#include "lib/games/regen/regen.h"

/* EDGE(constant, name, rule, what never happened) */
#define REGEN_EDGES(EDGE)                                                                          \
    EDGE(MAX_HP_199, "max_hp_199", "R11", "MaxHP was never 199")                                   \
    EDGE(MAX_HP_200, "max_hp_200", "R11", "MaxHP was never 200")                                   \
    EDGE(INT_119, "int_119", "R12", "INT was never 119")                                           \
    EDGE(INT_120, "int_120", "R12", "INT was never 120")                                           \
    EDGE(CLAMPED, "amount_clamped", "R16", "no amount reached 32767")                              \
    EDGE(MEDITATIO_FLOOR, "meditatio_on_zero", "R17", "Meditatio never met an amount of 0")        \
    EDGE(WEIGHT_BELOW, "weight_below", "R20", "the weight was never just under the limit")         \
    EDGE(WEIGHT_ON, "weight_on", "R20", "the weight was never exactly on the limit")               \
    EDGE(WEIGHT_ABOVE, "weight_above", "R20", "the weight was never just over the limit")          \
    EDGE(RELAXED_HEAVY, "relaxed_overweight", "R29", "Tension Relax never met overweight")         \
    EDGE(SHORTEST_INTERVAL, "shortest_interval", "R24", "no interval was held to 1000 ms")         \
    EDGE(EARLY_ON, "early_by_250", "R25", "no payout was exactly 250 ms early")                    \
    EDGE(EARLY_MISSED, "early_by_251", "R25", "no firing was 251 ms too early to pay")             \
    EDGE(PAID_TWICE, "paid_twice", "R25", "no firing paid the natural amount twice")               \
    EDGE(BLOCKED, "blocked_midway", "R26", "no running timer was blocked")                         \
    EDGE(FULL, "fired_when_full", "R27", "the timer never fired on a full pool")                   \
    EDGE(CUT_SHORT, "cut_short", "R30", "no natural payout was cut short while a skill ran")       \
    EDGE(FILLED_EXACTLY, "filled_exactly", "R30", "no natural payout filled a pool exactly")       \
    EDGE(DIED, "died", "R30", "the character never died")                                          \
    EDGE(NOVICE_REVIVED, "novice_revived", "R37", "no Novice was revived")                         \
    EDGE(CADENCE_HEAVY, "cadence_overweight", "R31", "Spiritual Cadence never ran overweight")     \
    EDGE(CADENCE_ZEROED, "cadence_zeroed", "R31", "standing up never zeroed a counter")            \
    EDGE(DOUBLES_INTERVAL, "doubles_interval", "R32", "no interval was one that doubles miss")     \
    EDGE(DOUBLES_GAIN, "doubles_gain", "R32", "no skill gain was one that doubles miss")           \
    EDGE(DIVISOR_150, "divisor_150", "R7", "the divisor never reached 150")                        \
    EDGE(WHOLE_POINT, "whole_point", "R8", "no accumulator paid on exactly 4000 units")            \
    EDGE(INT_125, "int_125", "R4", "INT was never 125")                                            \
    EDGE(INT_REJECTED, "int_rejected", "R4", "INT 126 was never tried")                            \
    EDGE(POTION_BONUS, "potion_bonus", "R33", "no potion was drunk with the HP skill")

enum regen_edge {
#define AS_CONSTANT(constant, name, rule, missed) REGEN_EDGE_##constant,
    REGEN_EDGES(AS_CONSTANT) REGEN_EDGE_COUNT
#undef AS_CONSTANT
};

#define REGEN_EDGE_BIT(constant) (UINT64_C(1) << REGEN_EDGE_##constant)

extern const struct aim regen_aims[REGEN_EDGE_COUNT];

/* Each gives a bit for each edge. */
uint64_t regen_edges_of_model(const struct regen_rules *rules);
/* Of a wait, only the first firing is looked at. */
uint64_t regen_edges_met(const struct regen_session *before, const struct regen_command *command);

#endif
