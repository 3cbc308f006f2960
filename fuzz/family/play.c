/* A tape as generated rules, and then a move for each record. */
#include "fuzz/family/family.h"

enum move { TELLING_ROUND, ANY_ROUND, TEST_A_RULE, ANY_DRAW, ONE_COMMAND, RESET, MOVE_COUNT };

#define WAYS_TO_TEST 24
#define MOST_BALANCE_BITS 140

static const struct family_engine *engine_of(const struct match *match)
{
    return family_engine_of(match->duel.subject_session);
}

void family_require_exact_wallet(const struct divergence *latest)
{
    for (size_t field = FAMILY_BALANCE; field <= FAMILY_CARRY; field++)
        match_require(!latest->exact.values[field].present ||
                          mpq_equal(latest->exact.values[field].items[0],
                                    latest->seen.values[field].items[0]),
                      "the engine's wallet is exactly the reference's");
}

static bool send(struct family_player *player, const struct family_command *command)
{
    struct match *match = player->context;
    if (match->against_control)
        return match_play(match, command);
    uint64_t settled = engine_of(match)->settlement_fallbacks;
    uint64_t capped = engine_of(match)->cap_fallbacks;
    if (!match_play(match, command))
        return false;
    family_require_exact_wallet(&match->duel.latest);
    for (unsigned event = 0; event < FAMILY_EVENT_COUNT; event++)
        if (family_turn_met(&player->turn, event))
            match_event(match, event);
    if (family_turn_met(&player->turn, FAMILY_WIN))
        match_event(match, engine_of(match)->settlement_fallbacks > settled ? FUZZ_PAID_EXACTLY
                                                                            : FUZZ_PAID_BY_DOUBLES);
    if (engine_of(match)->cap_fallbacks > capped)
        match_event(match, FUZZ_CAP_EXACTLY);
    return true;
}

/* It may be one that cannot happen, which compare never sends. It leaves a ladder's round open. */
static void open_on_any_draw(struct family_player *player, const struct family_wish *wish)
{
    struct family_round round;
    family_player_plan(player, &round, wish);
    uint64_t own = round.opening.draw;
    uint64_t draws[] = {own,
                        own + 1,
                        own + 2,
                        0,
                        random_below(player->random, 12),
                        1000,
                        10000,
                        own + (UINT64_C(1) << 32),
                        UINT64_C(1) << 53};
    round.opening.draw = RANDOM_PICK(player->random, draws);
    family_player_send(player, &round.opening);
}

static void reset_to_any(struct family_player *player)
{
    struct family_command reset = family_command_of(FAMILY_RESET);
    const struct money_ref *money = &player->session->money;
    aim_set_power_of_two(money, player->number,
                         (unsigned)random_below(player->random, MOST_BALANCE_BITS));
    mpq_sub(player->number, player->number, money->unit);
    mpq_div_2exp(player->number, player->number, random_one_in(player->random, 8));
    if (amount_from_mpq(&reset.amount, player->number))
        family_player_send(player, &reset);
}

static void play_record(struct family_player *player, struct tape *tape)
{
    static const enum family_op ops[] = {FAMILY_RESTORE, FAMILY_STEP, FAMILY_STEP, FAMILY_COLLECT};
    enum move move = (enum move)tape_below(tape, MOVE_COUNT);
    *player->random = tape_random(tape);
    struct family_wish wish = {.mode = tape_below(tape, player->session->rules.mode_count)};
    wish.place = family_player_any_place(player, wish.mode);
    wish.stake = family_player_any_stake(player);
    uint8_t choice = tape_byte(tape);
    if (move == TELLING_ROUND) {
        struct stakes stakes = family_player_telling_stakes(player, wish.mode, wish.place, 2);
        wish.stake = stakes.items[stakes.count - 1 - choice % stakes.count];
        aim_stakes_free(&stakes);
    } else if (move == ANY_ROUND) {
        wish.luck = (enum family_luck)(choice % FAMILY_LUCKS);
    }
    if (move <= ANY_ROUND)
        family_player_round(player, &wish);
    else if (move == TEST_A_RULE)
        family_player_test_rule(player, &wish, choice % WAYS_TO_TEST);
    else if (move == ANY_DRAW)
        open_on_any_draw(player, &wish);
    else if (move == RESET)
        reset_to_any(player);
    else
        family_player_do(player, player->session->family->opening == FAMILY_START
                                     ? ops[choice % COUNT_OF(ops)]
                                     : FAMILY_RESTORE);
}

void family_fuzz_play(struct match *match, struct tape *tape)
{
    const struct game *game = match->target->game;
    struct family_recipe recipe;
    tape_next(tape);
    uint8_t *choices[] = {&recipe.stakes, &recipe.settlement, &recipe.rounding, &recipe.minimum,
                          &recipe.cap};
    for (size_t i = 0; i < COUNT_OF(choices); i++)
        *choices[i] = tape_byte(tape);
    recipe.wild = tape_one_in(tape, 2);
    recipe.modes = tape_random(tape);
    void *rules = family_generate_rules(family_of(game), recipe);
    match_require(rules != NULL, "generated rules are valid");
    if (match_open(match, rules)) {
        struct random random;
        struct family_player player = {
            .send = send, .context = match, .random = &random, .keeps_wallet = true};
        family_player_open(&player, family_of(game), rules);
        while (!player.stopped && tape_next(tape))
            play_record(&player, tape);
        family_player_close(&player);
        match_close(match);
    } else {
        match_require(recipe.wild, "the engine loads all tame rules");
    }
    game->rules_free(rules);
}
