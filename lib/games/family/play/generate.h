/* Generated rules. Tame ones are what a studio might write, and wild ones go to the limits. */
#ifndef LIB_GAMES_FAMILY_PLAY_GENERATE_H
#define LIB_GAMES_FAMILY_PLAY_GENERATE_H

#include "lib/games/family/play/family.h"

/* Each choice is taken modulo the number of its kinds, and 0 is the plainest. */
struct family_recipe {
    uint8_t stakes;
    uint8_t settlement;
    uint8_t rounding;
    uint8_t minimum;
    uint8_t cap;
    bool wild;
    struct random modes;
};

void *family_generate_rules(const struct family *family, struct family_recipe recipe);
/* Each tame mixture of the money keys in turn, with modes of its own. False past the last. */
bool family_nth_recipe(struct family_recipe *recipe, size_t index);
/* The hook of struct game. */
void *family_boundary_rules(const struct family *family, size_t index, uint64_t seed);

/* These add a JSON string, or a list of them under a key. */
void family_generate_rtp(struct text *out, struct random *random, bool wild);
void family_generate_pays(struct text *out, struct random *random, bool wild, unsigned count,
                          bool with_losses);

#endif
