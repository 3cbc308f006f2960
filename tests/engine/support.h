/* Shared by the engine's tests. */
#ifndef TESTS_ENGINE_SUPPORT_H
#define TESTS_ENGINE_SUPPORT_H

#include "engine/mines/engine.h"
#include "lib/games/mines/mines.h"
#include "lib/games/mines/rules_file.h"
#include "lib/harness/random.h"
#include "lib/io/memory.h"
#include "tests/support/unit.h"

#include <stdlib.h>

/* Often at an edge, where carries and quotient guesses go wrong. */
static inline uint64_t awkward_word(struct random *random)
{
    static const uint64_t edges[] = {0, 1, UINT32_MAX, INT64_MAX, UINT64_C(1) << 63, UINT64_MAX};
    if (random_one_in(random, 2)) {
        return edges[random_below(random, COUNT_OF(edges))];
    }
    uint64_t word = random_next(random);
    return random_one_in(random, 4) ? word >> random_below(random, 64) : word;
}

static inline void wide_to_mpz(mpz_ptr out, const struct wide *value)
{
    mpz_import(out, value->size, -1, sizeof value->word[0], 0, 0, value->word);
}

static inline void assert_fraction(const struct wide_fraction *actual, mpq_srcptr expected)
{
    mpq_t seen;
    mpq_init(seen);
    wide_to_mpz(mpq_numref(seen), &actual->num);
    wide_to_mpz(mpq_denref(seen), &actual->den);
    assert_true(mpq_equal(seen, expected));
    mpq_clear(seen);
}

static inline struct amount amount_of(const char *text)
{
    struct problem problem;
    struct amount amount = {0};
    mpq_t number;
    mpq_init(number);
    assert_true(number_read(number, text, &problem) && amount_from_mpq(&amount, number));
    mpq_clear(number);
    return amount;
}

/* From a rules file's keys, less "format" and "game", written with single quotes. They are read
 * but not loaded, so that a test can see each side refuse them. */
static inline struct mines_rules *rules_of(const char *keys)
{
    struct problem problem;
    struct text json = {0};
    text_format(&json, "{'format':1,'game':'mines',%s}", keys);
    for (size_t i = 0; i < json.length; i++) {
        json.bytes[i] = (char)(json.bytes[i] == '\'' ? '"' : json.bytes[i]);
    }
    json_object *root = json_parse(json.bytes, json.length, JSON_REFUSE_BIG_INTEGERS, &problem);
    struct mines_rules *rules = root ? mines_rules_read(root, &problem) : NULL;
    json_object_put(root);
    if (rules == NULL) {
        fail_msg("%s", problem.message);
    }
    text_free(&json);
    return rules;
}

/* NULL is the published game. */
static inline struct mines_rules *rules_in(const char *path)
{
    struct problem problem;
    struct mines_rules *rules = game_read_rules(&mines_game, path, &problem);
    assert_non_null(rules);
    return rules;
}

static inline struct mines_engine_rules *must_load(const struct mines_rules *rules)
{
    const char *reason = NULL;
    struct mines_engine_rules *loaded = mines_engine_load(rules, &reason);
    if (loaded == NULL) {
        fail_msg("refused: %s", reason);
    }
    return loaded;
}

#endif
