#include "lib/infer/inference.h"

#include "lib/infer/search.h"
#include "lib/io/memory.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A rules file cannot skip an entry, so one that never won gets the RTP of the next that did. */
static void fill_gaps(struct inference *inference)
{
    const struct evidence *evidence = inference->evidence;
    struct terms *terms = &inference->terms;
    uint64_t gaps = 0;
    mpq_t step;
    mpq_init(step);
    mpq_set_ui(step, 1, 100);
    for (size_t i = terms->pay_count; i-- > 1;) {
        const struct evidence_cell *deeper = evidence_cell(evidence, i);
        mpq_ptr pay = terms->pays[i - 1];
        if (deeper->steps == 1 || mpq_sgn(terms->pays[i]) == 0 || mpq_sgn(pay) != 0)
            continue;
        mpq_div(pay, terms->pays[i], deeper->odds);
        mpq_mul(pay, pay, evidence_cell(evidence, i - 1)->odds);
        money_ref_round(pay, pay, step, MONEY_CEILING);
        struct text *words = inference_doubt(inference, "pays");
        text_add(words, gaps++ ? ", " : "These entries were never seen, and are guesses: ");
        text_format(words, "(%u, %u)", deeper->setting, deeper->steps - 1);
    }
    if (gaps)
        text_add(inference_doubt(inference, "pays"), ".");
    mpq_clear(step);
}

bool inference_draw(struct inference *inference, const struct evidence *evidence,
                    struct problem *problem)
{
    *inference = (struct inference){.evidence = evidence};
    terms_init(&inference->terms);
    inference->fits = memory_zeroed(evidence->cases.count, sizeof *inference->fits);
    if (!search_terms(&inference->terms, evidence)) {
        const uint64_t *unused = evidence->unused;
        return problem_set(problem,
                           "there is no win to work from: %" PRIu64 " paid nothing, %" PRIu64
                           " cannot happen on this board, and %" PRIu64 " have no usable amount",
                           evidence->used + unused[GAP_NO_WIN] + unused[GAP_NO_STEP],
                           unused[GAP_IMPOSSIBLE], unused[GAP_NO_AMOUNT]);
    }
    terms_misfit(&inference->terms, evidence, INFINITY, inference->fits);
    closures_find(&inference->closures, &inference->terms, evidence, inference->fits);
    inference_list_doubts(inference);
    fill_gaps(inference);
    return true;
}

void inference_clear(struct inference *inference)
{
    terms_clear(&inference->terms);
    free(inference->fits);
    for (size_t i = 0; i < inference->doubt_count; i++)
        text_free(&inference->doubts[i].words);
}

struct text *inference_doubt(struct inference *inference, const char *key)
{
    size_t i = 0;
    while (i < inference->doubt_count && strcmp(inference->doubts[i].key, key) != 0)
        i++;
    if (i == inference->doubt_count)
        inference->doubts[inference->doubt_count++].key = key;
    return &inference->doubts[i].words;
}
