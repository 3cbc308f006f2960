/* Rules that no reader has checked, as a program that embeds the engine may pass. Each input is
 * valid generated rules with one field broken, and the engine must refuse it with a reason. */
#include "engine/mines/engine.h"
#include "fuzz/driver/libfuzzer.h"
#include "fuzz/mines/generate/generate.h"
#include "lib/games/mines/rules_file.h"
#include "lib/io/memory.h"

const struct fuzz_limits fuzz_limits = {.verify_runs = 2000, .max_length = 80};

/* On 64 cells, far more than the limit of these sets have six prime factors. */
#define CROWDED_HAZARDS 5

static void break_board(struct mines_rules *rules, struct tape *tape)
{
    const unsigned sizes[] = {0, 1, MINES_MAX_CELLS + 1};
    const unsigned hazards[] = {0, rules->cells, MINES_MAX_CELLS};
    if (tape_one_in(tape, 2))
        rules->cells = TAPE_PICK(tape, sizes);
    else
        rules->hazards_offered[TAPE_PICK(tape, hazards)] = true;
}

/* The reference must refuse these too. It is slow and always the same, so once a process will do. */
static void outgrow_layouts(struct mines_rules *rules)
{
    static struct mines_ref ref;
    static bool tried;
    if (tried)
        return;
    tried = true;
    rules->hazards_offered[rules->cells / 2] = false;
    rules->hazards_offered[CROWDED_HAZARDS] = true;
    rules->prime_count = CROWDED_HAZARDS + 1;
    match_require(mines_ref_load(&ref, NULL, rules) == MINES_REF_TOO_MANY_LAYOUTS,
                  "the reference refuses too many layouts");
}

static void break_primes(struct mines_rules *rules, struct tape *tape)
{
    rules->support = MINES_SUPPORT_DISTINCT_PRIMES;
    rules->first_label = tape_one_in(tape, 2);
    /* A second fault, in the board or the carry, would hide this one. */
    rules->money.settlement = MONEY_FLOOR;
    if (rules->first_label == 0)
        return;
    rules->cells = MINES_MAX_CELLS;
    for (unsigned hazards = 1; hazards < rules->cells; hazards++)
        rules->hazards_offered[hazards] = hazards == rules->cells / 2;
    if (tape_one_in(tape, 8))
        outgrow_layouts(rules);
}

static void break_ratio(struct mines_rules *rules, struct tape *tape)
{
    static const struct amount not_positive[] = {{.den = {1}}, {.num = {1}}};
    struct amount *amounts[] = {&rules->rtp, &rules->money.unit, &rules->money.cap,
                                &rules->money.multiplier_step, &rules->money.stakes[0]};
    rules->money.cap_mode = MONEY_CAP_CLAMP;
    rules->money.rounds_multiplier = true;
    rules->money.multiplier_mode = MONEY_FLOOR;
    rules->money.multiplier_step = rules->rtp;
    if (tape_one_in(tape, 8))
        rules->money.multiplier_mode = MONEY_CARRY;
    else
        *TAPE_PICK(tape, amounts) = TAPE_PICK(tape, not_positive);
}

static void break_stake_count(struct mines_rules *rules, struct tape *tape)
{
    const size_t counts[] = {0, 1, MONEY_MAX_STAKES + 1};
    for (size_t i = 1; i < MONEY_MAX_STAKES; i++)
        rules->money.stakes[i] = rules->money.stakes[0];
    rules->money.stake_count = TAPE_PICK(tape, counts);
    rules->money.stakes_are_range = rules->money.stake_count == 1 || tape_one_in(tape, 2);
}

static void break_money(struct mines_rules *rules, struct tape *tape)
{
    struct amount *amounts[] = {&rules->money.stakes[0], &rules->money.wallet_start,
                                &rules->money.restore_to};
    struct amount *amount = TAPE_PICK(tape, amounts);
    rules->money.unit = rules->money.wallet_start = rules->money.restore_to =
        amount_from_ratio(1, 1);
    rules->money.stakes[0] = rules->money.stakes[1] = rules->money.unit;
    rules->money.stake_count = 2;
    if (tape_one_in(tape, 4))
        rules->money.restore_below = (struct amount){.num = {1}};
    else
        *amount = tape_one_in(tape, 2) ? amount_from_ratio(1, 2) : (struct amount){.num = {1}};
}

static void break_layouts(struct mines_rules *rules, struct tape *tape)
{
    if (rules->layout_count < 2 || rules->cells == MINES_MAX_CELLS || tape_one_in(tape, 8)) {
        rules->support = MINES_SUPPORT_LISTED;
        rules->layout_count = MINES_MAX_LAYOUTS + 1;
        return;
    }
    uint64_t cells = rules->layouts[0].cells;
    const struct mines_layout broken[] = {
        {cells, 0},
        {cells, MINES_MAX_WEIGHT + 1},
        {cells | UINT64_C(1) << rules->cells, 1},
        {0, 1},
        rules->layouts[1],
    };
    rules->layouts[0] = TAPE_PICK(tape, broken);
}

/* A table of one pick for each hazard count, with one thing wrong. */
static void break_pays(struct mines_rules *rules, struct tape *tape)
{
    enum flaw { BOARD, OPENING, EMPTY, LONG, ZERO, FLAWS };
    enum flaw flaw = (enum flaw)tape_below(tape, FLAWS);
    unsigned broken = mines_any_hazards(rules, tape_byte(tape));
    if (flaw != BOARD)
        rules->support = MINES_SUPPORT_UNIFORM;
    else if (rules->support == MINES_SUPPORT_UNIFORM)
        flaw = OPENING;
    rules->opening_value = flaw == OPENING ? MINES_OPENING_RTP : MINES_OPENING_STAKE;
    rules->pays = memory_zeroed(MINES_PAY_SLOTS, sizeof *rules->pays);
    for (size_t hazards = 1; hazards < rules->cells; hazards++) {
        rules->paid_picks[hazards] = rules->hazards_offered[hazards];
        rules->pays[MINES_PAY_AT(hazards, 1)] =
            amount_from_ratio(flaw != ZERO || hazards != broken, 1);
    }
    if (flaw == EMPTY || flaw == LONG)
        rules->paid_picks[broken] = flaw == EMPTY ? 0 : (uint8_t)(rules->cells - broken + 1);
    for (size_t picks = 2; picks <= rules->paid_picks[broken]; picks++)
        rules->pays[MINES_PAY_AT(broken, picks)] = amount_from_ratio(picks, 1);
}

static void break_house(struct mines_rules *rules, struct tape *tape)
{
    /* The minimum and the step are 0 until they are given. */
    bool *switches[] = {&rules->money.has_min_multiplier, &rules->money.has_stake_step,
                        &rules->money.balance_shows_carry};
    rules->money.settlement = MONEY_FLOOR;
    *TAPE_PICK(tape, switches) = true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static void (*const breaks[])(struct mines_rules *, struct tape *) = {
        break_board, break_primes,  break_ratio, break_stake_count,
        break_money, break_layouts, break_pays,  break_house,
    };
    struct tape damage = {.data = data, .size = size};
    struct tape tape = damage;
    struct mines_goal goal;
    tape_next(&damage);
    tape_next(&tape);
    struct mines_rules *rules = mines_generate_rules(&tape, &goal);
    TAPE_PICK(&damage, breaks)(rules, &damage);
    const char *reason = NULL;
    struct mines_engine_rules *loaded = mines_engine_load(rules, &reason);
    match_require(!loaded && reason, "the engine refuses broken rules, and says why");
    mines_engine_free(loaded);
    mines_rules_free(rules);
    return 0;
}
