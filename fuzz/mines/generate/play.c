/* Generated play. A record is one move: a run of equal rounds, a change to the wallet, or a command
 * that is probably illegal. The reference says which cells are open, so most rounds go far. */
#include "fuzz/mines/generate/events.h"
#include "fuzz/mines/generate/generate.h"
#include "fuzz/mines/generate/inspect.h"
#include "lib/games/mines/board.h"
#include "lib/io/memory.h"

#define LONGEST_RUN 64
#define LOSSES_TO_RUIN 8

struct player {
    struct match *match;
    struct tape *tape;
    const struct mines_rules *rules;
    const struct mines_session *session;
    const struct mines_goal *goal;
};

enum ending { END_COLLECT, END_HAZARD, END_RELOAD, END_LEAVE_OPEN };

struct round {
    unsigned hazards;
    struct amount stake;
    unsigned picks;
    enum ending ending;
};

static bool send(struct player *player, struct mines_command command)
{
    const struct differential *target = player->match->target;
    if (target->allows && !target->allows(player->rules, &command))
        return false;
    return mines_watch(player->match, &command);
}

static bool send_op(struct player *player, enum mines_op op)
{
    return send(player, (struct mines_command){.op = op});
}

static bool is_active(const struct player *player)
{
    return player->session->game.active && !player->match->over;
}

static bool can_afford(const struct player *player, const struct amount *stake)
{
    mpq_t view;
    return mpq_cmp(amount_view(view, stake), player->session->game.wallet.balance) <= 0;
}

static void start(struct player *player, unsigned hazards, struct amount stake, uint64_t layout)
{
    if (is_active(player) && !player->rules->second_start_forfeits)
        send_op(player, mines_ref_revealed(&player->session->game) ? MINES_COLLECT : MINES_RELOAD);
    if (!can_afford(player, &stake))
        send_op(player, MINES_RESTORE);
    send(player, mines_start(player->rules, hazards, stake, layout));
}

static bool reveal_one_of(struct player *player, struct random *random, uint64_t wanted)
{
    if (!is_active(player))
        return false;
    uint64_t cells = mines_observed_open(player->match) & wanted;
    return cells && send(player, mines_reveal(player->rules, mines_any_cell(random, cells)));
}

static void play_round(struct player *player, const struct round *round, struct random *random)
{
    uint64_t layout = mines_find_layout(&player->session->ref, random, round->hazards, 0, 0);
    start(player, round->hazards, round->stake, layout);
    for (unsigned pick = 0; pick < round->picks && reveal_one_of(player, random, ~layout); pick++)
        continue;
    if (round->ending == END_HAZARD)
        reveal_one_of(player, random, layout);
    else if (round->ending != END_LEAVE_OPEN && is_active(player))
        send_op(player, round->ending == END_COLLECT ? MINES_COLLECT : MINES_RELOAD);
}

static struct round choose_round(struct player *player)
{
    static const enum ending endings[] = {END_COLLECT, END_COLLECT, END_COLLECT,    END_COLLECT,
                                          END_HAZARD,  END_RELOAD,  END_LEAVE_OPEN, END_LEAVE_OPEN};
    static const unsigned picks[] = {1, 1, 2, 2, 3, 0, 4, 5, 7, 10, MINES_MAX_CELLS};
    struct round round;
    round.hazards = mines_any_hazards(player->rules, tape_byte(player->tape));
    round.stake = mines_any_stake(player->rules, tape_byte(player->tape));
    round.picks = TAPE_PICK(player->tape, picks);
    round.ending = TAPE_PICK(player->tape, endings);
    return round;
}

/* The same round again and again brings the carry back to zero. New cells make it long. */
static void play_rounds(struct player *player)
{
    struct round round = choose_round(player);
    struct random first = tape_random(player->tape);
    uint64_t length = 1 + tape_below(player->tape, LONGEST_RUN);
    length = tape_one_in(player->tape, 4) ? length : 1;
    bool same_cells = tape_one_in(player->tape, 2);
    struct random random = first;
    for (uint64_t i = 0; i < length && !player->match->over; i++) {
        random = same_cells ? first : random;
        play_round(player, &round, &random);
    }
    mines_inspect(player->match, &random);
}

static void play_goal(struct player *player)
{
    const struct mines_goal *goal = player->goal;
    if (!goal->hazards) {
        play_rounds(player);
        return;
    }
    if (mpq_sgn(player->session->game.wallet.carry) && !tape_one_in(player->tape, 4))
        send(player, mines_reset(player->rules->money.restore_to));
    for (unsigned wins = 0; wins < goal->wins; wins++) {
        start(player, goal->hazards, goal->stake, goal->layout);
        for (unsigned i = 0; i < goal->length && is_active(player); i++)
            send(player, mines_reveal(player->rules, goal->cells[i]));
        if (is_active(player))
            send_op(player, MINES_COLLECT);
    }
}

/* The most units that one word holds. */
static struct amount full_word(const struct mines_rules *rules)
{
    struct amount half = mines_plus_units(rules, rules->money.unit, INT64_MAX);
    return mines_plus_units(rules, half, INT64_MAX);
}

/* A balance next to one that the rules or the engine test, and then the command that tests it. */
static void play_wallet_edge(struct player *player)
{
    const struct mines_rules *rules = player->rules;
    struct round round = choose_round(player);
    const struct amount edges[] = {rules->money.restore_below, round.stake, amount_from_ratio(0, 1),
                                   full_word(rules)};
    struct amount edge = TAPE_PICK(player->tape, edges);
    /* A fractional limit lies between two whole numbers of units. */
    mpq_t whole;
    mpq_init(whole);
    amount_to_mpq(whole, &edge);
    money_ref_round(whole, whole, player->session->ref.money.unit, MONEY_FLOOR);
    if (!amount_from_mpq(&edge, whole))
        edge = round.stake;
    mpq_clear(whole);
    send(player, mines_reset(mines_plus_units(rules, edge, (long)tape_below(player->tape, 3) - 1)));
    struct random random = tape_random(player->tape);
    if (tape_one_in(player->tape, 2))
        play_round(player, &round, &random);
    send_op(player, MINES_RESTORE);
}

static struct amount plus_half_a_unit(const struct player *player, struct amount amount)
{
    mpq_t sum;
    mpq_t half;
    mpq_inits(sum, half, NULL);
    amount_to_mpq(sum, &amount);
    mpq_div_2exp(half, player->session->ref.money.unit, 1);
    mpq_add(sum, sum, half);
    amount_from_mpq(&amount, sum);
    mpq_clears(sum, half, NULL);
    return amount;
}

static struct amount odd_amount(struct player *player)
{
    static const struct amount largest = {{UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX}, {1}};
    const struct mines_rules *rules = player->rules;
    struct amount stake = mines_any_stake(rules, tape_byte(player->tape));
    uint64_t small = tape_byte(player->tape);
    const struct amount amounts[] = {
        mines_plus_steps(rules, rules->money.stakes[rules->money.stake_count - 1], 1),
        mines_plus_steps(rules, rules->money.stakes[0], -1),
        plus_half_a_unit(player, stake),
        mines_plus_units(rules, stake, -1),
        amount_from_ratio(small, 1),
        amount_from_ratio(small, 7),
        amount_from_ratio(UINT64_MAX - small, 1),
        amount_from_ratio(0, 1),
        largest,
    };
    return TAPE_PICK(player->tape, amounts);
}

static void play_odd_reset(struct player *player)
{
    struct mines_command reset = mines_reset(odd_amount(player));
    reset.negative = tape_one_in(player->tape, 8) && reset.amount.num[0] != 0;
    send(player, reset);
}

static int32_t odd_label(struct player *player)
{
    static const int32_t far[] = {-1, MINES_MAX_CELLS, MINES_MAX_CELLS + 1, INT8_MAX};
    int32_t near = (int32_t)tape_below(player->tape, player->rules->cells + 2);
    int32_t label = TAPE_PICK(player->tape, far);
    return tape_one_in(player->tape, 8) ? label : near;
}

/* A legal start with at most one thing wrong, mostly when idle. */
static void play_odd_start(struct player *player)
{
    enum flaw { NONE, STAKE, SIGN, HAZARDS, LABEL, SIZE };
    static const enum flaw flaws[] = {NONE, STAKE, STAKE, STAKE, SIGN, HAZARDS, LABEL, SIZE};
    struct round round = choose_round(player);
    struct random random = tape_random(player->tape);
    uint64_t layout = mines_find_layout(&player->session->ref, &random, round.hazards, 0, 0);
    struct mines_command start = mines_start(player->rules, round.hazards, round.stake, layout);
    if (is_active(player) && !tape_one_in(player->tape, 3))
        send_op(player, MINES_RELOAD);
    enum flaw flaw = TAPE_PICK(player->tape, flaws);
    start.negative = flaw == SIGN;
    if (flaw == STAKE)
        start.amount = odd_amount(player);
    if (flaw == HAZARDS)
        start.hazards = odd_label(player);
    if (flaw == LABEL)
        start.layout[random_below(&random, start.layout_size)] = (int8_t)odd_label(player);
    if (flaw == SIZE) {
        start.layout[--start.layout_size] = 0;
        start.hazards -= tape_one_in(player->tape, 2);
    }
    send(player, start);
}

/* Only a few rules have a step, so each tries a stake that is wrong in nothing else. */
static void play_between_steps(struct player *player)
{
    const struct mines_rules *rules = player->rules;
    struct random random = {0};
    unsigned hazards = mines_any_hazards(rules, 0);
    start(player, hazards, mines_plus_units(rules, rules->money.stakes[0], 1),
          mines_find_layout(&player->session->ref, &random, hazards, 0, 0));
}

/* Wins a carry and then loses the balance, so that a restore comes due. */
static void play_ruin(struct player *player)
{
    struct round round = choose_round(player);
    struct random random = tape_random(player->tape);
    send(player, mines_reset(round.stake));
    round.ending = END_COLLECT;
    play_round(player, &round, &random);
    round.picks = 0;
    round.ending = END_RELOAD;
    for (unsigned i = 0; i < LOSSES_TO_RUIN && can_afford(player, &round.stake); i++)
        play_round(player, &round, &random);
    send_op(player, MINES_RESTORE);
}

static void play_any_cell(struct player *player)
{
    send(player, (struct mines_command){.op = MINES_REVEAL, .cell = odd_label(player)});
}

static void play_any_op(struct player *player)
{
    static const enum mines_op ops[] = {MINES_COLLECT, MINES_RESTORE, MINES_RELOAD};
    send_op(player, TAPE_PICK(player->tape, ops));
}

void mines_generate_play(struct match *match, struct tape *tape, const struct mines_goal *goal)
{
    static void (*const moves[])(struct player *) = {
        play_goal,        play_goal,      play_rounds,   play_rounds,    play_rounds,
        play_rounds,      play_any_op,    play_any_cell, play_odd_start, play_odd_reset,
        play_wallet_edge, play_odd_start, play_ruin,
    };
    struct player player = {match, tape, match->script.rules, match->duel.reference_session, goal};
    if (player.rules->money.has_stake_step)
        play_between_steps(&player);
    /* Every input plays at least one round. */
    if (!goal->hazards)
        tape_next(tape);
    play_goal(&player);
    while (!match->over && tape_next(tape))
        TAPE_PICK(tape, moves)(&player);
}
