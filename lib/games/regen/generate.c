#include "lib/games/regen/generate.h"

#include "lib/games/regen/character.h"
#include "lib/io/memory.h"

#include <stdio.h>

#define LONGEST_SEARCH 64 /* firings */
#define LONGEST_AIM 1000  /* ticks */

bool regen_variant(struct regen_named_rules *out, size_t index)
{
    for (size_t i = 0; regen_preset_names[i]; i++) {
        *out = regen_preset(i);
        if (out->rules.model != REGEN_THAI_BETA && index-- == 0)
            return true;
    }
    if (index >= REGEN_READING_COUNT)
        return false;
    const struct regen_reading *reading = &regen_readings[index];
    out->rules = regen_usual_rules(reading->model, false);
    bool second = !regen_reading_get(&out->rules, reading);
    regen_reading_set(&out->rules, reading, second);
    snprintf(out->name, sizeof out->name, "%s, %s %s", regen_model_names[reading->model],
             reading->key, reading->words[second]);
    return true;
}

static int64_t within(int64_t value, int64_t least, int64_t most)
{
    return value < least ? least : value > most ? most : value;
}

static int64_t pick_value(struct random *random, const struct regen_trait *trait)
{
    static const int64_t stats[] = {0, 4, 5, 6, 25, 87, 88, 99, 119, 120, 121, 122, 125, 126};
    static const int64_t maxima[] = {1,   49,  50,  99,   100,     199,     199,    200,
                                     200, 399, 400, 1000, 3276600, 6553400, 7000000};
    /* Doubles miss several of these: R32. */
    static const int64_t rates[] = {0, 1, 50, 80, 110, 150, 160, 201, 203, 205, 320, 480, 600, 800};
    static const int64_t intervals[] = {1, 100, 499, 500, 501, 1000, 1500, 2000, 5000, 10000};
    if (trait->max <= REGEN_MAX_LEVEL)
        return random_between(random, trait->min, trait->max);
    if (random_one_in(random, 16))
        return random_one_in(random, 2) ? trait->max
                                        : random_between(random, trait->min, trait->max);
    bool on_an_edge = random_one_in(random, 2);
    int64_t value;
    if (trait->max == REGEN_MAX_SETTING)
        value = on_an_edge ? RANDOM_PICK(random, intervals) : random_between(random, 1, 12000);
    else if (regen_trait_is_item(trait))
        value = random_between(random, 0, on_an_edge ? 2 : 60);
    else if (trait->max == REGEN_MAX_STAT)
        value = on_an_edge ? RANDOM_PICK(random, stats) : random_between(random, 1, 130);
    else if (trait->max == REGEN_MAX_POINTS)
        value = on_an_edge ? RANDOM_PICK(random, maxima) : random_between(random, 1, 20000);
    else if (trait->max == REGEN_MAX_PERCENT)
        value = on_an_edge ? RANDOM_PICK(random, rates) : random_between(random, 1, 500);
    else
        value = random_between(random, 0, 40) * 10;
    return within(value, trait->min, trait->max);
}

/* Most flags block recovery, and a character with many would show nothing. */
static uint64_t odds_against(const struct regen_trait *trait)
{
    switch (trait->offset) {
    case offsetof(struct regen_character, novice):
    case offsetof(struct regen_character, moving_recovery):
    case offsetof(struct regen_character, slow_poison):
    case offsetof(struct regen_character, magnificat):
    case offsetof(struct regen_character, tension_relax):
    case offsetof(struct regen_character, castle):
    case offsetof(struct regen_character, cadence):
        return 2;
    default:
        break;
    }
    if (trait->kind == REGEN_TRAIT_FLAG)
        return 16;
    if (trait->max == REGEN_MAX_WEIGHT)
        return 8;
    if (regen_trait_is_item(trait) && trait->usual == 0)
        return 3;
    return trait->max == REGEN_MAX_PERCENT ? 2 : 1;
}

/* A build that does not claim timed items is sent none. */
static bool may_send(const struct regen_rules *rules, const struct regen_trait *trait)
{
    return rules->claims_items || !regen_trait_is_item(trait);
}

static struct regen_command change_to(struct regen_character who)
{
    return (struct regen_command){.op = REGEN_CHANGE, .character = who};
}

static struct regen_command wait_for(int64_t ms)
{
    return (struct regen_command){.op = REGEN_WAIT, .ms = ms};
}

static int64_t pick_points(struct random *random, int64_t maximum)
{
    int64_t choices[] = {1, 1, 1, random_between(random, 0, maximum), maximum - 1, maximum};
    return random_one_in(random, 100) ? within(maximum + 1, 0, REGEN_MAX_POINTS)
                                      : RANDOM_PICK(random, choices);
}

struct regen_command regen_generate_reset(struct random *random, const struct regen_rules *rules)
{
    struct regen_command reset = {.op = REGEN_RESET, .character = regen_usual_character()};
    for (size_t i = 0; i < REGEN_TRAIT_COUNT; i++) {
        const struct regen_trait *trait = &regen_traits[i];
        bool matters = trait->models >> rules->model & 1;
        if (may_send(rules, trait) &&
            random_one_in(random, odds_against(trait) * (matters ? 1 : 8)))
            regen_trait_set(&reset.character, trait, pick_value(random, trait));
    }
    reset.hp = pick_points(random, reset.character.hp.maximum);
    reset.sp = pick_points(random, reset.character.sp.maximum);
    return reset;
}

static int64_t until_firing(const struct regen_session *session)
{
    return session->game.state.clock.due - session->game.state.clock.now;
}

static struct regen_command any_wait(struct random *random, const struct regen_session *session)
{
    static const int64_t spans[] = {0, 1, 249, 250, 499, 500, 1000, 3000, 6000, 8000, 10000, 60000};
    int64_t left = REGEN_MAX_TIME - session->game.state.clock.now;
    if (random_one_in(random, 100)) /* a day of firings is slow on the reference */
        return wait_for(regen_ref_is_forum(session->rules) ? left : within(left + 1, 0, 600000));
    if (random_one_in(random, 100) && left < REGEN_MAX_TIME)
        return wait_for(left + 1);
    return wait_for(random_one_in(random, 2) ? RANDOM_PICK(random, spans)
                                             : random_between(random, 0, 20000));
}

/* The ticks before one that pays out with no units left over (R8), or 0 if that is far off. */
static int64_t ticks_to_whole_point(const struct regen_session *session, enum regen_kind kind)
{
    int64_t gain = regen_ref_units_per_tick(regen_ref_divisor(session->game.who, kind));
    int64_t units = regen_session_pool(session, kind).natural;
    for (int64_t ticks = 3 - session->game.state.clock.phase; ticks < LONGEST_AIM; ticks += 4)
        if ((units + (ticks + 1) * gain) % REGEN_REF_UNITS_PER_POINT == 0)
            return ticks;
    return 0;
}

static struct regen_command wait_to_payout(struct random *random,
                                           const struct regen_session *session)
{
    enum regen_kind kind = random_one_in(random, 2) ? REGEN_HP : REGEN_SP;
    int64_t ticks =
        session->rules.model == REGEN_ATHENA_2003 ? ticks_to_whole_point(session, kind) : 0;
    if (ticks > 0)
        return wait_for(until_firing(session) + (ticks - 1) * regen_ref_period(session->rules));
    struct regen_state ahead = session->game.state;
    int64_t points = regen_session_pool(session, kind).points;
    int64_t end = ahead.clock.now;
    for (int i = 0; i < LONGEST_SEARCH && ahead.clock.due <= REGEN_MAX_TIME; i++) {
        ahead = regen_ref_run_until(session->rules, session->game.who, ahead, ahead.clock.due);
        if ((kind == REGEN_HP ? ahead.hp.points : ahead.sp.points) != points)
            break;
        end = ahead.clock.now;
    }
    return wait_for(end - session->game.state.clock.now);
}

static struct regen_command change_trait(struct random *random, const struct regen_session *session)
{
    struct regen_character who = session->game.who;
    const struct regen_trait *trait;
    do
        trait = &regen_traits[random_below(random, REGEN_TRAIT_COUNT)];
    while (!may_send(&session->rules, trait));
    bool is_flag = trait->kind == REGEN_TRAIT_FLAG;
    regen_trait_set(&who, trait,
                    is_flag ? !regen_trait_get(&who, trait) : pick_value(random, trait));
    return change_to(who);
}

static struct regen_command change_weight(struct random *random,
                                          const struct regen_session *session)
{
    struct regen_character who = session->game.who;
    bool overloads = session->rules.model == REGEN_THAI_2003 && random_one_in(random, 2);
    int64_t percent = overloads ? REGEN_REF_OVERLOADED_PERCENT : session->rules.weight_percent;
    int64_t limit = who.max_weight * percent / 100;
    bool unloads = regen_ref_loaded_to(session->rules, who, session->rules.weight_percent);
    who.weight = unloads ? 0 : within(limit + random_between(random, -1, 1), 0, REGEN_MAX_WEIGHT);
    return change_to(who);
}

static struct regen_command rest(struct random *random, struct regen_character who)
{
    who.posture = REGEN_SITTING;
    who.tension_relax = random_one_in(random, 2);
    who.weight = random_one_in(random, 2) ? who.max_weight : 0;
    who.dancing = random_one_in(random, 3);
    who.berserk = random_one_in(random, 8);
    int64_t *levels[] = {&who.cadence, &who.hp.skill, &who.sp.skill};
    for (size_t i = 0; i < COUNT_OF(levels); i++)
        *levels[i] = random_one_in(random, 4) ? 0 : random_between(random, 1, REGEN_MAX_LEVEL);
    return change_to(who);
}

static struct regen_command top_up(struct random *random, const struct regen_session *session)
{
    struct regen_command potion = {.op = REGEN_POTION};
    for (enum regen_kind kind = REGEN_HP; kind <= REGEN_SP; kind++) {
        int64_t room =
            regen_session_maximum(session, kind) - regen_session_pool(session, kind).points;
        int64_t cadence = regen_ref_cadence_amount(session->game.who, kind);
        int64_t left[] = {0, 0, 1, cadence, random_between(random, 0, 60), room};
        *(kind == REGEN_HP ? &potion.hp : &potion.sp) =
            within(room - RANDOM_PICK(random, left), 0, room);
    }
    return potion;
}

/* Leaves a pool one natural payout short of full, or a point either side of that. */
static struct regen_command nearly_fill(struct random *random, const struct regen_session *session)
{
    enum regen_kind kind = random_one_in(random, 2) ? REGEN_HP : REGEN_SP;
    int64_t amount = regen_ref_natural_amount(session->rules.model, session->game.who, kind);
    int64_t goal = regen_session_maximum(session, kind) - amount + random_between(random, -1, 1);
    int64_t lacking = within(goal, 1, REGEN_MAX_POINTS) - regen_session_pool(session, kind).points;
    struct regen_command command = {.op = lacking > 0 ? REGEN_POTION : REGEN_DAMAGE};
    *(kind == REGEN_HP ? &command.hp : &command.sp) = lacking > 0 ? lacking : -lacking;
    return command;
}

/* Mostly a lag that brings the next firing to the edge of a natural payout. */
static struct regen_command lag(struct random *random, const struct regen_session *session)
{
    static const int64_t offsets[] = {-251, -250, -1, 0, 8000, 30000};
    enum regen_kind kind = random_one_in(random, 2) ? REGEN_HP : REGEN_SP;
    struct regen_clock clock = session->game.state.clock;
    int64_t gap = regen_ref_natural_interval(session->rules, session->game.who, kind) -
                  regen_session_pool(session, kind).natural + RANDOM_PICK(random, offsets);
    if (random_one_in(random, 16))
        gap = REGEN_MAX_GAP + random_between(random, 0, 1);
    int64_t ms = gap - (clock.due - clock.fired);
    return (struct regen_command){.op = REGEN_LAG,
                                  .ms = ms > 0 ? ms : random_between(random, 0, 999)};
}

static struct regen_command move_points(struct random *random, const struct regen_session *session)
{
    struct regen_state state = session->game.state;
    if ((state.hp.points == 0) != random_one_in(random, 8))
        return (struct regen_command){.op = REGEN_REVIVE};
    int64_t hp[] = {random_between(random, 0, 45), state.hp.points / 2, state.hp.points,
                    REGEN_MAX_POINTS};
    struct regen_command command = {.op = random_one_in(random, 2) ? REGEN_POTION : REGEN_DAMAGE};
    command.hp = RANDOM_PICK(random, hp);
    command.sp = random_between(random, 0, within(state.sp.points + 1, 0, REGEN_MAX_POINTS));
    return command;
}

struct regen_command regen_generate_move(struct random *random, const struct regen_session *session,
                                         enum regen_move move)
{
    struct regen_character who = session->game.who;
    if (!session->game.started)
        return random_one_in(random, 4) ? wait_for(1000)
                                        : regen_generate_reset(random, &session->rules);
    if (session->game.state.hp.points == 0 && random_one_in(random, 2))
        return move_points(random, session);
    switch (move) {
    case REGEN_MOVE_WAIT:
        return any_wait(random, session);
    case REGEN_MOVE_TO_PAYOUT:
        return wait_to_payout(random, session);
    case REGEN_MOVE_TRAIT:
        return change_trait(random, session);
    case REGEN_MOVE_POSTURE:
        who.posture = random_between(random, REGEN_STANDING, REGEN_WALKING);
        return change_to(who);
    case REGEN_MOVE_WEIGHT:
        return change_weight(random, session);
    case REGEN_MOVE_NEARLY_FULL:
        return nearly_fill(random, session);
    case REGEN_MOVE_LAG:
        return lag(random, session);
    case REGEN_MOVE_REST:
        return rest(random, who);
    case REGEN_MOVE_TOP_UP:
        return top_up(random, session);
    case REGEN_MOVE_POINTS:
        return move_points(random, session);
    default:
        return wait_for(until_firing(session));
    }
}
