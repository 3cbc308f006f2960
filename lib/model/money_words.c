#include "lib/model/money_words.h"

#define ROUNDING_WORDS "carry", "floor", "half-up", "half-even", "ceiling"

const char *const money_cap_mode_words[] = {"close", "clamp", NULL};
const char *const money_cap_basis_words[] = {"multiple", "payout", "profit", NULL};
const char *const money_rounding_words[] = {ROUNDING_WORDS, NULL};
const char *const money_settlement_words[] = {ROUNDING_WORDS, [MONEY_SETTLEMENT_NONE] = "none",
                                              NULL};

const char *money_settlement_word(const struct money_rules *rules)
{
    return money_settlement_words[rules->balance_shows_carry ? MONEY_SETTLEMENT_NONE
                                                             : rules->settlement];
}
