/* Aimed play for compare, with the most telling first. */
#include "lib/games/family/play/player.h"

#include <inttypes.h>
#include <stdlib.h>

#define CAP_STAKES 8

/* How much play one set of rules gets. */
struct effort {
    unsigned sampled;  /* bets drawn at random, in each mode that has many */
    unsigned landings; /* stakes on a rounding boundary, at each place */
    unsigned session;  /* rounds on one wallet */
    uint64_t commands; /* in the last pass */
};
static const struct effort efforts[2][2] = {
    {{300, 24, 2500, 240000}, {60, 6, 300, 2000}}, /* full, and quick */
    {{30, 4, 100, 2000}, {4, 1, 20, 0}},           /* the same, on generated rules */
};

struct mode_tally {
    uint64_t *chosen; /* the places of the first passes */
    size_t count;
    size_t capacity;
    uint64_t possible; /* places at which a round can be played, as far as is known */
    uint64_t played;
};

struct aim {
    struct family_player player;
    struct plan *plan;
    struct effort effort;
    const struct money_rules *money;
    size_t mode_count;
    struct mode_tally *modes;
    uint64_t commands;
    uint64_t rounds;
};

static bool send(struct family_player *player, const struct family_command *command)
{
    struct aim *aim = player->context;
    struct plan *plan = aim->plan;
    if (command->op == FAMILY_RESET)
        plan_episode(plan);
    plan_add(plan, command);
    aim->commands++;
    for (uint64_t events = player->turn.events; events; events &= events - 1)
        plan_hit(plan, (size_t)__builtin_ctzll(events));
    if (player->turn.ended)
        plan_count(plan, &aim->rounds);
    if (family_turn_met(&player->turn, FAMILY_WIN))
        plan_payout(plan, (struct pay_cell){0});
    return !plan->stopped;
}

static bool is_chosen(const struct mode_tally *tally, uint64_t place)
{
    for (size_t i = 0; i < tally->count; i++)
        if (tally->chosen[i] == place)
            return true;
    return false;
}

static void choose(struct aim *aim, size_t mode, uint64_t place)
{
    struct mode_tally *tally = &aim->modes[mode];
    struct family_places places = family_player_places(&aim->player, mode);
    if (place < places.first || place > places.last || is_chosen(tally, place))
        return;
    tally->chosen = memory_reserve(tally->chosen, &tally->capacity, tally->count + 1, sizeof place);
    tally->chosen[tally->count++] = place;
}

static bool passes_cap(struct aim *aim, size_t mode, uint64_t place, mpq_srcptr stake)
{
    struct family_player *player = &aim->player;
    struct family_round round;
    family_player_plan(player, &round, &(struct family_wish){.mode = mode, .place = place});
    mpq_mul(player->multiplier, player->multiplier, stake);
    money_ref_cap(&player->session->money, player->number, stake);
    return mpq_cmp(player->multiplier, player->number) > 0;
}

/* The two bets between which this stake passes the cap. */
static void choose_at_cap(struct aim *aim, size_t mode, mpq_srcptr stake)
{
    struct family_places places = family_player_places(&aim->player, mode);
    bool first_passes = passes_cap(aim, mode, places.first, stake);
    while (places.last - places.first > 1) {
        uint64_t middle = places.first + (places.last - places.first) / 2;
        *(passes_cap(aim, mode, middle, stake) == first_passes ? &places.first : &places.last) =
            middle;
    }
    choose(aim, mode, places.first);
    choose(aim, mode, places.last);
}

static void choose_places(struct aim *aim, size_t mode)
{
    static const unsigned typed[] = {1, 2, 3, 4, 5, 11, 15, 25, 75, 95, 99, 495};
    const struct money_ref *money = &aim->player.session->money;
    struct family_places places = family_player_places(&aim->player, mode);
    aim->modes[mode].possible = places.last - places.first + 1;
    if (!places.are_bets || aim->modes[mode].possible <= aim->effort.sampled) {
        for (uint64_t place = places.first; place <= places.last; place++)
            choose(aim, mode, place);
        return;
    }
    for (uint64_t inward = 0; inward < 2; inward++) {
        choose(aim, mode, places.first + inward);
        choose(aim, mode, places.last - inward);
    }
    for (uint64_t power = 1; power <= places.last; power *= 10)
        for (size_t i = 0; i < (aim->plan->boundary ? 2 : COUNT_OF(typed)); i++)
            choose(aim, mode, power * typed[i]);
    for (size_t i = 0; money->cap_mode != MONEY_CAP_NONE && i < money->stake_count; i++)
        if (i + CAP_STAKES >= money->stake_count)
            choose_at_cap(aim, mode, money->stakes[i]);
    const struct family_session *session = aim->player.session;
    uint64_t tight = places.first - 1;
    for (unsigned i = 0; i < aim->effort.sampled; i++)
        choose(aim, mode, family_player_any_place(&aim->player, mode));
    for (unsigned i = 0; i < aim->effort.sampled && session->family->next_tight_bet; i++) {
        tight = session->family->next_tight_bet(family_mode(session, mode), tight);
        if (!tight)
            break;
        choose(aim, mode, tight);
    }
}

static void play_place(struct aim *aim, struct family_wish wish, enum family_luck lucks)
{
    bool played = false;
    for (wish.luck = FAMILY_WINS_BARELY; wish.luck < lucks; wish.luck++) {
        if (!family_player_round(&aim->player, &wish))
            continue;
        if (!played)
            plan_count(aim->plan, &aim->modes[wish.mode].played);
        played = true;
    }
    aim->modes[wish.mode].possible -= !played && !aim->player.stopped;
}

/* At the least stake, of which a closing cap allows the most. */
static void play_chosen(struct aim *aim, size_t mode)
{
    const struct mode_tally *tally = &aim->modes[mode];
    for (size_t i = 0; i < tally->count; i++)
        play_place(aim, (struct family_wish){mode, tally->chosen[i], 0, aim->money->stakes[0]},
                   FAMILY_LUCKS);
}

static struct family_wish any_wish(struct aim *aim, size_t mode, struct amount stake)
{
    return (struct family_wish){mode, family_player_any_place(&aim->player, mode),
                                FAMILY_WINS_BARELY, stake};
}

static void test_rules(struct aim *aim, size_t mode)
{
    struct family_places places = family_player_places(&aim->player, mode);
    struct family_wish wish = any_wish(aim, mode, aim->money->stakes[0]);
    /* So that a ladder has a step left, and a closing cap is the least likely to refuse it. */
    if (aim->player.session->family->opening == FAMILY_START)
        wish = (struct family_wish){mode, places.first, FAMILY_WINS, wish.stake};
    for (unsigned way = 0; family_player_test_rule(&aim->player, &wish, way); way++)
        continue;
}

static void play_telling_stakes(struct aim *aim, size_t mode)
{
    const struct mode_tally *tally = &aim->modes[mode];
    for (size_t i = 0; i < tally->count && !aim->player.stopped; i++) {
        struct family_wish wish = {.mode = mode, .place = tally->chosen[i]};
        struct stakes stakes =
            family_player_telling_stakes(&aim->player, mode, wish.place, aim->effort.landings);
        for (size_t j = 0; j < stakes.count; j++) {
            wish.stake = stakes.items[j];
            wish.luck = FAMILY_WINS_BARELY;
            family_player_round(&aim->player, &wish);
            wish.luck = FAMILY_LOSES_BARELY;
            if (j % 4 == 0)
                family_player_round(&aim->player, &wish);
        }
        aim_stakes_free(&stakes);
    }
}

/* A special case in a build is most likely to be at a stake that people type. */
static void play_typed_stakes(struct aim *aim, size_t mode)
{
    struct stakes stakes = {.money = &aim->player.session->money};
    aim_stakes_add_round(&stakes);
    if (!aim->plan->boundary)
        aim_stakes_add_nearly_round(&stakes);
    if (!aim->plan->boundary && !aim->plan->quick)
        aim_stakes_add_short(&stakes, 2);
    for (size_t i = 0; i < stakes.count; i++) {
        struct family_wish wish = any_wish(aim, mode, stakes.items[i]);
        family_player_round(&aim->player, &wish);
    }
    aim_stakes_free(&stakes);
}

static void play_any_round(struct aim *aim)
{
    struct family_player *player = &aim->player;
    size_t mode = random_below(player->random, aim->mode_count);
    struct family_wish wish = any_wish(aim, mode, family_player_any_stake(player));
    wish.luck = (enum family_luck)random_below(player->random, FAMILY_LUCKS);
    if (family_player_round(player, &wish))
        return;
    wish.luck = FAMILY_WINS_BARELY;
    family_player_round(player, &wish);
}

/* Balances that cross the limits of 32 bits, and a long session, for what builds up or is counted. */
static void play_sessions(struct aim *aim)
{
    static const unsigned bits[] = {24, 31, 32};
    struct family_player *player = &aim->player;
    const struct money_ref *money = &player->session->money;
    player->keeps_wallet = true;
    for (size_t i = 0; i <= COUNT_OF(bits); i++) {
        if (i < COUNT_OF(bits)) {
            aim_set_power_of_two(money, player->number, bits[i]);
            mpq_sub(player->number, player->number, money->unit);
        } else {
            aim_top_stake(money, player->number);
            mpq_mul_2exp(player->number, player->number, money->balance_shows_carry ? 3 : 8);
        }
        family_player_reset(player, player->number);
        for (unsigned round = 0; round < (i < COUNT_OF(bits) ? 12 : aim->effort.session); round++)
            play_any_round(aim);
    }
    player->keeps_wallet = false;
}

/* Each bet that was not chosen, on both sides of its edge, if the mode's share of play allows. */
static void play_other_bets(struct aim *aim, size_t mode)
{
    const struct mode_tally *tally = &aim->modes[mode];
    struct family_places places = family_player_places(&aim->player, mode);
    if (!places.are_bets ||
        2 * (places.last - places.first) > aim->effort.commands / aim->mode_count)
        return;
    for (uint64_t place = places.first; place <= places.last && !aim->player.stopped; place++) {
        if (is_chosen(tally, place))
            continue;
        struct family_wish wish = {mode, place, 0, family_player_any_stake(&aim->player)};
        mpq_t stake;
        mpq_init(stake);
        amount_to_mpq(stake, &wish.stake);
        if (aim->money->cap_mode != MONEY_CAP_NONE && passes_cap(aim, mode, place, stake))
            wish.stake = aim->money->stakes[0];
        mpq_clear(stake);
        play_place(aim, wish, FAMILY_WINS);
    }
}

static void report(struct aim *aim)
{
    uint64_t played = 0;
    uint64_t possible = 0;
    plan_flush(aim->plan);
    for (size_t mode = 0; mode < aim->mode_count; mode++) {
        const struct mode_tally *tally = &aim->modes[mode];
        played += tally->played;
        possible += tally->possible;
        if (tally->played < tally->possible && !aim->plan->boundary)
            plan_gap(aim->plan, "In mode \"%s\", %" PRIu64 " of %" PRIu64 " %s were not compared.",
                     (const char *)family_mode(aim->player.session, mode),
                     tally->possible - tally->played, tally->possible,
                     family_player_places(&aim->player, mode).noun);
    }
    plan_note(aim->plan,
              "%" PRIu64 " rounds, on %" PRIu64 " of the %" PRIu64 " %s, at sampled stakes",
              aim->rounds, played, possible,
              aim->player.session->family->opening == FAMILY_START ? "steps" : "outcomes and bets");
}

void family_aim(const struct family *family, struct plan *plan, const void *rules)
{
    static void (*const passes[])(struct aim *, size_t) = {choose_places, play_chosen, test_rules,
                                                           play_telling_stakes, play_typed_stakes};
    struct aim aim = {.player = {.send = send, .context = &aim, .random = &plan->random},
                      .plan = plan,
                      .effort = efforts[plan->boundary][plan->quick]};
    family_player_open(&aim.player, family, rules);
    aim.money = aim.player.session->rules.money;
    aim.mode_count = aim.player.session->rules.mode_count;
    aim.modes = memory_zeroed(aim.mode_count, sizeof *aim.modes);
    for (unsigned event = 0; event < FAMILY_EVENT_COUNT; event++)
        if (family_event_applies(&aim.player.session->money, event))
            plan_want(plan, event);

    /* A restore shows the wallet that the load gave, and the first round is played on it. */
    family_player_do(&aim.player, FAMILY_RESTORE);
    struct family_wish first = any_wish(&aim, 0, aim.money->default_stake);
    struct family_round round;
    if (family_player_plan(&aim.player, &round, &first))
        family_player_finish(&aim.player, &round);
    for (size_t pass = 0; pass < COUNT_OF(passes); pass++)
        for (size_t mode = 0; mode < aim.mode_count; mode++)
            passes[pass](&aim, mode);
    play_sessions(&aim);
    uint64_t end = aim.commands + aim.effort.commands / 2;
    for (size_t mode = 0; mode < aim.mode_count; mode++)
        play_other_bets(&aim, mode);
    for (uint64_t tries = 0; tries < end && aim.commands < end && !aim.player.stopped; tries++)
        play_any_round(&aim);

    report(&aim);
    for (size_t mode = 0; mode < aim.mode_count; mode++)
        free(aim.modes[mode].chosen);
    free(aim.modes);
    family_player_close(&aim.player);
}
