/* Judging the figures. The table's rounding is the one that fits the most of them. */
#include "lib/check/multipliers.h"

#include "lib/io/memory.h"

/* A product of 64 doubles is well within one part in this many. */
#define DRIFT_PARTS 1000000000000
#define FEW_IN 10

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

/* Nothing is won before a step, and tables put 1 there as often as the opening value. */
static void weigh_opening(struct multiplier *figure, const struct model *model, mpq_srcptr one)
{
    const struct money_ref *money = model->money;
    if (money->rounds_multiplier)
        money_ref_round_multiplier(figure->exact, one, money->multiplier_step,
                                   money->multiplier_mode);
    if (mpq_equal(figure->printed.value, one))
        mpq_set(figure->exact, one);
    else
        model->show_opening(model, figure->exact);
}

/* A pay table's entries are short. In one that prints 0.85, a 1.2 is not 1.11 rounded up. */
static bool needs_no_rounding(const struct multipliers *multipliers,
                              const struct multiplier *figure)
{
    const struct model *model = multipliers->model;
    return model->form != MODEL_BOARD && multipliers->finest_step &&
           model->support(model, figure->setting).has_pay_table &&
           number_is_multiple(figure->exact, multipliers->finest_step);
}

static void find_finest_step(struct multipliers *multipliers)
{
    for (size_t i = 0; i < multipliers->count; i++) {
        mpq_srcptr step = multipliers->items[i].printed.step;
        if (mpq_sgn(step) > 0 &&
            (!multipliers->finest_step || mpq_cmp(step, multipliers->finest_step) < 0))
            multipliers->finest_step = step;
    }
}

/* Tables show either the clamp, or what it would cut. Returns whether the figure shows the latter,
 * or one that a closing cap puts out of reach, at the default stake. `scale` tries another RTP. */
static bool weigh(const struct multipliers *multipliers, struct multiplier *figure,
                  mpq_srcptr scale)
{
    const struct money_ref *money = multipliers->model->money;
    mpq_t one;
    mpq_t cap;
    mpq_inits(one, cap, NULL);
    mpq_set_ui(one, 1, 1);
    money_ref_cap(money, cap, money->default_stake);
    mpq_div(cap, cap, money->default_stake);
    mpq_mul(figure->exact, figure->stated, scale ? scale : one);
    if (figure->steps == 0 && multipliers->model->form != MODEL_ONE_DRAW)
        weigh_opening(figure, multipliers->model, one);
    else if (mpq_sgn(figure->exact) > 0) /* no minimum raises a loss */
        money_ref_gross(&multipliers->uncapped, figure->exact, one, figure->exact);
    bool is_cut = money->cap_mode == MONEY_CAP_CLAMP && mpq_cmp(figure->exact, cap) > 0;
    if (is_cut && mpq_equal(figure->printed.value, cap)) {
        mpq_set(figure->exact, cap);
        is_cut = false;
    }
    figure->printings = printed_printings(&figure->held, figure->exact);
    if (needs_no_rounding(multipliers, figure) && !mpq_equal(figure->printed.value, figure->exact))
        figure->printings = 0;
    mpq_clears(one, cap, NULL);
    return is_cut || figure->is_closed;
}

/* Returns how many figures the best rounding fits. */
static size_t weigh_all(struct multipliers *multipliers, mpq_srcptr scale, mpq_srcptr tolerance)
{
    size_t fits[PRINTING_COUNT] = {0};
    size_t most = 0;
    multipliers->above_cap = 0;
    for (size_t i = 0; i < multipliers->count; i++) {
        struct multiplier *figure = &multipliers->items[i];
        if (figure->stated) {
            multipliers->above_cap += weigh(multipliers, figure, scale);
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

static size_t weigh_at(struct multipliers *multipliers, bool by_digits, mpq_srcptr scale,
                       mpq_srcptr tolerance)
{
    multipliers->is_by_digits = by_digits;
    for (size_t i = 0; i < multipliers->count; i++)
        precision_hold(&multipliers->items[i].held, &multipliers->items[i].printed,
                       multipliers->precision, by_digits);
    return weigh_all(multipliers, scale, tolerance);
}

/* Significant digits must fit the whole table. If it fails either way, they may still show its few
 * errors among many that are none. */
size_t multipliers_weigh(struct multipliers *multipliers, mpq_srcptr scale, mpq_srcptr tolerance)
{
    size_t count = multipliers->count;
    size_t by_places = weigh_at(multipliers, false, scale, tolerance);
    if (by_places == count)
        return count;
    size_t by_digits = weigh_at(multipliers, true, scale, tolerance);
    if (by_digits > by_places && (count - by_digits) * FEW_IN <= count)
        return by_digits;
    return weigh_at(multipliers, false, scale, tolerance);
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
    bool tie = mpq_equal(gap, figure->held.step);
    mpq_clear(gap);
    return tie;
}

static bool is_nudged_to(const struct multiplier *figure, enum printing printing)
{
    mpq_t nudged;
    mpq_init(nudged);
    mpq_set_ui(nudged, printing == PRINT_FLOOR ? DRIFT_PARTS - 1 : DRIFT_PARTS + 1, DRIFT_PARTS);
    mpq_mul(nudged, nudged, figure->stated);
    printed_round(nudged, &figure->held, nudged, printing);
    bool is_so = mpq_equal(nudged, figure->held.value);
    mpq_clear(nudged);
    return is_so;
}

/* The table's roundings under which doubles would cut an exact figure to this one. */
static unsigned cut_by_doubles(const struct multiplier *figure, unsigned printings)
{
    unsigned found = 0;
    if (!figure->stated || mpq_sgn(figure->held.step) == 0 ||
        !number_is_multiple(figure->stated, figure->held.step))
        return 0;
    for (enum printing printing = PRINT_FLOOR; printing <= PRINT_CEILING; printing++)
        found |= printings >> printing & 1 && is_nudged_to(figure, printing) ? 1U << printing : 0;
    return found;
}

static enum multiplier_verdict verdict_on(const struct multiplier *figure, unsigned printings)
{
    enum printing printing = (enum printing)__builtin_ctz(printings);
    if (figure->printings >> printing & 1)
        return MULTIPLIER_RIGHT;
    if (!figure->stated)
        return MULTIPLIER_IMPOSSIBLE;
    if (is_tie(figure) && figure->printings && printing <= PRINT_HALF_EVEN)
        return MULTIPLIER_TIE;
    mpq_t drift;
    mpq_init(drift);
    mpq_set_ui(drift, 1, DRIFT_PARTS);
    bool drifts = is_within(figure, drift);
    mpq_clear(drift);
    if (!drifts && cut_by_doubles(figure, printings))
        return MULTIPLIER_DOUBLES;
    return drifts ? MULTIPLIER_DRIFT : figure->printings ? MULTIPLIER_ROUNDED : MULTIPLIER_WRONG;
}

/* Returns how many figures are right, or are what doubles make of the rules. */
static size_t give_verdicts(struct multipliers *multipliers, mpq_srcptr tolerance)
{
    size_t explained = 0;
    multipliers->failed = multipliers->count - multipliers_weigh(multipliers, NULL, tolerance);
    for (size_t i = 0; i < multipliers->count; i++) {
        const struct multiplier *figure = &multipliers->items[i];
        unsigned cut = figure->printings ? 0 : cut_by_doubles(figure, multipliers->printings);
        multipliers->printings = cut ? cut : multipliers->printings;
    }
    for (size_t i = 0; i < multipliers->count; i++) {
        enum multiplier_verdict verdict =
            verdict_on(&multipliers->items[i], multipliers->printings);
        multipliers->items[i].verdict = verdict;
        explained += verdict != MULTIPLIER_WRONG && verdict != MULTIPLIER_ROUNDED &&
                     verdict != MULTIPLIER_IMPOSSIBLE;
    }
    return explained;
}

static void turn(struct multipliers *multipliers)
{
    for (size_t i = 0; i < multipliers->count + multipliers->blank_count; i++) {
        struct multiplier *figure = i < multipliers->count
                                        ? &multipliers->items[i]
                                        : &multipliers->blanks[i - multipliers->count];
        unsigned steps = figure->setting;
        figure->setting = figure->steps;
        figure->steps = steps;
    }
}

static void walk_settings(struct multipliers *multipliers)
{
    const struct model *model = multipliers->model;
    multipliers->columns = memory_zeroed(model->setting_count, sizeof *multipliers->columns);
    for (size_t i = 0; i < model->setting_count; i++) {
        struct multiplier_column *column = &multipliers->columns[i];
        struct model_round round = {model, .setting = model->settings[i]};
        uint64_t work = MODEL_WORK_LIMIT; /* ample for one state a step */
        mpq_init(column->opening);
        model->multiplier(&round, column->opening, MODEL_START);
        model_walk(&column->walk, &round, NULL, &work);
        round.stake = model->money->default_stake;
        column->open_steps = model_open_stops(&column->walk, &round);
        multipliers->offered += column->walk.count;
    }
}

/* Finds the play of each figure, and returns how many have one. */
static size_t find_plays(struct multipliers *multipliers)
{
    const struct model *model = multipliers->model;
    size_t found = 0;
    multipliers->covered = 0;
    for (size_t i = 0; i < multipliers->count; i++) {
        multipliers->items[i].stated = NULL;
        multipliers->items[i].chance = 0;
    }
    for (size_t at = 0; at < model->setting_count; at++) {
        const struct multiplier_column *column = &multipliers->columns[at];
        uint64_t seen = 0;
        for (size_t i = 0; i < multipliers->count; i++) {
            struct multiplier *figure = &multipliers->items[i];
            unsigned steps = figure->steps;
            if (figure->setting != model->settings[at] || steps > column->walk.count)
                continue;
            figure->stated = steps ? column->walk.stops[steps - 1].multiplier : column->opening;
            figure->chance = steps ? mpq_get_d(column->walk.stops[steps - 1].chance) : 0;
            figure->is_closed = steps > column->open_steps;
            seen |= steps ? UINT64_C(1) << (steps - 1) : 0;
            found++;
        }
        multipliers->covered += (size_t)__builtin_popcountll(seen);
    }
    return found;
}

/* The odds may be symmetric in setting and steps, so that only the counts on offer tell the axes.
 * A pay table need not be, and the figures that fit it tell them too. */
static size_t score_axes(struct multipliers *multipliers, mpq_srcptr tolerance)
{
    size_t found = find_plays(multipliers);
    return found + (multipliers->model->rtp ? 0 : multipliers_weigh(multipliers, NULL, tolerance));
}

static void orient(struct multipliers *multipliers, mpq_srcptr tolerance)
{
    size_t as_read = score_axes(multipliers, tolerance);
    turn(multipliers);
    size_t turned = score_axes(multipliers, tolerance);
    if (turned <= as_read)
        turn(multipliers);
    if (turned != as_read)
        multipliers->form = turned > as_read ? FORM_SETTINGS_ACROSS : FORM_SETTINGS_DOWN;
}

void multipliers_expected(mpq_ptr out, const struct multipliers *multipliers,
                          const struct multiplier *figure)
{
    if (needs_no_rounding(multipliers, figure))
        mpq_set(out, figure->exact);
    else
        printed_round(out, &figure->held, figure->exact, multipliers_printing(multipliers));
}

static bool is_offered(const struct multipliers *multipliers, struct multiplier *blank)
{
    const struct model *model = multipliers->model;
    if (model->form != MODEL_BOARD)
        return multipliers_find_mode(model, blank);
    for (size_t at = 0; at < model->setting_count; at++)
        if (model->settings[at] == blank->setting)
            return blank->steps > 0 && blank->steps <= multipliers->columns[at].walk.count;
    return false;
}

/* A grid is blank where there is no play. */
static void drop_padding(struct multipliers *multipliers)
{
    size_t kept = 0;
    for (size_t i = 0; i < multipliers->blank_count; i++)
        if (is_offered(multipliers, &multipliers->blanks[i]))
            multipliers->blanks[kept++] = multipliers->blanks[i];
    multipliers->blank_count = kept;
}

void multipliers_judge(struct multipliers *multipliers, mpq_srcptr tolerance)
{
    multipliers->uncapped = model_without_cap(multipliers->model->money);
    find_finest_step(multipliers);
    multipliers->precision =
        precision_of(&multipliers->items->printed, multipliers->count, sizeof *multipliers->items);
    if (multipliers->model->form == MODEL_BOARD) {
        walk_settings(multipliers);
        if (multipliers->form == FORM_UNLABELLED_GRID)
            orient(multipliers, tolerance);
        find_plays(multipliers);
    } else {
        multipliers_find_modes(multipliers);
    }
    drop_padding(multipliers);
    size_t explained = give_verdicts(multipliers, tolerance);
    if (multipliers->failed > 0 && multipliers->model->rtp) {
        multipliers_find_rtp(multipliers, explained, tolerance);
        give_verdicts(multipliers, tolerance);
    }
    multipliers_rank_faults(multipliers);
}
