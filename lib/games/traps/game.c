#include "lib/games/traps/generate.h"
#include "lib/games/traps/request.h"
#include "lib/games/traps/rules_file.h"
#include "lib/io/memory.h"

#include <stdlib.h>

// clang-format off
#define COUNT(key, is_optional) {.name = (key), .kind = FIELD_INTEGER, .optional = (is_optional)}
#define COUNTS(key, is_optional) {.name = (key), .kind = FIELD_INTEGER, .list = true, .optional = (is_optional)}
// clang-format on

static const struct field fields[TRAPS_FIELD_COUNT] = {
    {.name = "ok", .kind = FIELD_FLAG},
    {.name = "amount", .kind = FIELD_INTEGER, .pays = true},
    {.name = "exact", .kind = FIELD_REAL, .optional = true, .absolute = 1e-9, .relative = 1e-9},
    COUNT("turn", true),
    COUNTS("lily", true),
    {.name = "facing", .kind = FIELD_WORD, .optional = true, .words = traps_direction_words},
    COUNTS("enemy_x", true),
    COUNTS("enemy_y", true),
    {.name = "traps",
     .kind = FIELD_WORD,
     .list = true,
     .optional = true,
     .words = traps_state_words},
    COUNT("combo", true),
    COUNTS("chain", true),
    COUNTS("total", true),
    COUNTS("statuses", true),
    COUNTS("enemy_hp", false),
    {.name = "hp", .kind = FIELD_INTEGER, .pays = true},
    COUNT("best", true),
    {.name = "goal_open", .kind = FIELD_FLAG, .optional = true},
    {.name = "phase", .kind = FIELD_WORD, .words = traps_phase_words},
};

/* By the first field that differs. */
static const struct diagnosis diagnoses[TRAPS_FIELD_COUNT] = {
    {"legality", "T2",
     "A command is accepted by one side and refused by the other. Check terrain (T14-T19), and "
     "what stands on the cell (T64)."},
    {"wrong-damage", "T27",
     "The damage formula differs, or the build has another reading of T34 to T40."},
    {"wrong-product", "T27", "The product differs before it is rounded."},
    {"turn-cost", "T2", "A free action takes a turn, or another does not."},
    {"lily-moves", "T2", "Lily is on another cell."},
    {"lily-faces", "T2", "Lily faces another way."},
    {"enemy-moves", "T4",
     "An enemy steps elsewhere. Check sight (T5, T51), targets (T9), ties (T52) and speed (T53)."},
    {"enemy-moves", "T4",
     "An enemy steps elsewhere. Check sight (T5, T51), targets (T9), ties (T52) and speed (T53)."},
    {"trap-state", "T3", "A trap fires, or starts to count down, on another turn."},
    {"wrong-combo", "T20",
     "COMBO differs. It counts each trap that fires, and each reaction (T21, T42)."},
    {"wrong-chain", "T22",
     "CHAIN differs. A stopped enemy's is neither broken nor raised (T23, T43)."},
    {"wrong-total", "T27",
     "The traps deal another total. Check each one's place in the COMBO, its reach and its "
     "rounding."},
    {"wrong-status", "T11",
     "A status lasts another time. Check bosses (T45), late statuses (T46) and reactions (T28, "
     "T48)."},
    {"enemy-hp", "T12", "An enemy's HP differs. Check its level (T38), and burning (T47)."},
    {"lily-hp", "T13", "Lily's HP differs."},
    {"best-combo", "T33", "The best damage in one combo differs."},
    {"goal", "T3", "The goal opens on another turn."},
    {"phase", "T68", "The floor ends on another turn."},
};

void traps_observe(struct observation *observation, const struct traps_view *view)
{
    observe_integer(observation, TRAPS_FIELD_PHASE, view->phase);
    if (view->phase == TRAPS_NO_FLOOR)
        return;
    for (size_t field = 0; field < TRAPS_FIELD_COUNT; field++)
        if (fields[field].list)
            observe_list(observation, field);
    observe_integer(observation, TRAPS_FIELD_TURN, view->turn);
    observe_integer(observation, TRAPS_FIELD_LILY, view->at.x);
    observe_integer(observation, TRAPS_FIELD_LILY, view->at.y);
    observe_integer(observation, TRAPS_FIELD_FACING, view->facing);
    observe_integer(observation, TRAPS_FIELD_HP, view->hp);
    observe_integer(observation, TRAPS_FIELD_COMBO, view->combo);
    observe_integer(observation, TRAPS_FIELD_BEST, view->best);
    observe_integer(observation, TRAPS_FIELD_GOAL_OPEN, view->goal_open);
    observe_ints(observation, TRAPS_FIELD_TRAPS, view->trap_states, (size_t)view->trap_count);
    for (const struct traps_enemy_view *enemy = view->enemies;
         enemy < view->enemies + view->enemy_count; enemy++) {
        observe_integer(observation, TRAPS_FIELD_ENEMY_X, enemy->at.x);
        observe_integer(observation, TRAPS_FIELD_ENEMY_Y, enemy->at.y);
        observe_integer(observation, TRAPS_FIELD_ENEMY_HP, enemy->hp);
        observe_integer(observation, TRAPS_FIELD_CHAIN, enemy->chain);
        observe_integer(observation, TRAPS_FIELD_TOTAL, enemy->total);
        observe_ints(observation, TRAPS_FIELD_STATUSES, enemy->turns_left, TRAPS_STATUSES);
    }
}

static struct diagnosis diagnose(const struct script *script, const struct divergence *divergence)
{
    const struct traps_command *command = script_at(script, script->count - 1);
    if (divergence->field != TRAPS_FIELD_AMOUNT)
        return diagnoses[divergence->field];
    if (command->op == TRAPS_OP_HP)
        return diagnoses[TRAPS_FIELD_ENEMY_HP];
    if (traps_is_tie(script->rules, &command->hit) &&
        divergence->seen.values[TRAPS_FIELD_AMOUNT].present &&
        observed_integer(&divergence->seen, TRAPS_FIELD_AMOUNT) + 1 ==
            observed_integer(&divergence->exact, TRAPS_FIELD_AMOUNT))
        return (struct diagnosis){
            "tie-goes-low", "T34",
            "The exact damage ends in .5, and the build rounds it down. Doubles "
            "fall just short of such ties; work in whole numbers (T58)."};
    return diagnoses[TRAPS_FIELD_AMOUNT];
}

static void *read_rules(json_object *root, struct problem *problem)
{
    struct traps_rules *rules = memory_zeroed(1, sizeof *rules);
    if (traps_rules_read(rules, root, problem))
        return rules;
    free(rules);
    return NULL;
}

static json_object *write_rules(const void *rules)
{
    return traps_rules_write(rules);
}

static bool read_command(void *command, json_object *request, struct problem *problem)
{
    return traps_request_read(command, request, problem);
}

static void write_command(struct text *line, const void *command)
{
    traps_request_write(line, command);
}

/* Each other reading alone. */
static void *other_rules(size_t index, uint64_t seed)
{
    (void)seed;
    struct traps_rules *rules =
        index < TRAPS_READING_COUNT ? memory_zeroed(1, sizeof *rules) : NULL;
    if (rules)
        traps_attribute_set(rules, &traps_readings[index], 1);
    return rules;
}

const struct game traps_game = {
    .name = "traps",
    .default_rules = "{\"format\":1,\"game\":\"traps\"}",
    .rules_read = read_rules,
    .rules_write = write_rules,
    .rules_free = free,
    .command_size = sizeof(struct traps_command),
    .command_read = read_command,
    .command_write = write_command,
    .fields = fields,
    .field_count = TRAPS_FIELD_COUNT,
    .reference = &traps_reference_subject,
    .engine = &traps_engine_subject,
    .aim = traps_aim,
    .events = traps_events,
    .event_count = TRAPS_EVENT_COUNT,
    .boundary_rules = other_rules,
    .diagnose = diagnose,
};
