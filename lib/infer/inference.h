/* The simplest terms that fit some evidence, their exceptions, and what is left undecided. */
#ifndef LIB_INFER_INFERENCE_H
#define LIB_INFER_INFERENCE_H

#include "lib/infer/closures.h"

#define INFERENCE_MAX_DOUBTS 12

/* Something that the evidence cannot tell. */
struct doubt {
    const char *key; /* of the rules file */
    struct text words;
};

struct inference {
    const struct evidence *evidence;
    struct terms terms;
    struct closures closures;
    uint8_t *fits; /* an enum fit for each case */
    struct doubt doubts[INFERENCE_MAX_DOUBTS];
    size_t doubt_count;
};

/* Fails when the evidence holds no win. Clear it either way. A pay table comes out with no gap
 * before a setting's deepest win. */
bool inference_draw(struct inference *inference, const struct evidence *evidence,
                    struct problem *problem);
void inference_clear(struct inference *inference);

/* Sets the money keys that were inferred, in rules that began as the model's. */
bool inference_set_money(struct money_rules *rules, struct inference *inference,
                         bool stakes_were_given, struct problem *problem);

/* Returns the words to write. */
struct text *inference_doubt(struct inference *inference, const char *key);
void inference_list_doubts(struct inference *inference);

void text_add_inference(struct text *text, const struct inference *inference);
void json_add_inference(json_object *root, const struct inference *inference);

#endif
