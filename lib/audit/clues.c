#include "lib/audit/clues.h"

/* Enough to judge by, and few enough to cost nothing. */
#define MAX_SUSPECTS 1000
/* A clue is offered when it explains this many tenths of the cases. */
#define CONVINCING_TENTHS 9
#define FEWEST_CASES 2
#define FEWEST_ROUNDS 5

void clues_init(struct clues *clues, mpq_srcptr unit)
{
    /* Cents, thousandths and satoshis, after the rules' own unit. */
    static const unsigned long parts[MINOR_SCALES] = {1, 100, 1000, 100000000};
    mpq_init(clues->carried_forward);
    for (size_t i = 0; i < MINOR_SCALES; i++) {
        mpq_init(clues->scales[i]);
        mpq_set_ui(clues->scales[i], 1, parts[i]);
    }
    mpq_set(clues->scales[0], unit);
}

void clues_clear(struct clues *clues)
{
    mpq_clear(clues->carried_forward);
    for (size_t i = 0; i < MINOR_SCALES; i++)
        mpq_clear(clues->scales[i]);
}

static void watch_order(struct clues *clues, uint64_t number)
{
    clues->descents += number < clues->last_number;
    clues->last_number = number;
}

/* The state that the entry's steps lead to, as far as they are on the board, or MODEL_LOST if no draw
 * leads there. `index` chooses among the outcomes of a single draw. */
static model_state state_after(const struct model_round *round, const struct audit_context *context,
                               size_t index)
{
    const struct model *model = round->model;
    const struct log_entry *entry = context->entry;
    uint64_t taken;
    size_t count = model->form == MODEL_BOARD
                       ? labels_to_mask(&taken, &entry->actions, model->actions)
                       : entry->steps;
    model_state state = MODEL_START;
    mpq_t reach;
    mpq_init(reach);
    for (unsigned step = 0; step < count && state != MODEL_LOST; step++) {
        state = model->outcome(round, state, context_action(context, step), index);
        if (state != MODEL_LOST)
            model->reach(round, reach, state);
        state = mpq_sgn(reach) > 0 ? state : MODEL_LOST;
    }
    mpq_clear(reach);
    return state;
}

/* Whether banking there pays `paid`, from some carry if the rules keep one. */
static bool pays(const struct model_round *round, model_state state, mpq_srcptr paid)
{
    const struct model *model = round->model;
    if (state == MODEL_START && model->has_choice(round, state) &&
        model->leave(round, state, MODEL_COLLECT) == MODEL_REFUNDED)
        return mpq_equal(round->stake, paid);
    mpq_t due;
    mpq_init(due);
    model->multiplier(round, due, state);
    money_ref_payout(model->money, due, round->stake, due);
    bool fits = amounts_agree(model->money, paid, due, due);
    mpq_add(due, due, model->money->unit);
    fits |= model_keeps_carry(model->money) && mpq_equal(due, paid);
    mpq_clear(due);
    return fits;
}

static bool could_pay(const struct model_round *round, const struct audit_context *context,
                      mpq_srcptr paid)
{
    model_state state;
    for (size_t i = 0; (state = state_after(round, context, i)) != MODEL_LOST; i++) {
        if (pays(round, state, paid))
            return true;
        if (round->model->form != MODEL_ONE_DRAW)
            break;
    }
    return false;
}

static void try_scales(struct clues *clues, const struct audit_context *context, bool is_win)
{
    const struct log_entry *entry = context->entry;
    if (context->settings->scaled || clues->has_fractions || clues->suspects == MAX_SUSPECTS)
        return;
    clues->suspects++;
    mpq_t stake;
    mpq_t paid;
    mpq_inits(stake, paid, NULL);
    struct model_round round = log_entry_round(entry);
    round.stake = stake;
    for (size_t i = 0; i < MINOR_SCALES; i++) {
        mpq_mul(stake, entry->stake, clues->scales[i]);
        mpq_mul(paid, entry->paid, clues->scales[i]);
        clues->scale_fits[i] +=
            mpq_cmp_ui(clues->scales[i], 1, 1) < 0 &&
            money_ref_offers_stake(context->model->money, stake) &&
            ((mpq_sgn(paid) == 0 && !is_win) || could_pay(&round, context, paid));
    }
    mpq_clears(stake, paid, NULL);
}

void clues_gather(struct clues *clues, const struct audit_context *context,
                  const struct replay *replay, struct payment payment)
{
    const struct log_entry *entry = context->entry;
    struct labelling board = context->model->actions;
    clues->rounds++;
    if (entry->has[LOG_ROUND] && !entry->has[LOG_PLAYER])
        watch_order(clues, context->id.value);
    if (entry->outcome == OUTCOME_UNKNOWN_WORD)
        occurrences_add(&clues->unknown_outcomes, entry->line);
    if (replay->stray_label) {
        clues->off_the_board++;
        clues->other_labelling += *replay->stray_label == (board.first_label ? 0 : board.count);
    }
    clues->has_fractions =
        clues->has_fractions || !number_is_whole(entry->stake) || !number_is_whole(entry->paid);
    if (replay->has_bad_stake || payment.is_wrong_win)
        try_scales(clues, context, payment.is_wrong_win);
    if (!entry->has[LOG_BALANCE] || clues->rounds > MAX_SUSPECTS)
        return;
    clues->balances_seen++;
    clues->balances_before += mpq_equal(entry->balance, clues->carried_forward) != 0;
    mpq_sub(clues->carried_forward, entry->balance, entry->stake);
    mpq_add(clues->carried_forward, clues->carried_forward, entry->paid);
}

static bool convinces(uint64_t explained, uint64_t cases)
{
    return cases > 0 && explained * 10 >= cases * CONVINCING_TENTHS;
}

static void suggest_scale(const struct clues *clues, struct findings *findings)
{
    for (size_t i = 0; !clues->has_fractions && i < MINOR_SCALES; i++) {
        if (!convinces(clues->scale_fits[i], clues->suspects))
            continue;
        struct text *message = findings_warn(findings, "minor_units");
        text_add(message, "The log looks to be in minor units, such as cents: its amounts are all "
                          "whole, and the failing rounds fit once scaled. If so, give --scale ");
        text_add_exact(message, clues->scales[i]);
        text_add(message, ".");
        return;
    }
}

void clues_suggest_causes(const struct clues *clues, const struct audit_context *context)
{
    struct findings *findings = context->findings;
    const struct model_words *words = context->model->words;
    unsigned first_label = context->model->actions.first_label;
    suggest_scale(clues, findings);
    if (clues->other_labelling >= FEWEST_CASES &&
        convinces(clues->other_labelling, clues->off_the_board))
        text_format(findings_warn(findings, "labels"),
                    "The log may number its %s from %u, and the rules number them from %u. "
                    "If so, set \"first_label\" in the rules file.",
                    words->action.many, 1 - first_label, first_label);
    bool balances_fail = findings->failed[CHECK_BALANCE] >= FEWEST_CASES;
    if (balances_fail && convinces(clues->balances_before, clues->balances_seen - 1))
        text_add(findings_warn(findings, "balance_before"),
                 "The balances look to be from before each round, and an audit needs those from "
                 "after it. Give {\"balance_before\": \"balance\"} with --map.");
    if (clues->rounds > FEWEST_CASES && convinces(clues->descents, clues->rounds - 1))
        text_add(findings_warn(findings, "order"),
                 "The newest round looks to come first. Balance and carry are followed down the "
                 "log, so sort it oldest first.");
    uint64_t misplayed = findings->failed[CHECK_LEGALITY] + findings->failed[CHECK_PAYOUT];
    if (findings->warning_count == 0 && clues->rounds >= FEWEST_ROUNDS &&
        misplayed > clues->rounds / 2 && findings->failed[CHECK_LEGALITY] > 0)
        text_add(findings_warn(findings, "rules"),
                 "Most rounds fail. If the log is of another game, give its rules with --rules.");
    if (findings->failed[CHECK_DRAW] >= FEWEST_CASES &&
        convinces(findings->failed[CHECK_DRAW], findings->checked[CHECK_DRAW]))
        text_format(findings_warn(findings, "scheme"),
                    "Hardly any %s fits its seeds. The game may use another scheme, or number its "
                    "%s another way.",
                    words->draw.one, words->action.many);
}

void clues_warn(const struct clues *clues, const struct audit_context *context)
{
    findings_warn_of(
        context->findings, "outcome", &clues->unknown_outcomes,
        "had an outcome that is not win, loss, reload or restore, so it was not used.");
}
