/* D20: whether the build checks a layout. One that draws its own in production has no need to. */
#include "lib/games/mines/board.h"
#include "lib/games/mines/compare/house/house.h"

#define FORMS 2
#define TRIES_FOR_UNSUPPORTED 64

enum flaw { TOO_SHORT, TOO_LONG, REPEATED, OFF_THE_BOARD, UNSUPPORTED, FLAWS };

static int8_t label_of(const struct survey *survey, unsigned cell)
{
    return (int8_t)(cell + survey->session->rules->first_label);
}

static void spoil(struct mines_command *start, const struct survey *survey, enum flaw flaw)
{
    const struct mines_rules *rules = survey->session->rules;
    uint64_t layout;
    mines_layout_of(&layout, rules, start);
    int8_t spare = label_of(
        survey, mines_any_cell(&survey->plan->random, mines_all_cells(rules->cells) & ~layout));
    int8_t *last = &start->layout[start->layout_size - 1];
    if (flaw == TOO_SHORT)
        start->layout_size--;
    else if (flaw == TOO_LONG)
        start->layout[start->layout_size++] = spare;
    else if (flaw == OFF_THE_BOARD)
        *last = label_of(survey, rules->cells);
    else if (flaw == REPEATED)
        *last = start->layout[0];
    else
        *last = spare;
}

/* Returns false if no layout of these rules can have the flaw. */
static bool write_start(struct script *script, const struct survey *survey, enum flaw flaw,
                        unsigned form)
{
    struct mines_session *session = survey->session;
    struct round_wish wish = {mines_nth_hazards(&session->ref, 1 + form), 0,
                              mines_stake_near(&session->ref, 0)};
    size_t first = script->count;
    for (unsigned i = 0; i < (flaw == UNSUPPORTED ? TRIES_FOR_UNSUPPORTED : 1); i++) {
        mines_write_round(script, session, &survey->plan->random, &wish);
        struct mines_command *start = script_at(script, first + 1);
        spoil(start, survey, flaw);
        mines_session_play(session, script_at(script, first));
        if (!mines_session_play(session, start))
            return true;
        script->count = first;
    }
    return false;
}

void survey_layouts(struct survey *survey)
{
    static const struct diagnosis trusting = {"layout-unchecked", "D20",
                                              "A start is accepted with an impossible layout."};
    for (enum flaw flaw = 0; flaw < FLAWS && !survey->session->rules->trusts_layout; flaw++) {
        struct talks talks = {0};
        struct talk *talk = talk_begin(&talks, survey);
        bool accepted = true;
        for (unsigned form = 0; accepted && form < FORMS; form++)
            accepted = write_start(&talk->script, survey, flaw, form);
        accepted = accepted && talk_ask(&talks, survey);
        for (size_t step = 0; accepted && step < talk->script.count; step++)
            accepted = talk_accepted(talk, step);
        if (accepted &&
            survey_adopt(survey, &talks, trusting,
                         json_tokener_parse("{\"round\":{\"checks_layout\":false}}"), HEED_PLAY))
            plan_withdraw(survey->plan);
        talks_free(&talks);
    }
}
