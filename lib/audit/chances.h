/* Hands each legal round's risks to the tests of luck, and turns what they find into words. */
#ifndef LIB_AUDIT_CHANCES_H
#define LIB_AUDIT_CHANCES_H

#include "lib/audit/luck/luck.h"
#include "lib/audit/replay.h"

struct chances {
    bool has_begun;
    struct luck luck;
    struct luck_verdict verdict; /* once the log has ended */
    uint64_t assumed_losses;
    double least_win; /* that shows in a log */
};

void chances_init(struct chances *chances, const struct money_ref *money);
void chances_clear(struct chances *chances);
void chances_take(struct chances *chances, const struct audit_context *context,
                  const struct replay *replay, bool has_blank_seeds);
void chances_finish(struct chances *chances, const struct audit_context *context,
                    const struct luck_log *log);

/* "212 of 500 picks lost at stakes of 8 or more, where 61.3 are expected" */
void text_add_luck_result(struct text *text, const struct model *model, enum luck_test test,
                          const struct luck_result *result);
/* The most that an honest log's chance of such evidence can be: "3e-9". */
void text_add_luck_chance(struct text *text, double evidence);
/* How large a cheat the log could hide, or why that is not known. */
void text_add_luck_power(struct text *text, const struct luck_verdict *verdict);

#endif
