/* The sheet against slow, direct computations that only play the reference. */
#include "lib/games/mines/board.h"
#include "lib/par/sheet.h"
#include "ref/exact/exact.h"
#include "tests/support/small_games.h"
#include "tests/support/unit.h"

#define GAMES 600

static struct par_sheet *sheet_of(const struct model *model)
{
    struct problem problem;
    struct par_request request = {
        .model = model, .settings = model->settings, .setting_count = 1, .policy_count = 4};
    for (unsigned i = 0; i < request.policy_count; i++)
        request.policies[i] = (struct model_policy){.choice = i, .steps = 2 + i % 2};
    struct par_sheet *sheet = par_sheet_new(&request, &problem);
    assert_non_null(sheet);
    return sheet;
}

/* Starts from a wallet of one stake, so that what is left at the end is the payout. */
static bool play(const struct model_round *round, struct mines_ref_game *game, uint64_t layout,
                 const struct model_path *path)
{
    assert_true(mines_ref_reset(mines_model_ref(round->model), game, round->stake));
    bool is_legal =
        mines_ref_start(mines_model_ref(round->model), game, round->setting, round->stake, layout);
    for (unsigned i = 0; is_legal && i < path->count; i++)
        is_legal = mines_ref_reveal(mines_model_ref(round->model), game, path->actions[i]);
    return is_legal;
}

struct prospects {
    mpq_t best, worst, top;
    bool is_known;
    bool cap_binds;
};

static void offer(struct prospects *found, mpq_srcptr best, mpq_srcptr worst, mpq_srcptr top)
{
    if (!found->is_known || mpq_cmp(best, found->best) > 0)
        mpq_set(found->best, best);
    if (!found->is_known || mpq_cmp(worst, found->worst) < 0)
        mpq_set(found->worst, worst);
    if (mpq_cmp(top, found->top) > 0)
        mpq_set(found->top, top);
    found->is_known = true;
}

static void offer_banking(struct prospects *found, const struct model_round *round,
                          struct mines_ref_game *game)
{
    const struct mines_ref *ref = mines_model_ref(round->model);
    const struct money_ref *money = &ref->money;
    if (game->active && (mines_ref_revealed(game) == 0 || !mines_ref_collect(ref, game)))
        return;
    mpq_t paid, cap;
    mpq_inits(paid, cap, NULL);
    mpq_add(paid, game->wallet.balance, game->wallet.carry);
    offer(found, paid, paid, paid);
    mpq_div(paid, game->banked, round->stake);
    if (money->rounds_multiplier)
        money_ref_round(paid, paid, money->multiplier_step, money->multiplier_mode);
    if (money->has_min_multiplier && mpq_cmp(paid, money->min_multiplier) < 0)
        mpq_set(paid, money->min_multiplier);
    mpq_mul(paid, paid, round->stake);
    money_ref_cap(money, cap, round->stake);
    found->cap_binds |= money->cap_mode == MONEY_CAP_CLAMP && mpq_cmp(paid, cap) > 0;
    mpq_clears(paid, cap, NULL);
}

/* Bellman's recursion over every order of play. Returns false if the path is refused. */
static bool bellman(struct prospects *found, const struct model_round *round,
                    struct mines_ref_game *game, struct model_path path, uint64_t revealed)
{
    const struct mines_ref *ref = mines_model_ref(round->model);
    if (!play(round, game, mines_find_layout(ref, NULL, round->setting, revealed, 0), &path))
        return false;
    bool is_active = game->active;
    offer_banking(found, round, game);
    mpq_t safe;
    mpq_init(safe);
    bool has_picks_left = mines_ref_allows_pick(ref, round->setting, path.count++);
    for (unsigned cell = 0; has_picks_left && cell < ref->cells; cell++) {
        mines_ref_chance(ref, safe, round->setting, revealed, cell);
        if ((revealed >> cell & 1) || mpq_sgn(safe) == 0)
            continue;
        struct prospects next = {0};
        mpq_inits(next.best, next.worst, next.top, NULL);
        path.actions[path.count - 1] = (uint8_t)cell;
        if (!is_active) {
            found->cap_binds |= mpq_cmp_ui(safe, 1, 1) < 0; /* M9 left an uncertain cell */
        } else if (bellman(&next, round, game, path, revealed | UINT64_C(1) << cell)) {
            mpq_mul(next.best, next.best, safe);
            mpq_mul(next.worst, next.worst, safe);
            offer(found, next.best, next.worst, next.top);
            found->cap_binds |= next.cap_binds;
        } else {
            found->cap_binds = true;
        }
        mpq_clears(next.best, next.worst, next.top, NULL);
    }
    mpq_clear(safe);
    return true;
}

static void assert_reached(const struct model_round *round, struct mines_ref_game *game,
                           const struct par_play *claim)
{
    uint64_t cells = 0;
    for (unsigned i = 0; i < claim->path.count; i++)
        cells |= UINT64_C(1) << claim->path.actions[i];
    uint64_t layout =
        mines_find_layout(mines_model_ref(round->model), NULL, round->setting, cells, 0);
    assert_true(play(round, game, layout, &claim->path));
    assert_true(!game->active || mines_ref_collect(mines_model_ref(round->model), game));
    mpq_t figure;
    mpq_init(figure);
    mpq_add(figure, game->wallet.balance, game->wallet.carry);
    assert_true(mpq_equal(figure, claim->paid));
    exact_ratio(figure, mines_ref_weight(mines_model_ref(round->model), round->setting, cells),
                mines_ref_weight(mines_model_ref(round->model), round->setting, 0));
    assert_true(mpq_equal(figure, claim->chance));
    mpq_clear(figure);
}

static void assert_setting(const struct par_setting *setting, struct mines_ref_game *game)
{
    struct prospects found = {0};
    mpq_inits(found.best, found.worst, found.top, NULL);
    assert_int_equal(bellman(&found, &setting->round, game, (struct model_path){0}, 0),
                     setting->starts);
    if (setting->starts) {
        mpq_div(found.best, found.best, setting->round.stake);
        mpq_div(found.worst, found.worst, setting->round.stake);
        assert_true(mpq_equal(found.best, setting->best.rtp));
        assert_true(mpq_equal(found.worst, setting->worst.rtp));
        assert_true(mpq_equal(found.top, setting->top.paid));
        assert_int_equal(found.cap_binds, setting->cap_binds);
        assert_reached(&setting->round, game, &setting->best);
        assert_reached(&setting->round, game, &setting->worst);
        assert_reached(&setting->round, game, &setting->top);
    }
    for (size_t i = 0; i < setting->outlook_count; i++) {
        mpq_srcptr rtp = setting->outlooks[i].distribution.rtp;
        assert_true(mpq_cmp(found.worst, rtp) <= 0 && mpq_cmp(rtp, found.best) <= 0);
    }
    mpq_clears(found.best, found.worst, found.top, NULL);
}

TEST(extremes_match_a_search_of_every_order_of_play)
{
    struct random random = {1};
    size_t capped = 0, stuck = 0, uneven = 0;
    for (unsigned i = 0; i < GAMES; i++) {
        struct small_game game = small_game_generate(&random);
        struct par_sheet *sheet = sheet_of(game.model);
        for (size_t stake = 0; stake < sheet->stake_count; stake++) {
            const struct par_setting *setting = &sheet->modes[0].settings[stake];
            assert_setting(setting, &game.session->game);
            capped += setting->cap_binds;
            stuck += !setting->starts;
            uneven += !mpq_equal(setting->best.rtp, setting->worst.rtp);
        }
        par_sheet_free(sheet);
        small_game_close(&game);
    }
    assert_true(capped > 20 && stuck > 20 && uneven > 20);
}

static void assert_same_setting(const struct par_setting *a, const struct par_setting *b)
{
    assert_true(a->starts == b->starts && a->cap_binds == b->cap_binds);
    assert_true(mpq_equal(a->best.rtp, b->best.rtp) && mpq_equal(a->worst.rtp, b->worst.rtp));
    assert_true(mpq_equal(a->top.chance, b->top.chance));
    for (size_t i = 0; i < a->outlook_count; i++) {
        const struct model_distribution *first = &a->outlooks[i].distribution;
        const struct model_distribution *second = &b->outlooks[i].distribution;
        assert_true(mpq_equal(first->rtp, second->rtp));
        assert_true(mpq_equal(first->variance, second->variance));
    }
}

static void assert_binomials(unsigned cells, unsigned hazards, struct random *random)
{
    struct text uniform = {0};
    struct text listed = {0};
    small_game_add_terms(&uniform, cells, hazards, random);
    text_add(&uniform, "\"rtp\":\"0.97\",");
    text_add(&listed, uniform.bytes);
    text_add(&uniform, "\"support\":{\"kind\":\"uniform\"}}");
    small_game_add_listed(&listed, cells, hazards, NULL);
    text_add(&listed, "}");
    struct small_game counted = small_game_open(uniform.bytes);
    struct small_game enumerated = small_game_open(listed.bytes);
    struct par_sheet *sheets[] = {sheet_of(counted.model), sheet_of(enumerated.model)};
    for (uint64_t revealed = 0; revealed < UINT64_C(1) << cells; revealed++)
        assert_int_equal(mines_ref_weight(&counted.session->ref, hazards, revealed),
                         mines_ref_weight(&enumerated.session->ref, hazards, revealed));
    for (size_t stake = 0; stake < sheets[0]->stake_count; stake++)
        assert_same_setting(&sheets[0]->modes[0].settings[stake],
                            &sheets[1]->modes[0].settings[stake]);
    par_sheet_free(sheets[0]);
    par_sheet_free(sheets[1]);
    small_game_close(&counted);
    small_game_close(&enumerated);
    text_free(&uniform);
    text_free(&listed);
}

TEST(binomials_match_enumeration_in_every_state)
{
    struct random random = {2};
    for (unsigned cells = 2; cells <= 10; cells++)
        for (unsigned hazards = 1; hazards < cells; hazards++)
            assert_binomials(cells, hazards, &random);
}

/* The quantiles of Binomial(100, 0.1) at 2.5% and 97.5% are 5 and 16. */
TEST(few_wins_are_counted_and_many_follow_a_normal_curve)
{
    struct spread rare = {.mean = 1, .deviation = 3, .only_win = 10, .hit_rate = 0.1};
    struct spread_band band = spread_band(&rare, 100);
    assert_int_equal(band.method, SPREAD_BINOMIAL);
    assert_float_equal(band.low, 0.5, 1e-6);
    assert_float_equal(band.high, 1.6, 1e-6);
    assert_float_equal(spread_p_value(&rare, 10, 0), 2 * 0.3486784401, 1e-6);
    band = spread_band(&rare, 90000);
    assert_int_equal(band.method, SPREAD_NORMAL);
    assert_float_equal(band.high, 1.0196, 1e-6);
    assert_float_equal(spread_p_value(&rare, 90000, band.low), 0.05, 1e-6);

    struct spread common = {.mean = 0.9, .deviation = 0.3, .only_win = 1, .hit_rate = 0.9};
    band = spread_band(&common, 100);
    assert_float_equal(band.low, 0.84, 1e-6);
    assert_float_equal(band.high, 0.95, 1e-6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(extremes_match_a_search_of_every_order_of_play),
        cmocka_unit_test(binomials_match_enumeration_in_every_state),
        cmocka_unit_test(few_wins_are_counted_and_many_follow_a_normal_curve),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
