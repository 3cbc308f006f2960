/* The part of loading that copies everything but the support. */
#ifndef REF_MINES_SETTINGS_H
#define REF_MINES_SETTINGS_H

#include "ref/mines/types.h"

#ifdef __FRAMAC__
#include "spec/mines/rules.acsl"
#endif

/*@ requires valid_settings(rules) && \valid(ref) && \separated(ref, rules);
    assigns PRICES(ref), BOUNDS(ref), DEFAULTS(ref), STAKES(ref);
    ensures holds_prices{Pre, Post}(rules, ref);
    ensures D21_D24_bounds: holds_bounds{Pre, Post}(rules, ref);
    ensures holds_defaults{Pre, Post}(rules, ref);
    ensures M1_stakes: holds_stakes{Pre, Post}(rules, ref); */
void mines_ref_fill_amounts(struct mines_ref *ref, const struct mines_rules *rules);

/*@ requires \valid_read(rules) && \valid(ref) && \separated(ref, rules);
    assigns MODES(ref);
    ensures holds_modes(rules, ref); */
void mines_ref_fill_modes(struct mines_ref *ref, const struct mines_rules *rules);

/*@ requires \valid_read(rules) && \valid(ref) && \separated(ref, rules);
    assigns HOUSE(ref);
    ensures D15_D16_D17_D18_D19_D21_D24_D26_switches: holds_house(rules, ref); */
void mines_ref_fill_house(struct mines_ref *ref, const struct mines_rules *rules);

/*@ requires \valid_read(rules) && \valid(ref) && \separated(ref, rules);
    assigns PICKS(ref);
    ensures D22_D23_picks: holds_picks{Pre, Post}(rules, ref); */
void mines_ref_fill_picks(struct mines_ref *ref, const struct mines_rules *rules);

/*@ requires \valid_read(rules) && \valid(ref) && \separated(ref, rules);
    requires \exists integer k; offered(rules, k);
    assigns HAZARDS(ref);
    ensures M1_M15_first_preset: holds_hazards(rules, ref); */
void mines_ref_fill_hazards(struct mines_ref *ref, const struct mines_rules *rules);

#endif
