#include "lib/games/mines/infer/infer.h"
#include "lib/games/mines/rules_file.h"
#include "lib/io/memory.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

struct mines_rules *mines_usual_base(void)
{
    static const char json[] =
        "{\"format\":1,\"game\":\"mines\",\"cells\":25,\"columns\":5,\"first_label\":0,"
        "\"hazards\":{\"min\":1,\"max\":24},\"support\":{\"kind\":\"uniform\"},\"rtp\":1,"
        "\"unit\":\"0.01\",\"stakes\":{\"min\":\"0.01\"},\"settlement\":\"floor\"}";
    struct problem problem;
    return game_parse_rules(&mines_game, json, sizeof json - 1, &problem);
}

static bool labels_fit(const struct mines_rules *rules, const struct evidence *evidence)
{
    return evidence->least_label >= rules->first_label &&
           evidence->greatest_label < rules->first_label + rules->cells;
}

/* Wins on a uniform board were taken whatever their labels, so those are checked here. */
static bool set_labels(struct mines_rules *rules, const struct evidence *evidence,
                       struct problem *problem)
{
    if (rules->support != MINES_SUPPORT_UNIFORM || labels_fit(rules, evidence))
        return true;
    rules->first_label = !rules->first_label;
    return labels_fit(rules, evidence) ||
           problem_set(problem,
                       "the labels from %" PRId64 " to %" PRId64
                       " do not fit a board of %u cells; give the board with --rules",
                       evidence->least_label, evidence->greatest_label, rules->cells);
}

/* The base's limit stands, unless a deeper win was seen. */
static uint8_t given_limit(const struct mines_rules *base, const struct evidence *evidence,
                           unsigned hazards)
{
    uint32_t most = base->max_picks[hazards];
    for (size_t i = 0; most > 0 && i < evidence->cells.count; i++) {
        const struct evidence_cell *cell = evidence_cell(evidence, i);
        if (cell->setting == hazards && cell->steps > most && cell->last_paid != EVIDENCE_NONE)
            most = 0;
    }
    return (uint8_t)most;
}

static void set_prices(struct mines_rules *rules, const struct inference *inference)
{
    const struct terms *terms = &inference->terms;
    free(rules->pays);
    rules->pays = terms->pays ? memory_zeroed(MINES_PAY_SLOTS, sizeof *rules->pays) : NULL;
    memset(rules->paid_picks, 0, sizeof rules->paid_picks);
    amount_from_mpq(&rules->rtp, terms->rtp);
    for (size_t i = 0; terms->pays && i < terms->pay_count; i++) {
        const struct evidence_cell *cell = evidence_cell(inference->evidence, i);
        if (mpq_sgn(terms->pays[i]) == 0)
            continue;
        amount_from_mpq(&rules->pays[MINES_PAY_AT(cell->setting, cell->steps)], terms->pays[i]);
        rules->paid_picks[cell->setting] = (uint8_t)cell->steps;
    }
    if (rules->pays && rules->opening_value == MINES_OPENING_RTP)
        rules->opening_value = MINES_OPENING_STAKE;
    for (unsigned hazards = 1; hazards < rules->cells; hazards++) {
        uint8_t most = inference->closures.most_steps[hazards];
        rules->max_picks[hazards] = rules->pays ? 0
                                    : most == CLOSURES_NO_LIMIT
                                        ? given_limit(rules, inference->evidence, hazards)
                                        : most;
        rules->hazards_offered[hazards] &= rules->pays ? rules->paid_picks[hazards] > 0 : most > 0;
    }
}

static void set_round(struct mines_rules *rules, struct inference *inference, bool was_probed)
{
    struct text *words = inference_doubt(inference, "round");
    if (was_probed) {
        text_add(words, "The life cycle is as the probes found it. The wallet is left as given.");
        return;
    }
    text_add(words, "Payouts do not show a round's life cycle or the wallet. They are left as "
                    "given, and assay compare finds them.");
    if (inference->evidence->unplayed_refunds == 0)
        return;
    rules->collect_unplayed = MINES_UNPLAYED_REFUND;
    text_add(words, " But a round with no pick was refunded.");
}

struct mines_rules *mines_inferred_rules(struct inference *inference,
                                         const struct mines_rules *base, struct mines_basis basis,
                                         struct problem *problem)
{
    struct mines_rules *draft = mines_rules_copy(base);
    struct mines_rules *rules = NULL;
    strcpy(draft->name, "Inferred");
    set_prices(draft, inference);
    set_round(draft, inference, basis.was_probed);
    if (!basis.was_given)
        text_add(inference_doubt(inference, "cells"),
                 "The board is taken to be 5x5, with every layout as likely. Give any other with "
                 "--rules.");
    if (set_labels(draft, inference->evidence, problem) &&
        inference_set_money(&draft->money, inference, basis.was_given || basis.was_probed,
                            problem)) {
        /* Only what the reader takes is printed. */
        json_object *file = mines_rules_write(draft);
        rules = mines_game.rules_read(file, problem);
        if (!rules)
            problem_at(problem, "the rules that fit best are not valid");
        json_object_put(file);
    }
    mines_rules_free(draft);
    return rules;
}
