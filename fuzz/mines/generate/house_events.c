/* The events of the house rules, but for those of caps and rounding, which events.c measures. */
#include "fuzz/mines/generate/watch.h"

void mines_watch_minimum(const struct watch *watch, mpq_ptr value)
{
    mpq_t least;
    mpq_init(least);
    money_ref_at_multiplier(least, watch->game->stake, watch->ref->money.min_multiplier);
    mpq_sub(watch->scratch, value, least);
    double distance = mpq_get_d(watch->scratch) / mpq_get_d(least);
    count_side(watch, distance, MINES_EVENT_MINIMUM_BELOW);
    if (distance < 0)
        mpq_set(value, least);
    mpq_clear(least);
}

static void watch_start(const struct watch *watch)
{
    const struct mines_ref *ref = watch->ref;
    bool is_above_least = mpq_cmp(watch->game->stake, ref->money.stakes[0]) > 0;
    count_if(watch, ref->opening_value == MINES_OPENING_STAKE, MINES_EVENT_OPENS_AT_STAKE);
    count_if(watch, ref->opening_value == MINES_OPENING_ZERO, MINES_EVENT_OPENS_AT_ZERO);
    count_if(watch, watch->was_active, MINES_EVENT_SECOND_START);
    count_if(watch, ref->money.stakes_have_no_max && is_above_least, MINES_EVENT_NO_MAXIMUM);
}

static void watch_refused_start(const struct watch *watch, const struct mines_command *start)
{
    const struct mines_ref *ref = watch->ref;
    const struct mines_rules *rules = watch->match->script.rules;
    if (watch->was_active) {
        count_if(watch, ref->second_start_forfeits, MINES_EVENT_SECOND_START_REFUSED);
        return;
    }
    mpq_ptr stake = watch->scratch;
    amount_to_mpq(stake, &start->amount);
    count_if(watch,
             number_is_multiple(stake, ref->money.unit) &&
                 !number_is_multiple(stake, ref->money.stake_step) &&
                 mpq_cmp(stake, ref->money.stakes[0]) > 0 &&
                 mpq_cmp(stake, ref->money.stakes[1]) < 0,
             MINES_EVENT_OFF_STEP);
    count_if(watch, rules->trusts_layout && (int)start->layout_size != start->hazards,
             MINES_EVENT_UNCHECKED_LAYOUT);
}

static void watch_safe_reveal(const struct watch *watch)
{
    const struct mines_ref *ref = watch->ref;
    const struct mines_ref_game *game = watch->game;
    unsigned hazards = game->hazards;
    unsigned picks = (unsigned)__builtin_popcountll(watch->was_revealed) + 1;
    bool has_cells_left = picks < ref->cells - hazards;
    count_if(watch, has_cells_left && picks == ref->max_picks[hazards], MINES_EVENT_LAST_PICK);
    count_if(watch, has_cells_left && picks == ref->paid_picks[hazards], MINES_EVENT_PAYS_END);
    count_if(watch,
             ref->pays && picks > 1 &&
                 amount_compare(&ref->pays[MINES_PAY_AT(hazards, picks)],
                                &ref->pays[MINES_PAY_AT(hazards, picks - 1)]) < 0,
             MINES_EVENT_PAYS_FALL);
    count_if(watch,
             ref->waits_for_collect &&
                 mines_ref_must_bank_at(ref, hazards, mines_ref_revealed(game), game->stake,
                                        game->value),
             MINES_EVENT_WAITS);
}

void mines_watch_house(const struct watch *watch, const struct mines_command *command,
                       bool accepted)
{
    const struct mines_ref *ref = watch->ref;
    const struct mines_ref_game *game = watch->game;
    if (!accepted) {
        if (command->op == MINES_START)
            watch_refused_start(watch, command);
        return;
    }
    bool has_banked = watch->was_active && !game->active && mpq_sgn(game->banked) > 0;
    if (command->op == MINES_START)
        watch_start(watch);
    if (command->op == MINES_REVEAL && (game->active || has_banked))
        watch_safe_reveal(watch);
    if (command->op == MINES_COLLECT && !watch->was_revealed)
        match_event(watch->match, ref->collect_unplayed == MINES_UNPLAYED_REFUND
                                      ? MINES_EVENT_REFUND
                                      : MINES_EVENT_UNPLAYED_FORFEIT);
    count_if(watch, command->op == MINES_RELOAD && game->active, MINES_EVENT_RESUME);
    count_if(watch, has_banked && ref->money.balance_shows_carry && mpq_sgn(game->wallet.carry),
             MINES_EVENT_FRACTION_SHOWN);
}
