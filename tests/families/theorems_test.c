/* Runs the proved drivers on generated rules, which shows that their premises can be met. A PAR sheet
 * comes from the round model, so it is held here to the functions that the theorems are about. */
#include "lib/games/draw/play.h"
#include "lib/games/family/play/generate.h"
#include "lib/games/ladder/play.h"
#include "lib/par/sheet.h"
#include "proofs/draw/theorems.h"
#include "proofs/ladder/theorems.h"
#include "tests/support/unit.h"

enum { RULES = 120, RECIPES_APART = 29, MOST_BETS = 2000, MOST_ROLLS_PLAYED = 1000 };

struct trial {
    const struct money_ref *money;
    const void *mode;
    mpq_srcptr stake;
    struct money_wallet wallet;
    mpq_t best;
    mpq_t worst;
};

enum answer { UNKNOWN, CLOSED, OPEN };

/* Returns how many settings of a sheet it compared. */
static unsigned try_rules(const struct game *game, void *rules,
                          enum answer (*try_mode)(struct trial *))
{
    struct problem problem;
    struct family_session *session = family_session_open(family_of(game), rules);
    struct model *model = game->open_model(rules, &problem);
    struct trial trial = {.money = &session->money};
    unsigned compared = 0;
    mpq_inits(trial.best, trial.worst, NULL);
    money_ref_wallet_init(trial.money, &trial.wallet);
    for (unsigned mode = 0; mode < session->rules.mode_count; mode++) {
        trial.mode = family_mode(session, mode);
        trial.stake = trial.money->stakes[mode % trial.money->stake_count];
        enum answer answer = try_mode(&trial);
        if (answer == UNKNOWN)
            continue;
        struct par_request request = {
            .model = model, .settings = &mode, .setting_count = 1, .stake = trial.stake};
        struct par_sheet *sheet = par_sheet_new(&request, &problem);
        assert_non_null(sheet);
        const struct par_setting *setting = sheet->modes[0].settings;
        assert_int_equal(setting->starts, answer == OPEN);
        assert_true(answer == CLOSED || mpq_equal(setting->best.rtp, trial.best));
        assert_true(answer == CLOSED || mpq_equal(setting->worst.rtp, trial.worst));
        compared += answer == OPEN;
        par_sheet_free(sheet);
    }
    mpq_clears(trial.best, trial.worst, NULL);
    money_ref_wallet_clear(&trial.wallet);
    model->close(model);
    family_session_close(session);
    game->rules_free(rules);
    return compared;
}

static void try_family(const struct game *game, enum answer (*try_mode)(struct trial *))
{
    unsigned compared = 0;
    for (size_t i = 0; i < RULES; i++) {
        struct family_recipe recipe;
        assert_true(family_nth_recipe(&recipe, i * RECIPES_APART));
        compared += try_rules(game, family_generate_rules(family_of(game), recipe), try_mode);
    }
    assert_true(compared > RULES);
}

static enum answer try_draw(struct trial *trial)
{
    const struct draw_mode *mode = trial->mode;
    if (mode->most - mode->least > MOST_BETS)
        return UNKNOWN;
    enum answer answer = CLOSED;
    mpq_t rtp;
    mpq_init(rtp);
    for (uint64_t named = mode->least; named <= mode->most; named++) {
        struct draw_bet bet = {.upper = named, .target = named};
        if (!draw_ref_is_open(trial->money, mode, bet, trial->stake))
            continue;
        draw_ref_rtp(trial->money, mode, rtp, bet, trial->stake);
        if (answer == CLOSED)
            assert_true(draw_chances_are_whole(mode, bet));
        if (answer == CLOSED && mode->rolls <= MOST_ROLLS_PLAYED) {
            draw_played_mean(trial->money, mode, &trial->wallet, bet, trial->stake, trial->best);
            mpq_div(trial->best, trial->best, trial->stake);
            assert_true(mpq_equal(trial->best, rtp));
        }
        if (answer == CLOSED || mpq_cmp(rtp, trial->best) > 0)
            mpq_set(trial->best, rtp);
        if (answer == CLOSED || mpq_cmp(rtp, trial->worst) < 0)
            mpq_set(trial->worst, rtp);
        answer = OPEN;
    }
    mpq_clear(rtp);
    return answer;
}

static enum answer try_ladder(struct trial *trial)
{
    const struct ladder_mode *mode = trial->mode;
    assert_true(ladder_chances_are_whole(mode));
    if (!ladder_ref_is_open(trial->money, mode, trial->stake, 1))
        return CLOSED;
    ladder_ref_extreme_rtp(trial->money, mode, trial->worst, trial->stake, false);
    unsigned stop = ladder_ref_extreme_rtp(trial->money, mode, trial->best, trial->stake, true);
    mpq_t played;
    mpq_init(played);
    ladder_played_rtp(trial->money, mode, &trial->wallet, trial->stake, stop, played);
    assert_true(mpq_equal(played, trial->best));
    mpq_clear(played);
    return OPEN;
}

TEST(a_draws_sheet_has_the_proved_rtps)
{
    try_family(&draw_game, try_draw);
}

TEST(a_ladders_sheet_has_the_proved_bounds)
{
    try_family(&ladder_game, try_ladder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_draws_sheet_has_the_proved_rtps),
                                       cmocka_unit_test(a_ladders_sheet_has_the_proved_bounds)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
