#include "ref/mines/settings.h"

#include "ref/exact/exact.h"
#include "ref/money/load.h"

void mines_ref_fill_amounts(struct mines_ref *ref, const struct mines_rules *rules)
{
    mpq_init(ref->rtp);
    exact_from_amount(ref->rtp, &rules->rtp);
    money_ref_load(&ref->money, &rules->money);
}

void mines_ref_fill_modes(struct mines_ref *ref, const struct mines_rules *rules)
{
    ref->cells = rules->cells;
    ref->uniform = rules->support == MINES_SUPPORT_UNIFORM;
}

void mines_ref_fill_house(struct mines_ref *ref, const struct mines_rules *rules)
{
    ref->opening_value = rules->opening_value;
    ref->collect_unplayed = rules->collect_unplayed;
    ref->reload_resumes = rules->reload_resumes;
    ref->waits_for_collect = rules->waits_for_collect;
    ref->second_start_forfeits = rules->second_start_forfeits;
}

void mines_ref_fill_picks(struct mines_ref *ref, const struct mines_rules *rules)
{
    /*@ loop invariant hazards <= MINES_MAX_CELLS + 1;
        loop invariant D22_D23_so_far: \forall integer k; 0 <= k < hazards ==>
          ref->paid_picks[k] == \at(rules->paid_picks[k], Pre) &&
          ref->max_picks[k] == \at(rules->max_picks[k], Pre);
        loop assigns hazards, PICKS(ref);
        loop variant MINES_MAX_CELLS + 1 - hazards; */
    for (unsigned hazards = 0; hazards <= MINES_MAX_CELLS; hazards++) {
        ref->paid_picks[hazards] = rules->paid_picks[hazards];
        ref->max_picks[hazards] = rules->max_picks[hazards];
    }
}

void mines_ref_fill_hazards(struct mines_ref *ref, const struct mines_rules *rules)
{
    const unsigned none = MINES_MAX_CELLS + 1;
    unsigned lowest = none;
    /*@ loop invariant hazards <= none && (lowest == none || offered{Pre}(rules, lowest));
        loop invariant \forall integer k; 0 <= k < hazards ==>
          ref->hazards_offered[k] == \at(rules->hazards_offered[k], Pre) &&
          (offered{Pre}(rules, k) ==> lowest <= k);
        loop assigns hazards, lowest, ref->hazards_offered[0 .. MINES_MAX_CELLS];
        loop variant none - hazards; */
    for (unsigned hazards = 0; hazards < none; hazards++) {
        bool is_offered = rules->hazards_offered[hazards];
        ref->hazards_offered[hazards] = is_offered;
        if (is_offered && hazards < lowest)
            lowest = hazards;
    }
    ref->default_hazards = lowest;
}
