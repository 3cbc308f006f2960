/* The part of loading that copies everything but the support. */
#ifndef REF_MINES_SETTINGS_H
#define REF_MINES_SETTINGS_H

#include "ref/mines/types.h"

#ifdef __FRAMAC__
#include "spec/mines/rules.acsl"
#endif

/*@ requires valid_settings(rules) && \valid(ref) && \separated(ref, rules);
    assigns AMOUNTS(ref);
    ensures prices_ok(ref) && money_ok(&ref->money);
    ensures holds_rtp{Pre, Post}(rules, ref);
    ensures M1_D21_D24_money: holds_money{Pre, Post}(&rules->money, &ref->money); */
void mines_ref_fill_amounts(struct mines_ref *ref, const struct mines_rules *rules);

/*@ requires \valid_read(rules) && \valid(ref) && \separated(ref, rules);
    assigns MODES(ref);
    ensures holds_modes(rules, ref); */
void mines_ref_fill_modes(struct mines_ref *ref, const struct mines_rules *rules);

/*@ requires \valid_read(rules) && \valid(ref) && \separated(ref, rules);
    assigns HOUSE(ref);
    ensures D15_D16_D17_D18_D19_switches: holds_house(rules, ref); */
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
