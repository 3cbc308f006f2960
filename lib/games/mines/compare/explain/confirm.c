/* One payout can fit a cause by chance, so the cause is tried on other stakes and other cells. */
#include "lib/games/mines/compare/explain/scene.h"
#include "lib/games/mines/pay.h"
#include "lib/games/mines/round_script.h"
#include "lib/io/memory.h"

#include <math.h>

#define MOST_PAYOUTS 32
#define MODEST_WALLET_BITS 30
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
    struct paid_case payouts[MOST_PAYOUTS];
    size_t count;
};

static bool is_over(const struct patience *patience)
{
    return patience && patience->is_over(patience->context);
}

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
    struct mines_session *session = mines_session_after(script, 0);
    bool won = mines_write_round(script, session, NULL, wish) > 0;
    if (session->game.active)
        mines_write(script, session, (struct mines_command){.op = MINES_COLLECT});
    mines_session_close(session);
    return won;
}

/* Whether the build came with the reference to the last step, and showed an amount there. */
static bool play_out(struct hearing *hearing, const struct script *script)
{
    const struct divergence *latest = &hearing->duel.latest;
    for (size_t i = 0; i < script->count; i++) {
        if (!hearing->duel.subject || is_over(hearing->patience))
            return false;
        enum outcome outcome = duel_step(&hearing->duel, script_at(script, i));
        if (outcome == OUTCOME_BROKEN)
            duel_close(&hearing->duel);
        if (outcome == OUTCOME_BROKEN || latest->field < MINES_FIELD_BALANCE)
            return false;
    }
    mpq_t error;
    mpq_init(error);
    bool shown = till_error(error, mines_till(latest));
    mpq_clear(error);
    return shown;
}

/* Keeps the payout that ends the script, unless one just like it was heard before. */
static void hear_script(struct hearing *hearing, const struct script *script)
{
    if (!play_out(hearing, script))
        return;
    struct scene scene;
    scene_open(&scene, script, &hearing->duel.latest);
    if (scene_banked(&scene)) {
        struct paid_case *payout = &hearing->payouts[hearing->count];
        scene_payout(payout, &scene);
        bool repeated = false;
        for (const struct paid_case *other = hearing->payouts; other < payout; other++)
            repeated |= other->cell.hazards == payout->cell.hazards &&
                        mpq_equal(other->stake, payout->stake) &&
                        mpq_equal(other->multiplier, payout->multiplier);
        if (repeated)
            paid_case_clear(payout);
        else
            hearing->count++;
    }
    scene_close(&scene);
}

static void hear(struct hearing *hearing, unsigned hazards, unsigned picks, uint64_t units)
{
    const struct mines_session *session = hearing->scene.session;
    const struct round_wish wish = {hazards, picks, mines_stake_near(&session->ref, units)};
    struct script script = {.game = &mines_game, .rules = session->rules};
    bool written = hearing->scene.command->op == MINES_PAY
                       ? write_request(&script, &session->ref, &wish)
                       : write_win(&script, &wish);
    if (written)
        hear_script(hearing, &script);
    script_free(&script);
}

static void load_afresh(struct hearing *hearing, const struct subject *subject)
{
    if (!is_over(hearing->patience))
        duel_open(&hearing->duel, &mines_game, subject, hearing->scene.script->rules);
}

/* The start of the round that the script's last command ends. */
static struct mines_command *last_start(const struct script *script)
{
    struct mines_session *session = mines_session_after(script, 0);
    struct mines_command *start = NULL;
    for (size_t i = 0; i < script->count; i++) {
        struct mines_command *command = script_at(script, i);
        if (mines_session_play(session, command) && command->op == MINES_START)
            start = command;
    }
    mines_session_close(session);
    return start;
}

/* A fault that needs other play around the win shows only in the finding's own script. */
static void hear_own_play(struct hearing *hearing, const struct subject *subject)
{
    const struct mines_ref *ref = &hearing->scene.session->ref;
    const struct script *own = hearing->scene.script;
    double units = mpq_get_d(hearing->payouts[0].stake) / mpq_get_d(ref->money.unit);
    const double stakes[] = {units * 0.71, units * 1.37, fmax(units, 100) * 2.03};
    struct script script = {.game = own->game, .rules = own->rules};
    script_add_range(&script, own, 0, own->count);
    struct mines_command *start = last_start(&script);
    for (size_t i = 0; start && units < 0x1p60 && i < COUNT_OF(stakes); i++) {
        start->amount = mines_stake_near(ref, (uint64_t)ceil(stakes[i]));
        load_afresh(hearing, subject);
        hear_script(hearing, &script);
    }
    script_free(&script);
}

static void gather(struct hearing *hearing, const struct subject *subject)
{
    unsigned hazards = hearing->payouts[0].cell.hazards;
    unsigned picks = hearing->payouts[0].cell.picks;
    const struct mines_ref *ref = &hearing->scene.session->ref;
    hear_own_play(hearing, subject);
    load_afresh(hearing, subject);
    for (size_t i = 0; i < COUNT_OF(stake_units); i++)
        hear(hearing, hazards, picks, stake_units[i]);
    for (unsigned near = 0; near < 3; near += 2) {
        hear(hearing, hazards, picks + near - 1, stake_units[0]);
        if (hazards + near - 1 < ref->cells && ref->hazards_offered[hazards + near - 1])
            hear(hearing, hazards + near - 1, picks, stake_units[0]);
    }
    for (size_t i = 0; i < COUNT_OF(other_cells); i++) {
        bool deep = other_cells[i].picks == DEEPEST;
        hear(hearing, mines_nth_hazards(ref, other_cells[i].skip), other_cells[i].picks,
             stake_units[deep ? i % 2 * 3 : i % COUNT_OF(stake_units)]);
    }
}

/* A unit lost in a vast wallet is no fault of precision if a small wallet loses it too. */
static void retry_with_less_money(struct finding *finding, const struct subject *subject)
{
    const struct mines_rules *rules = finding->script.rules;
    struct amount modest = rules->money.unit;
    mpq_t balance;
    mpq_init(balance);
    amount_to_mpq(balance, &modest);
    mpq_mul_2exp(balance, balance, MODEST_WALLET_BITS);
    amount_from_mpq(&modest, balance);
    mpq_clear(balance);
    struct script script = {.game = &mines_game, .rules = rules};
    script_add_range(&script, &finding->script, 0, finding->script.count);
    bool lowered = false;
    for (size_t i = 0; i < script.count; i++) {
        struct mines_command *command = script_at(&script, i);
        if (command->op == MINES_RESET && amount_compare(&command->amount, &modest) > 0) {
            command->amount = modest;
            lowered = true;
        }
    }
    struct finding plain = {0};
    if (lowered && finding_check(&plain, subject, &script) == OUTCOME_DIVERGED &&
        (plain.severity == SEVERITY_OVERPAYS || plain.severity == SEVERITY_UNDERPAYS)) {
        finding_free(finding);
        *finding = plain;
    } else {
        finding_free(&plain);
    }
    script_free(&script);
}

void mines_confirm(struct finding *finding, const struct subject *subject,
                   const struct patience *patience)
{
    if (finding->severity == SEVERITY_DRIFT && !is_over(patience))
        retry_with_less_money(finding, subject);
    if (!finding->payment || finding->severity == SEVERITY_DRIFT ||
        mpq_sgn(finding->payment->multiplier) == 0)
        return;
    struct hearing hearing = {.patience = patience, .count = 1};
    scene_open(&hearing.scene, &finding->script, &finding->divergence);
    scene_payout(&hearing.payouts[0], &hearing.scene);
    gather(&hearing, subject);
    struct tariff tariff = mines_tariff(&hearing.scene.session->ref);
    payouts_confirm(finding, &tariff, hearing.payouts, hearing.count);
    for (size_t i = 0; i < hearing.count; i++)
        paid_case_clear(&hearing.payouts[i]);
    duel_free(&hearing.duel);
    scene_close(&hearing.scene);
}
