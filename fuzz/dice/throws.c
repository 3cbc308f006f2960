/* Real rolls against the exact counts: how often each total comes, and the dice that are shown. */
#include "engine/dice/engine.h"
#include "fuzz/dice/agree.h"
#include "lib/games/dice/roll/figures.h"

#include <math.h>
#include <stdlib.h>

/* A true count passes this with a chance below 2e^-50, by Chernoff's bound. */
#define MOST_SURPRISE 50
/* The dice taken from one word fall in at most 2^this ways. */
#define BATCH_BITS 60

static double surprise(double seen, double expected)
{
    return seen > 0 ? seen * log(seen / expected) : 0;
}

static bool is_likely(size_t seen, size_t count, mpz_srcptr ways, mpz_srcptr all)
{
    mpq_t chance;
    mpq_init(chance);
    mpq_set_num(chance, ways);
    mpq_set_den(chance, all);
    double hits = mpq_get_d(chance) * (double)count;
    mpz_sub(mpq_numref(chance), all, ways);
    double misses = mpq_get_d(chance) * (double)count;
    mpq_clear(chance);
    return surprise((double)seen, hits) + surprise((double)(count - seen), misses) < MOST_SURPRISE;
}

void dice_require_sample(const int64_t *totals, size_t count, const struct dice_table *table)
{
    mpz_t all;
    mpz_t so_far;
    mpz_inits(all, so_far, NULL);
    dice_ref_lowest(all, table->counts, table->length);
    size_t next = 0;
    for (size_t i = 0; i < table->length; i++) {
        size_t first = next;
        while (next < count && totals[next] == dice_table_total(table, i))
            next++;
        mpz_add(so_far, so_far, &table->counts[i]);
        match_require(is_likely(next - first, count, &table->counts[i], all) &&
                          is_likely(next, count, so_far, all),
                      "real rolls follow the exact counts");
    }
    match_require(next == count, "real rolls give possible totals, in order");
    mpz_clears(all, so_far, NULL);
}

/* Each fixed pool shows all its dice, and keeps those of the right ranks. */
static void check_shown_pool(const struct dice_throw *thrown, const struct dice_roll *roll,
                             unsigned index)
{
    const struct dice_node *pool = &roll->nodes[index];
    unsigned shown = 0;
    unsigned kept = 0;
    int64_t sum = 0;
    struct dice_span ends = {INT64_MAX, INT64_MIN};
    for (const struct dice_shown *die = thrown->shown; die < thrown->shown + thrown->dice; die++) {
        shown += die->node == index;
        if (die->node != index || !die->kept)
            continue;
        kept++;
        sum += die->value;
        ends.low = die->value < ends.low ? die->value : ends.low;
        ends.high = die->value > ends.high ? die->value : ends.high;
    }
    if (roll->count == 1 && !dice_is_scored(&pool->die))
        match_require(sum * pool->factor == thrown->total, "the kept dice add up to the total");
    if (dice_grows(pool) || dice_explodes_kept(pool)) {
        match_require(shown >= pool->count && (shown == pool->count || roll->depth || pool->cap ||
                                               pool->die.exploding_once.count || pool->keeps_first),
                      "a pool shows its dice, and those that they explode into");
        return;
    }
    match_require(shown == pool->count && kept == dice_kept(pool), "a pool shows its dice");
    unsigned below = 0;
    unsigned above = 0;
    for (const struct dice_shown *die = thrown->shown; die < thrown->shown + thrown->dice; die++) {
        below += die->node == index && die->value < ends.low;
        above += die->node == index && die->value > ends.high;
    }
    match_require(kept == 0 || (below <= pool->drop_low && above <= pool->drop_high),
                  "the dice that are kept are the right ones");
}

static int ascending(const void *a, const void *b)
{
    return (*(const int64_t *)a > *(const int64_t *)b) -
           (*(const int64_t *)a < *(const int64_t *)b);
}

/* One chosen word, and then seeded ones. */
struct words {
    uint64_t first;
    uint64_t seed;
    bool has_begun;
};

static uint64_t next_word(void *context)
{
    struct words *words = context;
    bool is_first = !words->has_begun;
    words->has_begun = true;
    return is_first ? words->first : dice_seeded_word(&words->seed);
}

/* A seed's roll must never change. Each word makes one number below a power of the faces, by
 * Lemire's method, and the dice are its digits. The first word is the one most surely left over, or
 * the one most nearly so. */
static void check_digits(const struct dice_roll *roll, uint64_t seed)
{
    static struct dice_throw thrown;
    const struct dice_die *die = &roll->nodes[0].die;
    uint64_t faces = (uint64_t)(die->faces.high - die->faces.low + 1);
    if (roll->count > 1 || roll->nodes[0].kind != DICE_POOL || !dice_is_plain(die))
        return;
    uint64_t ways = 1;
    unsigned batch = 0;
    for (; batch < 64 && (__uint128_t)ways * faces <= (__uint128_t)1 << BATCH_BITS; batch++)
        ways *= faces;
    __uint128_t all_words = (__uint128_t)UINT64_MAX + 1;
    for (unsigned is_kept = 0; is_kept <= 1; is_kept++) {
        struct words words = {is_kept ? (uint64_t)(all_words - all_words / ways) : 0, seed, false};
        struct words used = words;
        dice_throw(&thrown, roll, &(struct dice_source){next_word, &used});
        for (size_t i = 0; i < thrown.dice && i < DICE_MAX_SHOWN;) {
            __uint128_t product = (__uint128_t)next_word(&words) * ways;
            uint64_t number = (uint64_t)(product / all_words);
            if (product % all_words < all_words % ways)
                continue;
            uint64_t place = ways;
            for (size_t end = i + batch; i < end && i < thrown.dice && i < DICE_MAX_SHOWN; i++) {
                place /= faces;
                match_require(thrown.shown[i].value ==
                                  die->faces.low + (int64_t)(number / place % faces),
                              "dice are the digits of the words that would not bias them");
            }
        }
        match_require(thrown.dice > DICE_MAX_SHOWN || used.seed == words.seed, "and take no more");
    }
}

void dice_require_throws(const struct dice_roll *roll, const struct dice_table *table, size_t count,
                         uint64_t seed)
{
    static struct dice_throw thrown;
    struct random splitmix = {seed};
    match_require(dice_seeded_word(&seed) == random_next(&splitmix), "a seed gives SplitMix64");
    check_digits(roll, seed);
    int64_t *totals = memory_zeroed(count, sizeof *totals);
    for (size_t i = 0; i < count; i++) {
        thrown.shown[DICE_MAX_SHOWN - 1].value = INT64_MIN;
        dice_throw(&thrown, roll, &(struct dice_source){dice_seeded_word, &seed});
        totals[i] = thrown.total;
        if (thrown.dice > DICE_MAX_SHOWN && roll->count == 1 && dice_is_plain(&roll->nodes->die))
            match_require(
                dice_span_holds(roll->nodes->die.faces, thrown.shown[DICE_MAX_SHOWN - 1].value),
                "the first dice of many are shown");
        for (unsigned node = 0; i < 4 && thrown.dice <= DICE_MAX_SHOWN && node < roll->count;
             node++)
            if (roll->nodes[node].kind == DICE_POOL)
                check_shown_pool(&thrown, roll, node);
    }
    qsort(totals, count, sizeof *totals, ascending);
    dice_require_sample(totals, count, table);
    free(totals);
}
