/* Stakes that tell something, and that a wallet can bear for a whole run. */
#include "lib/probe/run.h"

#include <math.h>

/* Shares of the means: the standard deviation of one round, and the most that it may stake. */
#define ROUND_SPREAD 0.015
#define ROUND_SHARE 0.1
#define RARE_SPREAD 0.15
#define RARE_SHARE 0.5
#define MEANS_OVER_CAP 1.2
#define TOP_UNITS_WITH_NO_MAX 1e6
#define MOST_UNITS 1e12

/* Where no balance can be seen, the wallet is taken to have begun as the rules say. */
static double means(const struct probe *probe)
{
    const struct seat *seat = probe->seat;
    mpq_t most;
    mpq_init(most);
    double known = seat_means(seat, most) ? mpq_get_d(most) : INFINITY;
    mpq_clear(most);
    if (seat->balance.is_known || seat_can_fund(seat))
        return known;
    return fmin(known, mpq_get_d(probe->model->money->wallet_start) - mpq_get_d(seat->loss));
}

static double within_means(const struct probe *probe, double chance, double spread, double share)
{
    double odds = sqrt(chance / fmax(1 - chance, 1e-3));
    double top = fmin(means(probe) * fmin(share, spread * odds),
                      MOST_UNITS * mpq_get_d(probe->model->money->unit));
    return probe->aim.ceiling > 0 ? fmin(top, probe->aim.ceiling / 2) : top;
}

double stakes_bearable(const struct probe *probe, double chance)
{
    const struct money_ref *money = probe->model->money;
    double top =
        fmax(within_means(probe, chance, RARE_SPREAD, RARE_SHARE),
             fmin(means(probe), mpq_get_d(money->stakes[0]) + mpq_get_d(money->stake_step)));
    return money->stakes_have_no_max ? fmin(top, TOP_UNITS_WITH_NO_MAX * mpq_get_d(money->unit))
                                     : top;
}

static double greatest(const struct money_ref *money)
{
    return money->stakes_have_no_max ? TOP_UNITS_WITH_NO_MAX * mpq_get_d(money->unit)
                                     : mpq_get_d(money->stakes[money->stake_count - 1]);
}

double stakes_top(const struct probe *probe, double chance)
{
    return fmin(greatest(probe->model->money),
                within_means(probe, chance, ROUND_SPREAD, ROUND_SHARE));
}

/* To win an amount takes about as much in stakes, whatever the odds. So only the means decide. */
double stakes_top_for_cap(const struct probe *probe, double chance)
{
    const struct money_ref *money = probe->model->money;
    if (money->cap_basis == MONEY_CAP_MULTIPLE ||
        means(probe) < MEANS_OVER_CAP * mpq_get_d(money->cap))
        return stakes_top(probe, chance);
    return fmin(greatest(money), within_means(probe, 1, 1, ROUND_SHARE));
}

struct amount stakes_within(const struct money_ref *money, double limit)
{
    limit *= 1 + 1e-12; /* so that 0.29 is not a step too low */
    size_t at = money->stake_count - 1;
    while (at > 0 && mpq_get_d(money->stakes[at]) > limit)
        at--;
    struct amount stake;
    amount_from_mpq(&stake, money->stakes[at]);
    mpq_t on_step;
    mpq_init(on_step);
    mpq_set_d(on_step, floor(fmax(limit, 0) / mpq_get_d(money->stake_step)));
    mpq_mul(on_step, on_step, money->stake_step);
    if (money_ref_offers_stake(money, on_step))
        amount_from_mpq(&stake, on_step);
    mpq_clear(on_step);
    return stake;
}

static double spread_out(struct probe *probe, double least, double most)
{
    return least * pow(fmax(most / least, 1), (double)random_next(&probe->random) / 0x1p64);
}

/* Any number, a round one, or the top. */
struct amount stakes_any(struct probe *probe, double top)
{
    const struct money_ref *money = probe->model->money;
    double stake = spread_out(probe, mpq_get_d(money->stakes[0]), top);
    double place = pow(10, floor(log10(stake)));
    uint64_t form = random_below(&probe->random, 8);
    return stakes_within(money, form == 0  ? top
                                : form < 3 ? floor(stake / place) * place
                                : form < 5 ? spread_out(probe, top / 10, top)
                                           : stake);
}

/* The part of a unit that a win at this stake leaves over, with the carry that is thought to be there. */
static void set_remainder(mpq_ptr out, const struct probe *probe, mpq_srcptr stake,
                          mpq_srcptr multiplier, bool with_carry)
{
    const struct money_ref uncapped = model_without_cap(probe->model->money);
    money_ref_at_multiplier(out, stake, multiplier);
    money_ref_gross(&uncapped, out, stake, out);
    if (with_carry)
        mpq_add(out, out, probe->till.carry.best);
    mpq_div(out, out, uncapped.unit);
    mpz_fdiv_r(mpq_numref(out), mpq_numref(out), mpq_denref(out));
    mpq_canonicalize(out);
}

static bool find_listed_edge(struct probe *probe, struct amount *out, mpq_srcptr multiplier,
                             double top, bool at_tie)
{
    const struct money_ref *money = probe->model->money;
    size_t found = 0;
    mpq_t left;
    mpq_init(left);
    for (size_t i = 0; i < money->stake_count && (i == 0 || mpq_get_d(money->stakes[i]) <= top);
         i++) {
        set_remainder(left, probe, money->stakes[i], multiplier, true);
        if (mpq_cmp_ui(left, at_tie ? 1U : 0U, 2) == 0 && random_one_in(&probe->random, ++found))
            amount_from_mpq(out, money->stakes[i]);
    }
    mpq_clear(left);
    return found;
}

/* If one step of stake leaves a/b of a unit over, n steps leave r/b where n = r/a, modulo b. */
static bool find_edge(struct probe *probe, mpq_ptr stake, mpq_srcptr multiplier, double top,
                      bool at_tie)
{
    const struct money_ref *money = probe->model->money;
    mpq_t left;
    mpq_t wanted;
    mpq_inits(left, wanted, NULL);
    set_remainder(left, probe, money->stake_step, multiplier, false);
    mpq_div(wanted, probe->till.carry.best, money->unit);
    mpq_set_ui(stake, at_tie, at_tie ? 2 : 1);
    mpq_sub(wanted, stake, wanted);
    mpq_set_z(stake, mpq_denref(left));
    mpq_mul(wanted, wanted, stake);
    /* The nearest from below stands in for a boundary that cannot be met, and shows up an epsilon. */
    mpz_ptr steps = mpq_numref(stake);
    mpz_fdiv_q(steps, mpq_numref(wanted), mpq_denref(wanted));
    if (random_one_in(&probe->random, 6))
        mpz_sub_ui(steps, steps, 1);
    double period = mpz_get_d(mpq_denref(left));
    bool is_exact = number_is_whole(wanted);
    if (period > 1)
        mpz_invert(mpq_numref(left), mpq_numref(left), mpq_denref(left));
    mpz_mul(steps, steps, mpq_numref(left));
    mpz_fdiv_r(steps, steps, mpq_denref(left));
    double step = mpq_get_d(money->stake_step);
    double first = fmax(ceil((mpq_get_d(money->stakes[0]) / step - mpz_get_d(steps)) / period), 0);
    double last = floor((top / step - mpz_get_d(steps)) / period);
    bool is_found = first <= last && (is_exact || period > 1000);
    if (is_found) {
        mpq_set_d(wanted, floor(spread_out(probe, first + 1, last + 2)) - 1);
        mpz_addmul(steps, mpq_numref(wanted), mpq_denref(left));
        mpq_mul(stake, stake, money->stake_step);
    }
    mpq_clears(left, wanted, NULL);
    return is_found && money_ref_offers_stake(money, stake);
}

bool stakes_at_edge(struct probe *probe, struct amount *out, mpq_srcptr multiplier, double top)
{
    const struct money_ref *money = probe->model->money;
    bool rounds_at_ties =
        money->settlement == MONEY_HALF_UP || money->settlement == MONEY_HALF_EVEN;
    bool at_tie = rounds_at_ties != random_one_in(&probe->random, 8);
    if (!money->stakes_are_range)
        return find_listed_edge(probe, out, multiplier, top, at_tie);
    mpq_t stake;
    mpq_init(stake);
    bool is_found = find_edge(probe, stake, multiplier, top, at_tie) && amount_from_mpq(out, stake);
    mpq_clear(stake);
    return is_found;
}

bool stakes_keep_carry(const struct probe *probe, const struct amount *stake, mpq_srcptr multiplier)
{
    mpq_t amount;
    mpq_t left;
    mpq_inits(amount, left, NULL);
    amount_to_mpq(amount, stake);
    set_remainder(left, probe, amount, multiplier, false);
    bool is_whole = mpq_sgn(left) == 0;
    mpq_clears(amount, left, NULL);
    return is_whole;
}

double stakes_at_cap(const struct money_ref *money, double multiplier)
{
    double cap = mpq_get_d(money->cap);
    if (money->cap_mode == MONEY_CAP_NONE)
        return INFINITY;
    if (money->cap_basis == MONEY_CAP_MULTIPLE)
        return multiplier > cap ? 0 : INFINITY;
    double gain = multiplier - (money->cap_basis == MONEY_CAP_PROFIT);
    return gain > 0 ? cap / gain : INFINITY;
}
