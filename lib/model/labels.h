/* Lists of actions by their labels, as logs and people write them. */
#ifndef LIB_MODEL_LABELS_H
#define LIB_MODEL_LABELS_H

#include "lib/io/text.h"

#define MODEL_MAX_ACTIONS 64
#define MODEL_MAX_STEPS 128

/* One more than any round has, so that a list which was cut short is still an illegal one. */
#define LABELS_KEPT (MODEL_MAX_STEPS + 1)

struct labels {
    size_t count;
    int64_t items[LABELS_KEPT];
};

struct labelling {
    unsigned count;
    unsigned first_label;
};

/* Whole numbers parted by spaces, commas, semicolons or bars, with or without brackets. */
bool labels_read(struct labels *labels, const char *string, struct problem *problem);
/* Returns the index of the first label that is off the board or repeated, or else the count. */
size_t labels_to_mask(uint64_t *mask, const struct labels *labels, struct labelling board);
/* The same, for a list that must be right: it says what is wrong with one. */
bool labels_read_mask(struct labels *labels, uint64_t *mask, const char *string,
                      struct labelling board, struct problem *problem);
/* Whether they are `count` labels in this range, of any size, with none twice unless `may_repeat`. */
bool labels_check(const struct labels *labels, size_t count, struct labelling range,
                  bool may_repeat, struct problem *problem);
/* "4 8 9", ascending. */
void text_add_cell_labels(struct text *text, uint64_t mask, struct labelling board);

#endif
