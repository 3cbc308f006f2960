/* Play for --payouts. Each entry of the pay table is asked at its telling stakes, and then all are
 * asked at one stake after another, by a stride that spreads any number of them over the range. */
#include "lib/games/mines/compare/aim/aim.h"
#include "lib/games/mines/pay.h"

#include <stdlib.h>
#include <string.h>

#define MOST_EXHAUSTIVE 10000000
#define MOST_EXHAUSTIVE_QUICK 100000
#define SWEPT_CASES 2000000
#define SWEPT_CASES_QUICK 20000
#define LANDINGS 400
#define LANDINGS_QUICK 60
/* A stride of this share of the range leaves the most even gaps. */
#define GOLDEN_SHARE_IN_2_32 2654435769U

struct entry {
    struct pay_cell cell;
    struct stakes aimed;
};

struct asker {
    struct plan *plan;
    const struct mines_ref *ref;
    struct entry *entries;
    size_t entry_count;
    uint64_t asked;
    uint64_t compared;
    uint64_t too_wide; /* for adapter.h */
};

bool mines_has_payouts(const void *rules, struct problem *problem)
{
    return ((const struct mines_rules *)rules)->support == MINES_SUPPORT_UNIFORM ||
           problem_set(problem,
                       "--payouts needs a uniform board, where a payout depends only on "
                       "the number of picks; give --rules with one, or leave --payouts out");
}

/* Where the stake, or what it pays, outgrows a float or a 32-bit integer. */
static void add_wrap_arounds(struct stakes *stakes, mpq_srcptr multiplier)
{
    static const unsigned bits[] = {24, 31, 32};
    mpq_t edge;
    mpq_init(edge);
    for (size_t i = 0; i < COUNT_OF(bits); i++) {
        aim_set_power_of_two(stakes->money, edge, bits[i]);
        /* No maximum is no promise to count past 2^53 units. */
        if (!stakes->money->stakes_have_no_max ||
            mpq_get_d(edge) / mpq_get_d(stakes->money->unit) * mpq_get_d(multiplier) < 0x1p52)
            aim_stakes_add_around(stakes, edge);
        mpq_div(edge, edge, multiplier);
        aim_stakes_add_around(stakes, edge);
    }
    mpq_clear(edge);
}

static void aim_entry(struct asker *asker, struct entry *entry, const struct stakes *common)
{
    mpq_t number;
    mpq_init(number);
    mines_ref_multiplier(asker->ref, number, entry->cell.hazards,
                         mines_all_cells(entry->cell.picks));
    aim_stakes_add_telling(&entry->aimed, number);
    add_wrap_arounds(&entry->aimed, number);
    aim_stakes_add_landings(&entry->aimed, &asker->plan->random, number,
                            asker->plan->quick ? LANDINGS_QUICK : LANDINGS);
    for (size_t i = 0; i < common->count; i++) {
        amount_to_mpq(number, &common->items[i]);
        aim_stakes_add(&entry->aimed, number);
    }
    mpq_clear(number);
}

/* What the least stake cannot reach, no stake can. */
static void find_entries(struct asker *asker)
{
    const struct mines_ref *ref = asker->ref;
    struct stakes common = {.money = &ref->money};
    aim_stakes_add_round(&common);
    if (!asker->plan->quick) {
        aim_stakes_add_nearly_round(&common);
        aim_stakes_add_short(&common, 2);
    }
    asker->entries = memory_zeroed((size_t)ref->cells * ref->cells, sizeof *asker->entries);
    for (unsigned picks = 1; picks < ref->cells; picks++) {
        for (unsigned hazards = 1; hazards < ref->cells; hazards++) {
            if (!mines_offers_payout(ref, hazards, picks, ref->money.stakes[0]))
                continue;
            struct entry *entry = &asker->entries[asker->entry_count++];
            *entry = (struct entry){{(uint8_t)hazards, (uint8_t)picks}, {.money = &ref->money}};
            aim_entry(asker, entry, &common);
        }
    }
    aim_stakes_free(&common);
}

static void ask(struct asker *asker, struct pay_cell cell, struct amount stake, mpq_srcptr exact)
{
    if (!mines_offers_payout(asker->ref, cell.hazards, cell.picks, exact))
        return;
    if (asker->plan->typed && !aim_fits_adapter(&stake)) {
        asker->too_wide++;
        return;
    }
    struct mines_command pay = mines_pay(cell.hazards, cell.picks, stake);
    plan_episode(asker->plan);
    plan_add(asker->plan, &pay);
    plan_payout(asker->plan, cell);
    plan_count(asker->plan, &asker->compared);
    asker->asked++;
}

static void ask_aimed(struct asker *asker)
{
    mpq_t exact;
    mpq_init(exact);
    bool more = true;
    for (size_t turn = 0; more && !asker->plan->stopped; turn++) {
        more = false;
        for (size_t i = 0; i < asker->entry_count; i++) {
            const struct entry *entry = &asker->entries[i];
            if (turn >= entry->aimed.count)
                continue;
            more = true;
            amount_to_mpq(exact, &entry->aimed.items[turn]);
            ask(asker, entry->cell, entry->aimed.items[turn], exact);
        }
    }
    mpq_clear(exact);
}

static int by_bytes(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(struct amount));
}

/* Leaves out what was aimed at, so that no case counts twice. The aimed lists are sorted. */
static void ask_every_entry(struct asker *asker, mpq_srcptr exact)
{
    struct amount stake;
    if (!amount_from_mpq(&stake, exact))
        return;
    for (size_t i = 0; i < asker->entry_count; i++) {
        const struct entry *entry = &asker->entries[i];
        if (!bsearch(&stake, entry->aimed.items, entry->aimed.count, sizeof stake, by_bytes))
            ask(asker, entry->cell, stake, exact);
    }
}

/* So many of a range's `count` stakes, none twice. */
static void sweep(struct asker *asker, mpz_srcptr count, uint64_t wanted)
{
    for (struct entry *entry = asker->entries; entry < asker->entries + asker->entry_count; entry++)
        qsort(entry->aimed.items, entry->aimed.count, sizeof(struct amount), by_bytes);
    mpz_t stride;
    mpz_t index;
    mpq_t stake;
    mpz_inits(stride, index, NULL);
    mpq_init(stake);
    mpz_mul_ui(stride, count, GOLDEN_SHARE_IN_2_32);
    mpz_fdiv_q_2exp(stride, stride, 32);
    for (mpz_gcd(index, stride, count); mpz_cmp_ui(index, 1) != 0; mpz_gcd(index, stride, count))
        mpz_add_ui(stride, stride, 1);
    mpz_set_ui(index, random_next(&asker->plan->random));
    for (uint64_t i = 0; i < wanted && !asker->plan->stopped; i++) {
        mpz_add(index, index, stride);
        mpz_mod(index, index, count);
        mpq_set_z(stake, index);
        mpq_mul(stake, stake, asker->ref->money.stake_step);
        mpq_add(stake, stake, asker->ref->money.stakes[0]);
        ask_every_entry(asker, stake);
    }
    mpz_clears(stride, index, NULL);
    mpq_clear(stake);
}

/* Returns whether it set out to ask every case. A list of stakes is all among the aimed ones. */
static bool ask_the_rest(struct asker *asker)
{
    const struct mines_ref *ref = asker->ref;
    if (!ref->money.stakes_are_range || asker->entry_count == 0)
        return true;
    bool quick = asker->plan->quick;
    mpq_t count;
    mpq_init(count);
    if (ref->money.stakes_have_no_max)
        aim_top_stake(&ref->money, count);
    else
        mpq_set(count, ref->money.stakes[1]);
    mpq_sub(count, count, ref->money.stakes[0]);
    mpq_add(count, count, ref->money.stake_step);
    mpq_div(count, count, ref->money.stake_step);
    size_t most = (quick ? MOST_EXHAUSTIVE_QUICK : MOST_EXHAUSTIVE) / asker->entry_count;
    bool all = mpq_cmp_ui(count, most, 1) <= 0;
    sweep(asker, mpq_numref(count),
          all ? mpz_get_ui(mpq_numref(count))
              : (quick ? SWEPT_CASES_QUICK : SWEPT_CASES) / asker->entry_count);
    mpq_clear(count);
    return all && !ref->money.stakes_have_no_max;
}

static void write_payout_notes(const struct asker *asker, bool all)
{
    struct plan *plan = asker->plan;
    struct count_text compared = aim_count_text(asker->compared);
    bool finished = !plan->stopped && asker->compared == asker->asked;
    if (finished && all && !asker->too_wide) {
        plan_note(plan, "Exhaustive: compared all %s payouts that the rules offer.",
                  compared.digits);
    } else if (finished) {
        plan_note(plan,
                  "Aimed: compared %s payouts, at rounding boundaries, the cap, round stakes and "
                  "stakes spread over the range.",
                  compared.digits);
        plan_gap(plan, "payouts at the other stakes, which are too many for %s",
                 plan->quick ? "a quick run" : "one run");
    } else {
        plan_note(plan, "Compared %s payouts, the most telling first.", compared.digits);
        plan_gap(plan, "the other payouts, as the run ended early");
    }
    if (asker->too_wide)
        plan_gap(plan, "stakes past 64 bits, which adapter.h cannot carry");
    plan_gap(plan, "rounds and the wallet, as --payouts asks only for payouts");
}

void mines_play_payouts(struct plan *plan, const void *rules)
{
    struct problem problem;
    struct mines_session *session = mines_session_open(rules, &problem);
    if (!session)
        return;
    struct asker asker = {.plan = plan, .ref = &session->ref};
    find_entries(&asker);
    ask_aimed(&asker);
    bool all = ask_the_rest(&asker);
    plan_flush(plan);
    write_payout_notes(&asker, all);
    for (size_t i = 0; i < asker.entry_count; i++)
        aim_stakes_free(&asker.entries[i].aimed);
    free(asker.entries);
    mines_session_close(session);
}
