/* What a rules file calls each choice about money. */
#ifndef LIB_MODEL_MONEY_WORDS_H
#define LIB_MODEL_MONEY_WORDS_H

#include "spec/money/rules.h"

/* The words for each enum of rules.h, NULL-terminated. Cap modes start from MONEY_CAP_CLOSE. */
extern const char *const money_cap_mode_words[];
extern const char *const money_cap_basis_words[];
extern const char *const money_rounding_words[];
/* The rounding words, then "none". */
#define MONEY_SETTLEMENT_NONE (MONEY_CEILING + 1)
extern const char *const money_settlement_words[];
const char *money_settlement_word(const struct money_rules *rules);

#endif
