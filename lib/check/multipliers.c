/* Judging the figures. The table's rounding is the one that fits the most of them. */
#include "lib/check/multipliers.h"

/* A product of 64 doubles is well within one part in this many. */
#define DRIFT_PARTS 1000000000000
#define MOST_RTP_PLACES 6

static bool is_possible(const struct mines_ref *ref, unsigned hazards, unsigned picks)
{
    return hazards < ref->cells && mines_ref_offers_hazards(ref, hazards) &&
           picks <= ref->cells - hazards &&
           (picks == 0 || mines_ref_allows_pick(ref, hazards, picks - 1));
}

/* The multiplier at an RTP of 1, which is what a pay table's rules are given. */
static void set_fair(mpq_ptr out, const struct mines_ref *ref, const struct multiplier *figure)
{
    uint64_t revealed = (UINT64_C(1) << figure->picks) - 1;
    mines_ref_multiplier(ref, out, figure->hazards, revealed);
    mpq_div(out, out, ref->rtp);
}

static bool is_within(const struct multiplier *figure, mpq_srcptr tolerance)
{
    mpq_t gap;
    mpq_t allowed;
    mpq_inits(gap, allowed, NULL);
    mpq_sub(gap, figure->printed.value, figure->exact);
    mpq_abs(gap, gap);
    mpq_mul(allowed, tolerance, figure->exact);
    bool within = mpq_cmp(gap, allowed) <= 0;
    mpq_clears(gap, allowed, NULL);
    return within;
}

/* D15. Nothing is won before a pick, and tables put 1 there as often as the opening value. */
static void weigh_opening(struct multiplier *figure, const struct mines_ref *ref)
{
    if (ref->opening_value == MINES_OPENING_STAKE || mpq_cmp_ui(figure->printed.value, 1, 1) == 0)
        mpq_set_ui(figure->exact, 1, 1);
    else if (ref->opening_value == MINES_OPENING_ZERO)
        mpq_set_ui(figure->exact, 0, 1);
}

/* Tables show either the clamp, or what it would cut. Returns whether the figure shows the latter,
 * or one that a closing cap puts out of reach, at the default stake. */
static bool weigh(struct multiplier *figure, const struct mines_ref *ref, mpq_srcptr rtp)
{
    mpq_t one;
    mpq_t cap;
    mpq_inits(one, cap, NULL);
    mpq_set_ui(one, 1, 1);
    money_ref_cap(&ref->money, cap, ref->money.default_stake);
    mpq_div(cap, cap, ref->money.default_stake);
    set_fair(figure->exact, ref, figure);
    mpq_mul(figure->exact, figure->exact, rtp);
    if (ref->money.rounds_multiplier)
        money_ref_round_multiplier(figure->exact, one, ref->money.multiplier_step,
                                   ref->money.multiplier_mode);
    bool above = ref->money.cap_mode != MONEY_CAP_NONE && mpq_cmp(figure->exact, cap) > 0;
    if (figure->picks > 0 && ref->money.has_min_multiplier &&
        mpq_cmp(figure->exact, ref->money.min_multiplier) < 0) {
        mpq_set(figure->exact, ref->money.min_multiplier);
        above |= ref->money.cap_mode == MONEY_CAP_CLAMP && mpq_cmp(figure->exact, cap) > 0;
    }
    if (above && ref->money.cap_mode == MONEY_CAP_CLAMP && mpq_equal(figure->printed.value, cap)) {
        mpq_set(figure->exact, cap);
        above = false;
    }
    if (figure->picks == 0)
        weigh_opening(figure, ref);
    figure->printings = printed_printings(&figure->printed, figure->exact);
    mpq_clears(one, cap, NULL);
    return above;
}

/* Returns how many figures the best rounding fits. */
static size_t weigh_all(struct multipliers *multipliers, mpq_srcptr rtp, mpq_srcptr tolerance)
{
    size_t fits[PRINTING_COUNT] = {0};
    size_t most = 0;
    multipliers->above_cap = 0;
    for (size_t i = 0; i < multipliers->count; i++) {
        struct multiplier *figure = &multipliers->items[i];
        if (figure->possible) {
            multipliers->above_cap += weigh(figure, &multipliers->table->ref, rtp);
            figure->printings = is_within(figure, tolerance) ? EVERY_PRINTING : figure->printings;
        } else { /* a grid may be padded with zeros */
            figure->printings = mpq_sgn(figure->printed.value) == 0 ? EVERY_PRINTING : 0;
        }
        for (size_t printing = 0; printing < PRINTING_COUNT; printing++) {
            fits[printing] += figure->printings >> printing & 1;
            most = fits[printing] > most ? fits[printing] : most;
        }
    }
    multipliers->printings = 0;
    for (size_t printing = 0; printing < PRINTING_COUNT; printing++)
        multipliers->printings |= fits[printing] == most ? 1U << printing : 0;
    return most;
}

/* The figure with the most digits pins the RTP best. */
static void find_fitting_rtp(struct multipliers *multipliers, mpq_srcptr tolerance)
{
    const struct multiplier *finest = NULL;
    double finest_steps = 0;
    for (size_t i = 0; i < multipliers->count; i++) {
        const struct multiplier *figure = &multipliers->items[i];
        double steps = mpq_get_d(figure->printed.value) / mpq_get_d(figure->printed.step);
        if (figure->possible && figure->picks > 0 && steps > finest_steps) {
            finest = figure;
            finest_steps = steps;
        }
    }
    if (!finest || multipliers->count < 2 || multipliers->table->ref.pays != NULL)
        return;
    mpq_t implied;
    mpq_t step;
    mpq_t rtp;
    mpq_inits(implied, step, rtp, NULL);
    set_fair(implied, &multipliers->table->ref, finest);
    mpq_div(implied, finest->printed.value, implied);
    for (unsigned places = 2; places <= MOST_RTP_PLACES && !multipliers->fitting_rtp.length;
         places++) {
        mpq_set_ui(step, 1, 1);
        mpz_ui_pow_ui(mpq_denref(step), 10, places);
        money_ref_round(rtp, implied, step, MONEY_HALF_UP);
        if (mpq_sgn(rtp) > 0 && weigh_all(multipliers, rtp, tolerance) == multipliers->count)
            text_add_exact(&multipliers->fitting_rtp, rtp);
    }
    mpq_clears(implied, step, rtp, NULL);
}

enum printing multipliers_printing(const struct multipliers *multipliers)
{
    return (enum printing)__builtin_ctz(multipliers->printings);
}

static bool is_tie(const struct multiplier *figure)
{
    mpq_t gap;
    mpq_init(gap);
    mpq_sub(gap, figure->printed.value, figure->exact);
    mpq_abs(gap, gap);
    mpq_add(gap, gap, gap);
    bool tie = mpq_equal(gap, figure->printed.step);
    mpq_clear(gap);
    return tie;
}

static enum multiplier_verdict verdict_on(const struct multiplier *figure, enum printing printing)
{
    if (figure->printings >> printing & 1)
        return MULTIPLIER_RIGHT;
    if (!figure->possible)
        return MULTIPLIER_IMPOSSIBLE;
    if (is_tie(figure) && printing <= PRINT_HALF_EVEN)
        return MULTIPLIER_TIE;
    mpq_t drift;
    mpq_init(drift);
    mpq_set_ui(drift, 1, DRIFT_PARTS);
    bool drifts = is_within(figure, drift);
    mpq_clear(drift);
    return drifts ? MULTIPLIER_DRIFT : figure->printings ? MULTIPLIER_ROUNDED : MULTIPLIER_WRONG;
}

static void turn(struct multipliers *multipliers)
{
    for (size_t i = 0; i < multipliers->count; i++) {
        unsigned picks = multipliers->items[i].hazards;
        multipliers->items[i].hazards = multipliers->items[i].picks;
        multipliers->items[i].picks = picks;
    }
}

/* Returns how many figures are of a play that the rules have. */
static size_t mark_possible(struct multipliers *multipliers)
{
    size_t possible = 0;
    for (size_t i = 0; i < multipliers->count; i++) {
        struct multiplier *figure = &multipliers->items[i];
        figure->possible = is_possible(&multipliers->table->ref, figure->hazards, figure->picks);
        possible += figure->possible;
    }
    return possible;
}

/* The odds are symmetric in mines and picks, so only the counts on offer tell the axes. A pay table
 * need not be, and the figures that fit it tell them too. */
static size_t score_axes(struct multipliers *multipliers, mpq_srcptr tolerance)
{
    const struct mines_ref *ref = &multipliers->table->ref;
    size_t possible = mark_possible(multipliers);
    return possible + (ref->pays != NULL ? weigh_all(multipliers, ref->rtp, tolerance) : 0);
}

static void orient(struct multipliers *multipliers, mpq_srcptr tolerance)
{
    size_t as_read = score_axes(multipliers, tolerance);
    turn(multipliers);
    size_t turned = score_axes(multipliers, tolerance);
    if (turned <= as_read)
        turn(multipliers);
    if (turned != as_read)
        multipliers->form = turned > as_read ? FORM_MINES_ACROSS : FORM_MINES_DOWN;
}

static void find_coverage(struct multipliers *multipliers, const struct mines_ref *ref)
{
    uint64_t picks_seen[MINES_MAX_CELLS] = {0};
    for (size_t i = 0; i < multipliers->count; i++) {
        const struct multiplier *figure = &multipliers->items[i];
        if (figure->possible)
            picks_seen[figure->hazards] |= UINT64_C(1) << figure->picks;
    }
    for (unsigned hazards = 1; hazards < ref->cells; hazards++) {
        for (unsigned picks = 1; is_possible(ref, hazards, picks); picks++)
            multipliers->offered++;
        multipliers->covered += (size_t)__builtin_popcountll(picks_seen[hazards] >> 1);
    }
}

void multipliers_judge(struct multipliers *multipliers, const struct mines_table *table,
                       mpq_srcptr tolerance)
{
    multipliers->table = table;
    if (multipliers->form == FORM_UNLABELLED_GRID)
        orient(multipliers, tolerance);
    mark_possible(multipliers);
    find_coverage(multipliers, &table->ref);
    multipliers->failed = multipliers->count - weigh_all(multipliers, table->ref.rtp, tolerance);
    if (multipliers->failed > 0) {
        find_fitting_rtp(multipliers, tolerance);
        weigh_all(multipliers, table->ref.rtp, tolerance);
    }
    for (size_t i = 0; i < multipliers->count; i++)
        multipliers->items[i].verdict =
            verdict_on(&multipliers->items[i], multipliers_printing(multipliers));
}
