#include "lib/games/mines/compare/explain/causes.h"

#include "lib/games/mines/board.h"
#include "lib/io/memory.h"

#include <math.h>

/* In units. Less than this is no difference between two payments. */
#define DUST 1e-4
/* Below both, in units, rounding hides what multiplier was paid. */
#define CLEAR_STAKE 100
#define CLEAR_ERROR 50

static uint64_t cell_mask(const struct scene *scene, const struct mines_command *reveal)
{
    unsigned cell = mines_cell_of(scene->session->rules, reveal->cell);
    return reveal->op == MINES_REVEAL && cell < MINES_MAX_CELLS ? UINT64_C(1) << cell : 0;
}

static void read_round(struct payout *payout, const struct scene *scene)
{
    const struct mines_ref *ref = &scene->session->ref;
    payout->hazards = scene->before.hazards;
    payout->revealed = mines_ref_revealed(&scene->before);
    if (scene_banked(scene))
        payout->revealed |= cell_mask(scene, scene->command);
    for (size_t i = scene->script->count; i > 0 && !payout->last_pick; i--)
        payout->last_pick = cell_mask(scene, script_at(scene->script, i - 1)) & payout->revealed;
    mpq_set(payout->stake, scene->before.stake);
    mpq_div(payout->multiplier, scene->session->game.banked, payout->stake);
    if (!ref->money.balance_shows_carry)
        mpq_set(payout->carry, scene->before.wallet.carry);
    money_ref_shown_balance(&ref->money, payout->exact, &scene->session->game.wallet);
    money_ref_shown_balance(&ref->money, payout->seen, &scene->before.wallet);
    mpq_sub(payout->exact, payout->exact, payout->seen);
}

static void read_request(struct payout *payout, const struct scene *scene)
{
    const struct mines_command *pay = scene->command;
    payout->hazards = (unsigned)pay->hazards;
    payout->revealed = mines_all_cells((unsigned)pay->picks);
    payout->last_pick = UINT64_C(1) << (pay->picks - 1);
    amount_to_mpq(payout->stake, &pay->amount);
    mines_ref_multiplier(&scene->session->ref, payout->multiplier, payout->hazards,
                         payout->revealed);
    mpq_set(payout->exact, scene->divergence->exact.values[MINES_FIELD_PAID].items[0]);
}

void payout_init(struct payout *payout, const struct scene *scene)
{
    const struct mines_ref *ref = &scene->session->ref;
    *payout = (struct payout){0};
    mpq_inits(payout->stake, payout->multiplier, payout->carry, payout->exact, payout->seen, NULL);
    (scene->command->op == MINES_PAY ? read_request : read_round)(payout, scene);
    scene_step_error(payout->seen, scene->divergence);
    mpq_add(payout->seen, payout->seen, payout->exact);

    /* A wallet in doubles adds dust to whatever it pays. */
    mpq_t whole;
    mpq_init(whole);
    money_ref_round(whole, payout->seen, ref->money.unit, MONEY_HALF_UP);
    if (payout_distance(ref, payout, whole) < DUST)
        mpq_set(payout->seen, whole);
    mpq_clear(whole);
}

void payout_clear(struct payout *payout)
{
    mpq_clears(payout->stake, payout->multiplier, payout->carry, payout->exact, payout->seen, NULL);
}

void payout_under(mpq_ptr out, const struct mines_ref *ref, const struct payout *payout,
                  mpq_srcptr multiplier)
{
    if (ref->money.settlement != MONEY_CARRY || ref->money.balance_shows_carry) {
        money_ref_payout(&ref->money, out, payout->stake, multiplier);
        return;
    }
    mpq_t gross;
    mpq_t carry;
    mpq_inits(gross, carry, NULL);
    money_ref_at_multiplier(gross, payout->stake, multiplier);
    money_ref_gross(&ref->money, gross, payout->stake, gross);
    mpq_set(carry, payout->carry);
    mpq_set_ui(out, 0, 1);
    money_ref_settle(&ref->money, out, carry, gross);
    mpq_clears(gross, carry, NULL);
}

void payout_uncapped(mpq_ptr out, const struct mines_ref *ref, const struct payout *payout)
{
    /* A borrowed copy: nothing writes to it, and nothing frees it. */
    struct mines_ref uncapped = *ref;
    uncapped.money.cap_mode = MONEY_CAP_NONE;
    payout_under(out, &uncapped, payout, payout->multiplier);
}

double payout_distance(const struct mines_ref *ref, const struct payout *payout, mpq_srcptr amount)
{
    mpq_t gap;
    mpq_init(gap);
    mpq_sub(gap, payout->seen, amount);
    mpq_div(gap, gap, ref->money.unit);
    double distance = fabs(mpq_get_d(gap));
    mpq_clear(gap);
    return distance;
}

bool payout_is_wrong(const struct mines_ref *ref, const struct payout *payout)
{
    return payout_distance(ref, payout, payout->exact) >= DUST;
}

bool payout_is_faint(const struct mines_ref *ref, const struct payout *payout)
{
    return mpq_get_d(payout->stake) < CLEAR_STAKE * mpq_get_d(ref->money.unit) &&
           payout_distance(ref, payout, payout->exact) < CLEAR_ERROR;
}

static bool pays_nothing(mpq_ptr out, const struct mines_ref *ref, const struct payout *payout)
{
    (void)ref;
    (void)payout;
    mpq_set_ui(out, 0, 1);
    return true;
}

static bool pays_profit(mpq_ptr out, const struct mines_ref *ref, const struct payout *payout)
{
    (void)ref;
    mpq_sub(out, payout->exact, payout->stake);
    return true;
}

static bool adds_stake(mpq_ptr out, const struct mines_ref *ref, const struct payout *payout)
{
    (void)ref;
    mpq_add(out, payout->exact, payout->stake);
    return true;
}

static bool pays_twice(mpq_ptr out, const struct mines_ref *ref, const struct payout *payout)
{
    (void)ref;
    mpq_add(out, payout->exact, payout->exact);
    return true;
}

/* Only a uniform board has one next multiplier. */
static bool pays_next(mpq_ptr out, const struct mines_ref *ref, const struct payout *payout)
{
    unsigned picks = (unsigned)__builtin_popcountll(payout->revealed) + 1;
    unsigned most = ref->pays ? ref->paid_picks[payout->hazards] : ref->cells - payout->hazards;
    if (!ref->uniform || picks > most)
        return false;
    mines_ref_multiplier(ref, out, payout->hazards, mines_all_cells(picks));
    payout_under(out, ref, payout, out);
    return true;
}

/* Builds differ on what a round is worth before its first pick. */
static bool pays_previous(mpq_ptr out, const struct mines_ref *ref, const struct payout *payout)
{
    uint64_t earlier = payout->revealed & ~payout->last_pick;
    mines_ref_multiplier(ref, out, payout->hazards, earlier);
    payout_under(out, ref, payout, out);
    if (!earlier && mpq_equal(payout->seen, payout->stake))
        mpq_set(out, payout->stake);
    return true;
}

static bool pays_next_twice(mpq_ptr out, const struct mines_ref *ref, const struct payout *payout)
{
    bool known = pays_next(out, ref, payout);
    mpq_add(out, out, out);
    return known;
}

static bool ignores_clamp(mpq_ptr out, const struct mines_ref *ref, const struct payout *payout)
{
    if (ref->money.cap_mode != MONEY_CAP_CLAMP)
        return false;
    payout_uncapped(out, ref, payout);
    return true;
}

const struct slip slips[] = {
    {{"nothing-paid", "M8, M9", "A won round pays nothing."}, pays_nothing},
    {{"profit-for-return", "M8",
      "The wallet gets the profit, not the return. The stake was taken at the start, so it must "
      "come back with the win."},
     pays_profit},
    {{"stake-paid-again", "M8", "The stake is added to the return, which already includes it."},
     adds_stake},
    {{"paid-twice", "M8", "The win is paid twice."}, pays_twice},
    {{"next-multiplier", "M5", "The win is paid at the next pick's multiplier."}, pays_next},
    {{"previous-multiplier", "M5", "The win is paid at the previous pick's multiplier."},
     pays_previous},
    {{"paid-twice-next-multiplier", "M5, M8",
      "The win is paid twice, each time at the next pick's multiplier."},
     pays_next_twice},
    {{"cap-ignored", "D10", "The win is paid in full, where the cap should cut it."},
     ignores_clamp},
};
const size_t slip_count = COUNT_OF(slips);

enum fit slip_fit(const struct slip *slip, const struct mines_ref *ref, const struct payout *payout)
{
    mpq_t predicted;
    mpq_init(predicted);
    enum fit fit = FIT_UNKNOWN;
    if (slip->predict(predicted, ref, payout)) {
        /* The slip may come before the rounding, or after it. */
        double slack = slip->predict == pays_nothing ? 0 : 1;
        fit = payout_distance(ref, payout, predicted) <= slack ? FIT_YES : FIT_NO;
    }
    mpq_clear(predicted);
    return fit;
}

struct diagnosis payout_unexplained(const struct mines_ref *ref)
{
    const char *rule = ref->pays                              ? "D22"
                       : ref->money.settlement == MONEY_CARRY ? "M5, M10"
                                                              : "M5, D12";
    return (struct diagnosis){"payout", rule,
                              "Unknown: the figures fit no slip of rounding, counting, RTP or cap. "
                              "See which cells and stakes it reaches, and the play before it."};
}
