#include "lib/games/traps/generate.h"

#include "lib/games/traps/attributes.h"
#include "lib/io/memory.h"
#include "ref/traps/damage.h"

#include <math.h>

#define TIE_SEARCH 24
#define FAR_PAST_ROUNDING 1e-12

static int between(struct random *random, int least, int most)
{
    return (int)random_between(random, least, most);
}

static int next_digit(uint64_t *index, unsigned base)
{
    int digit = (int)(*index % base);
    *index /= base;
    return digit;
}

struct traps_hit traps_damage_case(uint64_t index)
{
    struct traps_hit hit;
    hit.power = TRAPS_SMALL + next_digit(&index, 4);
    hit.rarity = next_digit(&index, 5);
    hit.bonus = next_digit(&index, 3);
    hit.combo = 1 + next_digit(&index, 5);
    hit.chain = 1 + next_digit(&index, 5);
    hit.armour = TRAPS_ARMOUR_STEP * next_digit(&index, 3);
    hit.level = 1 + next_digit(&index, TRAPS_MAX_LEVEL);
    return hit;
}

static bool is_near_half(double number)
{
    return fabs(number - floor(number) - 0.5) <= number * FAR_PAST_ROUNDING;
}

/* Doubles rule out most hits, and so spare the reference. */
static bool may_be_tie(const struct traps_rules *rules, const struct traps_hit *hit)
{
    double level = rules->trap_levels == TRAPS_TABLE
                       ? (double)rules->level_factors[hit->level - 1] / TRAPS_FACTOR_ONE
                   : rules->trap_levels == TRAPS_COMPOUND ? pow(1.05, hit->level - 1)
                                                          : 1 + 0.05 * (hit->level - 1);
    double power = level * traps_ref_base_power(hit->power) / TRAPS_POWER_ONE *
                   traps_ref_rarity_tenths(hit->rarity) / 10;
    double boost = (2 + hit->bonus) / 2.0 * traps_ref_chain_tenths(hit->chain) / 10 *
                   traps_ref_combo_millionths(*rules, hit->combo, hit->armour) / TRAPS_ARMOUR_ONE;
    if (rules->rounds_power)
        return is_near_half(power) || is_near_half(round(power) * boost);
    return is_near_half(power * boost);
}

bool traps_is_tie(const struct traps_rules *rules, const struct traps_hit *hit)
{
    if (!may_be_tie(rules, hit))
        return false;
    mpq_t exact;
    mpq_init(exact);
    traps_ref_exact(exact, *rules, *hit);
    bool is_tie = mpz_cmp_ui(mpq_denref(exact), 2) == 0;
    mpq_clear(exact);
    return is_tie;
}

/* Each attribute keeps its usual value, but for one in `odds`. Numbers stay small. */
static void vary(void *object, const struct traps_attribute *list, struct random *random,
                 unsigned odds)
{
    const int small = 7;
    traps_attributes_reset(object, list);
    for (; list->key; list++) {
        int most =
            list->words || list->max < small || random_one_in(random, 10) ? list->max : small;
        if (random_one_in(random, odds))
            traps_attribute_set(object, list, between(random, list->min, most));
    }
}

static int any_direction(struct random *random, int least, bool diagonals)
{
    return between(random, least,
                   diagonals || random_one_in(random, 30) ? TRAPS_UP_LEFT : TRAPS_LEFT);
}

static struct traps_cell any_cell(struct random *random, const struct traps_map *map)
{
    int x = between(random, 1, map->width);
    return (struct traps_cell){x, between(random, 1, map->height)};
}

/* From 0 to `most`, and as often short, like 53 or 0.15, as with every digit. */
static int any_number(struct random *random, int most)
{
    static const int grains[] = {1, 100, 5000, 10000, 10000, 50000};
    int grain = RANDOM_PICK(random, grains);
    return random_one_in(random, 16) ? most : between(random, 0, most / grain) * grain;
}

static int any_armour(struct random *random, const struct traps_rules *rules, int listed)
{
    return rules->claims_numbers && random_one_in(random, 2) ? any_number(random, TRAPS_MAX_ARMOUR)
                                                             : listed;
}

static int any_power(struct random *random, const struct traps_rules *rules, int named)
{
    if (!rules->claims_numbers || random_one_in(random, 2))
        return named;
    int units = any_number(random, TRAPS_MAX_POWER / (random_one_in(random, 4) ? 1 : 100));
    return TRAPS_STATED + (units ? units : 1);
}

struct traps_command traps_generate_reset(struct random *random, const struct traps_rules *rules)
{
    static const unsigned clutters[] = {3, 5, 8, 100};
    static const int obstacles[] = {TRAPS_STONE, TRAPS_STONE, TRAPS_LOW_WALL, TRAPS_POOL};
    struct traps_command command = {.op = TRAPS_OP_RESET};
    struct traps_map *map = &command.map;
    unsigned clutter = RANDOM_PICK(random, clutters);
    map->width = random_one_in(random, 20) ? TRAPS_MAX_SIDE : between(random, 2, 9);
    map->height = random_one_in(random, 40) ? TRAPS_MAX_SIDE : between(random, 1, 6);
    int door = between(random, 0, map->width + 1);
    for (int y = 1; y <= map->height; y++) {
        for (int x = 1; x <= map->width; x++) {
            map->terrain[y][x] =
                (uint8_t)(random_one_in(random, clutter) ? RANDOM_PICK(random, obstacles)
                                                         : TRAPS_GROUND);
            map->room[y][x] = (uint8_t)(x < door ? 1 : x > door + 2 ? 2 : 0);
        }
    }
    vary(&command.lily, traps_lily_attributes, random, 3);
    command.lily.armour = any_armour(random, rules, TRAPS_ARMOUR_STEP * (command.lily.armour % 3));
    command.lily.at = any_cell(random, map);
    command.lily.facing = any_direction(random, TRAPS_UP, false);
    map->goal = random_one_in(random, 2) ? command.lily.at : any_cell(random, map);
    map->terrain[map->goal.y][map->goal.x] = TRAPS_GROUND;
    if (!random_one_in(random, 10))
        map->terrain[command.lily.at.y][command.lily.at.x] = TRAPS_GROUND;
    return command;
}

static int within(int value, int most)
{
    return value < 1 ? 1 : value > most ? most : value;
}

/* Sweeps on timers catch an enemy wherever it goes, so they make the long combos and chains. */
static struct traps_trap any_trap(struct random *random, const struct traps_session *session)
{
    static const int fuels[] = {TRAPS_OIL, TRAPS_OIL, TRAPS_WET, TRAPS_FREEZE};
    const struct traps_map *map = &session->world.map;
    const struct traps_ref_crowd *crowd = &session->game.crowd;
    struct traps_trap trap;
    vary(&trap, traps_trap_attributes, random, 3);
    trap.facing = any_direction(random, TRAPS_UP, session->world.rules.diagonals);
    trap.at = any_cell(random, map);
    if (crowd->count > 0 && random_one_in(random, 2)) {
        struct traps_cell near = crowd->enemies[between(random, 0, crowd->count - 1)].is.at;
        trap.at.x = within(near.x + between(random, -2, 2), map->width);
        trap.at.y = within(near.y + between(random, -1, 1), map->height);
    }
    trap.on_water = (map->terrain[trap.at.y][trap.at.x] == TRAPS_POOL) != random_one_in(random, 20);
    trap.element = between(random, TRAPS_PHYSICAL, TRAPS_NEUTRAL);
    trap.status = random_one_in(random, 3) ? RANDOM_PICK(random, fuels) : trap.status;
    if (random_one_in(random, 2)) {
        trap.trigger = TRAPS_TIMER;
        trap.shape = TRAPS_SWEEP;
        trap.reach = between(random, 1, 6);
        trap.delay = between(random, 1, 5);
        trap.power = between(random, TRAPS_HARMLESS, TRAPS_MEDIUM);
    }
    trap.power = any_power(random, &session->world.rules, trap.power);
    if (random_one_in(random, 12)) { /* a hit would kill most of those that a burn could */
        trap.power = TRAPS_HARMLESS;
        trap.status = TRAPS_BURN;
        trap.duration = between(random, 1, 12);
    }
    return trap;
}

static struct traps_hit random_hit(struct random *random, const struct traps_rules *rules)
{
    struct traps_hit hit = traps_damage_case(random_next(random));
    hit.armour = any_armour(random, rules, hit.armour);
    hit.power = any_power(random, rules, hit.power);
    return hit;
}

/* Power times armour is 10^-10 from a tie, on one side or the other. */
static struct traps_hit near_tie(struct random *random)
{
    static const struct {
        int power;
        int armour;
    } pairs[] = {{75803861, 199741}, {77954047, 199617}, {89068431, 199471}, {66643539, 199141}};
    size_t pick = random_below(random, COUNT_OF(pairs));
    return (struct traps_hit){.power = TRAPS_STATED + pairs[pick].power,
                              .level = 1,
                              .combo = 1,
                              .chain = 1,
                              .armour = pairs[pick].armour};
}

/* Only 3 hits in 100 are rounding ties, so half the time it looks for one. */
static struct traps_hit any_hit(struct random *random, const struct traps_rules *rules)
{
    if (rules->claims_numbers && random_one_in(random, 16))
        return near_tie(random);
    struct traps_hit hit = random_hit(random, rules);
    int tries = random_one_in(random, 2) ? TIE_SEARCH : 0;
    for (; tries > 0 && !traps_is_tie(rules, &hit); tries--)
        hit = random_hit(random, rules);
    return hit;
}

struct traps_command traps_generate(struct random *random, const struct traps_session *session,
                                    int op)
{
    static const int healths[] = {3, 6, 23, 26, 51, 100, 400, 3000, 3000, TRAPS_MAX_BASE_HP};
    bool diagonals = session->world.rules.diagonals;
    struct traps_command command = {.op = op};
    if (op == TRAPS_OP_DAMAGE) {
        command.hit = any_hit(random, &session->world.rules);
        command.hit.combo += random_one_in(random, 8) ? between(random, 1, 9) : 0;
        command.hit.chain += random_one_in(random, 8) ? between(random, 1, 9) : 0;
    } else if (op == TRAPS_OP_HP || op == TRAPS_OP_ENEMY) {
        vary(&command.enemy, traps_enemy_attributes, random, 2);
        command.enemy.base_hp = op == TRAPS_OP_HP ? 25 * between(random, 1, TRAPS_MAX_BASE_HP / 25)
                                                  : RANDOM_PICK(random, healths);
        command.enemy.at =
            op == TRAPS_OP_HP ? command.enemy.at : any_cell(random, &session->world.map);
    } else if (op == TRAPS_OP_TRAP || op == TRAPS_OP_PLACE) {
        command.trap = any_trap(random, session);
    }
    command.direction = any_direction(random, TRAPS_UP, diagonals);
    command.amount = between(random, 0, 60);
    for (int enemy = 0; op >= TRAPS_OP_MOVE && enemy < session->game.crowd.count; enemy++)
        for (size_t action = 0; action < TRAPS_MAX_ACTIONS; action++)
            command.wander.steps[enemy][action] = any_direction(random, TRAPS_STAY, diagonals);
    return command;
}

int traps_generate_op(struct random *random)
{
    static const int ops[] = {TRAPS_OP_WAIT,   TRAPS_OP_WAIT, TRAPS_OP_WAIT, TRAPS_OP_MOVE,
                              TRAPS_OP_MOVE,   TRAPS_OP_MOVE, TRAPS_OP_MOVE, TRAPS_OP_PLACE,
                              TRAPS_OP_PLACE,  TRAPS_OP_TURN, TRAPS_OP_LOOK, TRAPS_OP_HEAL,
                              TRAPS_OP_PICKUP, TRAPS_OP_TRAP, TRAPS_OP_TRAP, TRAPS_OP_ENEMY};
    return RANDOM_PICK(random, ops);
}
