/* The best, the worst and the top among a mode's targets, which may be billions. A span of them is
 * halved until exact bounds show that none inside it can beat a record: see docs/par.md. */
#include "lib/par/bets.h"

#define WORK_PER_SPAN 4000

/* One end of a span, which has been weighed. The amounts are multiples of the stake. */
struct end {
    model_target target;
    bool is_open;
    mpq_t chance; /* all of these are 0 for a target that cannot win */
    mpq_t multiplier;
    mpq_t paid;
};

/* Bounds on a span's RTPs before rounding and the cap. They also hold for any part of it. */
struct ideals {
    model_target most_at;
    model_target least_at;
    mpq_t most;
    mpq_t least;
};

struct hunt {
    struct par_bets *bets;
    struct par_setting *setting;
    mpq_t gain; /* the most that rounding can add to a multiplier */
    mpq_t loss; /* or take from it */
    mpq_t drop; /* the same, if the carry is thrown away */
    mpq_t scratch;
};

static bool list(struct par_bets *bets, model_target target)
{
    bets->bet.target = target;
    return par_list_outcomes(bets);
}

static bool find_ideals(struct ideals *ideals, struct par_bets *bets, model_target from,
                        model_target to)
{
    mpq_inits(ideals->most, ideals->least, NULL);
    bets->bet.target = from;
    if (!bets->bet.model->targets->extremes(&bets->bet, to, &ideals->most_at, &ideals->least_at,
                                            bets->work) ||
        !list(bets, ideals->most_at))
        return false;
    par_ideal_rtp(ideals->most, bets);
    if (!list(bets, ideals->least_at))
        return false;
    par_ideal_rtp(ideals->least, bets);
    return true;
}

static void ideals_clear(struct ideals *ideals)
{
    mpq_clears(ideals->most, ideals->least, NULL);
}

static bool weigh(struct hunt *hunt, model_target target)
{
    if (!list(hunt->bets, target))
        return false;
    par_weigh_bet(hunt->bets, hunt->setting);
    return true;
}

/* Clear it either way. */
static bool end_init(struct end *end, struct hunt *hunt, model_target target)
{
    struct par_bets *bets = hunt->bets;
    *end = (struct end){.target = target};
    mpq_inits(end->chance, end->multiplier, end->paid, NULL);
    if (!list(bets, target))
        return false;
    end->is_open = par_weigh_bet(bets, hunt->setting);
    if (end->is_open && bets->count > 0) {
        mpq_set(end->chance, bets->outcomes->chance);
        mpq_set(end->multiplier, bets->outcomes->multiplier);
        mpq_div(end->paid, bets->outcomes->paid, hunt->setting->round.stake);
    }
    return true;
}

static void end_clear(struct end *end)
{
    mpq_clears(end->chance, end->multiplier, end->paid, NULL);
}

/* Compares ideal + sign × chance × slack with a record. */
static int compare_bound(struct hunt *hunt, mpq_srcptr ideal, int sign, mpq_srcptr chance,
                         mpq_srcptr slack, const struct par_play *record)
{
    mpq_mul(hunt->scratch, chance, slack);
    (sign > 0 ? mpq_add : mpq_sub)(hunt->scratch, ideal, hunt->scratch);
    return mpq_cmp(hunt->scratch, record->rtp);
}

static bool cannot_be_best(struct hunt *hunt, const struct end *likely, const struct end *rare,
                           const struct ideals *ideals)
{
    const struct par_play *best = &hunt->setting->best;
    mpq_mul(hunt->scratch, likely->chance, rare->paid);
    if (mpq_cmp(hunt->scratch, best->rtp) <= 0)
        return true;
    return compare_bound(hunt, ideals->most, 1, likely->chance, hunt->gain, best) <= 0;
}

static bool cannot_be_worst(struct hunt *hunt, const struct end *likely, const struct end *rare,
                            const struct ideals *ideals, bool drops_carry)
{
    const struct par_setting *setting = hunt->setting;
    const struct par_play *worst = drops_carry ? &setting->worst_dropped : &setting->worst;
    mpq_ptr bound = hunt->scratch;
    mpq_mul(bound, likely->paid, setting->round.stake);
    if (drops_carry)
        money_ref_round(bound, bound, hunt->bets->sheet->money->unit, MONEY_FLOOR);
    mpq_div(bound, bound, setting->round.stake);
    mpq_mul(bound, bound, rare->chance);
    return mpq_cmp(bound, worst->rtp) >= 0 ||
           compare_bound(hunt, ideals->least, -1, likely->chance,
                         drops_carry ? hunt->drop : hunt->loss, worst) >= 0;
}

/* For a span whose ends are open and can win, as all between them then are and can. A minimum breaks
 * the bound on the best, but the targets that it raises pay alike, and the likeliest of them is an
 * end, which has been weighed. So it is with a clamp, and the worst. */
static bool holds_no_record(struct hunt *hunt, const struct end *from, const struct end *to,
                            const struct ideals *ideals)
{
    const struct end *rare = mpq_cmp(from->multiplier, to->multiplier) > 0 ? from : to;
    const struct end *likely = rare == from ? to : from;
    return cannot_be_best(hunt, likely, rare, ideals) &&
           cannot_be_worst(hunt, likely, rare, ideals, false) &&
           (!model_keeps_carry(hunt->bets->sheet->money) ||
            cannot_be_worst(hunt, likely, rare, ideals, true));
}

/* The likeliest target that pays the top win may lie inside. */
static bool reaches_top(struct hunt *hunt, const struct end *end)
{
    mpq_mul(hunt->scratch, end->paid, hunt->setting->round.stake);
    return mpq_cmp(hunt->scratch, hunt->setting->top.paid) >= 0;
}

static bool search(struct hunt *hunt, const struct end *from, const struct end *to,
                   const struct ideals *ideals);

static bool halve(struct hunt *hunt, const struct end *from, const struct end *to,
                  const struct ideals *ideals)
{
    struct end middle;
    bool is_done = end_init(&middle, hunt, from->target + (to->target - from->target) / 2) &&
                   search(hunt, from, &middle, ideals) && search(hunt, &middle, to, ideals);
    end_clear(&middle);
    return is_done;
}

static bool lies_in(model_target target, const struct end *from, const struct end *to)
{
    return from->target <= target && target <= to->target;
}

static bool search(struct hunt *hunt, const struct end *from, const struct end *to,
                   const struct ideals *ideals)
{
    if (to->target - from->target <= 1 || (!from->is_open && !to->is_open))
        return true;
    if (!par_spend(hunt->bets->work, WORK_PER_SPAN))
        return false;
    if (from->is_open != to->is_open || mpq_sgn(from->chance) != mpq_sgn(to->chance))
        return halve(hunt, from, to, ideals);
    if (mpq_equal(from->paid, to->paid))
        return true;
    if (reaches_top(hunt, from) || reaches_top(hunt, to))
        return halve(hunt, from, to, ideals);
    if (holds_no_record(hunt, from, to, ideals))
        return true;
    if (mpq_equal(ideals->most, ideals->least) ||
        (lies_in(ideals->most_at, from, to) && lies_in(ideals->least_at, from, to)))
        return halve(hunt, from, to, ideals);
    struct ideals own;
    bool is_done = find_ideals(&own, hunt->bets, from->target, to->target) &&
                   weigh(hunt, own.most_at) && weigh(hunt, own.least_at) &&
                   (holds_no_record(hunt, from, to, &own) || halve(hunt, from, to, &own));
    ideals_clear(&own);
    return is_done;
}

/* Rounding to a step changes nothing if every multiplier is on it. Afterwards, each is. */
static void add_slack(struct hunt *hunt, mpq_ptr grain, mpq_srcptr step, enum money_rounding mode)
{
    if (mpq_sgn(grain) > 0 && number_is_multiple(grain, step))
        return;
    mpq_set(grain, step);
    mpq_set(hunt->scratch, step);
    if (mode == MONEY_HALF_UP || mode == MONEY_HALF_EVEN)
        mpq_div_2exp(hunt->scratch, step, 1);
    if (mode != MONEY_FLOOR && mode != MONEY_CARRY)
        mpq_add(hunt->gain, hunt->gain, hunt->scratch);
    if (mode != MONEY_CEILING && mode != MONEY_CARRY)
        mpq_add(hunt->loss, hunt->loss, hunt->scratch);
    if (mode != MONEY_CEILING)
        mpq_add(hunt->drop, hunt->drop, hunt->scratch);
}

static void find_slack(struct hunt *hunt)
{
    const struct model_round *round = &hunt->setting->round;
    const struct money_ref *money = round->model->money;
    mpq_t grain;
    mpq_t coin;
    mpq_inits(grain, coin, NULL);
    round->model->targets->grain(round, grain);
    if (money->rounds_multiplier)
        add_slack(hunt, grain, money->multiplier_step, money->multiplier_mode);
    mpq_div(coin, money->unit, round->stake);
    add_slack(hunt, grain, coin, money->settlement);
    mpq_clears(grain, coin, NULL);
}

static bool search_setting(struct par_bets *bets, struct par_setting *setting, model_target first,
                           model_target last, const struct ideals *ideals)
{
    struct hunt hunt = {bets, .setting = setting};
    struct end from;
    struct end to;
    mpq_inits(hunt.gain, hunt.loss, hunt.drop, hunt.scratch, NULL);
    find_slack(&hunt);
    bool is_done = end_init(&from, &hunt, first);
    is_done &= end_init(&to, &hunt, last);
    is_done = is_done && weigh(&hunt, ideals->most_at) && weigh(&hunt, ideals->least_at) &&
              search(&hunt, &from, &to, ideals);
    end_clear(&from);
    end_clear(&to);
    mpq_clears(hunt.gain, hunt.loss, hunt.drop, hunt.scratch, NULL);
    return is_done;
}

bool par_search_targets(struct par_bets *bets)
{
    const struct model_targets *targets = bets->bet.model->targets;
    model_target first = targets->first(&bets->bet);
    model_target last = first + targets->count(&bets->bet) - 1;
    struct ideals ideals;
    bool is_done = find_ideals(&ideals, bets, first, last);
    par_note_ideal(bets->mode, ideals.most);
    par_note_ideal(bets->mode, ideals.least);
    for (size_t i = 0; i < bets->sheet->stake_count && !bets->sheet->request.policies_only; i++)
        is_done = is_done && search_setting(bets, &bets->mode->settings[i], first, last, &ideals);
    ideals_clear(&ideals);
    return is_done;
}
