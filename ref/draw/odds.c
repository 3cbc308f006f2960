#include "ref/draw/odds.h"

#include "ref/exact/factors.h"

/*@ requires \valid_read(mode);
    assigns \nothing;
    ensures \result != 0 <==> has_table(mode); */
static bool has_pay_table(const struct draw_mode *mode)
{
    return mode->kind != DRAW_RANGE && mode->kind != DRAW_TARGET;
}

/*@ requires \valid_read(mode) && bet.lower < bet.upper <= mode->rolls;
    assigns \nothing;
    ensures W6_winning_rolls: \result == in_range(mode, bet); */
static uint64_t rolls_in_range(const struct draw_mode *mode, struct draw_bet bet)
{
    uint64_t inside = bet.upper - bet.lower;
    return bet.outside ? mode->rolls - inside : inside;
}

bool draw_ref_offers_bet(const struct draw_mode *mode, struct draw_bet bet)
{
    if (has_pay_table(mode))
        return true;
    if (mode->kind == DRAW_RANGE && (bet.lower >= bet.upper || bet.upper > mode->rolls))
        return false;
    if (mode->kind == DRAW_RANGE && mode->ends_only && bet.lower != 0 && bet.upper != mode->rolls)
        return false;
    uint64_t named = mode->kind == DRAW_RANGE ? rolls_in_range(mode, bet) : bet.target;
    return mode->least <= named && named <= mode->most;
}

/*@ requires q_out(out);
    assigns out->q_handle;
    ensures q_out(out) && Q(out) == ways(among, chosen); */
static void set_ways(mpq_ptr out, unsigned among, unsigned chosen)
{
    mpz_t count;
    mpz_init(count);
    mpz_bin_uiui(count, among, chosen);
    //@ assert counts_ways(among, chosen);
    mpq_set_z(out, count);
    mpz_clear(count);
}

/*@ requires valid_mode(mode) && mode->kind == DRAW_BINOMIAL && rights < mode->outcomes && q_out(out);
    assigns out->q_handle;
    ensures W2_chance:
      q_out(out) && Q(out) == binomial(amount_of(&mode->right), mode->outcomes - 1, rights); */
static void binomial_chance(const struct draw_mode *mode, mpq_ptr out, unsigned rights)
{
    mpq_t right;
    mpq_t left;
    mpq_init(right);
    mpq_init(left);
    exact_from_amount(right, &mode->right);
    mpq_set_ui(left, 1, 1);
    mpq_sub(left, left, right);
    set_ways(out, mode->outcomes - 1, rights);
    exact_times_power(out, right, rights);
    exact_times_power(out, left, mode->outcomes - 1 - rights);
    mpq_clear(right);
    mpq_clear(left);
}

/*@ requires valid_mode(mode) && mode->kind == DRAW_HYPERGEOMETRIC && q_out(out);
    assigns out->q_handle;
    ensures W3_chance: q_out(out) && \let picks = mode->outcomes - 1; Q(out) ==
      over(hands(picks, mode->balls - picks, mode->drawn, hits), ways(mode->balls, mode->drawn)); */
static void hypergeometric_chance(const struct draw_mode *mode, mpq_ptr out, unsigned hits)
{
    unsigned picks = mode->outcomes - 1;
    mpq_t factor;
    mpq_init(factor);
    if (hits <= mode->drawn)
        set_ways(factor, mode->balls - picks, mode->drawn - hits);
    set_ways(out, picks, hits);
    exact_times(out, factor);
    set_ways(factor, mode->balls, mode->drawn);
    exact_over(out, factor);
    mpq_clear(factor);
}

/*@ requires valid_mode(mode) && mode->kind == DRAW_WEIGHTED && outcome < mode->outcomes && q_out(out);
    assigns out->q_handle;
    ensures W4_chance:
      q_out(out) && Q(out) == over(mode->weights[outcome], weight_to(mode, mode->outcomes)); */
static void weighted_chance(const struct draw_mode *mode, mpq_ptr out, unsigned outcome)
{
    mpz_t sum;
    mpq_t total;
    mpz_init(sum);
    mpq_init(total);
    /*@ loop invariant i <= mode->outcomes && z_out(&sum[0]) && Z(&sum[0]) == weight_to(mode, i);
        loop assigns i, sum[0].z_handle;
        loop variant mode->outcomes - i; */
    for (unsigned i = 0; i < mode->outcomes; i++)
        mpz_add_ui(sum, sum, mode->weights[i]);
    mpq_set_z(total, sum);
    mpq_set_ui(out, mode->weights[outcome], 1);
    exact_over(out, total);
    mpz_clear(sum);
    mpq_clear(total);
}

/*@ requires q_out(out) && \valid_read(each) && is_amount(each);
    assigns out->q_handle;
    ensures q_out(out) && Q(out) == times(count, amount_of(each)); */
static void set_times(mpq_ptr out, uint64_t count, const struct amount *each)
{
    mpq_set_ui(out, count, 1);
    exact_times_amount(out, each);
}

/* rtp × rolls ÷ (divisor × step), rounded down. With a roll + 1 that is its result in steps, and
 * with a target it is how many rolls would win. */
/*@ requires valid_mode(mode) && !has_table(mode) && divisor > 0 && q_out(out);
    assigns out->q_handle;
    ensures W7_quotient: q_out(out) && Q(out) == quotient(mode, divisor); */
static void set_quotient(const struct draw_mode *mode, mpq_ptr out, uint64_t divisor)
{
    mpq_t below;
    mpz_t whole;
    mpq_init(below);
    mpz_init(whole);
    set_times(below, divisor, &mode->step);
    set_times(out, mode->rolls, &mode->rtp);
    exact_over(out, below);
    exact_floor(whole, out);
    mpq_set_z(out, whole);
    mpq_clear(below);
    mpz_clear(whole);
}

/*@ requires valid_bet(mode, bet) && !has_table(mode) && q_out(out);
    assigns out->q_handle;
    ensures W8_chance: q_out(out) && Q(out) == chance(mode, bet, outcome); */
static void class_chance(const struct draw_mode *mode, mpq_ptr out, struct draw_bet bet,
                         unsigned outcome)
{
    mpq_t all;
    mpq_init(all);
    mpq_set_ui(all, mode->rolls, 1);
    if (mode->kind == DRAW_RANGE)
        mpq_set_ui(out, rolls_in_range(mode, bet), 1);
    else
        set_quotient(mode, out, bet.target);
    if (mpq_cmp(out, all) > 0)
        mpq_set(out, all);
    if (outcome == DRAW_LOSES)
        mpq_sub(out, all, out);
    exact_over(out, all);
    mpq_clear(all);
}

void draw_ref_chance(const struct draw_mode *mode, mpq_ptr out, struct draw_bet bet,
                     unsigned outcome)
{
    if (mode->kind == DRAW_BINOMIAL)
        binomial_chance(mode, out, outcome);
    else if (mode->kind == DRAW_HYPERGEOMETRIC)
        hypergeometric_chance(mode, out, outcome);
    else if (mode->kind == DRAW_WEIGHTED)
        weighted_chance(mode, out, outcome);
    else
        class_chance(mode, out, bet, outcome);
}

void draw_ref_multiplier(const struct draw_mode *mode, mpq_ptr out, struct draw_bet bet,
                         unsigned outcome)
{
    if (has_pay_table(mode)) {
        exact_from_amount(out, &mode->pays[outcome]);
    } else if (outcome == DRAW_LOSES) {
        mpq_set_ui(out, 0, 1);
    } else if (mode->kind == DRAW_RANGE) {
        exact_ratio(out, mode->out_of, rolls_in_range(mode, bet));
        exact_times_amount(out, &mode->rtp);
    } else {
        set_times(out, bet.target, &mode->step);
        exact_times_amount(out, &mode->win_share);
    }
}

void draw_ref_result(const struct draw_mode *mode, mpq_ptr out, uint64_t roll)
{
    if (mode->kind == DRAW_RANGE) {
        set_times(out, roll, &mode->step);
        return;
    }
    set_quotient(mode, out, roll + 1);
    exact_times_amount(out, &mode->step);
    if (mpq_cmp_ui(out, 1, 1) < 0)
        mpq_set_ui(out, 1, 1);
}

bool draw_ref_can_draw(const struct draw_mode *mode, struct draw_bet bet, uint64_t draw)
{
    if (!has_pay_table(mode))
        return draw < mode->rolls;
    if (draw >= mode->outcomes)
        return false;
    mpq_t share;
    mpq_init(share);
    draw_ref_chance(mode, share, bet, (unsigned)draw);
    bool possible = mpq_sgn(share) != 0;
    mpq_clear(share);
    return possible;
}

/*@ requires valid_mode(mode) && !has_table(mode) && roll < mode->rolls;
    assigns \nothing;
    ensures W7_wins:
      \result != 0 <==> result_of(mode, roll) >= times(target, amount_of(&mode->step)); */
static bool reaches_target(const struct draw_mode *mode, uint64_t target, uint64_t roll)
{
    mpq_t result;
    mpq_t named;
    mpq_init(result);
    mpq_init(named);
    draw_ref_result(mode, result, roll);
    set_times(named, target, &mode->step);
    bool reached = mpq_cmp(result, named) >= 0;
    mpq_clear(result);
    mpq_clear(named);
    return reached;
}

unsigned draw_ref_outcome(const struct draw_mode *mode, struct draw_bet bet, uint64_t draw)
{
    if (has_pay_table(mode))
        return (unsigned)draw;
    if (mode->kind == DRAW_TARGET)
        return reaches_target(mode, bet.target, draw) ? DRAW_WINS : DRAW_LOSES;
    bool inside = bet.lower <= draw && draw < bet.upper;
    return inside != bet.outside ? DRAW_WINS : DRAW_LOSES;
}
