/* Every small pool, with every way of dropping from its ends. Each way that its dice can fall is
 * rolled out and sorted, and the plain methods, each fast one and the engine are held to that. */
#include "fuzz/dice/agree.h"
#include "fuzz/driver/describe.h"
#include "lib/games/dice/roll/figures.h"
#include "lib/io/memory.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MOST_DICE 10
#define MOST_SIDES 20
#define MOST_FALLS 100000

static int ascending(const void *a, const void *b)
{
    return *(const unsigned char *)a - *(const unsigned char *)b;
}

/* Each fall's running totals, lowest die first, from 0. */
static unsigned char *roll_out(unsigned dice, unsigned sides, size_t falls)
{
    unsigned char *rows = memory_zeroed(falls, dice + 1);
    for (size_t fall = 0; fall < falls; fall++) {
        unsigned char *row = rows + fall * (dice + 1);
        for (size_t i = 1, digits = fall; i <= dice; i++, digits /= sides)
            row[i] = (unsigned char)(1 + digits % sides);
        qsort(row + 1, dice, 1, ascending);
        for (size_t i = 1; i <= dice; i++)
            row[i] += row[i - 1];
    }
    return rows;
}

static void require(bool holds, const char *text, const char *claim)
{
    if (holds)
        return;
    fprintf(stderr, "FAILED CHECK: %s: %s\n", text, claim);
    exit(EXIT_FAILURE);
}

static bool has_known_moments(const struct dice_table *table, unsigned long dice,
                              unsigned long sides)
{
    struct dice_figures figures;
    dice_figures_init(&figures, table);
    bool known = mpq_cmp_ui(figures.mean, dice * (sides + 1), 2) == 0 &&
                 mpq_cmp_ui(figures.variance, dice * (sides * sides - 1), 12) == 0;
    dice_figures_clear(&figures);
    return known;
}

static void check_pool(const unsigned char *rows, size_t falls, unsigned dice, unsigned sides,
                       unsigned low, unsigned high)
{
    static struct dice_roll roll;
    struct dice_error error;
    char text[DICE_MAX_TEXT];
    snprintf(text, sizeof text, "%ud%udl%udh%u", dice, sides, low, high);
    require(dice_read(&roll, text, strlen(text), 0, &error), text, "it is read");
    int64_t kept = dice - low - high;
    struct dice_table rolled = dice_table_new((struct dice_axis){kept, kept * sides, 1});
    for (const unsigned char *row = rows; row < rows + falls * (dice + 1); row += dice + 1) {
        mpz_ptr count = dice_table_at(&rolled, row[dice - high] - row[low]);
        mpz_add_ui(count, count, 1);
    }
    struct dice_table plain = dice_count(&roll, &dice_plain_methods, UINT64_MAX);
    require(dice_tables_equal(&plain, &rolled), text, "C6: the plain counts are those rolled out");
    require(dice_fast_ways_agree(&roll, &rolled), text, "C6: the fast counts are those rolled out");
    require(dice_engine_agrees(&roll, &rolled), text, "the engine is within its bound");
    require(kept < dice || has_known_moments(&plain, dice, sides), text,
            "C8: the mean and variance");
    dice_table_free(&plain);
    dice_table_free(&rolled);
}

int main(void)
{
    describe_if_asked("sweep", NULL);
    uint64_t pools = 0;
    for (unsigned sides = 1; sides <= MOST_SIDES; sides++) {
        size_t falls = sides;
        for (unsigned dice = 1; dice <= MOST_DICE && falls <= MOST_FALLS; dice++, falls *= sides) {
            unsigned char *rows = roll_out(dice, sides, falls);
            for (unsigned low = 0; low < dice; low++)
                for (unsigned high = 0; low + high < dice; high++, pools++)
                    check_pool(rows, falls, dice, sides, low, high);
            free(rows);
        }
    }
    printf("states %" PRIu64 "\n", pools);
    return EXIT_SUCCESS;
}
