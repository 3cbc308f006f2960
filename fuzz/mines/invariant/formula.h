/* A formula about one command, in postfix: "old.carry carry <". tools/invariants writes it, and
 * checks its types. Truth is 1 and falsehood 0. */
#ifndef FUZZ_MINES_INVARIANT_FORMULA_H
#define FUZZ_MINES_INVARIANT_FORMULA_H

#include "lib/games/mines/mines.h"

struct transition {
    const struct mines_ref *ref;
    const struct mines_ref_game *before;
    const struct mines_ref_game *after;
    bool accepted;
};

struct formula;

/* It aborts on a malformed one. */
struct formula *formula_read(const char *postfix);
void formula_free(struct formula *formula);

bool formula_holds(struct formula *formula, const struct transition *transition);
/* The value of each name in it, by that name. */
void json_add_formula_values(json_object *object, struct formula *formula,
                             const struct transition *transition);

#endif
