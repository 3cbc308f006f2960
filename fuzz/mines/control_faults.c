/* Tells the control's three known faults from any other way in which it may differ. */
#include "fuzz/mines/control.h"

static const char *const faults[MINES_FAULT_COUNT + 1] = {
    [MINES_FAULT_SHORT_ROUND] = "round_a_coin_short",
    [MINES_FAULT_SHORT_CARRY] = "carry_a_coin_short",
    [MINES_FAULT_CAP_CLOSED] = "closed_on_the_cap",
};

static bool is_one_coin_short(const struct divergence *divergence)
{
    mpq_t gap;
    mpq_init(gap);
    mpq_sub(gap, divergence->exact.values[MINES_FIELD_BALANCE].items[0],
            divergence->seen.values[MINES_FIELD_BALANCE].items[0]);
    bool one_short = divergence->field == MINES_FIELD_BALANCE && mpq_cmp_ui(gap, 1, 1) == 0;
    mpq_clear(gap);
    return one_short;
}

static bool lists_label(const struct value *open, unsigned label)
{
    for (size_t i = 0; i < open->count; i++)
        if (mpq_cmp_ui(open->items[i], label, 1) == 0)
            return true;
    return false;
}

static bool closes_a_cell_on_the_cap(const struct mines_session *session,
                                     const struct value *seen_open)
{
    const struct mines_ref *ref = &session->ref;
    const struct mines_ref_game *game = &session->game;
    bool found = false;
    mpq_t cap;
    mpq_t next;
    mpq_inits(cap, next, NULL);
    money_ref_cap(&ref->money, cap, game->stake);
    for (unsigned cell = 0; cell < ref->cells && !found; cell++) {
        if (!mines_ref_is_open(ref, game, cell) ||
            lists_label(seen_open, cell + session->rules->first_label))
            continue;
        mines_ref_value_after(ref, next, game->hazards, mines_ref_revealed(game), game->value,
                              cell);
        found = mpq_equal(next, cap);
    }
    mpq_clears(cap, next, NULL);
    return found;
}

static size_t classify(const struct script *script, const struct divergence *divergence)
{
    struct problem problem;
    struct mines_session *session = mines_session_open(script->rules, &problem);
    bool had_carry = false;
    for (size_t i = 0; i < script->count; i++) {
        had_carry = mpq_sgn(session->game.wallet.carry) != 0;
        mines_session_play(session, script_at(script, i));
    }
    size_t fault = MINES_FAULT_COUNT;
    if (is_one_coin_short(divergence) && mpq_sgn(session->game.wallet.carry) == 0)
        fault = had_carry ? MINES_FAULT_SHORT_CARRY : MINES_FAULT_SHORT_ROUND;
    else if (closes_a_cell_on_the_cap(session, &divergence->seen.values[MINES_FIELD_OPEN]))
        fault = MINES_FAULT_CAP_CLOSED;
    mines_session_close(session);
    return fault;
}

const struct control mines_control = {
    .subject = &mines_doubles_subject,
    .faults = faults,
    .classify = classify,
};
