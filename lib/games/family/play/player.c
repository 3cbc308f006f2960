#include "lib/games/family/play/player.h"

#include <math.h>
#include <string.h>

/* A wrong payout hides the rest of its episode, so episodes are short. */
#define ROUNDS_IN_AN_EPISODE 4
#define PLACES_TRIED 16

void family_player_open(struct family_player *player, const struct family *family,
                        const void *rules)
{
    player->session = family_session_open(family, rules);
    player->rounds = ROUNDS_IN_AN_EPISODE;
    family_turn_init(&player->turn);
    mpq_inits(player->multiplier, player->number, NULL);
}

void family_player_close(struct family_player *player)
{
    family_session_close(player->session);
    family_turn_clear(&player->turn);
    mpq_clears(player->multiplier, player->number, NULL);
}

void family_player_send(struct family_player *player, const struct family_command *command)
{
    family_turn_take(&player->turn, player->session, command);
    player->stopped = player->stopped || !player->send(player, command);
}

void family_player_do(struct family_player *player, enum family_op op)
{
    struct family_command command = family_command_of(op);
    family_player_send(player, &command);
}

void family_player_reset(struct family_player *player, mpq_srcptr balance)
{
    struct family_command reset = family_command_of(FAMILY_RESET);
    money_ref_round(player->number, balance, player->session->money.unit, MONEY_CEILING);
    if (!amount_from_mpq(&reset.amount, player->number))
        reset.amount = player->session->rules.money->wallet_start;
    family_player_send(player, &reset);
    player->rounds = 0;
}

bool family_player_plan(struct family_player *player, struct family_round *round,
                        const struct family_wish *wish)
{
    const struct family *family = player->session->family;
    const char *mode = family_mode(player->session, wish->mode);
    round->opening = family_command_of(family->opening);
    round->opening.amount = wish->stake;
    round->steps = 0;
    memcpy(round->opening.mode, mode, sizeof round->opening.mode);
    return family->aim(round, player->multiplier, mode, wish->place, wish->luck, player->random);
}

void family_player_finish(struct family_player *player, const struct family_round *round)
{
    family_player_send(player, &round->opening);
    for (unsigned step = 0; step < round->steps && player->session->fall; step++)
        family_player_do(player, FAMILY_STEP);
    if (player->session->fall)
        family_player_do(player, FAMILY_COLLECT);
    player->rounds++;
}

bool family_player_round(struct family_player *player, const struct family_wish *wish)
{
    const struct family_session *session = player->session;
    struct family_round round;
    if (player->stopped || !family_player_plan(player, &round, wish))
        return false;
    amount_to_mpq(player->number, &wish->stake);
    if (session->fall || mpq_cmp(session->wallet.balance, player->number) < 0 ||
        (player->rounds >= ROUNDS_IN_AN_EPISODE && !player->keeps_wallet)) {
        mpq_mul_2exp(player->number, player->number, 3);
        family_player_reset(player, player->number);
    }
    family_player_finish(player, &round);
    return true;
}

struct family_places family_player_places(const struct family_player *player, size_t mode)
{
    return player->session->family->places(family_mode(player->session, mode));
}

/* From 0 to `most`: evenly half the time, and otherwise evenly in its number of digits. */
static uint64_t spread_to(struct random *random, uint64_t most)
{
    uint64_t bound = most + 1;
    if (random_one_in(random, 2))
        bound >>= random_below(random, 64 - (unsigned)__builtin_clzll(bound));
    return random_below(random, bound);
}

uint64_t family_player_any_place(struct family_player *player, size_t mode)
{
    struct family_places places = family_player_places(player, mode);
    struct family_wish wish = {.mode = mode, .luck = FAMILY_WINS_BARELY};
    struct family_round round;
    for (int i = 0; i < PLACES_TRIED; i++) {
        wish.place = places.first + spread_to(player->random, places.last - places.first);
        if (family_player_plan(player, &round, &wish))
            return wish.place;
    }
    return places.last;
}

struct amount family_player_any_stake(struct family_player *player)
{
    const struct money_ref *money = &player->session->money;
    if (!money->stakes_are_range)
        return player->session->rules.money
            ->stakes[random_below(player->random, money->stake_count)];
    mpq_ptr stake = player->number;
    aim_top_stake(money, stake);
    mpq_sub(stake, stake, money->stakes[0]);
    mpq_div(stake, stake, money->stake_step);
    mpq_set_ui(stake, spread_to(player->random, (uint64_t)fmin(mpq_get_d(stake), 0x1p62)), 1);
    mpq_mul(stake, stake, money->stake_step);
    mpq_add(stake, stake, money->stakes[0]);
    return aim_stake_within(money, stake);
}

struct stakes family_player_telling_stakes(struct family_player *player, size_t mode,
                                           uint64_t place, size_t landings)
{
    struct stakes stakes = {.money = &player->session->money};
    struct family_wish wish = {.mode = mode, .place = place, .luck = FAMILY_WINS_BARELY};
    struct family_round round;
    if (family_player_plan(player, &round, &wish) && mpq_sgn(player->multiplier) > 0) {
        aim_stakes_add_telling(&stakes, player->multiplier);
        aim_stakes_add_landings(&stakes, player->random, player->multiplier, landings);
    }
    aim_stakes_add_named(&stakes);
    return stakes;
}
