/* A draw game in the harness: its reference and engine, behind the requests that families share. */
#include "engine/draw/engine.h"
#include "lib/games/draw/play.h"
#include "lib/games/family/play/hooks.h"

static struct family_rules view(const void *given)
{
    const struct draw_rules *rules = given;
    return (struct family_rules){&rules->money, rules->modes, rules->mode_count};
}

static bool count_steps(uint64_t *steps, const struct draw_mode *mode, const struct amount *amount)
{
    mpq_t number;
    mpq_t step;
    mpq_inits(number, step, NULL);
    amount_to_mpq(number, amount);
    amount_to_mpq(step, &mode->step);
    mpq_div(number, number, step);
    *steps = mpz_get_ui(mpq_numref(number));
    bool fits = number_is_whole(number) && mpz_fits_ulong_p(mpq_numref(number));
    mpq_clears(number, step, NULL);
    return fits;
}

static bool read_bet(struct draw_bet *bet, const struct draw_mode *mode,
                     const struct family_command *play)
{
    *bet = (struct draw_bet){.outside = play->outside};
    if (mode->kind == DRAW_RANGE)
        return count_steps(&bet->lower, mode, &play->lower) &&
               count_steps(&bet->upper, mode, &play->upper);
    return mode->kind != DRAW_TARGET || count_steps(&bet->target, mode, &play->target);
}

static bool play(struct family_session *session, const void *mode,
                 const struct family_command *command)
{
    struct draw_bet bet;
    return read_bet(&bet, mode, command) && draw_ref_play(&session->money, mode, &session->wallet,
                                                          bet, session->amount, command->draw);
}

static void find_top_prize(mpq_ptr top, const struct draw_mode *mode, struct draw_bet bet)
{
    mpq_t multiplier;
    mpq_t chance;
    mpq_inits(multiplier, chance, NULL);
    for (unsigned outcome = 0; outcome < mode->outcomes; outcome++) {
        draw_ref_multiplier(mode, multiplier, bet, outcome);
        if (mpq_cmp(multiplier, top) <= 0)
            continue;
        draw_ref_chance(mode, chance, bet, outcome);
        if (mpq_sgn(chance) > 0)
            mpq_set(top, multiplier);
    }
    mpq_clears(multiplier, chance, NULL);
}

static void foresee(struct family_turn *turn, const struct family_session *session,
                    const void *given, const struct family_command *command)
{
    const struct draw_mode *mode = given;
    uint64_t draw = command->draw;
    struct draw_bet bet;
    turn->in_rules = read_bet(&bet, mode, command) && draw_ref_offers_bet(mode, bet) &&
                     draw_ref_can_draw(mode, bet, draw);
    if (!turn->in_rules)
        return;
    unsigned outcome = draw_ref_outcome(mode, bet, draw);
    draw_ref_multiplier(mode, turn->multiplier, bet, outcome);
    if (session->money.cap_mode == MONEY_CAP_CLOSE)
        find_top_prize(turn->at_risk, mode, bet);
    if (draw_takes_bet(mode)) {
        turn->at_edge =
            (draw > 0 && draw_ref_outcome(mode, bet, draw - 1) != outcome) ||
            (draw + 1 < mode->rolls && draw_ref_outcome(mode, bet, draw + 1) != outcome);
        family_turn_meet(turn, FAMILY_OWN_EVENT, mode->kind == DRAW_RANGE && bet.outside);
        return;
    }
    if (outcome > 0)
        draw_ref_multiplier(mode, turn->previous, bet, outcome - 1);
    if (outcome + 1 < mode->outcomes)
        draw_ref_multiplier(mode, turn->next, bet, outcome + 1);
}

static struct family_engine *engine_load(const void *rules, const char **reason)
{
    return (struct family_engine *)draw_engine_load(rules, reason);
}

static bool engine_play(struct family_engine *engine, size_t mode,
                        const struct family_command *command)
{
    if (command->op == FAMILY_RESET)
        return money_engine_reset(&engine->money, &engine->wallet, &command->amount);
    if (command->op == FAMILY_RESTORE)
        return money_engine_restore(&engine->money, &engine->wallet);
    struct draw_engine_bet bet = {&command->target, &command->lower, &command->upper,
                                  command->outside};
    return draw_engine_play((struct draw_engine *)engine, mode, &bet, &command->amount,
                            command->draw);
}

static const struct event events[FAMILY_EVENT_COUNT] = {DRAW_EVENTS};

static struct family family = {
    .game = &draw_game,
    .modes = &draw_family,
    .opening = FAMILY_PLAY,
    .accepting_rule = "W10",
    .pricing_rule = "W5, W6, W7",
    .banking_rule = "W9",
    .view = view,
    .play = play,
    .foresee = foresee,
    .engine_load = engine_load,
    .engine_play = engine_play,
    .places = draw_places,
    .next_tight_bet = draw_next_tight_bet,
    .aim = draw_aim,
    .spoil = draw_spoil,
    .generate = draw_generate,
};

FAMILY_DEFINE_HOOKS(family)

const struct game draw_game = {
    .name = "draw",
    .default_rules = draw_default_rules,
    .rules_read = draw_rules_read,
    .rules_write = draw_rules_write,
    .rules_free = draw_rules_free,
    .open_model = draw_open_model,
    .field_count = FAMILY_PHASE,
    .events = events,
    FAMILY_HOOKS,
};
