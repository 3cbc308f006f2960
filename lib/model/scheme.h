/* A way to draw from seeds is four parts, and each mix of them has a number: see docs/seeds.md. */
#ifndef LIB_MODEL_SCHEME_H
#define LIB_MODEL_SCHEME_H

#include "lib/io/text.h"

enum seed_key_kind { SEED_TEXT, SEED_HEX, SEED_KEY_KINDS };
enum seed_words { SEED_STREAM, SEED_BLOCKS, SEED_BLOCKS_FROM_1, SEED_BEACON, SEED_WORD_KINDS };
enum seed_choice { SEED_FLOOR, SEED_REJECT, SEED_MOD, SEED_FLOOR_52, SEED_CHOICE_KINDS };
enum seed_order { SEED_PICK, SEED_UP, SEED_DOWN, SEED_BACKWARDS, SEED_ORDER_KINDS };

#define SEED_SCHEMES (SEED_KEY_KINDS * SEED_WORD_KINDS * SEED_CHOICE_KINDS * SEED_ORDER_KINDS)
#define SEED_NO_SCHEME SEED_SCHEMES

#define SEED_SCHEME_HELP                                                                           \
    "hmac-pick, hmac-shuffle-up, hmac-shuffle-down, or parts such as text-blocks-floor-up: text "  \
    "or hex; stream, blocks, blocks1 or beacon; floor, reject, mod or floor52; and pick, up, "     \
    "down or backwards"

struct seed_parts {
    enum seed_key_kind key;
    enum seed_words words;
    enum seed_choice choice;
    enum seed_order order;
};

struct seed_parts seed_parts_of(unsigned scheme);
/* Every scheme once, the commonest first. Of those that fit alike, a report names the first. */
void seed_list_schemes(unsigned schemes[SEED_SCHEMES]);

/* A name of its own, or its parts in any order. The last part may be left out, for `pick`. */
bool seed_scheme_read(unsigned *scheme, const char *name, struct problem *problem);
/* `has_order` is false where the game samples nothing, so that the last part plays no role. */
void text_add_scheme(struct text *text, unsigned scheme, bool has_order);
/* "the key is the seed's text; ..." */
void text_explain_scheme(struct text *text, unsigned scheme, bool has_order);

#endif
