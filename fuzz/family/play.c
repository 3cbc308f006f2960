/* A tape as generated rules, and then a move for each record. */
#include "engine/wide/word.h"
#include "fuzz/family/family.h"

#include <math.h>

enum move { TELLING_ROUND, ANY_ROUND, TEST_A_RULE, ANY_DRAW, ONE_COMMAND, RESET, MOVE_COUNT };

#define WAYS_TO_TEST 24
#define MOST_BALANCE_BITS 140
#define NEAR_THE_CAP 0x1p-46
#define MODEST 0x1p32
#define CLEAR 0x1p-10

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

/* Whether a plain win comes to a modest count of units, well clear of a whole one or a half. */
static bool is_clear_win(const struct family_turn *turn, const struct money_ref *money)
{
    double stake = mpq_get_d(turn->stake) / mpq_get_d(money->unit);
    double halves = 2 * (stake * mpq_get_d(turn->multiplier) +
                         mpq_get_d(turn->before.carry) / mpq_get_d(money->unit));
    return !money->rounds_multiplier && !money->has_min_multiplier &&
           money->cap_mode != MONEY_CAP_CLAMP && fmax(stake, halves) < MODEST &&
           fabs(halves - round(halves)) > CLEAR;
}

/* Doubles can decide nothing that lies on a boundary, and all that is well clear of one. */
static void check_fallbacks(const struct family_player *player, uint64_t settled, uint64_t capped)
{
    const struct family_turn *turn = &player->turn;
    const struct money_ref *money = &player->session->money;
    bool on_a_rounding =
        family_turn_met(turn, FAMILY_WHOLE_TOTAL) || family_turn_met(turn, FAMILY_TIE);
    match_require(settled >= on_a_rounding && settled <= family_turn_met(turn, FAMILY_WIN),
                  "a win on a boundary is counted as settled exactly, once");
    match_require(settled == 0 || !is_clear_win(turn, money), "doubles settle a clear win");
    if (money->cap_mode != MONEY_CAP_CLOSE)
        return;
    mpq_t ratio;
    mpq_t cap;
    mpq_inits(ratio, cap, NULL);
    money_ref_at_multiplier(ratio, turn->stake, turn->at_risk);
    money_ref_cap(money, cap, turn->stake);
    bool is_near = mpq_get_d(ratio) >= mpq_get_d(cap) * (1 - NEAR_THE_CAP) &&
                   mpq_get_d(ratio) <= mpq_get_d(cap) * (1 + NEAR_THE_CAP);
    mpq_clears(ratio, cap, NULL);
    match_require(capped >= family_turn_met(turn, FAMILY_CAP_ON) && capped <= is_near,
                  "M7: the cap is compared exactly when a prize is on it, and only when near it");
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
    check_fallbacks(player, engine_of(match)->settlement_fallbacks - settled,
                    engine_of(match)->cap_fallbacks - capped);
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

/* An empty range, or a bet that is right only in the lowest word of its count of steps. */
static void spoil_bet(struct family_command *opening, struct random *random)
{
    struct amount *bound = random_one_in(random, 2) ? &opening->lower : &opening->upper;
    struct amount *bet = opening->has_range ? bound : &opening->target;
    mpq_t number;
    mpq_init(number);
    amount_to_mpq(number, bet);
    mpz_ptr num = mpq_numref(number);
    mpz_t more;
    mpz_init(more);
    mpz_mul_2exp(more, mpq_denref(number), WORD_BITS);
    mpz_add(num, num, more);
    if (opening->has_range && random_one_in(random, 2)) {
        opening->upper = opening->lower;
        opening->outside = true;
    } else if (opening->has_range || opening->has_target) {
        amount_from_mpq(bet, number);
    }
    mpz_clear(more);
    mpq_clear(number);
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
    if (random_one_in(player->random, 4))
        spoil_bet(&round.opening, player->random);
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
    bool is_vast = recipe.wild && !match->against_control && tape_one_in(tape, 3);
    void *rules = is_vast ? family_vast_rules(family_of(game), recipe) : NULL;
    rules = rules ? rules : family_generate_rules(family_of(game), recipe);
    match_require(rules != NULL, "generated rules are valid");
    bool loaded = match_open(match, rules);
    if (recipe.wild && !match->against_control)
        family_require_limits(family_of(game), rules, loaded);
    if (loaded) {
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
