/* Generated house rules (D15 to D26), laid over rules that have none. */
#include "fuzz/mines/generate/generate.h"
#include "lib/io/memory.h"

/* Divisible by every number up to 16, so most stakes share a factor with it. */
#define STEP_FACTORS 720720

enum pay_style { PAYS_CENTS, PAYS_LINEAR, PAYS_RAGGED, PAYS_LONG, PAY_STYLES };

static void choose_life_cycle(struct mines_rules *rules, struct tape *tape)
{
    uint64_t choices = tape_byte(tape);
    uint64_t switches = tape_byte(tape);
    rules->opening_value = (enum mines_opening)(choices % (MINES_OPENING_ZERO + 1));
    rules->collect_unplayed =
        (enum mines_unplayed)(choices / (MINES_OPENING_ZERO + 1) % (MINES_UNPLAYED_FORFEIT + 1));
    rules->reload_resumes = switches & 1;
    rules->waits_for_collect = switches & 2;
    rules->second_start_forfeits = switches & 4;
    rules->trusts_layout = switches & 8;
}

/* Every stake is a multiple of the least, so any factor of that will do. */
static void choose_stake_step(struct mines_rules *rules, bool whole_stake)
{
    mpq_t step;
    mpq_t unit;
    mpq_inits(step, unit, NULL);
    amount_to_mpq(unit, &rules->money.unit);
    amount_to_mpq(step, &rules->money.stakes[0]);
    mpq_div(step, step, unit);
    if (!whole_stake)
        mpz_gcd_ui(mpq_numref(step), mpq_numref(step), STEP_FACTORS);
    bool is_coarse = mpq_cmp_ui(step, 1, 1) > 0;
    mpq_mul(step, step, unit);
    rules->money.has_stake_step = is_coarse && amount_from_mpq(&rules->money.stake_step, step);
    mpq_clears(step, unit, NULL);
}

static void choose_stake_range(struct mines_rules *rules, struct tape *tape)
{
    uint64_t choice = tape_byte(tape);
    bool has_step = choice & 1;
    rules->money.stakes_have_no_max = choice & 2;
    if (!has_step && !rules->money.stakes_have_no_max)
        return;
    rules->money.stakes[1] =
        rules->money.stakes[rules->money.stakes_have_no_max ? 0 : rules->money.stake_count - 1];
    rules->money.stakes_are_range = true;
    rules->money.stake_count = 2;
    if (has_step)
        choose_stake_step(rules, choice & 4);
}

static void choose_banking(struct mines_rules *rules, struct tape *tape)
{
    static const struct mines_ratio minimums[] = {{1, 1}, {1, 1}, {101, 100}, {3, 2},
                                                  {7, 3}, {1, 2}, {20, 1}};
    if (tape_one_in(tape, 4))
        rules->money.settlement = MONEY_CEILING;
    rules->money.balance_shows_carry =
        tape_one_in(tape, 2) && rules->money.settlement == MONEY_CARRY;
    if (tape_one_in(tape, 3) && rules->money.rounds_multiplier)
        rules->money.multiplier_mode = MONEY_CEILING;
    if (tape_one_in(tape, 3))
        rules->money.cap_basis = MONEY_CAP_PROFIT;
    rules->money.has_min_multiplier = tape_one_in(tape, 3);
    rules->money.min_multiplier = mines_any_ratio(tape, minimums, COUNT_OF(minimums));
}

static void limit_picks(struct mines_rules *rules, struct random *random)
{
    for (unsigned hazards = 1; hazards < rules->cells; hazards++) {
        unsigned safe = rules->cells - hazards;
        unsigned most = safe > 4 && !random_one_in(random, 4) ? 4 : safe;
        if (rules->hazards_offered[hazards])
            rules->max_picks[hazards] = (uint8_t)random_below(random, most + 1);
    }
}

static struct amount any_pay(struct random *random, enum pay_style style, unsigned hazards,
                             unsigned safe, uint64_t picks)
{
    if (style == PAYS_CENTS)
        return amount_from_ratio(90 + 15 * picks * picks + random_below(random, 15), 100);
    if (style == PAYS_LINEAR)
        return amount_from_ratio(safe + picks * hazards, safe);
    struct mines_ratio ratio = {1 + random_below(random, 40), 1 + random_below(random, 12)};
    return style == PAYS_RAGGED ? amount_from_ratio(ratio.num, ratio.den)
                                : mines_long_ratio(random, ratio, MINES_LONGEST_TERMS);
}

static void list_pays(struct mines_rules *rules, struct random *random)
{
    enum pay_style style = (enum pay_style)random_below(random, PAY_STYLES);
    rules->rtp = amount_from_ratio(1, 1);
    if (rules->opening_value == MINES_OPENING_RTP)
        rules->opening_value = MINES_OPENING_STAKE;
    rules->pays = memory_zeroed(MINES_PAY_SLOTS, sizeof *rules->pays);
    for (unsigned hazards = 1; hazards < rules->cells; hazards++) {
        if (!rules->hazards_offered[hazards])
            continue;
        unsigned safe = rules->cells - hazards;
        uint64_t paid = random_one_in(random, 2) ? safe : 1 + random_below(random, safe);
        rules->paid_picks[hazards] = (uint8_t)paid;
        for (uint64_t picks = 1; picks <= paid; picks++)
            rules->pays[MINES_PAY_AT((size_t)hazards, picks)] =
                any_pay(random, style, hazards, safe, picks);
    }
}

void mines_generate_house(struct mines_rules *rules, struct tape *tape)
{
    tape_next(tape);
    if (!tape_one_in(tape, 2))
        return;
    choose_life_cycle(rules, tape);
    choose_stake_range(rules, tape);
    choose_banking(rules, tape);
    bool has_limit = tape_one_in(tape, 3);
    bool has_rtp = tape_one_in(tape, 4) || rules->support != MINES_SUPPORT_UNIFORM;
    struct random random = tape_random(tape);
    if (has_limit)
        limit_picks(rules, &random);
    if (!has_rtp)
        list_pays(rules, &random);
}
