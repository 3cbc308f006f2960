/* What to play next, when the server makes the draws: whatever is likeliest to tell something new. */
#include "lib/probe/run.h"

#include <math.h>

#define WALKS_OF_AN_UNEVEN_BOARD 12
#define LEAST_CHANCE 2e-4
#define WINS_AT_THE_CAP 4
#define HABIT_LENGTH 14
#define TARGET_TRIES 6
#define PAST_THE_CAP 1.02
#define LEAST_STAKE_OVER_TOP 6
#define DEEPEST_LOSS 4
#define WHOLE_TRIES 2000
/* A draw of many prizes is staked as if it were one win of this chance. */
#define CHANCE_IN_A_TABLE 0.4
#define LEAST_TARGET_CHANCE 0.005

static double chance_of(const struct model_round *round, model_state state, double *multiplier)
{
    mpq_t number;
    mpq_init(number);
    round->model->reach(round, number, state);
    double chance = mpq_get_d(number);
    if (multiplier) {
        round->model->multiplier(round, number, state);
        *multiplier = mpq_get_d(number);
    }
    mpq_clear(number);
    return chance;
}

/* Players have habits, and a server may play on those. */
static void order_cells(struct probe *probe, struct labels *picks)
{
    struct labelling board = probe->model->actions;
    uint64_t form = random_below(&probe->random, probe->model->steps_alike ? 5 : 50);
    for (picks->count = 0; picks->count < board.count; picks->count++) {
        size_t other = form == 0 ? picks->count : random_below(&probe->random, picks->count + 1);
        picks->items[picks->count] = picks->items[other];
        picks->items[other] = (int64_t)(picks->count + board.first_label);
    }
}

static void bring_open_cell(const struct model_round *round, model_state state,
                            struct labels *picks, size_t place)
{
    unsigned first = round->model->actions.first_label;
    size_t open = place;
    while (open + 1 < picks->count &&
           !round->model->is_open(round, state, (unsigned)picks->items[open] - first))
        open++;
    int64_t label = picks->items[open];
    picks->items[open] = picks->items[place];
    picks->items[place] = label;
}

model_state aim_path(struct probe *probe, struct recipe *recipe, bool keeps_order)
{
    const struct model *model = probe->model;
    mpq_t stake;
    mpq_init(stake);
    struct model_round round = probe_round(probe, recipe, stake);
    model_state state = MODEL_START;
    unsigned depth = 0;
    if (model->form == MODEL_BOARD && !keeps_order)
        order_cells(probe, &recipe->picks);
    for (; depth < recipe->depth && state != MODEL_LOST && model->has_choice(&round, state);
         depth++) {
        if (model->form == MODEL_BOARD)
            bring_open_cell(&round, state, &recipe->picks, depth);
        state = course_step(&round, state, recipe->picks.items[depth]);
    }
    recipe->depth = state == MODEL_LOST ? 0 : depth;
    mpq_clear(stake);
    return state;
}

static struct recipe recipe_at(struct probe *probe, unsigned setting, unsigned depth)
{
    struct model_round round = model_usual_round(probe->model, setting, NULL);
    return (struct recipe){.setting = setting,
                           .stake = stakes_within(probe->model->money, 0),
                           .depth = depth,
                           .target = round.target,
                           .target_place = round.target_place};
}

static struct spot *find_spot(const struct aim *aim, unsigned setting, unsigned depth,
                              model_state outcome)
{
    for (size_t i = aim->count; i-- > 0;)
        if (aim->spots[i].setting == setting && aim->spots[i].depth == depth &&
            aim->spots[i].outcome == outcome)
            return &aim->spots[i];
    return NULL;
}

static void add_spot(struct aim *aim, const struct model_round *round, unsigned depth,
                     model_state state, model_state outcome, int64_t next)
{
    struct spot *spot = outcome ? NULL : find_spot(aim, round->setting, depth, 0);
    struct spot added = {round->setting, depth, .outcome = outcome};
    added.chance = chance_of(round, state, &added.multiplier);
    if (round->model->money->cap_mode == MONEY_CAP_CLOSE)
        added.multiplier = course_next_multiplier(round, state, next);
    if (!spot) {
        aim->spots = memory_reserve(aim->spots, &aim->capacity, aim->count + 1, sizeof added);
        aim->spots[aim->count++] = added;
    } else if (added.chance > spot->chance) {
        *spot = added;
    }
}

static void list_spots(struct probe *probe, unsigned setting)
{
    const struct model *model = probe->model;
    struct recipe recipe = recipe_at(probe, setting, model_most_steps(model));
    mpq_t stake;
    mpq_init(stake);
    struct model_round round = probe_round(probe, &recipe, stake);
    model_state state = MODEL_START;
    aim_path(probe, &recipe, false);
    for (size_t i = 0; model->form == MODEL_ONE_DRAW && recipe.depth &&
                       (state = model->outcome(&round, MODEL_START, 0, i)) != MODEL_LOST;
         i++)
        add_spot(&probe->aim, &round, 1, state, round.target ? 0 : state, 0);
    for (unsigned i = 0; model->form != MODEL_ONE_DRAW && i < recipe.depth; i++) {
        state = course_step(&round, state, recipe.picks.items[i]);
        add_spot(&probe->aim, &round, i + 1, state, 0, recipe.picks.items[i + 1]);
    }
    mpq_clear(stake);
}

void aim_open(struct probe *probe)
{
    const struct model *model = probe->model;
    unsigned walks =
        model->form == MODEL_BOARD && !model->steps_alike ? WALKS_OF_AN_UNEVEN_BOARD : 1;
    for (size_t i = 0; i < model->setting_count * walks; i++)
        list_spots(probe, model->settings[i / walks]);
}

void aim_close_spots(struct probe *probe, unsigned setting, unsigned from_depth)
{
    for (size_t i = 0; i < probe->aim.count; i++)
        probe->aim.spots[i].is_closed |=
            probe->aim.spots[i].setting == setting && probe->aim.spots[i].depth >= from_depth;
}

bool aim_was_won(const struct probe *probe, unsigned setting, unsigned from_depth)
{
    for (size_t i = 0; i < probe->aim.count; i++) {
        const struct spot *spot = &probe->aim.spots[i];
        if (spot->setting == setting && spot->depth >= from_depth && spot->wins)
            return true;
    }
    return false;
}

void aim_note(struct probe *probe, const struct recipe *recipe, const struct course *course)
{
    const struct seat_round *round = &probe->seat->round;
    bool is_one_draw = probe->model->form == MODEL_ONE_DRAW;
    probe->aim.greatest_stake = fmax(probe->aim.greatest_stake, mpq_get_d(course->round.stake));
    if (!seat_round_is_won(round) || course->state == MODEL_LOST || !round->returned.is_known)
        return;
    struct spot *spot = find_spot(&probe->aim, recipe->setting, is_one_draw ? 1 : round->steps,
                                  is_one_draw && !recipe->target ? course->state : 0);
    if (spot)
        spot->wins++;
}

double aim_chance(struct probe *probe, const struct recipe *recipe)
{
    struct recipe copy = *recipe;
    model_state state = aim_path(probe, &copy, true);
    mpq_t stake;
    mpq_init(stake);
    struct model_round round = probe_round(probe, recipe, stake);
    double chance = copy.depth ? chance_of(&round, state, NULL) : 0;
    mpq_clear(stake);
    return probe->model->form == MODEL_ONE_DRAW && !recipe->target && chance > 0 ? CHANCE_IN_A_TABLE
                                                                                 : chance;
}

enum goal { GOAL_COVER, GOAL_EDGE, GOAL_CAP, GOAL_STAKES, GOAL_END, GOAL_LOSS, GOAL_WHOLE };

static bool is_last(const struct aim *aim, const struct spot *spot)
{
    return spot + 1 == aim->spots + aim->count || spot[1].setting != spot->setting ||
           spot[1].is_closed;
}

static double worth(struct probe *probe, const struct spot *spot, enum goal goal, double most)
{
    const struct money_ref *money = probe->model->money;
    double misses = (double)spot->tries * spot->chance;
    double cap_stake = goal == GOAL_CAP ? PAST_THE_CAP * stakes_at_cap(money, spot->multiplier) : 0;
    if (spot->is_closed || spot->chance < LEAST_CHANCE)
        return 0;
    switch (goal) {
    case GOAL_COVER:
        return spot->wins ? 1e-4 * sqrt(spot->chance) / (double)spot->wins
                          : spot->chance / (1 + misses * misses);
    case GOAL_EDGE:
    case GOAL_WHOLE:
        return spot->chance / (1 + (double)spot->edges * spot->chance / 4);
    case GOAL_CAP:
        return cap_stake < most && cap_stake < stakes_top_for_cap(probe, spot->chance)
                   ? pow(spot->chance, 4)
                   : 0;
    case GOAL_STAKES:
        return pow(spot->chance, 4);
    case GOAL_END:
        return is_last(&probe->aim, spot) ? spot->chance / (10 + spot->depth) : 0;
    default:
        if (spot->depth > DEEPEST_LOSS)
            return 0;
        /* After a safe step, so that there is something to collect. */
        return (spot[1 - (int)spot->depth].chance - spot->chance + 1e-3) / (3 + spot->depth);
    }
}

/* By lot in proportion to their worth, or else the worthiest. NULL if none has any. */
static struct spot *choose_spot(struct probe *probe, enum goal goal, bool by_lot)
{
    struct spot *chosen = NULL;
    double total = 0;
    double most = goal == GOAL_CAP ? stakes_top_for_cap(probe, 1) : 0;
    for (size_t i = 0; i < probe->aim.count; i++) {
        double weight = worth(probe, &probe->aim.spots[i], goal, most);
        bool is_chosen = weight > total;
        total = by_lot ? total + weight : fmax(total, weight);
        if (by_lot ? (double)random_next(&probe->random) / 0x1p64 * total < weight : is_chosen)
            chosen = &probe->aim.spots[i];
    }
    return chosen;
}

/* The likeliest targets are at one end or the other, so both ends get most of the play. */
static void vary_target(struct probe *probe, struct recipe *recipe)
{
    const struct model_targets *targets = probe->model->targets;
    const struct model_round round = {probe->model, .setting = recipe->setting};
    if (!recipe->target)
        return;
    uint64_t count = targets->count(&round);
    for (unsigned i = 0; i < TARGET_TRIES; i++) {
        uint64_t reach = (uint64_t)pow((double)count, (double)random_next(&probe->random) / 0x1p64);
        uint64_t place = random_below(&probe->random, 3 * reach) % count;
        recipe->target =
            targets->first(&round) + (random_one_in(&probe->random, 2) ? place : count - 1 - place);
        if (aim_chance(probe, recipe) >= LEAST_TARGET_CHANCE)
            return;
    }
    recipe->target = targets->usual(&round);
}

static bool is_closed_at(struct probe *probe, const struct recipe *recipe)
{
    struct recipe deeper = *recipe;
    deeper.depth++;
    aim_path(probe, &deeper, true);
    return deeper.depth == recipe->depth;
}

/* The least that takes the spot past the cap. */
static struct amount stake_for_cap(struct probe *probe, const struct spot *spot)
{
    const struct money_ref *money = probe->model->money;
    double least = PAST_THE_CAP * stakes_at_cap(money, spot->multiplier);
    for (size_t i = 0; !money->stakes_are_range && i < money->stake_count; i++)
        if (mpq_get_d(money->stakes[i]) >= least)
            return stakes_within(money, mpq_get_d(money->stakes[i]));
    return stakes_within(money, least + mpq_get_d(money->stake_step));
}

static bool aim_at(struct probe *probe, struct recipe *recipe, struct spot *spot, enum goal goal)
{
    const struct money_ref *money = probe->model->money;
    *recipe = recipe_at(probe, spot->setting, spot->depth);
    vary_target(probe, recipe);
    model_state state = aim_path(probe, recipe, false);
    if (recipe->depth == 0)
        return false;
    mpq_t stake;
    mpq_t multiplier;
    mpq_inits(stake, multiplier, NULL);
    struct model_round round = probe_round(probe, recipe, stake);
    state = spot->outcome ? spot->outcome : state;
    probe->model->multiplier(&round, multiplier, state);
    double chance = spot->outcome ? CHANCE_IN_A_TABLE : chance_of(&round, state, NULL);
    double top = stakes_top(probe, goal == GOAL_WHOLE ? 1 : chance);
    if (goal == GOAL_WHOLE)
        top = fmin(
            stakes_bearable(probe, chance),
            fmax(top, mpq_get_d(money->stakes[money->stake_count - 1]) * !money->stakes_are_range));
    bool is_aimed = goal != GOAL_STAKES && stakes_at_edge(probe, &recipe->stake, multiplier, top);
    if (goal == GOAL_WHOLE)
        is_aimed = is_aimed && chance < 1 && stakes_keep_carry(probe, &recipe->stake, multiplier);
    else if (goal == GOAL_CAP)
        recipe->stake = stake_for_cap(probe, spot);
    /* At a tiny stake, rounding hides a wrong multiplier. */
    else if (goal == GOAL_COVER && !spot->wins)
        recipe->stake =
            stakes_within(money, fmin(top, mpq_get_d(money->unit) *
                                               (double)random_between(&probe->random, 500, 20000)));
    else if (!is_aimed)
        recipe->stake = stakes_any(probe, top);
    spot->edges += goal != GOAL_EDGE ? 0 : is_aimed ? 1 : 100;
    mpq_clears(stake, multiplier, NULL);
    aim_path(probe, recipe, true);
    spot->tries += goal == GOAL_COVER;
    if (goal == GOAL_CAP && money->cap_mode == MONEY_CAP_CLOSE && !probe->model->banks_itself &&
        is_closed_at(probe, recipe))
        recipe->twist = TWIST_CLOSED;
    /* Long odds would soon empty a wallet that holds few of the least stake. */
    return recipe->depth > 0 && mpq_get_d(money->stakes[0]) <= LEAST_STAKE_OVER_TOP * top &&
           (is_aimed || (goal != GOAL_EDGE && goal != GOAL_WHOLE));
}

static bool aim_afresh(struct probe *probe, struct recipe *recipe)
{
    static const enum goal goals[] = {GOAL_COVER,  GOAL_COVER, GOAL_COVER, GOAL_EDGE,
                                      GOAL_EDGE,   GOAL_EDGE,  GOAL_EDGE,  GOAL_STAKES,
                                      GOAL_STAKES, GOAL_CAP,   GOAL_CAP};
    for (unsigned i = 0; i < 100; i++) {
        enum goal goal = RANDOM_PICK(&probe->random, goals);
        bool is_wanted = goal != GOAL_CAP || probe->till.capped < WINS_AT_THE_CAP;
        struct spot *spot = is_wanted ? choose_spot(probe, goal, true) : NULL;
        if (spot && aim_at(probe, recipe, spot, goal))
            return true;
    }
    return false;
}

bool aim_whole(struct probe *probe, struct recipe *recipe)
{
    for (unsigned i = 0; i < WHOLE_TRIES; i++) {
        struct spot *spot = choose_spot(probe, GOAL_WHOLE, true);
        if (spot && aim_at(probe, recipe, spot, GOAL_WHOLE))
            return true;
    }
    return false;
}

bool aim_next(struct probe *probe, struct recipe *recipe)
{
    struct aim *aim = &probe->aim;
    if (aim->repeats > 0 && probe->seat->round.ending >= SEAT_LOST) {
        aim->repeats--;
        *recipe = aim->last;
        aim_path(probe, recipe, true);
        return recipe->depth > 0;
    }
    aim->repeats = 0;
    if (!aim_afresh(probe, recipe))
        return false;
    if (random_one_in(&probe->random, 10 * HABIT_LENGTH) && aim_chance(probe, recipe) >= 0.5) {
        aim->last = *recipe;
        aim->repeats = HABIT_LENGTH;
    }
    return true;
}

static struct recipe small_bet(struct probe *probe, const struct spot *spot, uint64_t stake_units)
{
    const struct money_ref *money = probe->model->money;
    struct recipe recipe = recipe_at(probe, spot->setting, spot->depth);
    struct recipe best = recipe;
    double wanted = mpq_get_d(money->unit) * (double)stake_units;
    recipe.stake = stakes_within(money, fmin(wanted, stakes_top(probe, 0.9)));
    /* On an uneven board, the likeliest of a few paths that take some risk. */
    double likeliest = -1;
    for (unsigned i = 0; i < (probe->model->steps_alike ? 1 : WALKS_OF_AN_UNEVEN_BOARD); i++) {
        recipe.depth = spot->depth;
        aim_path(probe, &recipe, false);
        double chance = fmod(aim_chance(probe, &recipe), 1);
        if (chance > likeliest)
            best = recipe;
        likeliest = fmax(likeliest, chance);
    }
    return best;
}

struct recipe aim_usual(struct probe *probe, unsigned skip, uint64_t stake_units)
{
    const struct aim *aim = &probe->aim;
    const struct spot *chosen = aim->spots;
    for (double below = INFINITY; skip != -1U; skip--, below = chosen->chance) {
        const struct spot *best = NULL;
        for (const struct spot *spot = aim->spots; spot < aim->spots + aim->count; spot++)
            if (spot->depth == 1 && !spot->is_closed && spot->chance < below &&
                (!best || spot->chance > best->chance))
                best = spot;
        chosen = best ? best : chosen;
    }
    return small_bet(probe, chosen, stake_units);
}

bool aim_at_end(struct probe *probe, struct recipe *recipe)
{
    const struct spot *spot = choose_spot(probe, GOAL_END, false);
    if (!spot)
        return false;
    *recipe = small_bet(probe, spot, 10);
    recipe->depth = model_most_steps(probe->model);
    aim_path(probe, recipe, true);
    return recipe->depth > 0;
}

struct recipe aim_at_loss(struct probe *probe)
{
    const struct spot *spot = choose_spot(probe, GOAL_LOSS, false);
    struct recipe recipe = small_bet(probe, spot ? spot : probe->aim.spots, 20);
    recipe.wants_loss = true;
    return recipe;
}
