#include "lib/audit/multipliers.h"

#include <math.h>

/* Logs drop the zeros at a number's end, so 1.1 stands for 1.10. */
#define FEWEST_DECIMALS 2
/* But 12345.7 may be as many digits as the logger prints. */
#define SIX_DIGITS 1e5
/* A product of as many doubles as a round has steps. */
#define DOUBLES_SLACK 1e-13
#define SHOWN_DIGITS 15

/* Cut or rounded at its last place. */
static bool shows(const struct audit_context *context, struct log_figure figure, double exact)
{
    double place = pow(10, -figure.decimals);
    if (figure.decimals < FEWEST_DECIMALS &&
        (figure.decimals < 1 || figure.value < SIX_DIGITS * place))
        place = pow(10, -FEWEST_DECIMALS);
    double slack = exact * (DOUBLES_SLACK + mpq_get_d(context->settings->tolerance));
    double excess = figure.value - exact;
    /* A build in doubles cuts 8.25 to 8.24. The payout shows whether that cost anything. */
    return excess <= place / 2 + slack && excess >= -place - slack;
}

static double returned(const struct money_ref *money, mpq_srcptr stake, mpq_srcptr multiplier)
{
    mpq_t gross;
    mpq_init(gross);
    money_ref_at_multiplier(gross, stake, multiplier);
    money_ref_gross(money, gross, stake, gross);
    mpq_div(gross, gross, stake);
    double ratio = mpq_get_d(gross);
    mpq_clear(gross);
    return ratio;
}

/* Before or after the rules' rounding and minimum, and their cap. */
static bool shows_worth(const struct audit_context *context, struct log_figure figure,
                        const struct worth *worth)
{
    const struct money_ref *money = context->model->money;
    struct money_ref uncapped = model_without_cap(money);
    mpq_srcptr stake = context->entry->stake;
    return shows(context, figure, worth->rough_multiplier) ||
           shows(context, figure, returned(money, stake, worth->multiplier)) ||
           shows(context, figure, returned(&uncapped, stake, worth->multiplier));
}

/* Houses show 0, 1, what had been reached, or what was played for. */
static bool suits_no_win(const struct audit_context *context, const struct replay *replay,
                         struct log_figure figure)
{
    if (figure.value == 0 || figure.value == 1)
        return true;
    if (context->model->form == MODEL_ONE_DRAW)
        return replay->round.target != 0;
    return shows_worth(context, figure, replay->path[replay->steps]) ||
           (replay->ending == END_LOST &&
            shows_worth(context, figure, replay->path[replay->steps - 1]));
}

static bool is_spelt(double value, const char *text)
{
    struct problem ignored;
    mpq_t number;
    mpq_init(number);
    bool is_so =
        number_read_typed(number, NULL, text, MARK_UNKNOWN, &ignored) && mpq_get_d(number) == value;
    mpq_clear(number);
    return is_so;
}

/* A game with a target may show that, or its result. Where the log leaves a draw's outcome in doubt,
 * the figure need only account for the payout. */
static bool suits_draw(const struct audit_context *context, const struct replay *replay)
{
    const struct log_entry *entry = context->entry;
    double shown = entry->multiplier.value;
    if (replay->round.target)
        return is_spelt(shown, entry->text[LOG_TARGET]) || is_spelt(shown, entry->text[LOG_DRAW]);
    double stake = mpq_get_d(entry->stake);
    double slack = mpq_get_d(context->model->money->unit) + stake * pow(10, -FEWEST_DECIMALS);
    return replay->is_unsure && fabs(shown * stake - mpq_get_d(entry->paid)) <= slack;
}

static struct text *report(const struct audit_context *context)
{
    return findings_add(context->findings, context->entry,
                        (struct breach){.check = CHECK_MULTIPLIER});
}

static void report_figure(const struct audit_context *context, struct log_figure figure,
                          const struct worth *worth, unsigned steps)
{
    struct text *message = report(context);
    if (!message)
        return;
    text_add(message, "the log shows ");
    text_add_digits(message, figure.value, SHOWN_DIGITS);
    if (steps > 0 && context->model->form != MODEL_ONE_DRAW)
        text_format(message, " after %s %u", context->model->words->step.one, steps);
    text_add(message, ", but the rules give ");
    if (worth)
        text_add_readable(message, worth->multiplier);
    else
        text_add(message, "0");
}

static bool check_list(const struct audit_context *context, const struct replay *replay)
{
    const struct log_entry *entry = context->entry;
    bool is_lost = replay->ending == END_LOST;
    unsigned safe = replay->steps - is_lost;
    size_t count = entry->multiplier_count;
    if (count < safe || count > replay->steps) {
        struct text *message = report(context);
        if (message)
            text_format(message, "the list has %zu, but the round has %u safe %s", count, safe,
                        context->model->words->step.many);
        return false;
    }
    for (unsigned step = 1; step <= count; step++) {
        struct log_figure figure = entry->multipliers[step - 1];
        const struct worth *worth = step <= safe ? replay->path[step] : NULL;
        if (worth ? !shows_worth(context, figure, worth) : !suits_no_win(context, replay, figure)) {
            report_figure(context, figure, worth, step);
            return false;
        }
    }
    return true;
}

void multipliers_check_round(const struct audit_context *context, const struct replay *replay)
{
    const struct log_entry *entry = context->entry;
    if (replay->ending == END_ILLEGAL)
        return;
    findings_count_check(context->findings, CHECK_MULTIPLIER);
    if ((entry->has[LOG_MULTIPLIERS] && !check_list(context, replay)) ||
        !entry->has[LOG_MULTIPLIER])
        return;
    if (context->model->form == MODEL_ONE_DRAW && suits_draw(context, replay))
        return;
    bool is_win =
        replay->ending != END_LOST && replay->ending != END_FORFEITED && replay->steps > 0;
    const struct worth *worth = is_win ? replay->path[replay->steps] : NULL;
    if (is_win ? !shows_worth(context, entry->multiplier, worth)
               : !suits_no_win(context, replay, entry->multiplier))
        report_figure(context, entry->multiplier, worth, is_win ? replay->steps : 0);
}
