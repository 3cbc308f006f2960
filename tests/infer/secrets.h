/* Generated rules that infer is not shown, and whether what it prints pays the same. */
#ifndef TESTS_INFER_SECRETS_H
#define TESTS_INFER_SECRETS_H

#include "lib/games/mines/infer/infer.h"
#include "lib/games/mines/pay.h"
#include "lib/games/mines/rules_file.h"
#include "lib/harness/random.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define ANY(random, ...) RANDOM_PICK(random, ((const char *[]){__VA_ARGS__}))
#define STAKES_TRIED 120

struct secret {
    struct text json;
    struct mines_rules *rules;
    struct mines_rules *base;
};

static void add_secret_pays(struct text *json, unsigned cells, struct random *random)
{
    bool is_linear = random_one_in(random, 2);
    for (unsigned hazards = 1; hazards < cells; hazards++) {
        text_format(json, "%s\"%u\":[", hazards > 1 ? "," : "\"pays\":{", hazards);
        unsigned safe = cells - hazards;
        unsigned most = random_one_in(random, 4) ? 1 + (unsigned)random_below(random, safe) : safe;
        for (unsigned picks = 1, cents = 100; picks <= most; picks++) {
            cents += 1 + (unsigned)random_below(random, cents / 2);
            text_format(json, "%s\"%u/%u\"", picks > 1 ? "," : "",
                        is_linear ? safe + picks * hazards : cents, is_linear ? safe : 100);
        }
        text_add(json, "]");
    }
    text_add(json, "},");
}

static struct secret secret_generate(struct random *random, unsigned cells)
{
    struct secret secret = {0};
    struct text *json = &secret.json;
    text_format(json,
                "{\"format\":1,\"game\":\"mines\",\"cells\":%u,\"hazards\":{\"min\":1,\"max\":%u},"
                "\"support\":{\"kind\":\"uniform\"},%s,",
                cells, cells - 1,
                ANY(random, "\"unit\":\"0.01\",\"stakes\":{\"min\":\"0.01\",\"max\":1000}",
                    "\"unit\":\"0.01\",\"stakes\":{\"min\":1,\"max\":10000,\"step\":1}",
                    "\"unit\":\"0.01\",\"stakes\":{\"min\":\"0.1\",\"max\":100}",
                    "\"stakes\":{\"min\":10,\"max\":5000}", "\"stakes\":[1,5,10,20,25,50,100]",
                    "\"unit\":\"1e-8\",\"stakes\":{\"min\":\"1e-6\",\"max\":2}"));
    struct text base = {0};
    text_format(&base, "%s\"rtp\":1,\"settlement\":\"floor\"}", json->bytes);
    if (random_one_in(random, 6))
        add_secret_pays(json, cells, random);
    else if (random_one_in(random, 3))
        text_format(json, "\"rtp\":\"0.%u\",", 8000 + (unsigned)random_below(random, 2000));
    else
        text_format(json, "\"rtp\":\"%s\",",
                    ANY(random, "0.99", "0.97", "0.95", "1", "0.985", "36/37", "0.9", "1.01"));
    if (random_one_in(random, 2))
        text_format(json, "\"multiplier_rounding\":{\"step\":\"%s\",\"mode\":\"%s\"},",
                    ANY(random, "0.01", "0.01", "0.1", "0.05", "0.0001", "1e-6", "0.125", "1e-8"),
                    ANY(random, "floor", "half-up", "half-even", "ceiling"));
    if (!random_one_in(random, 3))
        text_format(json, "\"cap\":{%s,\"mode\":\"%s\"},",
                    ANY(random, "\"multiple\":1000", "\"multiple\":\"24.75\"", "\"multiple\":10000",
                        "\"payout\":1000000", "\"payout\":12345", "\"profit\":5000",
                        "\"profit\":250000"),
                    ANY(random, "clamp", "clamp", "close"));
    if (random_one_in(random, 4))
        text_format(json, "\"min_multiplier\":\"%s\",", ANY(random, "1", "1.01", "1.1", "1.25"));
    if (random_one_in(random, 4))
        text_format(json, "\"max_picks\":{\"1\":%u,\"3\":2},", cells / 2);
    text_format(json, "\"settlement\":\"%s\"}",
                ANY(random, "floor", "half-up", "half-even", "ceiling", "none", "carry"));
    struct problem problem = {""};
    secret.rules = game_parse_rules(&mines_game, json->bytes, json->length, &problem);
    secret.base = game_parse_rules(&mines_game, base.bytes, base.length, &problem);
    fputs(problem.message, stderr);
    text_free(&base);
    return secret;
}

static void secret_free(struct secret *secret)
{
    text_free(&secret->json);
    mines_rules_free(secret->rules);
    mines_rules_free(secret->base);
}

static enum subject_status open_secret(void *secret, void **session, const void *base,
                                       struct problem *problem)
{
    (void)base;
    return mines_reference_subject.open(NULL, session, secret, problem);
}

/* Both ends, the first few steps, and then stakes of every size. */
static void draw_stake(mpq_ptr stake, const struct money_ref *money, unsigned index,
                       struct random *random)
{
    if (!money->stakes_are_range) {
        mpq_set(stake, money->stakes[index % money->stake_count]);
        return;
    }
    mpq_sub(stake, money->stakes[1], money->stakes[0]);
    mpq_div(stake, stake, money->stake_step);
    double steps = mpq_get_d(stake);
    double share = (double)random_below(random, 1000000) / 1000000;
    mpq_set_d(stake, index == 0      ? steps
                     : index < 30    ? index - 1
                     : index % 2 > 0 ? floor(pow(steps, share))
                                     : floor(steps * share));
    mpq_mul(stake, stake, money->stake_step);
    mpq_add(stake, stake, money->stakes[0]);
}

/* Counts the cases that one refuses and the other does not, or that they pay differently. */
static size_t count_differences(const struct mines_rules *secret, const struct mines_rules *found)
{
    struct problem problem;
    struct random random = {1};
    struct mines_session *sides[] = {mines_session_open(secret, &problem),
                                     mines_session_open(found, &problem)};
    mpq_t stake, due, paid;
    mpq_inits(stake, due, paid, NULL);
    size_t differences = 0;
    for (unsigned hazards = 1; hazards < secret->cells; hazards++)
        for (unsigned picks = 1; picks + hazards <= secret->cells; picks++)
            for (unsigned i = 0; i < STAKES_TRIED; i++) {
                draw_stake(stake, &sides[0]->ref.money, i, &random);
                bool offered = mines_payout_at(&sides[0]->ref, due, hazards, picks, stake);
                differences +=
                    offered != mines_payout_at(&sides[1]->ref, paid, hazards, picks, stake) ||
                    (offered && !mpq_equal(due, paid));
            }
    mpq_clears(stake, due, paid, NULL);
    mines_session_close(sides[0]);
    mines_session_close(sides[1]);
    return differences;
}

/* It prints both sets of rules when they differ. */
static bool secret_is_recovered(const struct secret *secret)
{
    struct problem problem = {""};
    struct subject build = mines_reference_subject;
    build.context = secret->rules;
    build.open = open_secret;
    struct model *model = mines_game.open_model(secret->base, &problem);
    struct evidence evidence;
    evidence_init(&evidence, model, EVIDENCE_ANSWERS);
    struct mines_rules *found = NULL;
    if (mines_question_build(&evidence, &build, secret->base, &problem)) {
        struct inference inference;
        if (inference_draw(&inference, &evidence, &problem))
            found = mines_inferred_rules(&inference, secret->base,
                                         (struct mines_basis){.was_given = true}, &problem);
        inference_clear(&inference);
    }
    size_t differences = found ? count_differences(secret->rules, found) : 1;
    json_object *file = found ? mines_rules_write(found) : NULL;
    if (differences > 0)
        printf("# %zu differ %s\n#   hidden: %s\n#   found: %s\n", differences, problem.message,
               secret->json.bytes, json_object_to_json_string_ext(file, 0));
    json_object_put(file);
    mines_rules_free(found);
    evidence_clear(&evidence);
    model->close(model);
    return differences == 0;
}

#endif
