#include "fuzz/mines/aim/aim.h"

#include <stdlib.h>

#define QUICK_THRIFT 8
#define BOUNDARY_THRIFT 10
/* Cells times layouts: what one step of the reference costs, at most, at full effort. */
#define ORDINARY_STEP_COST 20000
#define ROUNDS_IN_PLENTY 64

const struct aim mines_aims[AIM_COUNT] = {
    [AIM_REFUSAL] = {"refusal", "no command was refused (D6)"},
    [AIM_LOSS] = {"loss", "no round was lost (M6)"},
    [AIM_AUTO_BANK] = {"auto_bank", "auto-bank never happened under these rules (M9)"},
    [AIM_RESTORE] = {"restore", "a restore was never allowed under these rules (M13)"},
    [AIM_RELOAD] = {"reload", "no round was reloaded (M15)"},
    [AIM_WHOLE_TOTAL] = {"whole_total", "no total landed exactly on a whole unit (M10)"},
    [AIM_TIE] = {"rounding_tie", "no return was an exact rounding tie under these rules (D12)"},
    [AIM_NEAR_MISS] = {"near_miss", "no total came within 1e-12 of a boundary from below, so a "
                                    "smaller epsilon would go unseen (M10)"},
    [AIM_CAP_REACHED] = {"cap_passed", "cap never reached under these rules (M7)"},
    [AIM_CAP_ON] = {"cap_on", "no choice was worth exactly the cap under these rules (M7)"},
    [AIM_CAP_AUTO_BANK] = {"cap_auto_bank", "the cap never caused an auto-bank (M9)"},
};

static void want_aims(struct player *player)
{
    const struct mines_rules *rules = player->rules;
    bool wanted[AIM_COUNT] = {
        [AIM_WHOLE_TOTAL] = rules->settlement < MINES_HALF_UP,
        [AIM_TIE] = rules->settlement >= MINES_HALF_UP,
        [AIM_NEAR_MISS] = true,
        [AIM_CAP_REACHED] = rules->cap_mode != MINES_CAP_NONE,
        [AIM_CAP_ON] = rules->cap_mode == MINES_CAP_CLOSE,
        [AIM_CAP_AUTO_BANK] = rules->cap_mode == MINES_CAP_CLOSE,
    };
    for (size_t aim = 0; aim < AIM_COUNT; aim++)
        if (aim <= AIM_RELOAD || wanted[aim])
            plan_want(player->plan, aim);
}

static size_t choose_thrift(const struct player *player)
{
    size_t largest = 0;
    for (unsigned hazards = 1; hazards < player->ref->cells; hazards++)
        if (player->ref->hazards_offered[hazards] &&
            mines_ref_layout_count(player->ref, hazards) > largest)
            largest = mines_ref_layout_count(player->ref, hazards);
    size_t thrift = 1 + largest * player->ref->cells / ORDINARY_STEP_COST;
    return thrift * (player->plan->quick ? QUICK_THRIFT : 1) *
           (player->plan->boundary ? BOUNDARY_THRIFT : 1);
}

static struct amount choose_plenty(struct player *player)
{
    const struct mines_ref *ref = player->ref;
    struct amount plenty = player->rules->stakes[ref->stake_count - 1];
    mpq_set_ui(player->total, ROUNDS_IN_PLENTY, 1);
    mpq_mul(player->total, player->total, ref->stakes[ref->stake_count - 1]);
    if (mpq_cmp(player->total, ref->wallet_start) <= 0)
        return player->rules->wallet_start;
    amount_from_mpq(&plenty, player->total);
    return plenty;
}

void mines_play(struct plan *plan, const void *rules)
{
    struct problem problem;
    struct mines_table *table = mines_table_open(rules, &problem);
    if (!table)
        return;
    struct player player = {plan,  &plan->random,    rules, &table->ref, &table->game,
                            table, .closest_miss = 1};
    mpq_inits(player.total, player.before, NULL);
    player.thrift = choose_thrift(&player);
    player.plenty = choose_plenty(&player);
    want_aims(&player);

    play_op(&player, MINES_RELOAD); /* shows the wallet that the load gave */
    find_states(&player);
    find_wins(&player);
    /* The long tour goes last, so that a build that fails often has met every kind of play. */
    aim_at_legality(&player);
    aim_at_thresholds(&player);
    aim_at_cap(&player);
    aim_at_totals(&player);
    aim_at_random(&player);
    aim_at_states(&player);

    mpq_clears(player.total, player.before, NULL);
    free(player.states);
    free(player.wins);
    mines_table_close(table);
}
