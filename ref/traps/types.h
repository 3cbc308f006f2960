/* The state of a floor. Each rule is a function from values to a value: with no pointer there is no
 * aliasing to reason about, which keeps the proofs short. */
#ifndef REF_TRAPS_TYPES_H
#define REF_TRAPS_TYPES_H

#include "spec/traps/command.h"
#include "spec/traps/rules.h"

#include <stdbool.h>

#define TRAPS_LILY_HP 120
#define TRAPS_NONE (-1)

enum traps_reaction { TRAPS_NO_REACTION, TRAPS_IGNITE, TRAPS_SHOCK, TRAPS_SHATTER };

/* What an enemy sets out to do with an action. */
enum traps_aim {
    TRAPS_IDLE,
    TRAPS_STUMBLE,
    TRAPS_TO_LURE,
    TRAPS_TO_DECOY,
    TRAPS_ATTACK,
    TRAPS_CHASE,
    TRAPS_FLEE,
    TRAPS_SEARCH,
    TRAPS_WANDER,
};

enum traps_refusal {
    TRAPS_ACCEPTED,
    TRAPS_NOT_PLAYING,
    TRAPS_NO_DIAGONALS,
    TRAPS_BAD_TERRAIN,
    TRAPS_OCCUPIED,
    TRAPS_TRAP_THERE,
    TRAPS_NO_ROOM,
    TRAPS_NO_TRAP,
    TRAPS_TRIGGERED,
};

/* What no command but a reset changes. */
struct traps_ref_world {
    struct traps_rules rules;
    struct traps_map map;
};

/* The terrain that someone can enter, besides the ground. */
struct traps_ref_gait {
    int low_walls;
    int pools;
};

struct traps_ref_enemy {
    struct traps_enemy is; /* with `at` kept up to date */
    int max_hp;
    int hp;
    int turns_left[TRAPS_STATUSES];
    int chain;     /* as the last turn left it; 0 when broken */
    int hit_chain; /* the CHAIN of the hits in this turn so far; 0 between turns */
    int remembers;
    struct traps_cell last_seen;
    /* Of the latest turn. */
    int acted;
    int aim;
    int total;
    int burnt;
    int caught;
    int held;
};

struct traps_ref_crowd {
    int count;
    struct traps_ref_enemy enemies[TRAPS_MAX_ENEMIES];
};

struct traps_ref_trap {
    struct traps_trap is;
    int state;
    int turns_left;
    int position; /* its COMBO, if it fired in the latest turn; otherwise 0 */
};

struct traps_ref_kit {
    int count;
    struct traps_ref_trap traps[TRAPS_MAX_TRAPS];
};

struct traps_ref_entry {
    int trap;
    int enemy;
    int reaction;
    int chain;
    int damage;
};

/* The first hits of the latest turn. */
struct traps_ref_log {
    int count;
    struct traps_ref_entry hits[TRAPS_LISTED_HITS];
};

struct traps_ref_game {
    int phase;
    int refusal; /* of the latest command */
    int turn;
    int goal_open;
    int best;
    struct traps_lily lily;
    int hp;
    struct traps_ref_crowd crowd;
    struct traps_ref_kit kit;
    /* Of the latest turn. */
    int combo;
    int fired;
    struct traps_ref_log log;
};

#ifdef __FRAMAC__
#include "spec/traps/floor.acsl"
#endif

#endif
