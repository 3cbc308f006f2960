#include "lib/games/mines/compare/aim/aim.h"
#include "lib/games/mines/compare/house/house.h"

/* A reset is only the harness's way in, so a build may refuse one that its wallet cannot hold. */
static bool takes_huge_balances(struct survey *survey)
{
    struct talks talks = {0};
    struct amount huge = survey->session->rules->money.unit;
    mpq_t balance;
    mpq_init(balance);
    mpq_mul_2exp(balance, survey->session->ref.money.unit, HUGE_WALLET_BITS);
    bool taken = amount_from_mpq(&huge, balance);
    mpq_clear(balance);
    mines_write(&talk_begin(&talks, survey)->script, survey->session, mines_reset(huge));
    taken = taken && talk_ask(&talks, survey) && talk_accepted(&talks.items[0], 0);
    if (!taken && talks.count)
        plan_withdraw(survey->plan);
    talks_free(&talks);
    return taken;
}

static struct survey begin(struct plan *plan, const void *rules, bool payouts_only)
{
    struct problem problem;
    return (struct survey){plan, mines_session_open(rules, &problem), payouts_only};
}

/* Has the answers judged, and returns the rules in force. */
static const struct mines_rules *end(struct survey *survey)
{
    const struct mines_rules *rules = survey->session->rules;
    mines_session_close(survey->session);
    plan_flush(survey->plan);
    return rules;
}

void mines_survey_and_play(struct plan *plan, const void *rules)
{
    struct survey survey = begin(plan, rules, false);
    if (plan_may_adopt(plan)) {
        /* Every later question needs a stake that the build takes. */
        survey_stakes(&survey);
        survey_life_cycle(&survey);
        survey_endings(&survey);
        survey_settlement(&survey);
        survey_layouts(&survey);
    }
    bool huge_balances = !plan->typed && !plan->boundary && takes_huge_balances(&survey);
    mines_aim(plan, end(&survey), huge_balances);
}

void mines_survey_and_pay(struct plan *plan, const void *rules)
{
    struct survey survey = begin(plan, rules, true);
    survey_stakes(&survey);
    survey_endings(&survey);
    mines_play_payouts(plan, end(&survey));
}
