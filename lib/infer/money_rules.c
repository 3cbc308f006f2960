/* From inferred terms to the money keys of a rules file. */
#include "lib/infer/inference.h"
#include "lib/infer/oracle.h"

static void set_range(struct money_rules *rules, mpq_srcptr least, mpq_srcptr greatest,
                      mpq_srcptr step)
{
    rules->stakes_are_range = true;
    rules->stake_count = 2;
    rules->stakes_have_no_max = !greatest;
    amount_from_mpq(&rules->stakes[0], least);
    amount_from_mpq(&rules->stakes[1], greatest ? greatest : least);
    amount_from_mpq(&rules->stake_step, step);
    rules->has_stake_step = amount_compare(&rules->stake_step, &rules->unit) != 0;
    if (amount_compare(&rules->default_stake, &rules->stakes[0]) < 0 ||
        (greatest && amount_compare(&rules->default_stake, &rules->stakes[1]) > 0) ||
        !amount_is_multiple(&rules->default_stake, &rules->stake_step))
        rules->default_stake = rules->stakes[0];
}

/* A closing cap refuses a great stake just as a maximum would. */
static bool cap_refuses(const struct inference *inference, mpq_srcptr stake)
{
    const struct evidence *evidence = inference->evidence;
    struct money_ref money;
    terms_lend(&money, &inference->terms);
    mpq_t value;
    mpq_init(value);
    bool refuses = true;
    for (uint32_t i = 0; refuses && i < evidence->cells.count; i++) {
        terms_multiplier(value, &inference->terms, evidence, i);
        money_ref_at_multiplier(value, stake, value);
        refuses = mpq_sgn(value) == 0 || !money_ref_within_cap(&money, stake, value);
    }
    mpq_clear(value);
    return refuses;
}

static void set_answered_stakes(struct money_rules *rules, const struct inference *inference)
{
    const struct stake_range *range = &inference->evidence->stakes;
    const struct money_ref *base = inference->evidence->model->money;
    mpq_t least;
    mpq_t greatest;
    mpq_inits(least, greatest, NULL);
    stake_range_at(least, range, range->least);
    stake_range_at(greatest, range, range->greatest + 1);
    bool has_greatest = range->has_greatest;
    if (cap_refuses(inference, greatest)) {
        money_ref_round(greatest, base->stakes[1], range->step, MONEY_FLOOR);
        has_greatest = !base->stakes_have_no_max;
    } else {
        mpq_sub(greatest, greatest, range->step);
    }
    set_range(rules, least, has_greatest ? greatest : NULL, range->step);
    mpq_clears(least, greatest, NULL);
}

static void set_seen_stakes(struct money_rules *rules, struct inference *inference, bool were_given)
{
    const struct evidence *evidence = inference->evidence;
    const struct money_ref *base = evidence->model->money;
    mpq_srcptr least = evidence_case(evidence, 0)->stake;
    bool fit = were_given;
    for (size_t i = 0; i < evidence->cases.count; i++) {
        mpq_srcptr stake = evidence_case(evidence, i)->stake;
        fit &= money_ref_offers_stake(base, stake);
        least = mpq_cmp(stake, least) < 0 ? stake : least;
    }
    for (size_t i = 0; i < base->stake_count; i++)
        fit &= number_is_multiple(base->stakes[i], inference->terms.unit);
    if (fit) {
        if (base->stakes_are_range && number_is_multiple(base->stake_step, inference->terms.unit))
            set_range(rules, base->stakes[0], base->stakes_have_no_max ? NULL : base->stakes[1],
                      base->stake_step);
        return;
    }
    set_range(rules, inference->terms.unit, NULL, inference->terms.unit);
    struct text *words = inference_doubt(inference, "stakes");
    text_add(words, were_given ? "The stakes of --rules do not fit those that were played. " : "");
    text_add(words, "Limits on the stake do not show, so there are none. The least that won is ");
    text_add_exact(words, least);
    text_add(words, ".");
}

static void fit_to_unit(struct amount *amount, mpq_srcptr unit)
{
    mpq_t number;
    mpq_init(number);
    amount_to_mpq(number, amount);
    money_ref_round(number, number, unit, MONEY_CEILING);
    amount_from_mpq(amount, number);
    mpq_clear(number);
}

/* A closing cap leaves no mark on wins, so the base's stands unless one of them passes it. */
static bool given_closure_stands(const struct inference *inference)
{
    const struct evidence *evidence = inference->evidence;
    bool stands = evidence->model->money->cap_mode == MONEY_CAP_CLOSE;
    mpq_t value;
    mpq_init(value);
    for (size_t i = 0; stands && i < evidence->cases.count; i++) {
        const struct evidence_case *seen = evidence_case(evidence, i);
        terms_multiplier(value, &inference->terms, evidence, seen->cell);
        money_ref_at_multiplier(value, seen->stake, value);
        stands =
            seen->is_refused || money_ref_within_cap(evidence->model->money, seen->stake, value);
    }
    mpq_clear(value);
    return stands;
}

bool inference_set_money(struct money_rules *rules, struct inference *inference,
                         bool stakes_were_given, struct problem *problem)
{
    const struct terms *terms = &inference->terms;
    const struct terms_form *form = &terms->form;
    bool keeps_cap = form->cap_mode == MONEY_CAP_NONE && given_closure_stands(inference);
    if (!keeps_cap) {
        rules->cap_mode = form->cap_mode;
        rules->cap_basis = form->cap_basis;
    }
    rules->rounds_multiplier = form->rounds_multiplier;
    rules->multiplier_mode = form->multiplier_mode;
    rules->has_min_multiplier = form->has_minimum;
    if (!(keeps_cap || amount_from_mpq(&rules->cap, terms->cap)) ||
        !amount_from_mpq(&rules->multiplier_step, terms->step) ||
        !amount_from_mpq(&rules->min_multiplier, terms->minimum) ||
        !amount_from_mpq(&rules->unit, terms->unit))
        return problem_set(problem, "the amounts that fit are too long for a rules file");
    if (inference->evidence->source == EVIDENCE_FIGURES)
        return true;
    rules->settlement = form->settlement;
    rules->balance_shows_carry = form->is_unrounded;
    fit_to_unit(&rules->wallet_start, terms->unit);
    fit_to_unit(&rules->restore_to, terms->unit);
    if (mpq_sgn(inference->evidence->stakes.step) > 0)
        set_answered_stakes(rules, inference);
    else
        set_seen_stakes(rules, inference, stakes_were_given);
    return true;
}
