#include "lib/audit/prizes.h"

#include <float.h>
#include <math.h>

/* Two returns that are this many units apart pay differently, whatever the carry. */
#define CLEAR_UNITS 2

static size_t find_drawn(const struct replay *replay, model_draw draw)
{
    const struct model_round *round = &replay->round;
    model_state state = round->model->resolve(round, draw, MODEL_START, 0);
    for (size_t i = 0; i < replay->table->count; i++)
        if (replay->table->rows[i].state == state)
            return i;
    return NO_PRIZE;
}

static double misfit_to_shown(const struct log_entry *entry, const struct worth *worth)
{
    return entry->has[LOG_MULTIPLIER] ? fabs(entry->multiplier.value - worth->rough_multiplier) : 0;
}

/* The outcome that pays nearest to what was paid; of several, the one whose multiplier is shown. It
 * gives each outcome's return in `returns`. */
static size_t find_paid(struct replay *replay, const struct log_entry *entry, double *returns)
{
    const struct money_ref *money = replay->round.model->money;
    const struct pay_row *rows = replay->table->rows;
    size_t found = NO_PRIZE;
    mpq_t gap;
    mpq_t least;
    mpq_inits(gap, least, NULL);
    for (size_t i = 0; i < replay->table->count; i++) {
        model_paid(&replay->round, gap, rows[i].worth->multiplier);
        returns[i] = mpq_get_d(gap);
        mpq_sub(gap, gap, entry->paid);
        mpq_abs(gap, gap);
        if (model_keeps_carry(money) && mpq_cmp(gap, money->unit) < 0)
            mpq_set_ui(gap, 0, 1);
        int order = found == NO_PRIZE ? -1 : mpq_cmp(gap, least);
        replay->is_unsure |= order == 0 && mpq_sgn(gap) == 0 && returns[i] != returns[found];
        if (order < 0 || (order == 0 && misfit_to_shown(entry, rows[i].worth) <
                                            misfit_to_shown(entry, rows[found].worth))) {
            found = i;
            mpq_set(least, gap);
        }
    }
    mpq_clears(gap, least, NULL);
    return found;
}

/* Unless the log says otherwise, a round that paid nothing was lost if it could be. */
static bool seems_lost(const struct replay *replay, const struct log_entry *entry, size_t nearest)
{
    if (nearest == NO_PRIZE)
        return true;
    if (mpq_sgn(entry->paid) > 0 || !replay->table->can_lose || entry->outcome == OUTCOME_WIN)
        return false;
    /* A lost bet on a target may show what it was for. */
    return !entry->has[LOG_MULTIPLIER] || replay->round.target != 0 ||
           entry->multiplier.value <= misfit_to_shown(entry, replay->table->rows[nearest].worth);
}

/* Outcomes whose `sizes` are within `blur` of the one before are one prize, and so are neighbours in
 * a very long table. That goes by nothing but the bet, so the prizes' chances are fair to test. */
static void list_prizes(struct replay *replay, const double *sizes, double blur, size_t row)
{
    const struct pay_table *table = replay->table;
    size_t width = table->count / MODEL_MAX_STEPS + 1;
    size_t distinct = 0;
    for (size_t i = 0; i < table->count; i++) {
        bool is_new = i == 0 ? !table->can_lose || sizes[0] > blur : sizes[i] - sizes[i - 1] > blur;
        const struct worth *worth = table->rows[i].worth;
        if (is_new && distinct++ % width == 0)
            replay->prizes[replay->prize_count++] = (struct prize){0, worth->rough_multiplier};
        if (replay->prize_count == 0) /* it looks like a loss */
            continue;
        replay->prizes[replay->prize_count - 1].chance += worth->chance;
        replay->prize = i == row ? replay->prize_count - 1 : replay->prize;
    }
}

void prizes_resolve(struct replay *replay, const struct audit_context *context,
                    struct positions *positions)
{
    const struct money_ref *money = context->model->money;
    const struct pay_table *table = replay->table = positions_pay_table(positions, &replay->round);
    double *sizes = table->scratch;
    double blur = 0;
    size_t row;
    if (replay->draw) {
        row = find_drawn(replay, replay->draw);
        for (size_t i = 0; i < table->count; i++)
            sizes[i] = table->rows[i].worth->rough_multiplier;
    } else {
        row = find_paid(replay, context->entry, sizes);
        row = seems_lost(replay, context->entry, row) ? NO_PRIZE : row;
        replay->is_assumed = row == NO_PRIZE;
        blur = model_keeps_carry(money) ? CLEAR_UNITS * mpq_get_d(money->unit) : 0;
    }
    replay->prize = NO_PRIZE;
    replay->prizes = positions->prizes;
    list_prizes(replay, sizes, blur, row);
    replay->ending = row == NO_PRIZE ? END_LOST : END_AUTO_BANKED;
    replay->steps = 1;
    replay->path[1] =
        table->count == 0 ? replay->path[0] : table->rows[row == NO_PRIZE ? 0 : row].worth;
}

bool prizes_fit(const struct replay *replay, model_draw draw)
{
    size_t row = find_drawn(replay, draw);
    size_t prize = NO_PRIZE;
    for (size_t i = 0; row != NO_PRIZE && i < replay->prize_count; i++)
        if (replay->prizes[i].multiplier <= replay->table->rows[row].worth->rough_multiplier)
            prize = i;
    return prize == replay->prize;
}

double prizes_chance(const struct replay *replay)
{
    if (replay->prize != NO_PRIZE)
        return replay->prizes[replay->prize].chance;
    double none = 1;
    for (size_t i = 0; i < replay->prize_count; i++)
        none -= replay->prizes[i].chance;
    return fmax(none, DBL_EPSILON * MODEL_MAX_STEPS);
}
