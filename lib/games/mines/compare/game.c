#include "lib/games/mines/compare/aim/aim.h"
#include "lib/games/mines/compare/explain/explain.h"
#include "lib/games/mines/compare/house/house.h"
#include "lib/games/mines/mines.h"
#include "lib/games/mines/model/model.h"
#include "lib/games/mines/request.h"
#include "lib/games/mines/rules_file.h"

#define DISPLAY_TOLERANCE 1e-9

static const char *const phases[] = {"idle", "active", NULL};

static const struct field fields[MINES_FIELD_COUNT] = {
    [MINES_FIELD_OK] = {.name = "ok", .kind = FIELD_FLAG},
    [MINES_FIELD_PHASE] = {.name = "phase", .kind = FIELD_WORD, .words = phases},
    [MINES_FIELD_BALANCE] = {.name = "balance", .kind = FIELD_EXACT, .pays = true},
    [MINES_FIELD_OPEN] = {.name = "open", .kind = FIELD_INTEGER, .list = true, .optional = true},
    [MINES_FIELD_VALUE] = {.name = "value",
                           .kind = FIELD_REAL,
                           .optional = true,
                           .absolute = DISPLAY_TOLERANCE,
                           .relative = DISPLAY_TOLERANCE},
    [MINES_FIELD_CARRY] = {.name = "carry",
                           .kind = FIELD_REAL,
                           .optional = true,
                           .absolute = DISPLAY_TOLERANCE,
                           .relative = DISPLAY_TOLERANCE},
    [MINES_FIELD_PAID] = {.name = "paid", .kind = FIELD_EXACT, .pays = true},
};

void mines_observe_open(struct observation *observation, const struct mines_rules *rules,
                        uint64_t open)
{
    observe_members(observation, MINES_FIELD_OPEN, open, (int8_t)rules->first_label);
}

/* Only the reference can tell whether every hazard count has a layout. */
static void *read_rules(json_object *root, struct problem *problem)
{
    struct mines_rules *rules = mines_rules_read(root, problem);
    struct mines_session *session = rules ? mines_session_open(rules, problem) : NULL;
    if (!session) {
        mines_rules_free(rules);
        return NULL;
    }
    mines_session_close(session);
    return rules;
}

static json_object *write_rules(const void *rules)
{
    return mines_rules_write(rules);
}

static void free_rules(void *rules)
{
    mines_rules_free(rules);
}

static bool read_command(void *command, json_object *request, struct problem *problem)
{
    return mines_request_read(command, request, problem);
}

static void write_command(struct text *line, const void *command)
{
    mines_request_write(line, command);
}

const struct game mines_game = {
    .name = "mines",
    .default_rules = mines_published_rules,
    .rules_read = read_rules,
    .rules_write = write_rules,
    .rules_free = free_rules,
    .open_model = mines_model_of,
    .command_size = sizeof(struct mines_command),
    .command_read = read_command,
    .command_write = write_command,
    .command_is_stray = mines_command_is_stray,
    .fields = fields,
    .field_count = MINES_FIELD_COUNT,
    .reference = &mines_reference_subject,
    .engine = &mines_engine_subject,
    .adapter_symbol = "assay_mines_adapter",
    .adapt = mines_adapt,
    .aim = mines_survey_and_play,
    .aim_payouts = mines_survey_and_pay,
    .has_payouts = mines_has_payouts,
    .events = mines_compared_events,
    .event_count = COMPARED_COUNT,
    .boundary_rules = mines_boundary_rules,
    .goes_on = mines_goes_on,
    .judge = mines_judge,
    .confirm = mines_confirm,
    .explain_payouts = mines_explain_payouts,
    .simplify = mines_simplify,
    .draw = mines_draw,
    .legend = mines_legend,
};
