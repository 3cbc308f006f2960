#include "fuzz/mines/generate/events.h"

#include "fuzz/mines/generate/inspect.h"
#include "fuzz/mines/generate/watch.h"
#include "lib/games/mines/board.h"
#include "lib/games/mines/engine_subject.h"

#include <math.h>

/* A near miss, in units: the epsilon that a build might add before it floors. */
#define NEAR_COIN 1e-9
/* A carry past this has outgrown a double twice over. */
#define LONG_CARRY_BITS 128

const struct event mines_events[MINES_EVENT_COUNT] = {
    [MINES_EVENT_CAP_BELOW] = {"cap_just_below", "M7", NULL},
    [MINES_EVENT_CAP_ON] = {"cap_on", "M7", NULL},
    [MINES_EVENT_CAP_ABOVE] = {"cap_just_above", "M7", NULL},
    [MINES_EVENT_THOUSAND_BELOW] = {"1000x_at_97_just_below", "M7", NULL},
    [MINES_EVENT_THOUSAND_ON] = {"1000x_at_97_on", "M7", NULL},
    [MINES_EVENT_THOUSAND_ABOVE] = {"1000x_at_97_just_above", "M7", NULL},
    [MINES_EVENT_CLAMP_BELOW] = {"clamp_just_below", "D10", NULL},
    [MINES_EVENT_CLAMP_ON] = {"clamp_on", "D10", NULL},
    [MINES_EVENT_CLAMP_ABOVE] = {"clamp_just_above", "D10", NULL},
    [MINES_EVENT_WHOLE_COIN] = {"whole_coin_total", "M10", NULL},
    [MINES_EVENT_WHOLE_WITH_CARRY] = {"whole_coin_with_carry", "M10", NULL},
    [MINES_EVENT_NEAR_MISS] = {"near_miss", "M10", NULL},
    [MINES_EVENT_TIE_HALF_UP] = {"tie_half_up", "D12", NULL},
    [MINES_EVENT_TIE_HALF_EVEN] = {"tie_half_even", "D12", NULL},
    [MINES_EVENT_NEAR_TIE] = {"near_tie", "D12", NULL},
    [MINES_EVENT_STEP_WHOLE] = {"multiplier_on_step", "D11", NULL},
    [MINES_EVENT_STEP_TIE] = {"multiplier_tie", "D11", NULL},
    [MINES_EVENT_CAP_FALLBACK] = {"exact_fallback_cap", "M7", NULL},
    [MINES_EVENT_SETTLEMENT_FALLBACK] = {"exact_fallback_settlement", "M10", NULL},
    [MINES_EVENT_AUTO_BANK] = {"auto_bank", "M9", NULL},
    [MINES_EVENT_AUTO_BANK_CERTAIN] = {"auto_bank_certain_cells_left", "M9", NULL},
    [MINES_EVENT_AUTO_BANK_CAP] = {"auto_bank_by_cap", "M9", NULL},
    [MINES_EVENT_CERTAIN_REVEAL] = {"certain_reveal", "D2", NULL},
    [MINES_EVENT_CLOSED_REVEAL] = {"closed_cell_refused", "D14", NULL},
    [MINES_EVENT_HAZARD] = {"hazard", "M6", NULL},
    [MINES_EVENT_LOSS_WITH_CARRY] = {"loss_with_carry", "M11", NULL},
    [MINES_EVENT_EARLY_COLLECT] = {"early_collect_refused", "M8", NULL},
    [MINES_EVENT_LOCKED] = {"locked", "M12", NULL},
    [MINES_EVENT_START_REFUSED] = {"start_refused", "D5", NULL},
    [MINES_EVENT_ALL_IN] = {"whole_balance_staked", "D5", NULL},
    [MINES_EVENT_RESET_REFUSED] = {"reset_refused", "D13", NULL},
    [MINES_EVENT_RESTORE] = {"restore", "M13", NULL},
    [MINES_EVENT_RESTORE_ON_LIMIT] = {"restore_refused_on_limit", "M13", NULL},
    [MINES_EVENT_RELOAD] = {"reload_in_round", "M15", NULL},
    [MINES_EVENT_LONG_CARRY] = {"carry_past_128_bits", "M10", NULL},
    [MINES_EVENT_OPENS_AT_STAKE] = {"house_opens_at_stake", "D15", NULL},
    [MINES_EVENT_OPENS_AT_ZERO] = {"house_opens_at_zero", "D15", NULL},
    [MINES_EVENT_REFUND] = {"house_unplayed_refund", "D16", NULL},
    [MINES_EVENT_UNPLAYED_FORFEIT] = {"house_unplayed_forfeit", "D16", NULL},
    [MINES_EVENT_RESUME] = {"house_reload_resumes", "D17", NULL},
    [MINES_EVENT_WAITS] = {"house_waits_for_collect", "D18", NULL},
    [MINES_EVENT_SECOND_START] = {"house_second_start", "D19", NULL},
    [MINES_EVENT_SECOND_START_REFUSED] = {"house_second_start_refused", "D19", NULL},
    [MINES_EVENT_UNCHECKED_LAYOUT] = {"house_layout_still_refused", "D20", NULL},
    [MINES_EVENT_OFF_STEP] = {"house_stake_off_step", "D21", NULL},
    [MINES_EVENT_NO_MAXIMUM] = {"house_stake_with_no_max", "D21", NULL},
    [MINES_EVENT_PAYS_END] = {"house_pays_end", "D22", NULL},
    [MINES_EVENT_PAYS_FALL] = {"house_pays_fall", "D22", NULL},
    [MINES_EVENT_PAYS_ON_CAP] = {"house_pays_on_cap", "D22", NULL},
    [MINES_EVENT_LAST_PICK] = {"house_last_pick", "D23", NULL},
    [MINES_EVENT_MINIMUM_BELOW] = {"house_minimum_just_below", "D24", NULL},
    [MINES_EVENT_MINIMUM_ON] = {"house_minimum_on", "D24", NULL},
    [MINES_EVENT_MINIMUM_ABOVE] = {"house_minimum_just_above", "D24", NULL},
    [MINES_EVENT_PROFIT_BELOW] = {"house_profit_just_below", "D25", NULL},
    [MINES_EVENT_PROFIT_ON] = {"house_profit_on", "D25", NULL},
    [MINES_EVENT_PROFIT_ABOVE] = {"house_profit_just_above", "D25", NULL},
    [MINES_EVENT_CEILING_WHOLE] = {"house_ceiling_whole", "D26", NULL},
    [MINES_EVENT_CEILING_ABOVE] = {"house_ceiling_just_above", "D26", NULL},
    [MINES_EVENT_CEILING_STEP] = {"house_ceiling_on_step", "D26", NULL},
    [MINES_EVENT_FRACTION_SHOWN] = {"house_fraction_shown", "D26", NULL},
};

/* (value - cap) / cap. It is 0 only when they are equal. */
static double distance_from_cap(const struct watch *watch, mpq_srcptr value)
{
    money_ref_cap(&watch->ref->money, watch->scratch, watch->game->stake);
    double cap = mpq_get_d(watch->scratch);
    mpq_sub(watch->scratch, value, watch->scratch);
    return mpq_get_d(watch->scratch) / cap;
}

static void count_cap_side(const struct watch *watch, double distance, enum mines_event below)
{
    count_side(watch, distance, below);
    if (watch->ref->money.cap_basis == MONEY_CAP_PROFIT)
        count_side(watch, distance, MINES_EVENT_PROFIT_BELOW);
    count_if(watch, watch->ref->pays && distance == 0, MINES_EVENT_PAYS_ON_CAP);
}

/* The signed distance, in steps, to the nearest point at which this rounding changes. */
static double distance_from_edge(const struct watch *watch, mpq_srcptr amount, mpq_srcptr step,
                                 enum money_rounding mode)
{
    mpq_ptr edge = watch->edge;
    bool at_halves = mode == MONEY_HALF_UP || mode == MONEY_HALF_EVEN;
    money_ref_round(edge, amount, step, at_halves ? MONEY_FLOOR : MONEY_HALF_UP);
    if (at_halves) {
        mpq_div_2exp(watch->scratch, step, 1);
        mpq_add(edge, edge, watch->scratch);
    }
    mpq_sub(edge, amount, edge);
    mpq_div(edge, edge, step);
    return mpq_get_d(edge);
}

static bool is_thousand_at_97(const struct mines_ref *ref)
{
    return ref->money.cap_basis == MONEY_CAP_MULTIPLE && mpq_cmp_ui(ref->money.cap, 1000, 1) == 0 &&
           mpq_cmp_ui(ref->rtp, 97, 100) == 0;
}

static bool has_picks_left(const struct watch *watch, uint64_t revealed)
{
    return mines_ref_allows_pick(watch->ref, watch->game->hazards,
                                 (unsigned)__builtin_popcountll(revealed));
}

static void watch_choices(const struct watch *watch, uint64_t revealed, mpq_srcptr value)
{
    const struct mines_ref *ref = watch->ref;
    unsigned hazards = watch->game->hazards;
    if (ref->money.cap_mode != MONEY_CAP_CLOSE || !has_picks_left(watch, revealed))
        return;
    /* Without a pay table, leaving less weight than this is over the cap. */
    uint64_t left = mines_ref_weight(ref, hazards, revealed);
    double least = mpq_get_d(value) / *watch->cap * (double)left;
    uint64_t cells = least < 0.5 && !ref->pays ? 0 : mines_all_cells(ref->cells) & ~revealed;
    mpq_t next;
    mpq_init(next);
    for (; cells; cells = ref->uniform ? 0 : cells & (cells - 1)) {
        unsigned cell = mines_any_cell(NULL, cells);
        uint64_t safe = mines_ref_weight(ref, hazards, revealed | UINT64_C(1) << cell);
        if (safe == 0 || safe == left || (!ref->pays && fabs(least / (double)safe - 1) > 0.5))
            continue;
        mines_ref_value_after(ref, next, hazards, revealed, value, cell);
        double distance = distance_from_cap(watch, next);
        count_cap_side(watch, distance, MINES_EVENT_CAP_BELOW);
        if (is_thousand_at_97(ref))
            count_side(watch, distance, MINES_EVENT_THOUSAND_BELOW);
    }
    mpq_clear(next);
}

/* Turns `value` into what it is worth once the multiplier is rounded. */
static void watch_multiplier(const struct watch *watch, mpq_ptr value)
{
    static const enum mines_event edges[] = {[MONEY_FLOOR] = MINES_EVENT_STEP_WHOLE,
                                             [MONEY_HALF_UP] = MINES_EVENT_STEP_TIE,
                                             [MONEY_HALF_EVEN] = MINES_EVENT_STEP_TIE,
                                             [MONEY_CEILING] = MINES_EVENT_CEILING_STEP};
    const struct mines_ref *ref = watch->ref;
    mpq_div(value, value, watch->game->stake);
    double distance =
        distance_from_edge(watch, value, ref->money.multiplier_step, ref->money.multiplier_mode);
    count_if(watch, distance == 0, edges[ref->money.multiplier_mode]);
    money_ref_round(value, value, ref->money.multiplier_step, ref->money.multiplier_mode);
    mpq_mul(value, value, watch->game->stake);
}

static void watch_total(const struct watch *watch, mpq_srcptr total)
{
    enum money_rounding mode = watch->ref->money.settlement;
    double distance = distance_from_edge(watch, total, watch->ref->money.unit, mode);
    bool on = distance == 0 && mpq_sgn(total) > 0;
    if (mode == MONEY_HALF_UP || mode == MONEY_HALF_EVEN) {
        count_if(watch, on,
                 mode == MONEY_HALF_UP ? MINES_EVENT_TIE_HALF_UP : MINES_EVENT_TIE_HALF_EVEN);
        count_if(watch, !on && fabs(distance) < NEAR_COIN, MINES_EVENT_NEAR_TIE);
        return;
    }
    if (mode == MONEY_CEILING) {
        count_if(watch, on, MINES_EVENT_CEILING_WHOLE);
        count_if(watch, distance > 0 && distance < NEAR_COIN, MINES_EVENT_CEILING_ABOVE);
        return;
    }
    count_if(watch, on, MINES_EVENT_WHOLE_COIN);
    count_if(watch, on && mpq_sgn(watch->old_carry), MINES_EVENT_WHOLE_WITH_CARRY);
    count_if(watch, distance < 0 && distance > -NEAR_COIN, MINES_EVENT_NEAR_MISS);
    count_if(watch, mpz_sizeinbase(mpq_denref(watch->game->wallet.carry), 2) > LONG_CARRY_BITS,
             MINES_EVENT_LONG_CARRY);
}

static void watch_banking(const struct watch *watch)
{
    const struct mines_ref_game *game = watch->game;
    mpq_t amount;
    mpq_init(amount);
    mpq_set(amount, game->banked);
    if (watch->ref->money.rounds_multiplier)
        watch_multiplier(watch, amount);
    if (watch->ref->money.has_min_multiplier)
        mines_watch_minimum(watch, amount);
    if (watch->ref->money.cap_mode == MONEY_CAP_CLAMP) {
        double distance = distance_from_cap(watch, amount);
        count_cap_side(watch, distance, MINES_EVENT_CLAMP_BELOW);
    }
    money_ref_gross(&watch->ref->money, amount, game->stake, game->banked);
    mpq_add(amount, amount, watch->old_carry);
    watch_total(watch, amount);
    mpq_clear(amount);
}

static void watch_auto_bank(const struct watch *watch, uint64_t revealed)
{
    const struct mines_ref *ref = watch->ref;
    uint64_t left = mines_ref_weight(ref, watch->game->hazards, revealed);
    bool any_certain = false;
    bool any_uncertain = false;
    for (uint64_t rest = mines_all_cells(ref->cells) & ~revealed; rest; rest &= rest - 1) {
        uint64_t safe = mines_ref_weight(ref, watch->game->hazards, revealed | (rest & -rest));
        any_certain |= safe == left;
        any_uncertain |= safe > 0 && safe < left;
    }
    match_event(watch->match, MINES_EVENT_AUTO_BANK);
    count_if(watch, any_certain, MINES_EVENT_AUTO_BANK_CERTAIN);
    count_if(watch, any_uncertain && has_picks_left(watch, revealed), MINES_EVENT_AUTO_BANK_CAP);
}

static void watch_reveal(const struct watch *watch, unsigned cell)
{
    const struct mines_ref_game *game = watch->game;
    uint64_t revealed = watch->was_revealed | UINT64_C(1) << cell;
    if (!game->active && mpq_sgn(game->banked) == 0) {
        match_event(watch->match, MINES_EVENT_HAZARD);
        count_if(watch, mpq_sgn(game->wallet.carry), MINES_EVENT_LOSS_WITH_CARRY);
        return;
    }
    count_if(watch, !mines_ref_uncertain_at(watch->ref, game->hazards, watch->was_revealed, cell),
             MINES_EVENT_CERTAIN_REVEAL);
    watch_choices(watch, revealed, game->active ? game->value : game->banked);
    if (!game->active) {
        watch_auto_bank(watch, revealed);
        watch_banking(watch);
    }
}

static void watch_accepted(const struct watch *watch, const struct mines_command *command)
{
    if (command->op == MINES_START) {
        count_if(watch, mpq_sgn(watch->game->wallet.balance) == 0, MINES_EVENT_ALL_IN);
        money_ref_cap(&watch->ref->money, watch->scratch, watch->game->stake);
        *watch->cap = mpq_get_d(watch->scratch);
        watch_choices(watch, 0, watch->game->value);
    }
    if (command->op == MINES_REVEAL)
        watch_reveal(watch, mines_cell_of(watch->match->script.rules, command->cell));
    if (command->op == MINES_COLLECT && watch->was_revealed)
        watch_banking(watch);
    count_if(watch, command->op == MINES_RESTORE, MINES_EVENT_RESTORE);
    count_if(watch, command->op == MINES_RELOAD && watch->was_active && !watch->game->active,
             MINES_EVENT_RELOAD);
}

static void watch_refused(const struct watch *watch, enum mines_op op)
{
    count_if(watch, op == MINES_RESET, MINES_EVENT_RESET_REFUSED);
    if (watch->was_active) {
        bool is_locked_start = op == MINES_START && !watch->ref->second_start_forfeits;
        count_if(watch, is_locked_start || op == MINES_RESTORE, MINES_EVENT_LOCKED);
        count_if(watch, op == MINES_REVEAL, MINES_EVENT_CLOSED_REVEAL);
        count_if(watch, op == MINES_COLLECT, MINES_EVENT_EARLY_COLLECT);
        return;
    }
    bool on_limit = mpq_equal(watch->game->wallet.balance, watch->ref->money.restore_below);
    count_if(watch, op == MINES_START, MINES_EVENT_START_REFUSED);
    count_if(watch, op == MINES_RESTORE && on_limit, MINES_EVENT_RESTORE_ON_LIMIT);
}

static bool play_and_watch(struct watch *watch, const struct mines_command *command)
{
    struct match *match = watch->match;
    if (!match_play(match, command))
        return false;
    bool accepted = observed_integer(&match->duel.latest.exact, MINES_FIELD_OK);
    mines_watch_house(watch, command, accepted);
    if (accepted)
        watch_accepted(watch, command);
    else
        watch_refused(watch, command->op);
    return true;
}

static bool play_and_watch_engine(struct watch *watch, const struct mines_command *command)
{
    const struct mines_engine *engine = mines_engine_of(watch->match->duel.subject_session);
    uint64_t cap_fallbacks = engine->cap_fallbacks;
    uint64_t settlement_fallbacks = engine->settlement_fallbacks;
    if (!play_and_watch(watch, command))
        return false;
    count_if(watch, engine->cap_fallbacks > cap_fallbacks, MINES_EVENT_CAP_FALLBACK);
    count_if(watch, engine->settlement_fallbacks > settlement_fallbacks,
             MINES_EVENT_SETTLEMENT_FALLBACK);
    bool restarted = command->op == MINES_START &&
                     observed_integer(&watch->match->duel.latest.exact, MINES_FIELD_OK);
    if (watch->was_active && (restarted || !watch->game->active))
        mines_inspect_ending(watch, command);
    return true;
}

bool mines_watch(struct match *match, const struct mines_command *command)
{
    struct mines_session *session = match->duel.reference_session;
    static mpq_t old_balance;
    static mpq_t old_carry;
    static mpq_t scratch;
    static mpq_t edge;
    static double cap;
    static bool ready;
    if (!ready)
        mpq_inits(old_balance, old_carry, scratch, edge, NULL);
    ready = true;
    mpq_set(old_balance, session->game.wallet.balance);
    mpq_set(old_carry, session->game.wallet.carry);
    struct watch watch = {
        .match = match,
        .ref = &session->ref,
        .game = &session->game,
        .was_active = session->game.active,
        .was_revealed = mines_ref_revealed(&session->game),
        .was_layout = mines_ref_layout(&session->game),
        .old_balance = old_balance,
        .old_carry = old_carry,
        .scratch = scratch,
        .edge = edge,
        .cap = &cap,
    };
    return match->duel.subject == &mines_engine_subject ? play_and_watch_engine(&watch, command)
                                                        : play_and_watch(&watch, command);
}

uint64_t mines_observed_open(const struct match *match)
{
    return mines_session_open_cells(match->duel.reference_session);
}
