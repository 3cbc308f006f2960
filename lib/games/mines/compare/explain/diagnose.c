/* Names the rule of play or display that a divergence breaks, and its likely cause. */
#include "lib/games/mines/compare/explain/scene.h"

#include <math.h>

/* A displayed real this close, relatively, has lost precision rather than followed another rule. */
#define DRIFT 1e-4

static double seen_real(const struct scene *scene, size_t field)
{
    const struct value *value = &scene->divergence->seen.values[field];
    return value->count && !value->not_finite ? mpq_get_d(value->items[0]) : NAN;
}

/* Whether a layout still allows the cell to be safe, so that only the cap can close it. */
static bool may_be_safe(const struct scene *scene, const struct mines_ref_game *game, unsigned cell)
{
    uint64_t revealed = mines_ref_revealed(game);
    return game->active && cell < MINES_MAX_CELLS && cell < scene->session->ref.cells &&
           !(revealed >> cell & 1) &&
           mines_ref_weight(&scene->session->ref, game->hazards, revealed | UINT64_C(1) << cell) >
               0;
}

/* How the value that a cell leads to stands to a closing cap: their ratio, less 1. */
static double cap_excess(const struct scene *scene, const struct mines_ref_game *game,
                         unsigned cell)
{
    const struct mines_ref *ref = &scene->session->ref;
    if (ref->money.cap_mode != MONEY_CAP_CLOSE || !may_be_safe(scene, game, cell))
        return NAN;
    mpq_t next;
    mpq_t cap;
    mpq_inits(next, cap, NULL);
    mines_ref_value_after(ref, next, game->hazards, mines_ref_revealed(game), game->value, cell);
    money_ref_cap(&ref->money, cap, game->stake);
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
    if (mines_ref_is_open(&scene->session->ref, game, cell))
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
    if (scene->before.active && !scene->session->ref.second_start_forfeits)
        return (struct diagnosis){"start-while-active", "M12",
                                  "A logic fault: a round starts while another is active."};
    if (mpq_cmp(scene->session->amount, scene->before.wallet.balance) > 0)
        return (struct diagnosis){"start-unaffordable", "D5",
                                  "A logic fault: a round starts with a stake above the balance."};
    return (struct diagnosis){"start-outside-rules", "D5",
                              "A logic fault: a round starts with a stake, hazard count or layout "
                              "outside the rules, or with no open uncertain cell."};
}

static struct diagnosis wrong_acceptance(const struct scene *scene)
{
    if (mines_command_is_stray(scene->command))
        return (struct diagnosis){
            "stray-number-accepted", "D5, D14",
            "A cell or hazard count is accepted that is fractional or far too "
            "large. It is cut to an integer, or not checked."};
    switch (scene->command->op) {
    case MINES_PAY:
        return (struct diagnosis){scene->accepted ? "pay-refused" : "pay-accepted", "D5",
                                  "The build and the rules differ on whether this stake, hazard "
                                  "count and number of picks are offered."};
    case MINES_START:
        return wrong_start(scene);
    case MINES_REVEAL:
        if (!scene->before.active)
            return (struct diagnosis){"reveal-while-idle", "D14",
                                      "A logic fault: a reveal is accepted with no round in play."};
        return wrong_cell(scene, &scene->before,
                          mines_cell_of(scene->session->rules, scene->command->cell));
    case MINES_COLLECT:
        return (struct diagnosis){scene->accepted ? "collect-refused" : "collect-accepted",
                                  "M8, D2",
                                  "A logic fault: collecting is allowed once an active round has "
                                  "had a safe reveal, even a certain one. Before that, D16 holds."};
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
    const struct mines_ref_game *game = &scene->session->game;
    if (!game->active)
        return (struct diagnosis){"auto-bank-missed", "M9",
                                  "The round goes on with no open uncertain cell left. Certain "
                                  "cells, and cells that the cap closes, must not keep it going."};
    const struct value *balance = &scene->divergence->seen.values[MINES_FIELD_BALANCE];
    const struct field *field = &mines_game.fields[MINES_FIELD_BALANCE];
    if (value_agrees(field, &scene->divergence->exact.values[MINES_FIELD_BALANCE], balance))
        return (struct diagnosis){"safe-cell-lost", "M5, M6",
                                  "A safe cell ends the round, and nothing is paid. The build does "
                                  "not play the layout that it was given."};
    for (unsigned cell = 0; cell < scene->session->ref.cells; cell++)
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
                         "show the opening value (D15)."},
        [MINES_RESTORE] = {"restore-state", "M13",
                           "A restore must set the balance to exactly "
                           "restore_to, and keep the carry."},
        [MINES_RELOAD] = {"reload-state", "M15",
                          "A reload must keep the wallet and its carry, with no refund or payout. "
                          "The round is forfeited or resumed, as the rules say (D17)."},
    };
    enum mines_op op = scene->command->op;
    if (!scene->accepted)
        *out = (struct diagnosis){"refusal-changed-state", "D6",
                                  "A logic fault: a refused command changed something."};
    else if (op == MINES_RELOAD && scene->script->count == 1)
        *out = (struct diagnosis){"load-state", "D13",
                                  "A load must leave the game idle, with the balance of "
                                  "wallet.start and no carry."};
    else if (op == MINES_COLLECT && !scene_banked(scene))
        *out = (struct diagnosis){"unplayed-state", "D16",
                                  "A collect before any pick must end the round, and give back "
                                  "exactly the stake or nothing, as the rules say."};
    else if (op == MINES_REVEAL && scene_ended_round(scene) && !scene_banked(scene))
        *out = (struct diagnosis){"loss-state", "M6, M11",
                                  "A hazard must end the round, pay nothing and keep the carry."};
    else if (op == MINES_REVEAL || op == MINES_COLLECT || op == MINES_PAY)
        return false;
    else
        *out = by_op[op];
    return true;
}

static struct diagnosis wrong_open_list(const struct scene *scene)
{
    const struct mines_session *session = scene->session;
    const struct value *seen = &scene->divergence->seen.values[MINES_FIELD_OPEN];
    uint64_t differing = mines_ref_open_cells(&session->ref, &session->game);
    uint64_t listed = 0;
    for (size_t i = 0; i < seen->count; i++) {
        unsigned cell = mines_cell_of(session->rules, mpz_get_si(mpq_numref(seen->items[i])));
        if (cell == MINES_MAX_CELLS)
            return wrong_cell(scene, &session->game, cell);
        listed |= UINT64_C(1) << cell;
    }
    differing ^= listed;
    if (differing && session->game.active)
        return wrong_cell(scene, &session->game, (unsigned)__builtin_ctzll(differing));
    return (struct diagnosis){"open-list", "protocol",
                              "\"open\" must list each open cell once, ascending, and be empty "
                              "when idle."};
}

static struct diagnosis wrong_real(const struct scene *scene, size_t field)
{
    double exact = mpq_get_d(scene->divergence->exact.values[field].items[0]);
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

struct diagnosis scene_diagnose(const struct scene *scene)
{
    size_t field = scene->divergence->field;
    struct diagnosis diagnosis;
    if (!scene->divergence->seen.values[field].present)
        return (struct diagnosis){
            "field-missing", "protocol",
            "Every reply needs \"ok\", \"phase\" and \"balance\", even after a "
            "refusal. An answer to \"pay\" needs \"ok\" and \"paid\"."};
    if (field == MINES_FIELD_OK)
        return wrong_acceptance(scene);
    if (field == MINES_FIELD_OPEN && scene->accepted)
        return wrong_open_list(scene);
    if (field == MINES_FIELD_VALUE && !scene->session->game.active)
        return wrong_real(scene, field);
    if (wrong_event(&diagnosis, scene))
        return diagnosis;
    if (field == MINES_FIELD_PHASE && scene->command->op == MINES_REVEAL)
        return wrong_bank(scene);
    if (field == MINES_FIELD_VALUE || field == MINES_FIELD_CARRY)
        return wrong_real(scene, field);
    return (struct diagnosis){"round-state", "M5, M8",
                              "A logic fault: a safe reveal changes only the value, and a collect "
                              "ends the round."};
}
