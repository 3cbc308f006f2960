/* Every kind of command, legal or not, in every kind of moment. */
#include "lib/games/mines/compare/aim/aim.h"
#include "lib/io/memory.h"

#define MOST_PROBES 48
#define LAYOUTS_TRIED 12000
#define LAYOUTS_IN_EPISODE 8
#define ROUNDS 6

enum moment {
    FRESH,
    STARTED,
    REVEALED,
    CERTAIN_REVEALED,
    DEEP,
    COLLECTED,
    LOST,
    AUTO_BANKED,
    RELOADED,
    STARTED_AFTER_WIN,
    MOMENTS
};

struct probes {
    struct mines_command commands[MOST_PROBES];
    size_t count;
};

static bool fits(const struct player *player, const struct state *state, enum moment moment)
{
    int depth = __builtin_popcountll(state->revealed);
    if (moment == AUTO_BANKED || state->banks)
        return moment == AUTO_BANKED && state->banks;
    if (moment == CERTAIN_REVEALED)
        return depth > 0 && state->left == player->all_weight[state->hazards];
    if (moment == DEEP)
        return depth > 1;
    return depth == (moment == REVEALED || moment == COLLECTED || moment == RELOADED);
}

static const struct state *choose_state(struct player *player, enum moment moment)
{
    const struct state *chosen = NULL;
    size_t matches = 0;
    bool is_deep = moment == DEEP || moment == AUTO_BANKED;
    size_t first = is_deep ? random_below(player->random, player->state_count) : 0;
    for (size_t i = 0; i < player->state_count && matches < MINES_MAX_CELLS; i++) {
        const struct state *state = &player->states[(first + i) % player->state_count];
        if (!is_deep && moment != CERTAIN_REVEALED && state->revealed & (state->revealed - 1))
            break; /* the rest are deeper still */
        if (fits(player, state, moment) && random_one_in(player->random, ++matches))
            chosen = state;
    }
    return chosen;
}

static void reach(struct player *player, enum moment moment, const struct state *state, bool poor)
{
    struct amount stake = poor ? player->rules->money.stakes[0] : aim_any_stake(player);
    aim_play_episode_with(player, poor ? stake : player->plenty);
    if (moment == STARTED_AFTER_WIN || (!poor && random_one_in(player->random, 2)))
        aim_play_win(player, aim_carrying_win(player));
    if (moment == LOST)
        aim_play_loss(player, player->rules->money.stakes[0]);
    else if (moment != FRESH)
        aim_play_to(player, state, stake, 0, 0);
    if (moment == COLLECTED || moment == RELOADED)
        aim_play_op(player, moment == COLLECTED ? MINES_COLLECT : MINES_RELOAD);
}

static void add(struct probes *probes, struct mines_command command)
{
    probes->commands[probes->count++] = command;
}

static void add_reveals(struct probes *probes, struct player *player, const struct state *state)
{
    const struct mines_rules *rules = player->rules;
    /* The larger ones wrap onto the board in a shift or a narrow integer. */
    const int32_t offsets[] = {-2, -1, (int32_t)rules->cells, 32, 64, 256};
    for (size_t i = 0; i < COUNT_OF(offsets); i++)
        add(probes, (struct mines_command){.op = MINES_REVEAL,
                                           .cell = (int32_t)rules->first_label + offsets[i]});
    add(probes, mines_reveal(rules, 0));
    add(probes, mines_reveal(rules, rules->cells - 1));
    if (state->revealed)
        add(probes, mines_reveal(rules, mines_any_cell(player->random, state->revealed)));
}

static void add_stakes(struct probes *probes, struct player *player, struct mines_command start)
{
    const struct mines_rules *rules = player->rules;
    struct amount stake = aim_any_stake(player);
    struct amount between = stake;
    mpq_div_2exp(player->total, player->ref->money.unit, 1);
    mpq_add(player->total, player->total, player->ref->money.stakes[0]);
    amount_from_mpq(&between, player->total);
    const struct amount stakes[] = {
        amount_from_ratio(0, 1),
        between,
        aim_plus_units(player, rules->money.stakes[0], -1),
        aim_plus_units(player, rules->money.stakes[rules->money.stake_count - 1], 1),
        aim_plus_steps(player, rules->money.stakes[0], -1),
        aim_plus_steps(player, rules->money.stakes[rules->money.stake_count - 1], 1),
        aim_plus_units(player, stake, 1),
        aim_plus_units(player, stake, 10),
    };
    for (size_t i = 0; i < COUNT_OF(stakes); i++) {
        start.amount = stakes[i];
        add(probes, start);
    }
    start.amount = stake;
    start.negative = true;
    add(probes, start);
}

static uint64_t any_set(struct player *player, unsigned size)
{
    uint64_t set = 0;
    while (size--)
        set |= UINT64_C(1) << mines_any_cell(player->random,
                                             mines_all_cells(player->ref->cells) & ~set);
    return set;
}

/* The set with the smallest labels has the fewest prime factors, so it is the likeliest to pass. */
static void add_hazard_counts(struct probes *probes, struct player *player, struct amount stake)
{
    const struct mines_rules *rules = player->rules;
    size_t room = probes->count + 8;
    for (unsigned hazards = 0; hazards <= rules->cells && probes->count < room; hazards++) {
        bool beside = (hazards > 0 && rules->hazards_offered[hazards - 1]) ||
                      (hazards < rules->cells && rules->hazards_offered[hazards + 1]);
        if (rules->hazards_offered[hazards] || !beside)
            continue;
        /* A layout of a neighbouring size, with a cell more or less. */
        bool grows = hazards > 0 && rules->hazards_offered[hazards - 1];
        uint64_t near =
            mines_find_layout(player->ref, player->random, grows ? hazards - 1 : hazards + 1, 0, 0);
        uint64_t lowest_free = ~near & (near + 1);
        add(probes,
            mines_start(rules, hazards, stake, grows ? near | lowest_free : near & (near - 1)));
        add(probes, mines_start(rules, hazards, stake, near));
    }
}

static void add_starts(struct probes *probes, struct player *player)
{
    const struct mines_rules *rules = player->rules;
    unsigned hazards = aim_any_hazards(player);
    uint64_t layout = mines_find_layout(player->ref, player->random, hazards, 0, 0);
    struct amount stake = rules->money.stakes[0];
    struct mines_command start = mines_start(rules, hazards, stake, layout);
    add(probes, start);
    add_stakes(probes, player, start);
    add_hazard_counts(probes, player, stake);
    add(probes, mines_start(rules, hazards, stake, 0));
    add(probes, mines_start(rules, hazards, stake, layout & (layout - 1)));
    add(probes, mines_start(rules, aim_any_hazards(player), stake, layout));
    add(probes, mines_start(rules, hazards, stake, any_set(player, hazards)));
    struct mines_command off_board = start;
    off_board.layout[hazards - 1] = (int8_t)(rules->first_label + rules->cells);
    add(probes, off_board);
    if (hazards > 1) {
        start.layout[0] = start.layout[1];
        add(probes, start);
    }
}

static void probe_moment(struct player *player, enum moment moment, bool poor)
{
    const struct state *state = choose_state(player, moment);
    if (!state)
        return;
    struct probes probes = {0};
    for (int op = MINES_COLLECT; op <= MINES_RELOAD; op++)
        add(&probes, (struct mines_command){.op = (enum mines_op)op});
    add_starts(&probes, player);
    add_reveals(&probes, player, state);
    /* Collect, restore, reload and a legal start always; the rest as effort allows. */
    size_t always = 4;
    size_t odds = (poor ? ROUNDS : 1) * (1 + player->thrift / (2 * ROUNDS));
    for (size_t i = 0; i < probes.count; i++) {
        if (i >= always && !random_one_in(player->random, odds))
            continue;
        reach(player, moment, state, poor);
        aim_play(player, probes.commands[i]);
        aim_play_out(player);
    }
}

static uint64_t next_set(uint64_t set)
{
    uint64_t carried = set + (set & (0 - set));
    return carried | ((set ^ carried) >> 2 >> mines_any_cell(NULL, set));
}

/* M2: every set of each size where they are few, and otherwise the support's near neighbours. */
static void probe_support(struct player *player)
{
    const struct mines_rules *rules = player->rules;
    size_t budget = aim_effort(player, LAYOUTS_TRIED) / (player->ref->uniform ? rules->cells : 1);
    for (unsigned hazards = 1; hazards < rules->cells; hazards++) {
        if (!rules->hazards_offered[hazards])
            continue;
        mpz_bin_uiui(mpq_numref(player->total), rules->cells, hazards);
        bool all = mpz_cmp_ui(mpq_numref(player->total), budget) <= 0;
        size_t count = all ? mpz_get_ui(mpq_numref(player->total)) : budget / ROUNDS;
        mpq_set_ui(player->total, 0, 1);
        uint64_t set = mines_all_cells(hazards);
        for (size_t i = 0; i < count; i++) {
            if (!all) {
                set = mines_find_layout(player->ref, player->random, hazards, 0, 0);
                uint64_t outside = mines_all_cells(rules->cells) & ~set;
                if (i % 2)
                    set ^= UINT64_C(1) << mines_any_cell(player->random, set) |
                           UINT64_C(1) << mines_any_cell(player->random, outside);
            } else if (i > 0) {
                set = next_set(set);
            }
            if (i % LAYOUTS_IN_EPISODE == 0)
                aim_play_episode_with(player, player->plenty);
            if (aim_play(player, mines_start(rules, hazards, rules->money.stakes[0], set)))
                aim_abandon_round(player);
        }
    }
}

void aim_at_legality(struct player *player)
{
    for (size_t round = 0; player->win_count && round < aim_effort(player, ROUNDS); round++) {
        for (int moment = 0; moment < MOMENTS; moment++) {
            probe_moment(player, (enum moment)moment, false);
            probe_moment(player, (enum moment)moment, true);
        }
    }
    probe_support(player);
}
