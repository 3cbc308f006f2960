/* Making a Mines finding understood: its cause, its simplest form and its picture. */
#ifndef FUZZ_MINES_EXPLAIN_EXPLAIN_H
#define FUZZ_MINES_EXPLAIN_EXPLAIN_H

#include "fuzz/harness/duel.h"
#include "fuzz/mines/mines.h"

struct diagnosis mines_diagnose(const struct script *script, const struct divergence *divergence);
bool mines_simplify(struct script *script, size_t index);
void mines_draw(struct text *html, const struct script *script, size_t step,
                const struct observation *exact);

/* The reference after the first `count` commands of a script that has been played before. */
struct mines_table *mines_table_after(const struct script *script, size_t count);

#endif
