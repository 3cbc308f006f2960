/* A saved wallet, as the engine reads it: a balance, a space, and a carry. */
#include "engine/mines/engine.h"
#include "fuzz/driver/libfuzzer.h"
#include "fuzz/driver/match.h"
#include "lib/games/mines/mines.h"

#include <string.h>

const struct fuzz_limits fuzz_limits = {.max_length = 8192, .verify_runs = 1000};

static const struct mines_engine_rules *published_game(void)
{
    static struct mines_engine_rules *loaded;
    if (loaded == NULL) {
        struct problem problem;
        const char *reason = NULL;
        void *rules = game_read_rules(&mines_game, NULL, &problem);
        loaded = mines_engine_load(rules, &reason);
        mines_game.rules_free(rules);
    }
    return loaded;
}

static void require_same(const struct wide_fraction *exported, const char *saved)
{
    static char text[WIDE_TEXT_SIZE];
    mpq_t before;
    mpq_t after;
    mpq_inits(before, after, NULL);
    wide_fraction_format(text, exported);
    bool is_read = mpq_set_str(before, saved, 10) == 0 && mpq_set_str(after, text, 10) == 0;
    match_require(is_read, "GMP reads what the engine reads and writes");
    mpq_canonicalize(before);
    match_require(mpq_equal(before, after), "an imported amount is exported unchanged");
    mpq_clears(before, after, NULL);
}

static void check_import(const char *saved_balance, const char *saved_carry)
{
    struct mines_engine game;
    struct wide_fraction balance;
    struct wide_fraction carry;
    mines_engine_init(&game, published_game());
    if (wide_fraction_parse(&balance, saved_balance) && wide_fraction_parse(&carry, saved_carry) &&
        mines_engine_import_wallet(&game, &balance, &carry)) {
        mines_engine_exact_balance(&game, &balance);
        mines_engine_exact_carry(&game, &carry);
        require_same(&balance, saved_balance);
        require_same(&carry, saved_carry);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct text text = {0};
    text_add_bytes(&text, (const char *)data, size);
    char *space = size > 0 ? strchr(text.bytes, ' ') : NULL;
    if (space != NULL) {
        *space = '\0';
        check_import(text.bytes, space + 1);
    }
    text_free(&text);
    return 0;
}
