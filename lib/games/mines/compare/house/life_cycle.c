/* D15 to D17, D19 and the restore: rules that one command shows. */
#include "lib/games/mines/board.h"
#include "lib/games/mines/compare/house/house.h"
#include "lib/io/memory.h"

#define FORMS 4
#define MOST_READINGS 3

/* One way that a build may answer, and the keys that say so. */
struct reading {
    const char *patch;
    struct diagnosis diagnosis;
};

struct question {
    void (*write)(struct script *script, struct survey *survey, unsigned form);
    enum heed heed;
    struct reading readings[MOST_READINGS];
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

#define ROUND(key, value) "{\"round\":{\"" key "\":\"" value "\"}}"

static const struct question questions[] = {
    {write_opening,
     HEED_VALUE,
     {{ROUND("opening_value", "stake"),
       {"opening-value", "D15", "Before the first pick, the value shown is the stake."}},
      {ROUND("opening_value", "zero"),
       {"opening-value", "D15", "Before the first pick, the value shown is 0."}},
      {ROUND("opening_value", "rtp"),
       {"opening-value", "D15",
        "Before the first pick, the value shown is RTP times the stake."}}}},
    {write_early_collect,
     HEED_MONEY,
     {{ROUND("collect_unplayed", "refund"),
       {"collect-accepted", "D16", "A collect before any pick gives the stake back."}},
      {ROUND("collect_unplayed", "forfeit"),
       {"collect-accepted", "D16", "A collect before any pick ends the round, and pays nothing."}},
      {ROUND("collect_unplayed", "refuse"),
       {"collect-refused", "D16", "A collect before any pick is refused."}}}},
    {write_reload,
     HEED_MONEY,
     {{ROUND("reload", "resume"), {"reload-state", "D17", "A round lives on through a reload."}},
      {ROUND("reload", "forfeit"), {"reload-state", "D17", "A reload forfeits the round."}}}},
    {write_second_start,
     HEED_MONEY,
     {{ROUND("second_start", "forfeit"),
       {"start-while-active", "D19", "A start during a round forfeits that round."}},
      {ROUND("second_start", "refuse"),
       {"second-start-refused", "D19", "A start during a round is refused."}}}},
    {write_restore,
     HEED_MONEY,
     {{"{\"wallet\":{\"restore_below\":\"0\"}}",
       {"restore-refused", "M13", "There is no restore: an empty wallet gets no free coins."}}}},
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
    for (size_t i = 0; i < MOST_READINGS && question->readings[i].patch; i++) {
        const struct reading *reading = &question->readings[i];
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
