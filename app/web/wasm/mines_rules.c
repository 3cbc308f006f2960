/* The browser's one reader of rules, as the program's needs GMP and json-c. It takes the plain
 * spelling that `assay` writes, with no "97%". The page learns the rules from the module. */
#include "app/web/wasm/mines_rules.h"

#include "app/web/wasm/module.h"
#include "engine/wide/wide.h"

#include <string.h>

#define LONGEST_PART 80

static const char *const supports[] = {[MINES_SUPPORT_DISTINCT_PRIMES] = "distinct-primes",
                                       [MINES_SUPPORT_LISTED] = "listed",
                                       [MINES_SUPPORT_UNIFORM] = "uniform",
                                       NULL};
static const char *const cap_modes[] = {
    [MONEY_CAP_NONE] = "none", [MONEY_CAP_CLOSE] = "close", [MONEY_CAP_CLAMP] = "clamp", NULL};
static const char *const roundings[] = {[MONEY_CARRY] = "carry",
                                        [MONEY_FLOOR] = "floor",
                                        [MONEY_HALF_UP] = "half-up",
                                        [MONEY_HALF_EVEN] = "half-even",
                                        NULL};
static const char house_rule[] = ": the page cannot honour this house rule";
static const char unreadable[] = ": is missing, or is no value that the page can play";

/* Only the first is kept. Reading goes on, with the least value allowed. */
static char refusal[3 * LONGEST_PART];

static void refuse(const char *path, const char *key, const char *why)
{
    if (!*refusal)
        strncat(strncat(strncat(refusal, path, LONGEST_PART), key, LONGEST_PART), why,
                LONGEST_PART - 1);
}

static bool has(const char *path)
{
    return input_at(path, 0, 0) != NULL;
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

static struct amount amount_at(const char *path, unsigned first, unsigned second)
{
    struct amount amount = {.den = {1}};
    const char *text = input_at(path, first, second);
    if (!text || !web_read_amount(&amount, text))
        refuse(path, "", unreadable);
    return amount;
}

static uint64_t whole_at(const char *path, unsigned first, unsigned second, uint64_t least,
                         uint64_t most)
{
    struct amount amount = amount_at(path, first, second);
    struct amount whole = {.num = {amount.num[0]}, .den = {1}};
    if (memcmp(&amount, &whole, sizeof whole) == 0 && whole.num[0] >= least && whole.num[0] <= most)
        return whole.num[0];
    refuse(path, "", unreadable);
    return least;
}

static unsigned count_at(const char *path, unsigned index, unsigned least, unsigned most)
{
    return (unsigned)whole_at(path, index, 0, least, most);
}

static unsigned word_at(const char *path, const char *const *words)
{
    const char *word = input_at(path, 0, 0);
    for (unsigned i = 0; word && words[i]; i++)
        if (strcmp(word, words[i]) == 0)
            return i;
    bool is_house_rule = word && (strcmp(word, "ceiling") == 0 || strcmp(word, "none") == 0);
    refuse(path, "", is_house_rule ? house_rule : unreadable);
    return 0;
}

/* The page plays none, and must not pass one over in silence. */
static void refuse_house_rules(void)
{
    static const char *const paths[] = {"pays",       "max_picks",   "min_multiplier",
                                        "cap.profit", "stakes.step", NULL};
    for (const char *const *path = paths; *path; path++)
        if (has(*path))
            refuse(*path, "", house_rule);
    if (has("stakes.min") && !has("stakes.max"))
        refuse("stakes.max", "", house_rule);
    const char *key = input_at("round", 0, 0);
    if (key)
        refuse("round.", key, house_rule);
}

static void read_layouts(struct mines_rules *rules)
{
    static struct mines_layout layouts[MINES_MAX_LAYOUTS];
    static const char cell[] = "support.layouts.#.cells.#";
    static const char weight[] = "support.layouts.#.weight";
    unsigned first = rules->first_label;
    unsigned i = 0;
    for (; i < MINES_MAX_LAYOUTS && input_at("support.layouts.#", i, 0); i++) {
        layouts[i].cells = 0;
        layouts[i].weight =
            input_at(weight, i, 0) ? whole_at(weight, i, 0, 1, MINES_MAX_WEIGHT) : 1;
        for (unsigned j = 0; input_at(cell, i, j); j++)
            layouts[i].cells |= UINT64_C(1)
                                << (whole_at(cell, i, j, first, first + rules->cells - 1) - first);
    }
    if (input_at("support.layouts.#", i, 0))
        refuse("support.layouts", "", unreadable);
    rules->layouts = layouts;
    rules->layout_count = i;
}

static void read_board(struct mines_rules *rules)
{
    rules->cells = count_at("cells", 0, 2, MINES_MAX_CELLS);
    rules->columns = has("columns") ? count_at("columns", 0, 1, MINES_MAX_CELLS) : 0;
    rules->first_label = has("first_label") ? count_at("first_label", 0, 0, 1) : 1;
    unsigned most = rules->cells - 1;
    for (unsigned i = 0; input_at("hazards.#", i, 0); i++)
        rules->hazards_offered[count_at("hazards.#", i, 1, most)] = true;
    if (!has("hazards.0"))
        for (unsigned i = count_at("hazards.min", 0, 1, most);
             i <= count_at("hazards.max", 0, 1, most); i++)
            rules->hazards_offered[i] = true;
    rules->support = word_at("support.kind", supports);
    rules->prime_count = has("support.count") ? count_at("support.count", 0, 0, UINT32_MAX) : 0;
    read_layouts(rules);
}

static void read_stakes(struct money_rules *money)
{
    money->stakes_are_range = !has("stakes.0");
    if (money->stakes_are_range) {
        money->stakes[money->stake_count++] = amount_at("stakes.min", 0, 0);
        money->stakes[money->stake_count++] = amount_at("stakes.max", 0, 0);
    }
    for (unsigned i = 0; input_at("stakes.#", i, 0); i++)
        if (money->stake_count < MONEY_MAX_STAKES)
            money->stakes[money->stake_count++] = amount_at("stakes.#", i, 0);
        else
            refuse("stakes", "", unreadable);
    money->default_stake =
        has("default_stake") ? amount_at("default_stake", 0, 0) : money->stakes[0];
}

static void read_money(struct money_rules *money)
{
    read_stakes(money);
    money->unit = has("unit") ? amount_at("unit", 0, 0) : (struct amount){{1}, {1}};
    money->settlement = word_at("settlement", roundings);
    if (has("cap")) {
        money->cap_mode = word_at("cap.mode", cap_modes);
        money->cap_basis = has("cap.multiple") ? MONEY_CAP_MULTIPLE : MONEY_CAP_PAYOUT;
        money->cap = amount_at(has("cap.multiple") ? "cap.multiple" : "cap.payout", 0, 0);
    }
    money->rounds_multiplier = has("multiplier_rounding");
    if (money->rounds_multiplier) {
        money->multiplier_mode = word_at("multiplier_rounding.mode", roundings);
        money->multiplier_step = amount_at("multiplier_rounding.step", 0, 0);
    }
    money->wallet_start = amount_at("wallet.start", 0, 0);
    money->restore_below = amount_at("wallet.restore_below", 0, 0);
    money->restore_to = amount_at("wallet.restore_to", 0, 0);
}

const char *web_read_mines_rules(struct mines_rules *rules)
{
    *refusal = '\0';
    *rules = (struct mines_rules){0};
    refuse_house_rules();
    read_board(rules);
    rules->rtp = amount_at("rtp", 0, 0);
    read_money(&rules->money);
    return *refusal ? refusal : NULL;
}
