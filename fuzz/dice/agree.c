#include "fuzz/dice/agree.h"

#include "fuzz/dice/inside.h"

#include <math.h>
#include <string.h>

#define THROWS 8

bool dice_tables_equal(const struct dice_table *a, const struct dice_table *b)
{
    bool equal = a->length == b->length;
    for (size_t i = 0; equal && i < a->length; i++)
        equal = dice_table_total(a, i) == dice_table_total(b, i) &&
                mpz_cmp(&a->counts[i], &b->counts[i]) == 0;
    return equal;
}

/* Returns whether that changed anything. */
static bool choose_way(struct dice_roll *roll, enum dice_way way)
{
    bool changed = false;
    for (struct dice_node *node = roll->nodes; node < roll->nodes + roll->count; node++) {
        int ends = (node->drop_low > 0) + (node->drop_high > 0);
        if (node->kind != DICE_POOL || !dice_is_plain(&node->die) || ends == 0 ||
            (ends == 2 && way > DICE_BY_PAIRS))
            continue;
        changed |= node->way != way;
        node->way = way;
    }
    return changed;
}

bool dice_fast_ways_agree(struct dice_roll *roll, const struct dice_table *table)
{
    bool agree = true;
    for (enum dice_way way = DICE_BY_FACES; agree && way <= DICE_BY_POWERS; way++) {
        if (!choose_way(roll, way) && way != DICE_BY_FACES)
            continue;
        struct dice_table fast = dice_count(roll, &dice_fast_methods, 0);
        agree = dice_tables_equal(&fast, table);
        dice_table_free(&fast);
    }
    return agree;
}

bool dice_engine_agrees(const struct dice_roll *roll, const struct dice_table *table)
{
    struct dice_engine *engine = dice_engine_open(roll);
    const struct dice_chart *chart = dice_engine_chart(engine);
    size_t next = 0;
    bool agrees = true;
    mpq_t exact;
    mpq_init(exact);
    dice_ref_lowest(mpq_denref(exact), table->counts, table->length);
    for (size_t i = 0; agrees && i < table->length; i++) {
        if (mpz_sgn(&table->counts[i]) == 0)
            continue;
        mpq_set_num(exact, &table->counts[i]);
        double chance = mpq_get_d(exact);
        agrees = next < chart->count && chart->totals[next] == dice_table_total(table, i) &&
                 chart->chances[next] > 0 &&
                 fabs(chart->chances[next] - chance) <=
                     chance * chart->relative_error + DICE_ABSOLUTE_ERROR;
        next++;
    }
    agrees = agrees && next == chart->count;
    mpq_clear(exact);
    dice_engine_close(engine);
    return agrees;
}

void dice_ways_to_fall(mpz_ptr ways, const struct dice_roll *roll)
{
    struct dice_cursor cursor = {0};
    bool is_simulated = roll->method == DICE_SIMULATED;
    mpz_t power;
    mpz_init(power);
    mpz_set_ui(ways, is_simulated ? DICE_SIMULATED_ROLLS : 1);
    for (const struct dice_node *pool; (pool = dice_next_pool(&cursor, roll));) {
        if (is_simulated && !pool->die.explosion)
            continue;
        mpz_ui_pow_ui(power, dice_one_roll_of(&pool->die, true).ways, pool->die.depth);
        mpz_mul_ui(power, power, dice_one_roll_of(&pool->die, false).ways);
        mpz_pow_ui(power, power, pool->count);
        mpz_mul(ways, ways, power);
    }
    mpz_clear(power);
}

bool dice_residues_agree(const struct dice_roll *roll, const struct dice_table *table)
{
    arithmetic field = dice_field_below(FIELD_LIMIT);
    unsigned long prime = (unsigned long)field.prime;
    struct spread spread = dice_spread_of_roll(&field, roll);
    mpz_t all;
    mpz_t ways;
    mpz_inits(all, ways, NULL);
    dice_ref_lowest(all, table->counts, table->length);
    dice_ways_to_fall(ways, roll);
    bool agree = mpz_divisible_p(ways, all);
    for (size_t i = 0; agree && !field.failed && i < table->length; i++) {
        size_t place =
            spread.listed ? i : (size_t)((dice_table_total(table, i) - spread.low) / spread.step);
        if (mpz_sgn(&table->counts[i]) != 0 && (!spread.listed || spread.length == table->length))
            agree = field_times(&field, spread.chances[place], (double)mpz_fdiv_ui(all, prime)) ==
                    (double)mpz_fdiv_ui(&table->counts[i], prime);
    }
    mpz_clears(all, ways, NULL);
    dice_spread_free(&spread);
    return agree;
}

static bool is_possible(const struct dice_table *table, int64_t total)
{
    for (size_t i = 0; i < table->length; i++)
        if (dice_table_total(table, i) == total)
            return mpz_sgn(&table->counts[i]) > 0;
    return false;
}

bool dice_throws_agree(const struct dice_roll *roll, const struct dice_table *table)
{
    static struct dice_throw thrown;
    uint64_t seed = table->length;
    struct dice_source source = {dice_seeded_word, &seed};
    for (int i = 0; i < THROWS; i++) {
        dice_throw(&thrown, roll, &source);
        if (!is_possible(table, thrown.total))
            return false;
    }
    return true;
}

static const char *const control_faults[] = {"misrounded", "false-certainty", NULL};

static size_t classify(const struct script *script, const struct divergence *divergence)
{
    const char *kind = dice_diagnose(script, divergence).kind;
    for (size_t i = 0; control_faults[i]; i++)
        if (strcmp(kind, control_faults[i]) == 0)
            return i;
    return MATCH_MAX_FAULTS;
}

const struct control dice_control = {&dice_control_subject, control_faults, classify};
