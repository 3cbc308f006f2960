/* The table checker, on tables that are printed here from the odds alone. */
#include "lib/check/check.h"
#include "lib/games/mines/mines.h"
#include "ref/money/rounding.h"
#include "tests/support/unit.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define CELLS 12
#define FIGURES (CELLS * (CELLS - 1) / 2)

static const char rules[] =
    "{\"format\":1,\"game\":\"mines\",\"cells\":12,\"hazards\":{\"min\":1,\"max\":11},"
    "\"rtp\":\"0.99\",\"support\":{\"kind\":\"uniform\"},\"stakes\":[1],\"settlement\":\"floor\"}";
static struct model *model;

struct style {
    unsigned per_mille;
    enum money_rounding rounding;
    int places;
    int digits; /* significant, or 0 */
    bool drops_zeros;
    int slip; /* the figure, from 1, that is a fifth too high */
};

static void add_figure(struct text *table, mpq_ptr value, struct style style)
{
    mpq_t step;
    mpq_init(step);
    int places =
        style.digits ? style.digits - 1 - (int)floor(log10(mpq_get_d(value))) : style.places;
    mpq_set_ui(step, 1, 1);
    mpz_ui_pow_ui(places > 0 ? mpq_denref(step) : mpq_numref(step), 10, (unsigned)abs(places));
    money_ref_round(value, value, step, style.rounding);
    if (style.drops_zeros)
        text_add_exact(table, value);
    else
        text_add_decimal(table, value, places > 0 ? (unsigned)places : 0);
    text_add(table, "\n");
    mpq_clear(step);
}

static void judge(struct check *check, struct style style)
{
    struct text file = {0};
    mpq_t value;
    mpq_init(value);
    text_add(&file, "Mines,Picks,Multiplier\n");
    for (unsigned mines = 1, number = 1; mines < CELLS; mines++) {
        for (unsigned picks = 1; picks <= CELLS - mines; picks++, number++) {
            mpz_bin_uiui(mpq_numref(value), CELLS, picks);
            mpz_bin_uiui(mpq_denref(value), CELLS - mines, picks);
            mpz_mul_ui(mpq_numref(value), mpq_numref(value),
                       style.per_mille * ((int)number == style.slip ? 6UL : 5UL));
            mpz_mul_ui(mpq_denref(value), mpq_denref(value), 5000);
            mpq_canonicalize(value);
            text_format(&file, "%u,%u,", mines, picks);
            add_figure(&file, value, style);
        }
    }
    struct problem problem;
    FILE *stream = fmemopen(file.bytes, file.length, "rb");
    struct table *table = table_from_stream(stream, &problem);
    mpq_set_ui(value, 0, 1);
    struct check_request request = {model, 0, model->money->default_stake, value};
    *check = (struct check){0};
    assert_true(check_table(check, table, &request, &problem));
    assert_int_equal(check->multipliers.count, FIGURES);
    table_close(table);
    fclose(stream);
    mpq_clear(value);
    text_free(&file);
}

/* Every way to print a table: 4 roundings, 2 to 5 places or 3 to 6 digits, with zeros or without. */
#define STYLES 64
static struct style style_of(int number, unsigned per_mille)
{
    static const enum money_rounding roundings[] = {MONEY_HALF_UP, MONEY_HALF_EVEN, MONEY_FLOOR,
                                                    MONEY_CEILING};
    int size = number >> 2 & 3;
    return (struct style){per_mille, roundings[number & 3], 2 + size, number & 16 ? 3 + size : 0,
                          .drops_zeros = number & 32};
}

TEST(a_right_table_passes_however_it_is_printed)
{
    for (int number = 0; number < STYLES; number++) {
        struct check check;
        judge(&check, style_of(number, 990));
        assert_true(check_passed(&check));
        check_free(&check);
    }
}

TEST(one_slip_is_the_one_finding_and_has_its_rtp)
{
    for (int number = 0; number < STYLES; number++) {
        struct check check;
        struct style style = style_of(number, 990);
        style.slip = 1 + number * 7 % FIGURES;
        judge(&check, style);
        assert_int_equal(check.multipliers.failed, 1);
        assert_int_equal(check.multipliers.faults[0]->line, style.slip + 1);
        assert_true(fabs(check.multipliers.faults[0]->rtp - 1.188) < 0.01);
        assert_number(check.multipliers.best_rtp, "0.99");
        check_free(&check);
    }
}

TEST(another_rtp_is_found_in_spite_of_a_slip)
{
    for (int number = 0; number < STYLES; number++) {
        struct check check;
        struct style style = style_of(number, number % 3 ? 970 : 985);
        style.slip = 1 + number;
        judge(&check, style);
        assert_number(check.multipliers.best_rtp, number % 3 ? "0.97" : "0.985");
        assert_int_equal(check.multipliers.best_rtp_fits, FIGURES - 1);
        check_free(&check);
    }
}

int main(void)
{
    struct problem problem;
    void *parsed = game_parse_rules(&mines_game, rules, sizeof rules - 1, &problem);
    model = mines_game.open_model(parsed, &problem);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_right_table_passes_however_it_is_printed),
        cmocka_unit_test(one_slip_is_the_one_finding_and_has_its_rtp),
        cmocka_unit_test(another_rtp_is_found_in_spite_of_a_slip),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    model->close(model);
    mines_game.rules_free(parsed);
    return failed;
}
