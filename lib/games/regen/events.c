#include "lib/games/regen/events.h"

#include "lib/games/regen/doubles.h"

#define BIT REGEN_EVENT_BIT
#define WHEN(holds, constant) ((holds) ? BIT(constant) : 0)

#define AS_EVENT(constant, name, rule, missed) {name, rule, missed " (" rule ")"},
const struct event regen_events[REGEN_EVENT_COUNT] = {REGEN_EVENTS(AS_EVENT)};

uint64_t regen_events_of_model(const struct regen_rules *rules)
{
    uint64_t any = BIT(DIED) | BIT(NOVICE_REVIVED);
    uint64_t weighed = any | BIT(WEIGHT_BELOW) | BIT(WEIGHT_ON) | BIT(WEIGHT_ABOVE) | BIT(FULL);
    uint64_t emulated = weighed | BIT(MAX_HP_199) | BIT(MAX_HP_200) | BIT(INT_119) | BIT(INT_120) |
                        BIT(CLAMPED) | BIT(MEDITATIO_FLOOR) | BIT(RELAXED_HEAVY) | BIT(BLOCKED) |
                        BIT(CUT_SHORT) | BIT(FILLED_EXACTLY) | BIT(CADENCE_HEAVY) |
                        BIT(CADENCE_ZEROED) | BIT(CADENCE_RELAXED) | BIT(CADENCE_CUT) |
                        BIT(BACKLOG) | BIT(GOT_UP_RELAXED);
    if (rules->claims_items)
        emulated |= BIT(ITEM_BLOCKED) | BIT(ITEM_BERSERK) | BIT(ITEM_FILLED) | BIT(ITEM_DEAD) |
                    BIT(ITEM_CHANGED);
    switch (rules->model) {
    case REGEN_RATHENA:
        return emulated | BIT(EARLY_ON) | BIT(EARLY_MISSED) | BIT(DOUBLES_INTERVAL) |
               BIT(DOUBLES_GAIN) | BIT(IDLE_COUNTER) | WHEN(rules->claims_items, SHARE_PAID);
    case REGEN_HERCULES:
        return emulated | BIT(SHORTEST_INTERVAL) | BIT(PAID_TWICE) | BIT(COUNTED_FULL) |
               BIT(FOLLOWED_SP);
    case REGEN_ATHENA_2003:
        return weighed | BIT(DIVISOR_150) | BIT(WHOLE_POINT) | BIT(BLOCKED);
    case REGEN_THAI_2003:
        return weighed | BIT(POTION_BONUS) | BIT(OVERLOADED);
    default:
        return any | BIT(INT_125) | BIT(INT_REJECTED);
    }
}

static uint64_t character_events(struct regen_rules rules, struct regen_character who)
{
    int64_t excess = who.weight * 100 - who.max_weight * rules.weight_percent;
    bool heavy = regen_ref_loaded_to(rules, who, rules.weight_percent);
    bool meditates = who.cadence > 0 && regen_ref_seated_runs(rules, who, REGEN_HP);
    return WHEN(who.hp.maximum == 199, MAX_HP_199) | WHEN(who.hp.maximum == 200, MAX_HP_200) |
           WHEN(who.intelligence == 119, INT_119) | WHEN(who.intelligence == 120, INT_120) |
           WHEN(who.intelligence == REGEN_REF_MAX_FORUM_INT, INT_125) |
           WHEN(who.meditatio > 0 && who.sp.percent == 0, MEDITATIO_FLOOR) |
           WHEN(excess < 0 && excess >= -100, WEIGHT_BELOW) | WHEN(excess == 0, WEIGHT_ON) |
           WHEN(excess > 0 && excess <= 100, WEIGHT_ABOVE) |
           WHEN(heavy && who.tension_relax, RELAXED_HEAVY) |
           WHEN(heavy && meditates, CADENCE_HEAVY) |
           WHEN(heavy && meditates && who.tension_relax, CADENCE_RELAXED) |
           WHEN(who.hp.skill > 0 && regen_ref_loaded_to(rules, who, REGEN_REF_OVERLOADED_PERCENT),
                OVERLOADED);
}

static uint64_t accumulator_events(const struct regen_session *session, enum regen_kind kind)
{
    struct regen_character who = session->game.who;
    int64_t units = regen_session_pool(session, kind).natural;
    int64_t divisor = regen_ref_divisor(who, kind);
    if (!regen_ref_accumulator_runs(session->rules, who, kind))
        return WHEN(units > 0, BLOCKED);
    bool whole = (units + regen_ref_units_per_tick(divisor)) % REGEN_REF_UNITS_PER_POINT == 0;
    return WHEN(divisor == 150, DIVISOR_150) |
           WHEN(whole && session->game.state.clock.phase == 3, WHOLE_POINT);
}

static uint64_t timer_events(const struct regen_session *session, enum regen_kind kind,
                             int64_t room)
{
    struct regen_rules rules = session->rules;
    struct regen_character who = session->game.who;
    struct regen_pool pool = regen_session_pool(session, kind);
    int64_t dt = session->game.state.clock.due - session->game.state.clock.fired;
    struct regen_channel natural = regen_ref_natural(rules, who, kind, dt);
    struct regen_channel skill = regen_ref_skill(rules, who, kind, dt);
    if (!natural.runs)
        return WHEN(pool.natural > 0, BLOCKED);
    int64_t early = natural.cost - pool.natural - dt;
    int64_t times =
        rules.model == REGEN_RATHENA ? early <= 250 : (pool.natural + dt) / natural.cost;
    int64_t owed = skill.runs && who.cadence == 0 ? times * natural.amount : 0;
    return WHEN(natural.amount == REGEN_REF_MAX_AMOUNT, CLAMPED) |
           WHEN(natural.cost == (rules.intervals.shortest ? rules.intervals.shortest : 1000),
                SHORTEST_INTERVAL) |
           WHEN(early == 250, EARLY_ON) | WHEN(early == 251, EARLY_MISSED) |
           WHEN(times > 1, PAID_TWICE) | WHEN(owed > room, CUT_SHORT) |
           WHEN(owed == room, FILLED_EXACTLY) |
           WHEN(natural.cost != regen_doubles_interval(rules, who, kind), DOUBLES_INTERVAL) |
           WHEN(skill.runs && skill.gain != regen_doubles_gain(rules, who, kind, dt), DOUBLES_GAIN);
}

/* What shows in a pool's counters, before and after the next firing. */
static uint64_t firing_events(const struct regen_session *before, const struct regen_pool *after,
                              enum regen_kind kind)
{
    struct regen_character who = before->game.who;
    int64_t dt = before->game.state.clock.due - before->game.state.clock.fired;
    struct regen_sources from = regen_ref_sources(before->rules, who, kind, dt);
    struct regen_pool old = regen_session_pool(before, kind);
    struct regen_pool new = *after;
    int64_t room = from.maximum - old.points;
    int64_t item = regen_ref_count(old.item, from.item).due;
    if (before->game.state.hp.points == 0)
        return WHEN(from.item.runs, ITEM_DEAD);
    bool cadence_cut = room > 0 && regen_ref_pay_each(old.seated, from.seated, room).cut_short;
    return WHEN(cadence_cut && from.skill.runs && from.skill.amount > 0, CADENCE_CUT) |
           WHEN(new.skill != old.skill &&from.skill.amount == 0, IDLE_COUNTER) |
           WHEN(new.skill != old.skill &&new.skill >= from.skill.cost, BACKLOG) |
           WHEN(room == 0 && kind == REGEN_SP && new.skill != old.skill, COUNTED_FULL) |
           WHEN(room == 0 && kind == REGEN_HP && new.natural != old.natural, FOLLOWED_SP) |
           WHEN(item > 0 && room > 0 && !from.natural.runs, ITEM_BLOCKED) |
           WHEN(from.item.runs && from.item.amount == 0 && room > 0, ITEM_BERSERK) |
           WHEN(item >= room && room > 0, ITEM_FILLED) |
           WHEN(room > 0 && regen_ref_count(old.share, from.share).due > 0, SHARE_PAID);
}

static uint64_t emulator_events(const struct regen_session *before)
{
    const struct regen_ref_game *game = &before->game;
    struct regen_state after =
        regen_ref_run_until(before->rules, game->who, game->state, game->state.clock.due);
    return firing_events(before, &after.hp, REGEN_HP) | firing_events(before, &after.sp, REGEN_SP);
}

static uint64_t change_events(const struct regen_session *before,
                              const struct regen_command *command)
{
    const struct regen_ref_game *old = &before->game;
    struct regen_ref_game new = regen_ref_play(before->rules, *old, *command);
    return WHEN(new.state.hp.seated != old->state.hp.seated, CADENCE_ZEROED) |
           WHEN(old->who.tension_relax && new.who.tension_relax != command->character.tension_relax,
                GOT_UP_RELAXED) |
           WHEN(new.state.hp.item + new.state.sp.item != old->state.hp.item + old->state.sp.item,
                ITEM_CHANGED);
}

static uint64_t wait_events(const struct regen_session *session, int64_t ms)
{
    struct regen_state state = session->game.state;
    if (state.clock.now + ms < state.clock.due)
        return 0;
    uint64_t events = regen_is_emulator(&session->rules) ? emulator_events(session) : 0;
    if (state.hp.points == 0)
        return events;
    events |= character_events(session->rules, session->game.who);
    for (enum regen_kind kind = REGEN_HP; kind <= REGEN_SP; kind++) {
        int64_t room =
            regen_session_maximum(session, kind) - regen_session_pool(session, kind).points;
        if (room == 0)
            events |= BIT(FULL);
        else if (session->rules.model == REGEN_ATHENA_2003)
            events |= accumulator_events(session, kind);
        else if (regen_is_emulator(&session->rules))
            events |= timer_events(session, kind, room);
    }
    return events;
}

static uint64_t events_in_any_model(const struct regen_session *before,
                                    const struct regen_command *command)
{
    const struct regen_ref_game *game = &before->game;
    if (!regen_ref_accepts(before->rules, *game, *command))
        return WHEN(command->character.intelligence == REGEN_REF_MAX_FORUM_INT + 1, INT_REJECTED);
    switch (command->op) {
    case REGEN_WAIT:
        return wait_events(before, command->ms);
    case REGEN_CHANGE:
        return change_events(before, command);
    case REGEN_DAMAGE:
        return WHEN(command->hp >= game->state.hp.points, DIED);
    case REGEN_REVIVE:
        return WHEN(game->who.novice, NOVICE_REVIVED);
    case REGEN_POTION:
        return WHEN(game->who.hp.skill > 0 && command->hp > 0, POTION_BONUS);
    default:
        return 0;
    }
}

uint64_t regen_events_met(const struct regen_session *before, const struct regen_command *command)
{
    return events_in_any_model(before, command) & regen_events_of_model(&before->rules);
}
