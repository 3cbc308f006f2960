/* Which stakes to ask a payout function about. */
#include "lib/harness/random.h"
#include "lib/infer/oracle.h"
#include "lib/infer/search.h"
#include "lib/io/memory.h"

#include <math.h>
#include <stdlib.h>

#define SPREAD_STAKES 4
#define MOST_GUESSES 8

struct question {
    uint64_t cell;
    uint64_t steps;
};

struct interview {
    const struct oracle *oracle;
    struct evidence *evidence;
    struct problem *problem;
    bool broke;
    struct hashmap asked;
    uint64_t *tops; /* by cell: the greatest stake that it takes, in steps, or 0 */
    mpq_t stake;
    mpq_t paid;
};

/* Returns whether the stake in hand is taken. */
static bool ask_stake(struct interview *interview, uint32_t cell)
{
    struct evidence *evidence = interview->evidence;
    if (interview->broke)
        return false;
    enum oracle_answer answer =
        interview->oracle->pay(interview->oracle->context, interview->paid,
                               evidence_cell(evidence, cell), interview->stake, interview->problem);
    struct sighting sighting = {cell, interview->stake,
                                .paid = answer == ORACLE_PAYS ? interview->paid : NULL};
    if (answer == ORACLE_NO_AMOUNT)
        evidence->unused[GAP_NO_AMOUNT]++;
    else if (answer != ORACLE_NOTED)
        interview->broke =
            answer == ORACLE_BROKE || !evidence_add(evidence, &sighting, interview->problem);
    return answer != ORACLE_REFUSES;
}

static bool ask(struct interview *interview, uint32_t cell, uint64_t steps)
{
    hashmap_add_if_new(&interview->asked, &(struct question){cell, steps});
    stake_range_at(interview->stake, &interview->evidence->stakes, steps);
    return ask_stake(interview, cell);
}

static void ask_once(struct interview *interview, uint32_t cell, uint64_t steps)
{
    if (steps >= interview->evidence->stakes.least && steps <= interview->tops[cell] &&
        !hashmap_find(&interview->asked, &(struct question){cell, steps}))
        ask(interview, cell, steps);
}

/* Both ends of the range, the edge of a closing cap, and a few between. */
static void survey(struct interview *interview, uint32_t cell, struct random *random)
{
    const struct stake_range *range = &interview->evidence->stakes;
    uint64_t taken = range->least;
    uint64_t refused = range->greatest;
    if (!ask(interview, cell, taken))
        return;
    if (taken == refused || ask(interview, cell, refused))
        taken = refused++;
    while (taken + 1 < refused) {
        uint64_t middle = (taken + refused) / 2;
        *(ask(interview, cell, middle) ? &taken : &refused) = middle;
    }
    interview->tops[cell] = taken;
    double ratio = (double)taken / (double)range->least;
    for (unsigned i = 0; i < SPREAD_STAKES; i++) {
        double share = (i + (double)random_below(random, 1000) / 1000) / SPREAD_STAKES;
        ask_once(interview, cell, (uint64_t)((double)range->least * pow(ratio, share)));
    }
}

/* The greatest stake that no clamp cuts, or one below the least. */
static uint64_t greatest_uncut(struct interview *interview, const struct money_ref *money,
                               uint32_t cell, mpq_srcptr multiplier)
{
    const struct stake_range *range = &interview->evidence->stakes;
    uint64_t uncut = range->least - 1;
    uint64_t cut = interview->tops[cell] + 1;
    if (money->cap_mode != MONEY_CAP_CLAMP)
        return cut - 1;
    mpq_t cap;
    mpq_init(cap);
    while (uncut + 1 < cut) {
        uint64_t middle = (uncut + cut) / 2;
        stake_range_at(interview->stake, range, middle);
        money_ref_cap(money, cap, interview->stake);
        money_ref_at_multiplier(interview->paid, interview->stake, multiplier);
        *(mpq_cmp(interview->paid, cap) <= 0 ? &uncut : &cut) = middle;
    }
    mpq_clear(cap);
    return uncut;
}

/* Of three fractions in a row, among those with no denominator above `most`: the third's. */
static uint64_t next_beyond(uint64_t second, uint64_t first, uint64_t most)
{
    return (most + first) / second * second - first;
}

/* n stakes return n × `rate` boundaries. The fractions nearest to `rate` on either side, with no
 * greater denominator than `most`, come from its continued fraction. Any other rate between those
 * two pays the same at every stake up to `most`, so their denominators are the stakes to ask. */
static void ask_nearest(struct interview *interview, uint32_t cell, mpq_ptr rate, uint64_t most)
{
    uint64_t before = 0;
    uint64_t last = 1;
    mpz_ptr rest = mpq_numref(rate);
    mpz_ptr divisor = mpq_denref(rate);
    mpz_t term;
    mpz_init(term);
    for (mpz_fdiv_r(rest, rest, divisor); mpz_sgn(rest) != 0; mpz_swap(rest, divisor)) {
        mpz_fdiv_qr(term, divisor, divisor, rest);
        if (mpz_cmp_ui(term, (most - before) / last) > 0)
            break;
        uint64_t next = before + mpz_get_ui(term) * last;
        before = last;
        last = next;
    }
    mpz_clear(term);
    /* Two odd multiples in a row tell half-even from half-up. */
    uint64_t odd = ((interview->evidence->stakes.least + last - 1) / last) | 1;
    uint64_t up = before + (most - before) / last * last;
    uint64_t down = next_beyond(last, up, most);
    /* In rounding to the nearest, every other boundary is none, so the next ones out are asked. */
    const uint64_t stakes[] = {odd * last,
                               (odd + 2) * last,
                               before,
                               up,
                               down,
                               next_beyond(up, last, most),
                               next_beyond(down, last, most)};
    for (size_t i = 0; i < COUNT_OF(stakes); i++)
        ask_once(interview, cell, stakes[i]);
}

static void aim(struct interview *interview, const struct terms *terms, uint32_t cell)
{
    const struct stake_range *range = &interview->evidence->stakes;
    struct money_ref money;
    terms_lend(&money, terms);
    struct money_ref pricer =
        money.cap_basis == MONEY_CAP_MULTIPLE ? money : model_without_cap(&money);
    mpq_t rate;
    mpq_init(rate);
    terms_multiplier(rate, terms, interview->evidence, cell);
    mpq_set_ui(interview->stake, 1, 1);
    money_ref_gross(&pricer, rate, interview->stake, rate);
    uint64_t most = greatest_uncut(interview, &money, cell, rate);
    ask_once(interview, cell, most);
    ask_once(interview, cell, most + 1);
    mpq_mul(rate, rate, range->step);
    mpq_div(rate, rate, terms->unit);
    if (money.settlement == MONEY_HALF_UP || money.settlement == MONEY_HALF_EVEN)
        mpq_add(rate, rate, rate);
    if (most >= range->least)
        ask_nearest(interview, cell, rate, most);
    mpq_clear(rate);
}

static void question_range(struct interview *interview)
{
    struct evidence *evidence = interview->evidence;
    struct random random = {0};
    for (uint32_t cell = 0; cell < evidence->cells.count; cell++)
        survey(interview, cell, &random);
    struct terms terms;
    terms_init(&terms);
    for (int guesses = 0; guesses < MOST_GUESSES && !interview->broke; guesses++) {
        if (!search_terms(&terms, evidence))
            break;
        double misfit = terms_misfit(&terms, evidence, INFINITY, NULL);
        for (uint32_t cell = 0; cell < evidence->cells.count; cell++)
            if (interview->tops[cell] > 0)
                aim(interview, &terms, cell);
        if (terms_misfit(&terms, evidence, INFINITY, NULL) <= misfit + 1e-6)
            break;
    }
    terms_clear(&terms);
}

static void question_list(struct interview *interview)
{
    const struct money_ref *money = interview->evidence->model->money;
    for (uint32_t cell = 0; cell < interview->evidence->cells.count; cell++)
        for (size_t i = 0; i < money->stake_count; i++) {
            mpq_set(interview->stake, money->stakes[i]);
            ask_stake(interview, cell);
        }
}

static bool hold(void (*question)(struct interview *), const struct oracle *oracle,
                 struct evidence *evidence, struct problem *problem)
{
    struct interview interview = {
        .oracle = oracle,
        .evidence = evidence,
        .problem = problem,
        .asked = {.key_size = sizeof(struct question)},
        .tops = memory_zeroed(evidence->cells.count, sizeof *interview.tops),
    };
    mpq_inits(interview.stake, interview.paid, NULL);
    question(&interview);
    mpq_clears(interview.stake, interview.paid, NULL);
    hashmap_free(&interview.asked);
    free(interview.tops);
    return !interview.broke;
}

bool oracle_question_range(const struct oracle *oracle, struct evidence *evidence,
                           struct problem *problem)
{
    return hold(question_range, oracle, evidence, problem);
}

bool oracle_question(const struct oracle *oracle, struct evidence *evidence,
                     struct problem *problem)
{
    if (!evidence->model->money->stakes_are_range)
        return hold(question_list, oracle, evidence, problem);
    return oracle_find_stakes(oracle, evidence, problem) &&
           oracle_question_range(oracle, evidence, problem);
}
