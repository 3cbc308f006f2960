/* The order of play, and how much of it there is. */
#include "lib/games/mines/compare/aim/aim.h"

#include <stdlib.h>

#define QUICK_THRIFT 8
#define BOUNDARY_THRIFT 10
/* Cells times layouts: what one step of the reference costs, at most, at full effort. */
#define ORDINARY_STEP_COST 20000
#define ROUNDS_IN_PLENTY 64
#define GLANCE_STEPS ((size_t)30)
#define RISKY_PARTS 2 /* the last ones */

enum scope {
    ALL_RULES,
    FULL_OR_OWN_RULES, /* under generated rules, only in a full run */
    OWN_RULES,         /* generated rules would add nothing */
};

enum { PAY_TABLE, LONG_HISTORY };

/* The most telling first. Nothing but wins comes before the long history ends, for a build that
 * counts its rounds since the load. Numbers that may crash a build are late, so that a crash hides little else. */
static const struct part {
    const char *name;
    void (*aim)(struct player *player);
    enum scope scope;
} parts[] = {
    [PAY_TABLE] = {"a win at each depth", aim_at_wins, ALL_RULES},
    [LONG_HISTORY] = {"the long history", aim_at_long_history, OWN_RULES},
    {"a loss at each depth", aim_at_losses, FULL_OR_OWN_RULES},
    {"round stakes", aim_at_round_stakes, FULL_OR_OWN_RULES},
    {"commands after the end", aim_at_afterthoughts, OWN_RULES},
    {"impatient clicks", aim_at_repeated_slips, OWN_RULES},
    {"illegal commands", aim_at_legality, ALL_RULES},
    {"pick patterns", aim_at_patterns, OWN_RULES},
    {"repeated bets and streaks", aim_at_habits, OWN_RULES},
    {"a small win at each depth", aim_at_small_wins, OWN_RULES},
    {"stakes of few digits", aim_at_typed_stakes, OWN_RULES},
    {"wallet thresholds", aim_at_thresholds, ALL_RULES},
    {"the cap", aim_at_cap, ALL_RULES},
    {"rounding boundaries", aim_at_totals, ALL_RULES},
    {"ways of playing in pairs", aim_at_pairs, FULL_OR_OWN_RULES},
    {"random histories", aim_at_random, ALL_RULES},
    {"round stakes at each depth", aim_at_stakes_by_depth, OWN_RULES},
    {"the tour of states", aim_at_states, ALL_RULES},
    {"large balances", aim_at_large_balances, OWN_RULES},
    {"nearly legal numbers", aim_at_numbers, OWN_RULES},
};

struct progress {
    size_t quick_length; /* in steps; 0 until it is measured */
    uint64_t compared;
    bool finished;
};

static size_t measure_step_cost(const struct mines_ref *ref)
{
    size_t largest = 0;
    for (unsigned hazards = 1; hazards < ref->cells; hazards++)
        if (ref->hazards_offered[hazards] && mines_ref_layout_count(ref, hazards) > largest)
            largest = mines_ref_layout_count(ref, hazards);
    return 1 + largest * ref->cells / ORDINARY_STEP_COST;
}

static void set_pace(struct player *player, bool quick)
{
    player->quick = quick;
    player->thrift = player->step_cost * (quick ? QUICK_THRIFT : 1) *
                     (player->plan->boundary ? BOUNDARY_THRIFT : 1);
    aim_find_states(player);
    aim_find_wins(player);
}

static void choose_amounts(struct player *player)
{
    const struct mines_rules *rules = player->rules;
    player->top = rules->money.stakes[rules->money.stake_count - 1];
    aim_top_stake(&player->ref->money, player->total);
    amount_from_mpq(&player->top, player->total);
    player->plenty = aim_plus_times(player->top, player->top, ROUNDS_IN_PLENTY - 1);
    if (!rules->money.balance_shows_carry &&
        amount_compare(&player->plenty, &rules->money.wallet_start) < 0)
        player->plenty = rules->money.wallet_start;
    player->modest =
        aim_stake_up_to(player, aim_plus_units(player, amount_from_ratio(0, 1), SMALL_STAKE_UNITS));
    aim_stakes_add_round(&player->round_stakes);
}

static bool applies(const struct player *player, const struct part *part)
{
    if (part->scope == ALL_RULES)
        return true;
    return player->win_count > 0 &&
           (!player->plan->boundary || (part->scope == FULL_OR_OWN_RULES && !player->quick));
}

static void play_part(struct player *player, const struct part *part, struct progress *progress,
                      struct sieve sieve)
{
    player->sieve = sieve;
    player->steps_compared = &progress->compared;
    part->aim(player);
    plan_flush(player->plan);
}

/* Those of these parts that are not finished. */
static void play_fully(struct player *player, struct progress *progress, size_t first, size_t end)
{
    for (size_t i = first; i < end && !player->plan->stopped; i++) {
        if (applies(player, &parts[i]) && !progress[i].finished)
            play_part(player, &parts[i], &progress[i], (struct sieve){0});
        progress[i].finished = !player->plan->stopped;
    }
}

/* About so many steps of each of the first `count` parts, from episodes that are spread over all of it. */
static void play_thinly(struct player *player, struct progress *progress, size_t count,
                        size_t steps)
{
    for (size_t i = 0; i < count && !player->plan->stopped; i++) {
        if (!applies(player, &parts[i]) || progress[i].finished)
            continue;
        if (progress[i].quick_length == 0) {
            play_part(player, &parts[i], &progress[i], (struct sieve){.thins = true});
            progress[i].quick_length = player->sieve.seen;
        }
        play_part(
            player, &parts[i], &progress[i],
            (struct sieve){.thins = true, .allowed = steps, .length = progress[i].quick_length});
    }
}

static void list_unfinished(struct player *player, const struct progress *progress, bool begun)
{
    struct text names = {0};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (applies(player, &parts[i]) && !progress[i].finished &&
            (progress[i].compared > 0) == begun)
            text_format(&names, "%s%s", names.length ? ", " : "", parts[i].name);
    if (names.length)
        plan_gap(player->plan, "%s, as the run ended early: %s",
                 begun ? "the rest of this play" : "any of this play", text_string(&names));
    text_free(&names);
}

/* For a run that may end at any step: a glance at all that is unlikely to crash a build, the whole
 * pay table, and then more and more of everything. */
static void play_ahead_of_budget(struct player *player, struct progress *progress)
{
    play_thinly(player, progress, COUNT_OF(parts) - RISKY_PARTS, GLANCE_STEPS);
    play_fully(player, progress, PAY_TABLE, PAY_TABLE + 1);
    play_thinly(player, progress, COUNT_OF(parts), 10 * GLANCE_STEPS);
    if (!player->plan->quick)
        play_thinly(player, progress, COUNT_OF(parts), 100 * GLANCE_STEPS);
}

static void play_parts(struct player *player)
{
    struct plan *plan = player->plan;
    struct progress progress[COUNT_OF(parts)] = {{0}};
    plan_add(plan, &(struct mines_command){.op = MINES_RELOAD}); /* shows the loaded wallet */
    set_pace(player, plan->quick || plan->budgeted);
    if (plan->budgeted)
        play_ahead_of_budget(player, progress);
    if (player->quick != plan->quick && !plan->stopped)
        set_pace(player, plan->quick);
    if (plan->budgeted) /* the long history tells least for each step */
        play_fully(player, progress, LONG_HISTORY + 1, COUNT_OF(parts));
    play_fully(player, progress, 0, COUNT_OF(parts));
    aim_write_notes(player);
    list_unfinished(player, progress, false);
    list_unfinished(player, progress, true);
}

void mines_aim(struct plan *plan, const struct mines_rules *rules, bool huge_balances)
{
    struct problem problem;
    struct mines_session *session = mines_session_open(rules, &problem);
    if (!session)
        return;
    /* The judge plays each command after us, so it finds the positions that we met. */
    const struct mines_session *judge = plan_reference(plan);
    session->positions =
        mines_positions_hold(judge && judge->rules == rules ? judge->positions : NULL);
    struct player *player = memory_zeroed(1, sizeof *player);
    player->plan = plan;
    player->random = &plan->random;
    player->rules = rules;
    player->session = session;
    player->ref = &session->ref;
    player->round_stakes.money = &session->ref.money;
    player->game = &session->game;
    player->huge_balances = huge_balances;
    player->step_cost = measure_step_cost(player->ref);
    mpq_inits(player->total, player->cap, player->excess, NULL);
    choose_amounts(player);
    aim_want_events(player);

    play_parts(player);

    mpq_clears(player->total, player->cap, player->excess, NULL);
    aim_stakes_free(&player->round_stakes);
    free(player->states);
    free(player->wins);
    free(player);
    mines_session_close(session);
}
