/* D15 to D17, D19 and the restore: rules that one command shows. */
#include "lib/games/mines/board.h"
#include "lib/games/mines/compare/house/house.h"
#include "lib/io/memory.h"

#define FORMS 4
#define MOST_READINGS 3

struct question {
    void (*write)(struct script *script, struct survey *survey, unsigned form);
    enum heed heed;
    enum house_way readings[MOST_READINGS]; /* the ways that a build may answer */
};

/* Each form has another stake and hazard count. */
static struct round_wish write_round(struct script *script, struct survey *survey, unsigned form,
                                     unsigned picks)
{
    static const uint64_t stake_units[FORMS] = {1000, 100, 2500, 37};
    const struct mines_ref *ref = &survey->session->ref;
    struct round_wish wish = {mines_nth_hazards(ref, form % 3), picks,
                              mines_stake_near(ref, stake_units[form])};
    mines_write_round(script, survey->session, &survey->plan->random, &wish);
    return wish;
}

static void write_op(struct script *script, struct survey *survey, enum mines_op op)
{
    mines_write(script, survey->session, (struct mines_command){.op = op});
}

static void write_opening(struct script *script, struct survey *survey, unsigned form)
{
    write_round(script, survey, form, 0);
}

static void write_early_collect(struct script *script, struct survey *survey, unsigned form)
{
    write_round(script, survey, form, 0);
    write_op(script, survey, MINES_COLLECT);
}

static void write_reload(struct script *script, struct survey *survey, unsigned form)
{
    write_round(script, survey, form, form % 3);
    write_op(script, survey, MINES_RELOAD);
}

static void write_second_start(struct script *script, struct survey *survey, unsigned form)
{
    struct round_wish wish = write_round(script, survey, form, form % 3);
    struct mines_session *session = survey->session;
    uint64_t layout = mines_find_layout(&session->ref, &survey->plan->random, wish.hazards, 0, 0);
    mines_write(script, session, mines_start(session->rules, wish.hazards, wish.stake, layout));
}

static void write_restore(struct script *script, struct survey *survey, unsigned form)
{
    const struct mines_rules *rules = survey->session->rules;
    mines_write(script, survey->session,
                mines_reset(form % 2 ? rules->money.unit : amount_from_ratio(0, 1)));
    write_op(script, survey, MINES_RESTORE);
}

static const struct question questions[] = {
    {write_opening, HEED_VALUE, {HOUSE_OPENS_AT_STAKE, HOUSE_OPENS_AT_ZERO, HOUSE_OPENS_AT_RTP}},
    {write_early_collect,
     HEED_MONEY,
     {HOUSE_UNPLAYED_REFUNDED, HOUSE_UNPLAYED_FORFEITED, HOUSE_UNPLAYED_REFUSED}},
    {write_reload, HEED_MONEY, {HOUSE_RELOAD_RESUMES, HOUSE_RELOAD_FORFEITS}},
    {write_second_start, HEED_MONEY, {HOUSE_RESTART_FORFEITS, HOUSE_RESTART_REFUSED}},
    {write_restore, HEED_MONEY, {HOUSE_NO_RESTORE}},
};

static void ask(struct survey *survey, const struct question *question)
{
    struct talks talks = {0};
    bool differs = true;
    for (unsigned form = 0; differs && form < FORMS; form++) {
        question->write(&talk_begin(&talks, survey)->script, survey, form);
        differs = talk_ask(&talks, survey) &&
                  !talk_fits(&talks.items[0], survey->session->rules, question->heed);
    }
    for (size_t i = 0; i < MOST_READINGS && question->readings[i]; i++) {
        const struct house_reading *reading = &house_readings[question->readings[i]];
        if (survey_adopt_if_fitting(survey, &talks, reading->diagnosis,
                                    json_tokener_parse(reading->patch), question->heed))
            break;
    }
    talks_free(&talks);
}

void survey_life_cycle(struct survey *survey)
{
    for (size_t i = 0; i < COUNT_OF(questions); i++)
        ask(survey, &questions[i]);
}
