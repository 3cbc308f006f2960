/* One payout can fit a cause by chance, so the cause is tried on other stakes and other cells. */
#include "fuzz/mines/explain/causes.h"
#include "fuzz/mines/pay.h"
#include "fuzz/mines/round_script.h"
#include "spec/io/memory.h"

#include <string.h>

#define MOST_PAYOUTS 32
#define LEAST_EVIDENCE 3
#define DEEPEST MINES_MAX_CELLS

/* In units. They are odd, so that few totals fall on a boundary. */
static const uint64_t stake_units[] = {1000003, 7919, 733, 137};

/* The other cells, by their place among the hazard counts. */
static const struct {
    unsigned skip;
    unsigned picks;
} other_cells[] = {{0, 2}, {2, 1},  {2, 3}, {1, 4},  {4, 2},       {9, 3},        {0, 6},
                   {6, 5}, {17, 2}, {3, 7}, {63, 1}, {2, DEEPEST}, {11, DEEPEST}, {14, DEEPEST}};

struct hearing {
    struct duel duel;
    struct scene scene; /* the finding's own */
    const struct patience *patience;
    struct payout payouts[MOST_PAYOUTS];
    size_t count;
    size_t in_own_cell; /* these come first, after the finding's own */
};

static bool write_request(struct script *script, const struct mines_ref *ref,
                          const struct round_wish *wish)
{
    mpq_t stake;
    mpq_init(stake);
    amount_to_mpq(stake, &wish->stake);
    unsigned picks = wish->picks;
    while (picks > 0 && !mines_offers_payout(ref, wish->hazards, picks, stake))
        picks--;
    mpq_clear(stake);
    struct mines_command pay = mines_pay(wish->hazards, picks, wish->stake);
    script_add(script, &pay);
    return picks > 0;
}

static bool write_win(struct script *script, const struct round_wish *wish)
{
    struct mines_table *table = mines_table_after(script, 0);
    bool won = mines_write_round(script, table, NULL, wish) > 0;
    if (table->game.active)
        mines_write(script, table, (struct mines_command){.op = MINES_COLLECT});
    mines_table_close(table);
    return won;
}

/* Whether the build came with the reference to the last step, and showed an amount there. */
static bool play_out(struct hearing *hearing, const struct script *script)
{
    const struct patience *patience = hearing->patience;
    const struct divergence *latest = &hearing->duel.latest;
    for (size_t i = 0; i < script->count; i++) {
        if (!hearing->duel.subject || (patience && patience->is_over(patience->context)))
            return false;
        enum outcome outcome = duel_step(&hearing->duel, script_at(script, i));
        if (outcome == OUTCOME_BROKEN)
            duel_close(&hearing->duel);
        if (outcome == OUTCOME_BROKEN || latest->field < MINES_FIELD_BALANCE)
            return false;
    }
    mpq_t error;
    mpq_init(error);
    bool shown = step_error(error, latest);
    mpq_clear(error);
    return shown;
}

static void hear(struct hearing *hearing, unsigned hazards, unsigned picks, uint64_t units)
{
    const struct mines_table *table = hearing->scene.table;
    const struct round_wish wish = {hazards, picks, mines_stake_near(&table->ref, units)};
    struct script script = {.game = &mines_game, .rules = table->rules};
    bool written = hearing->scene.command->op == MINES_PAY
                       ? write_request(&script, &table->ref, &wish)
                       : write_win(&script, &wish);
    if (written && play_out(hearing, &script)) {
        struct scene scene;
        struct payout *payout = &hearing->payouts[hearing->count];
        scene_open(&scene, &script, &hearing->duel.latest);
        payout_init(payout, &scene);
        scene_close(&scene);
        bool repeated = false;
        for (const struct payout *other = hearing->payouts; other < payout; other++)
            repeated |= other->hazards == hazards && mpq_equal(other->stake, payout->stake) &&
                        mpq_equal(other->multiplier, payout->multiplier);
        if (repeated)
            payout_clear(payout);
        else
            hearing->count++;
    }
    script_free(&script);
}

static void gather(struct hearing *hearing)
{
    const struct payout *own = &hearing->payouts[0];
    const struct mines_ref *ref = &hearing->scene.table->ref;
    for (size_t i = 0; i < COUNT_OF(stake_units); i++)
        hear(hearing, own->hazards, (unsigned)__builtin_popcountll(own->revealed), stake_units[i]);
    hearing->in_own_cell = hearing->count - 1;
    for (size_t i = 0; i < COUNT_OF(other_cells); i++) {
        bool deep = other_cells[i].picks == DEEPEST;
        hear(hearing, mines_nth_hazards(ref, other_cells[i].skip), other_cells[i].picks,
             stake_units[deep ? i % 2 : i % COUNT_OF(stake_units)]);
    }
}

/* A slip that every other payout follows. The finding's own may lie where it predicts nothing. */
static const struct slip *slip_of_all(const struct hearing *hearing)
{
    const struct mines_ref *ref = &hearing->scene.table->ref;
    for (const struct slip *slip = slips; slip < slips + slip_count; slip++) {
        size_t evidence = 0;
        bool fits = slip_fit(slip, ref, &hearing->payouts[0]) == FIT_YES;
        for (size_t i = 1; fits && i < hearing->count; i++) {
            const struct payout *payout = &hearing->payouts[i];
            enum fit fit = slip_fit(slip, ref, payout);
            fits = fit != FIT_NO;
            evidence += fit == FIT_YES && payout_distance(ref, payout, payout->exact) > 1;
        }
        if (fits && evidence >= LEAST_EVIDENCE)
            return slip;
    }
    return NULL;
}

/* Whether the same cell, at other stakes, is wrong in a way that the named cause does not give. */
static bool is_refuted(const struct hearing *hearing, const struct finding *finding)
{
    const struct mines_ref *ref = &hearing->scene.table->ref;
    const struct slip *named = NULL;
    for (size_t i = 0; i < slip_count; i++)
        if (strcmp(slips[i].diagnosis.kind, finding->diagnosis.kind) == 0)
            named = &slips[i];
    if (!named && strncmp(finding->diagnosis.kind, "multiplier", strlen("multiplier")) == 0)
        return false;
    bool supported = !named || !finding->payment->faint;
    for (size_t i = 1; i <= hearing->in_own_cell; i++) {
        const struct payout *payout = &hearing->payouts[i];
        if (payout_distance(ref, payout, payout->exact) <= 1)
            continue;
        if (!named || slip_fit(named, ref, payout) == FIT_NO)
            return true;
        supported = true;
    }
    return !supported;
}

static void decide(const struct hearing *hearing, struct finding *finding)
{
    const struct mines_table *table = hearing->scene.table;
    const struct slip *slip = slip_of_all(hearing);
    if (slip)
        finding->diagnosis = slip->diagnosis;
    else if (!fit_other_rules(&finding->diagnosis, &finding->figures, table, hearing->payouts,
                              hearing->count) &&
             is_refuted(hearing, finding))
        finding->diagnosis = unexplained_payout(&table->ref);
}

void mines_confirm(struct finding *finding, const struct subject *subject,
                   const struct patience *patience)
{
    if (!finding->payment || finding->severity == SEVERITY_DRIFT ||
        mpq_sgn(finding->payment->multiplier) == 0)
        return;
    struct hearing hearing = {.patience = patience, .count = 1};
    scene_open(&hearing.scene, &finding->script, &finding->divergence);
    payout_init(&hearing.payouts[0], &hearing.scene);
    if (!patience || !patience->is_over(patience->context))
        duel_open(&hearing.duel, &mines_game, subject, finding->script.rules);
    gather(&hearing);
    decide(&hearing, finding);
    for (size_t i = 0; i < hearing.count; i++)
        payout_clear(&hearing.payouts[i]);
    duel_free(&hearing.duel);
    scene_close(&hearing.scene);
}
