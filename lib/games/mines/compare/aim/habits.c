/* What people do: type round stakes, pick in patterns, repeat a bet, and chase a streak. */
#include "lib/games/mines/compare/aim/round.h"

#define QUICK_REPEATS 130
#define DEEP_PICKS 6
#define LONGEST_SHORT_STREAK 12
#define SYSTEM_ROUNDS 24
#define ROUNDS_TO_GO_BROKE 12

static struct round any_short_round(struct player *player)
{
    return aim_any_round(player, 1 + (unsigned)random_below(player->random, 3));
}

static struct round as_loss(struct round round)
{
    round.ending = END_LOSS;
    round.picks -= round.picks > 0;
    return round;
}

/* Each is won and lost, from a full wallet and all in. */
void aim_at_round_stakes(struct player *player)
{
    struct stakes stakes = {.money = &player->ref->money};
    aim_stakes_add_round(&stakes);
    aim_stakes_add_nearly_round(&stakes);
    for (size_t i = 0; i < stakes.count * aim_sized(player, 1, 4); i++) {
        for (int all_in = 0; all_in <= 1; all_in++) {
            struct round round = any_short_round(player);
            round.stake = stakes.items[i % stakes.count];
            const struct round outcomes[] = {round, as_loss(round)};
            for (size_t j = 0; j < COUNT_OF(outcomes); j++) {
                if (all_in)
                    aim_play_episode_with(player, round.stake);
                else
                    aim_play_episode_for(player, round.stake, 2);
                aim_play_one_round(player, &outcomes[j]);
            }
        }
    }
    aim_stakes_free(&stakes);
}

/* A win at each stake that takes only a few digits to type. */
void aim_at_typed_stakes(struct player *player)
{
    struct stakes stakes = {.money = &player->ref->money};
    aim_stakes_add_short(&stakes, player->thrift > 1 ? 2 : 3);
    for (size_t i = 0; i < stakes.count && !player->plan->stopped; i++) {
        struct round round = aim_collected_round(player, 1);
        round.stake = stakes.items[i];
        aim_play_episode_for(player, round.stake, 1);
        aim_play_one_round(player, &round);
    }
    aim_stakes_free(&stakes);
}

/* Plays it from a wallet of its own, and lowers its stake if a closing cap is in the way. */
static void play_alone(struct player *player, struct round *round)
{
    aim_play_episode_for(player, round->stake, 1);
    struct played played = aim_play_one_round(player, round);
    if ((unsigned)__builtin_popcountll(played.revealed) >= round->picks && played.started)
        return;
    round->stake = player->rules->money.stakes[0];
    aim_play_episode_for(player, round->stake, 1);
    aim_play_one_round(player, round);
}

/* With `hazards` of 0, under any count that goes so deep. */
static void play_patterns(struct player *player, unsigned hazards, unsigned picks, bool loses)
{
    for (int pattern = 0; pattern < PATTERNS; pattern++) {
        struct round round = aim_any_round(player, picks);
        round.hazards = hazards ? hazards : round.hazards;
        round.pattern = (enum pattern)pattern;
        round.stake = player->modest;
        if (loses)
            round = as_loss(round);
        play_alone(player, &round);
    }
}

/* Each pattern is banked at every depth. At full effort it is also lost there, and banked under
 * every hazard count. */
void aim_at_patterns(struct player *player)
{
    for (unsigned picks = 1; aim_hazards_for(player, picks); picks++)
        play_patterns(player, 0, picks, false);
    for (unsigned picks = 1; player->thrift == 1 && aim_hazards_for(player, picks); picks++) {
        play_patterns(player, 0, picks, true);
        for (unsigned hazards = 1; hazards < player->ref->cells; hazards++)
            if (player->deepest[hazards] >= picks && !player->plan->stopped)
                play_patterns(player, hazards, picks, false);
    }
}

enum repeat { SAME_WIN, SAME_DEEP_WIN, SAME_CELLS, SAME_BET, SAME_LOSS, WIN_AND_LOSE, REPEATS };

static void repeat_bet(struct player *player, enum repeat kind)
{
    struct round round = kind == SAME_WIN        ? aim_collected_round(player, 1)
                         : kind == SAME_DEEP_WIN ? aim_any_round(player, DEEP_PICKS)
                                                 : any_short_round(player);
    size_t length = aim_sized(player, QUICK_REPEATS, FULL_REPEATS);
    uint64_t compared = 0;
    round.stake = player->modest;
    play_alone(player, &round);
    aim_play_episode_for(player, round.stake, 2 * length);
    for (size_t made = 0; made < length; made++) {
        if (kind == SAME_CELLS || kind == SAME_BET)
            round.layout_seed = random_next(player->random);
        if (kind == SAME_BET)
            round.pick_seed = random_next(player->random);
        struct round next =
            kind == SAME_LOSS || (kind == WIN_AND_LOSE && made % 2 == 0) ? as_loss(round) : round;
        if (aim_play_one_round(player, &next).started && kind == SAME_WIN)
            aim_count_last(player, &compared);
    }
    struct round last = kind == SAME_LOSS ? round : as_loss(round);
    aim_play_one_round(player, &last);
    aim_keep_longest(player, &player->tally.repeats, &compared);
}

/* So many rounds with one outcome, and then two with the other. */
static void play_streak(struct player *player, size_t length, bool winning)
{
    struct round round = any_short_round(player);
    bool steady = random_one_in(player->random, 2);
    aim_play_episode_with(player, player->plenty);
    for (size_t made = 0; made < length + 2; made++) {
        if (!steady)
            round = any_short_round(player);
        struct round next = (made < length) == winning ? round : as_loss(round);
        aim_play_one_round(player, &next);
    }
}

enum system { MARTINGALE, PAROLI, LET_IT_RIDE, STEP_UP, HALVE, SYSTEMS };

static struct amount next_stake(struct player *player, enum system system, struct amount stake,
                                struct amount base, bool won)
{
    if (system == LET_IT_RIDE)
        return aim_all_in_stake(player);
    if (system == STEP_UP)
        return aim_stake_up_to(player, aim_plus_times(stake, base, 1));
    if (system != HALVE)
        return won == (system == PAROLI) ? aim_stake_up_to(player, aim_plus_times(stake, stake, 1))
                                         : base;
    amount_to_mpq(player->total, &stake);
    mpq_div_2exp(player->total, player->total, 1);
    return aim_stake_within(&player->ref->money, player->total);
}

static void play_system(struct player *player, enum system system)
{
    struct round round = any_short_round(player);
    struct amount base = round.stake = system == HALVE ? player->top : aim_small_stake(player);
    aim_play_episode_with(player, system == LET_IT_RIDE ? base : player->plenty);
    for (size_t made = 0; made < SYSTEM_ROUNDS; made++) {
        bool rare = random_one_in(player->random, 5);
        bool wins = system == MARTINGALE ? rare : !rare;
        round.layout_seed = random_next(player->random);
        struct round next = wins ? round : as_loss(round);
        if (!aim_play_one_round(player, &next).started)
            return;
        round.stake = next_stake(player, system, round.stake, base, wins);
    }
}

/* The same bet and cells under one hazard count and then another, for a table that goes stale. */
static void change_hazards(struct player *player)
{
    for (unsigned from = 1; from < player->ref->cells; from++) {
        for (unsigned to = 1; player->deepest[from] && to < player->ref->cells; to++) {
            bool neighbours = to + 1 == from || from + 1 == to;
            if (to == from || !player->deepest[to] ||
                (player->quick && !neighbours && !random_one_in(player->random, 8)))
                continue;
            struct round round = any_short_round(player);
            aim_play_episode_for(player, round.stake, 2);
            round.hazards = from;
            aim_play_one_round(player, &round);
            round.hazards = to;
            aim_play_one_round(player, &round);
        }
    }
}

static void restore_again_and_again(struct player *player)
{
    aim_play_episode_with(player, amount_from_ratio(0, 1));
    for (size_t i = 0; i < aim_sized(player, 6, 60) && aim_play_op(player, MINES_RESTORE); i++) {
        struct round round = aim_any_round(player, 1);
        round.stake = player->rules->money.stakes[0];
        aim_play_one_round(player, &round);
        aim_go_broke(player, ROUNDS_TO_GO_BROKE + i * ROUNDS_TO_GO_BROKE);
    }
}

void aim_at_habits(struct player *player)
{
    for (int kind = 0; kind < REPEATS; kind++)
        repeat_bet(player, (enum repeat)kind);
    for (size_t turn = 0; turn < aim_sized(player, 2, 12); turn++) {
        for (size_t length = 1; length <= LONGEST_SHORT_STREAK; length++) {
            play_streak(player, length, true);
            play_streak(player, length, false);
        }
        for (int system = 0; system < SYSTEMS; system++)
            play_system(player, (enum system)system);
    }
    change_hazards(player);
    restore_again_and_again(player);
}
