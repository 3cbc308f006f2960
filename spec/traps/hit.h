/* T27: all that decides one trap's damage to one enemy. */
#ifndef SPEC_TRAPS_HIT_H
#define SPEC_TRAPS_HIT_H

#define TRAPS_MAX_ARMOUR 2
#define TRAPS_MAX_BASE_HP 100000
/* T68: where COMBO, CHAIN, totals and the turn number stop rising. */
#define TRAPS_MAX_COUNT 1000000000

enum traps_power { TRAPS_HARMLESS, TRAPS_SMALL, TRAPS_MEDIUM, TRAPS_LARGE, TRAPS_HUGE };
enum traps_rarity { TRAPS_N, TRAPS_R, TRAPS_SR, TRAPS_SSR, TRAPS_UR };
enum traps_bonus { TRAPS_PLAIN, TRAPS_HALF_AGAIN, TRAPS_DOUBLE };

struct traps_hit {
    int power;  /* enum traps_power */
    int rarity; /* enum traps_rarity */
    int level;
    int bonus; /* enum traps_bonus: the element multiplier */
    int combo;
    int chain;
    int armour; /* in tenths */
};

#endif
