/* Names the rule that a divergence breaks, and its likely cause. */
#include "fuzz/mines/explain/explain.h"

#include <math.h>

/* A total this close to a boundary, in units, is one that an epsilon or drift can cross. */
#define NEAR_BOUNDARY 1e-5
/* A displayed real this close, relatively, has lost precision rather than followed another rule. */
#define DRIFT 1e-4

/* The last command, and the reference on both sides of it. */
struct scene {
    const struct mines_command *command;
    const struct divergence *divergence;
    struct mines_table *table; /* its game is the state after the command */
    struct mines_ref_game before;
    bool accepted;
};

static double seen_real(const struct scene *scene, size_t field)
{
    const struct value *value = &scene->divergence->seen.values[field];
    return value->count && !value->not_finite ? mpq_get_d(value->items[0]) : NAN;
}

static bool ended_round(const struct scene *scene)
{
    return scene->before.active && !scene->table->game.active;
}

static bool banked(const struct scene *scene)
{
    return ended_round(scene) && mpq_sgn(scene->table->game.banked) > 0;
}

/* Whether a layout still allows the cell to be safe, so that only the cap can close it. */
static bool may_be_safe(const struct scene *scene, const struct mines_ref_game *game, unsigned cell)
{
    uint64_t revealed = mines_ref_revealed(game);
    return game->active && cell < MINES_MAX_CELLS && cell < scene->table->ref.cells &&
           !(revealed >> cell & 1) &&
           mines_ref_weight(&scene->table->ref, game->hazards, revealed | UINT64_C(1) << cell) > 0;
}

/* How the value that a cell leads to stands to a closing cap: their ratio, less 1. */
static double cap_excess(const struct scene *scene, const struct mines_ref_game *game,
                         unsigned cell)
{
    const struct mines_ref *ref = &scene->table->ref;
    if (ref->cap_mode != MINES_CAP_CLOSE || !may_be_safe(scene, game, cell))
        return NAN;
    mpq_t next;
    mpq_t cap;
    mpq_inits(next, cap, NULL);
    mines_ref_value_after(ref, next, game->hazards, mines_ref_revealed(game), game->value, cell);
    mines_ref_cap(ref, cap, game->stake);
    mpq_sub(next, next, cap);
    mpq_div(next, next, cap);
    double excess = mpq_get_d(next);
    mpq_clears(next, cap, NULL);
    return excess;
}

static struct diagnosis wrong_cell(const struct scene *scene, const struct mines_ref_game *game,
                                   unsigned cell)
{
    double excess = cap_excess(scene, game, cell);
    if (excess == 0)
        return (struct diagnosis){
            "cap-equal-closed", "M7",
            "A choice worth exactly the cap is closed. The test is >= where it should be >, or the "
            "floating-point value came out just above the cap."};
    if (excess > 0)
        return (struct diagnosis){"cap-passed", "M7",
                                  "A choice worth more than the cap is open. The cap is missing, "
                                  "has slack, or is tested on the wrong quantity."};
    if (excess > -0.5)
        return (struct diagnosis){"cap-closed-early", "M7, D4",
                                  "A choice worth less than the cap is closed. The cap is too low, "
                                  "or counts more than the gross value, such as the carry."};
    if (mines_ref_is_open(&scene->table->ref, game, cell))
        return (struct diagnosis){"open-cell-closed", "D1, D2",
                                  "A logic fault: an open cell is closed. Every unrevealed cell "
                                  "that may be safe is open, even when it is certain to be."};
    return (struct diagnosis){"closed-cell-open", "D1, D14",
                              "A logic fault: a cell is open that is revealed, off the board or a "
                              "certain hazard."};
}

static struct diagnosis wrong_start(const struct scene *scene)
{
    if (scene->accepted)
        return (struct diagnosis){"start-refused", "D5",
                                  "A logic fault: a legal start is refused. Check the support, and "
                                  "that a stake may equal the balance."};
    if (scene->before.active)
        return (struct diagnosis){"start-while-active", "M12",
                                  "A logic fault: a round starts while another is active."};
    if (mpq_cmp(scene->table->amount, scene->before.balance) > 0)
        return (struct diagnosis){"start-unaffordable", "D5",
                                  "A logic fault: a round starts with a stake above the balance."};
    return (struct diagnosis){"start-outside-rules", "D5",
                              "A logic fault: a round starts with a stake, hazard count or layout "
                              "outside the rules, or with no open uncertain cell."};
}

static struct diagnosis wrong_acceptance(const struct scene *scene)
{
    switch (scene->command->op) {
    case MINES_START:
        return wrong_start(scene);
    case MINES_REVEAL:
        if (!scene->before.active)
            return (struct diagnosis){"reveal-while-idle", "D14",
                                      "A logic fault: a reveal is accepted with no round in play."};
        return wrong_cell(scene, &scene->before,
                          mines_cell_of(scene->table->rules, scene->command->cell));
    case MINES_COLLECT:
        return (struct diagnosis){scene->accepted ? "collect-refused" : "collect-accepted",
                                  "M8, D2",
                                  "A logic fault: collecting is allowed exactly when an active "
                                  "round has had a safe reveal, even a certain one."};
    case MINES_RESTORE:
        if (scene->before.active)
            return (struct diagnosis){"restore-while-active", "M12",
                                      "A logic fault: restoring is locked during a round."};
        return (struct diagnosis){scene->accepted ? "restore-refused" : "restore-accepted", "M13",
                                  "The threshold is off: restoring is allowed exactly when the "
                                  "balance, without the carry, is under restore_below."};
    case MINES_RELOAD:
        return (struct diagnosis){"reload-refused", "D6",
                                  "A logic fault: a reload is never refused."};
    default:
        return (struct diagnosis){"reset", "D13",
                                  "A reset takes any whole number of units, in either phase."};
    }
}

static struct diagnosis wrong_bank(const struct scene *scene)
{
    const struct mines_ref_game *game = &scene->table->game;
    if (!game->active)
        return (struct diagnosis){"auto-bank-missed", "M9",
                                  "The round goes on with no open uncertain cell left. Certain "
                                  "cells, and cells that the cap closes, must not keep it going."};
    for (unsigned cell = 0; cell < scene->table->ref.cells; cell++)
        if (cap_excess(scene, game, cell) == 0)
            return wrong_cell(scene, game, cell);
    return (struct diagnosis){"auto-bank-early", "M9",
                              "The round ends while an open uncertain cell remains. Check which "
                              "cells count as open, and the cap."};
}

/* What went wrong at an event whose rule leaves nothing to work out. */
static bool wrong_event(struct diagnosis *out, const struct scene *scene)
{
    static const struct diagnosis by_op[] = {
        [MINES_RESET] = {"reset", "D13",
                         "A reset must leave the game idle, with the given balance "
                         "and no carry."},
        [MINES_START] = {"start-state", "M3",
                         "A start must deduct the stake, keep the carry, and "
                         "set the value to rtp times the stake."},
        [MINES_RESTORE] = {"restore-state", "M13",
                           "A restore must set the balance to exactly "
                           "restore_to, and keep the carry."},
        [MINES_RELOAD] = {"reload-state", "M15",
                          "A reload must end the round with no refund or "
                          "payout, and keep the wallet and its carry."},
    };
    enum mines_op op = scene->command->op;
    if (!scene->accepted)
        *out = (struct diagnosis){"refusal-changed-state", "D6",
                                  "A logic fault: a refused command changed something."};
    else if (op == MINES_REVEAL && ended_round(scene) && !banked(scene))
        *out = (struct diagnosis){"loss-state", "M6, M11",
                                  "A hazard must end the round, pay nothing and keep the carry."};
    else if (op == MINES_REVEAL || op == MINES_COLLECT)
        return false;
    else
        *out = by_op[op];
    return true;
}

/* The units that the build paid too many, and how far the total is past its last boundary. */
static void measure_payout(const struct scene *scene, double *extra_units, double *past_boundary,
                           double *before_boundary)
{
    const struct mines_ref *ref = &scene->table->ref;
    const struct value *seen = &scene->divergence->seen.values[MINES_FIELD_BALANCE];
    mpq_t total;
    mpq_t part;
    mpq_inits(total, part, NULL);
    if (seen->count)
        mpq_sub(total, seen->items[0], scene->table->game.balance);
    mpq_div(total, total, ref->unit);
    *extra_units = mpq_get_d(total);

    mines_ref_gross(ref, total, scene->before.stake, scene->table->game.banked);
    mpq_add(total, total, scene->before.carry);
    mpq_div(total, total, ref->unit);
    mpq_set_ui(part, ref->settlement >= MINES_HALF_UP, 2);
    mpq_canonicalize(part);
    mpq_add(total, total, part);
    mpz_fdiv_r(mpq_numref(total), mpq_numref(total), mpq_denref(total));
    *past_boundary = mpq_get_d(total);
    mpz_sub(mpq_numref(total), mpq_denref(total), mpq_numref(total));
    *before_boundary = mpq_get_d(total);
    mpq_clears(total, part, NULL);
}

static struct diagnosis wrong_payout(const struct scene *scene)
{
    const struct mines_ref *ref = &scene->table->ref;
    const char *rule = ref->settlement == MINES_CARRY ? "M10" : "D12";
    double extra;
    double past;
    double before;
    measure_payout(scene, &extra, &past, &before);
    if (fabs(extra) == 1 && past == 0 && ref->settlement >= MINES_HALF_UP)
        return (struct diagnosis){
            "tie-rounded-wrongly", rule,
            "One unit is off at an exact tie. Floating point put the value on "
            "one side of it, or ties go the wrong way."};
    if (extra == -1 && past < NEAR_BOUNDARY)
        return (struct diagnosis){
            "unit-lost", rule,
            "One unit is lost at an exact boundary: floating-point drift left "
            "the total just under it. An epsilon is no cure; decide this "
            "case in exact arithmetic."};
    if (extra == 1 && before < NEAR_BOUNDARY)
        return (struct diagnosis){"unit-gained", rule,
                                  "One unit too many is paid on a total just under a boundary: an "
                                  "epsilon in the floor, or floating-point drift upwards. Decide "
                                  "this case in exact arithmetic."};
    if (fabs(extra) < NEAR_BOUNDARY)
        return (struct diagnosis){"balance-drift", "D13",
                                  "The balance is not a whole number of units. Keep it as an "
                                  "integer count of them, not in floating point."};
    if (ref->rounds_multiplier || ref->cap_mode == MINES_CAP_CLAMP)
        return (struct diagnosis){"payout", "D11",
                                  "The payout is wrong away from any boundary of a unit. Check the "
                                  "order: round the multiplier, clamp, then settle."};
    return (struct diagnosis){
        scene->command->op == MINES_COLLECT ? "payout" : "auto-bank-payout", rule,
        "A logic fault: the payout is wrong away from any boundary. Check the "
        "rounding, the value, and that the carry is kept and added."};
}

static struct diagnosis wrong_open_list(const struct scene *scene)
{
    const struct mines_table *table = scene->table;
    const struct value *seen = &scene->divergence->seen.values[MINES_FIELD_OPEN];
    uint64_t differing = mines_ref_open_cells(&table->ref, &table->game);
    uint64_t listed = 0;
    for (size_t i = 0; i < seen->count; i++) {
        unsigned cell = mines_cell_of(table->rules, mpz_get_si(mpq_numref(seen->items[i])));
        if (cell == MINES_MAX_CELLS)
            return wrong_cell(scene, &table->game, cell);
        listed |= UINT64_C(1) << cell;
    }
    differing ^= listed;
    if (differing && table->game.active)
        return wrong_cell(scene, &table->game, (unsigned)__builtin_ctzll(differing));
    return (struct diagnosis){"open-list", "protocol",
                              "\"open\" must list each open cell once, ascending, and be empty "
                              "when idle."};
}

static struct diagnosis wrong_real(const struct scene *scene, size_t field)
{
    const struct mines_ref_game *game = &scene->table->game;
    double exact = mpq_get_d(field == MINES_FIELD_VALUE ? game->value : game->carry);
    bool drift = fabs(seen_real(scene, field) - exact) < DRIFT * fmax(1, exact);
    if (field == MINES_FIELD_VALUE && drift)
        return (struct diagnosis){"value-drift", "M5",
                                  "The value has drifted past the tolerance. It is rounded, or "
                                  "held in too few bits, such as a 32-bit float."};
    if (field == MINES_FIELD_VALUE)
        return (struct diagnosis){"value", "M4, M5",
                                  "A logic fault: the value is wrong. It is divided by each cell's "
                                  "share of the consistent layouts, and is 0 when idle."};
    if (drift)
        return (struct diagnosis){
            "carry-drift", "M10",
            "The carry has drifted past the tolerance. It is rounded, or held "
            "in too few bits."};
    return (struct diagnosis){scene->command->op == MINES_COLLECT ? "carry" : "auto-bank-carry",
                              "M10",
                              "The carry is lost, rounded or skipped: it must keep all that the "
                              "whole units leave over."};
}

static struct diagnosis diagnose_scene(const struct scene *scene)
{
    size_t field = scene->divergence->field;
    struct diagnosis diagnosis;
    if (!scene->divergence->seen.values[field].present)
        return (struct diagnosis){
            "field-missing", "protocol",
            "Every reply needs \"ok\", \"phase\" and \"balance\", even after a "
            "refusal."};
    if (field == MINES_FIELD_OK)
        return wrong_acceptance(scene);
    if (field == MINES_FIELD_OPEN && scene->accepted)
        return wrong_open_list(scene);
    if (wrong_event(&diagnosis, scene))
        return diagnosis;
    if (field == MINES_FIELD_PHASE && scene->command->op == MINES_REVEAL)
        return wrong_bank(scene);
    if (field == MINES_FIELD_VALUE || field == MINES_FIELD_CARRY)
        return wrong_real(scene, field);
    if (field == MINES_FIELD_BALANCE && banked(scene))
        return wrong_payout(scene);
    return (struct diagnosis){"round-state", "M5, M8",
                              "A logic fault: a safe reveal changes only the value, and a collect "
                              "ends the round."};
}

struct mines_table *mines_table_after(const struct script *script, size_t count)
{
    struct problem problem;
    struct mines_table *table = mines_table_open(script->rules, &problem);
    for (size_t i = 0; i < count; i++)
        mines_table_play(table, script_at(script, i));
    return table;
}

struct diagnosis mines_diagnose(const struct script *script, const struct divergence *divergence)
{
    struct scene scene = {
        .command = script_at(script, script->count - 1),
        .divergence = divergence,
        .table = mines_table_after(script, script->count - 1),
    };
    mines_ref_game_init(&scene.table->ref, &scene.before);
    mines_ref_game_copy(&scene.before, &scene.table->game);
    scene.accepted = mines_table_play(scene.table, scene.command);
    struct diagnosis diagnosis = diagnose_scene(&scene);
    mines_ref_game_clear(&scene.before);
    mines_table_close(scene.table);
    return diagnosis;
}
