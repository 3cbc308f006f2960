/* D24 and `none` of D26: the two house rules that change a payout. Neither takes from a player. */
#include "lib/games/mines/compare/house/house.h"
#include "lib/games/money/causes/causes.h"
#include "lib/io/memory.h"

#include <math.h>

/* Returns the talk, or NULL if the run has stopped. */
static const struct talk *ask_win(struct talks *talks, struct survey *survey, unsigned skip,
                                  unsigned picks, uint64_t stake_units)
{
    struct mines_session *session = survey->session;
    struct talk *talk = talk_begin(talks, survey);
    struct round_wish wish = {mines_nth_hazards(&session->ref, skip), picks,
                              mines_stake_near(&session->ref, stake_units)};
    mines_write_round(&talk->script, session, &survey->plan->random, &wish);
    if (session->game.active)
        mines_write(&talk->script, session, (struct mines_command){.op = MINES_COLLECT});
    return talk_ask(talks, survey) ? talk : NULL;
}

static bool pays_part_of_a_unit(const struct talk *talk, const struct mines_ref *ref)
{
    mpq_t units;
    mpq_init(units);
    bool shown = talk_change(units, talk, talk->script.count - 1);
    mpq_div(units, units, ref->money.unit);
    double paid = mpq_get_d(units);
    mpq_clear(units);
    return shown && fabs(paid - round(paid)) > MODEL_DUST;
}

static void survey_rounding(struct survey *survey)
{
    static const struct {
        unsigned skip;
        unsigned picks;
        uint64_t stake_units;
    } forms[] = {{1, 3, 137}, {2, 2, 101}, {5, 1, 733}, {0, 3, 37}};
    if (survey->session->ref.money.balance_shows_carry)
        return;
    json_object *patch = json_tokener_parse(house_readings[HOUSE_UNROUNDED].patch);
    struct talks talks = {0};
    bool unrounded_so_far = true;
    for (size_t i = 0; unrounded_so_far && i < COUNT_OF(forms); i++) {
        const struct talk *talk =
            ask_win(&talks, survey, forms[i].skip, forms[i].picks, forms[i].stake_units);
        /* A total that is whole by itself says nothing either way. */
        const struct talks last = {.items = (struct talk *)talk, .count = 1};
        unrounded_so_far = talk && (pays_part_of_a_unit(talk, &survey->session->ref) ||
                                    talks_fitting(&last, survey, patch, HEED_MONEY));
    }
    size_t evidence = 0;
    for (size_t i = 0; unrounded_so_far && i < talks.count; i++) {
        const struct talks one = {.items = &talks.items[i], .count = 1};
        evidence += pays_part_of_a_unit(one.items, &survey->session->ref) &&
                    talks_fitting(&one, survey, patch, HEED_MONEY);
    }
    if (evidence)
        survey_adopt(survey, &talks, house_readings[HOUSE_UNROUNDED].diagnosis, patch, HEED_MONEY);
    else
        json_object_put(patch);
    talks_free(&talks);
}

/* The multiplier that the build paid, to two places. False unless it is above the rules' own. */
static bool raised_multiplier(mpq_ptr out, const struct talk *talk, const struct survey *survey)
{
    const struct mines_ref_game *game = &survey->session->game;
    if (talk_fits(talk, survey->session->rules, HEED_MONEY) ||
        !talk_change(out, talk, talk->script.count - 1) || mpq_cmp(out, game->banked) <= 0)
        return false;
    mpq_t hundredth;
    mpq_init(hundredth);
    mpq_set_ui(hundredth, 1, 100);
    mpq_div(out, out, game->stake);
    money_ref_round(out, out, hundredth, MONEY_HALF_UP);
    mpq_clear(hundredth);
    return true;
}

/* One raised cell could be a wrong entry, unless it would have paid less than the stake. */
static void survey_minimum(struct survey *survey)
{
    const struct mines_ref_game *game = &survey->session->game;
    struct talks talks = {0};
    mpq_t least;
    mpq_init(least);
    const struct talk *talk = ask_win(&talks, survey, 0, 1, 10000);
    if (talk && raised_multiplier(least, talk, survey)) {
        bool spares_a_loss =
            mpq_cmp(game->banked, game->stake) < 0 && mpq_cmp_ui(least, 101, 100) <= 0;
        ask_win(&talks, survey, 0, 1, 300);
        size_t fitting = talks_fitting(&talks, survey, NULL, HEED_MONEY);
        size_t asked = talks.count;
        ask_win(&talks, survey, 0, 2, 10000);
        ask_win(&talks, survey, 1, 1, 10000);
        bool in_more_cells =
            talks_fitting(&talks, survey, NULL, HEED_MONEY) - fitting < talks.count - asked;
        json_object *patch = json_object_new_object();
        json_add_amount(patch, "min_multiplier", least);
        /* The other cells may have faults of their own, which must not hide this rule. */
        const struct talks first_cell = {.items = talks.items, .count = asked};
        if (spares_a_loss || in_more_cells)
            survey_adopt_if_fitting(survey, spares_a_loss ? &first_cell : &talks,
                                    house_readings[HOUSE_MINIMUM].diagnosis, patch, HEED_MONEY);
        else
            json_object_put(patch);
    }
    mpq_clear(least);
    talks_free(&talks);
}

void survey_settlement(struct survey *survey)
{
    survey_rounding(survey);
    survey_minimum(survey);
}
