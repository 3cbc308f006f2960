/* The rules reader needs GMP and json-c, so site/mines/rules.js hands over the fields instead. */
#include "app/web/wasm/mines_rules.h"

#include "app/web/wasm/module.h"
#include "engine/wide/wide.h"

#include <string.h>

static struct mines_rules draft;
static struct mines_layout layouts[MINES_MAX_LAYOUTS];

const struct mines_rules *web_mines_draft(void)
{
    return &draft;
}

bool web_read_amount(struct amount *out, const char *text)
{
    struct wide_fraction number;
    if (!wide_fraction_parse(&number, text))
        return false;
    wide_reduce(&number);
    if (number.num.size > AMOUNT_WORDS || number.den.size > AMOUNT_WORDS)
        return false;
    *out = (struct amount){0};
    memcpy(out->num, number.num.word, number.num.size * sizeof out->num[0]);
    memcpy(out->den, number.den.word, number.den.size * sizeof out->den[0]);
    return true;
}

EXPORT bool rules_begin(unsigned cells, unsigned first_label, enum mines_support support,
                        unsigned prime_count)
{
    draft = (struct mines_rules){
        .cells = cells,
        .first_label = first_label,
        .support = support,
        .prime_count = prime_count,
        .layouts = layouts,
    };
    return cells >= 2 && cells <= MINES_MAX_CELLS;
}

EXPORT bool rules_add_hazards(unsigned hazards)
{
    if (hazards == 0 || hazards >= draft.cells)
        return false;
    draft.hazards_offered[hazards] = true;
    return true;
}

EXPORT bool rules_add_layout(uint64_t cells, uint64_t weight)
{
    if (draft.layout_count == MINES_MAX_LAYOUTS || weight == 0 || weight > MINES_MAX_WEIGHT)
        return false;
    layouts[draft.layout_count++] = (struct mines_layout){.cells = cells, .weight = weight};
    return true;
}

EXPORT bool rules_add_stake(const char *stake, bool ends_a_range)
{
    draft.money.stakes_are_range = ends_a_range;
    return draft.money.stake_count < MONEY_MAX_STAKES &&
           web_read_amount(&draft.money.stakes[draft.money.stake_count++], stake);
}

EXPORT bool rules_set_money(const char *rtp, const char *unit, const char *default_stake,
                            enum money_rounding settlement)
{
    draft.money.settlement = settlement;
    return web_read_amount(&draft.rtp, rtp) && web_read_amount(&draft.money.unit, unit) &&
           web_read_amount(&draft.money.default_stake, default_stake);
}

EXPORT bool rules_set_cap(const char *cap, enum money_cap_basis basis, enum money_cap_mode mode)
{
    draft.money.cap_basis = basis;
    draft.money.cap_mode = mode;
    return web_read_amount(&draft.money.cap, cap);
}

EXPORT bool rules_round_multiplier(const char *step, enum money_rounding mode)
{
    draft.money.rounds_multiplier = true;
    draft.money.multiplier_mode = mode;
    return web_read_amount(&draft.money.multiplier_step, step);
}

EXPORT bool rules_set_wallet(const char *start, const char *restore_below, const char *restore_to)
{
    return web_read_amount(&draft.money.wallet_start, start) &&
           web_read_amount(&draft.money.restore_below, restore_below) &&
           web_read_amount(&draft.money.restore_to, restore_to);
}
