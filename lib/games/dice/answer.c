#include "lib/games/dice/answer.h"

#include "lib/games/dice/roll/count.h"
#include "lib/io/memory.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define HUNDRED 100
/* How much of a long roll is shown on each side of its fault. */
#define CONTEXT 40
#define DECIMAL_BITS 64

static bool continues_a_letter(char byte)
{
    return (byte & 0xC0) == 0x80;
}

/* Returns the columns that it takes. What a terminal would not show as one column is escaped. */
static size_t add_part(struct text *text, const char *bytes, size_t start, size_t end)
{
    size_t columns = 0;
    for (size_t at = start; at < end;) {
        size_t length = utf8_length(bytes + at, end - at);
        bool is_narrow =
            (bytes[at] >= ' ' && bytes[at] <= '~') ||
            (length == 2 && (unsigned char)bytes[at] >= 0xC3 && (unsigned char)bytes[at] <= 0xC9) ||
            (length == 3 && strncmp(bytes + at, "\u2212", length) == 0);
        if (is_narrow)
            text_add_bytes(text, bytes + at, length);
        else
            text_add(text, bytes[at] == '\t' || bytes[at] == '\n' ? " " : "?");
        at += length ? length : 1;
        columns++;
    }
    return columns;
}

static void point_at(const char *roll, const struct dice_error *error, struct problem *problem)
{
    size_t length = strlen(roll);
    size_t first = error->start > CONTEXT ? error->start - CONTEXT : 0;
    size_t end = error->end < error->start + CONTEXT ? error->end : error->start + CONTEXT;
    size_t column = 1;
    struct text line = {0};
    for (size_t at = 0; at < error->start; at++)
        column += !continues_a_letter(roll[at]);
    size_t before = add_part(&line, roll, first, error->start);
    size_t width = add_part(&line, roll, error->start, end);
    add_part(&line, roll, end, length < end + CONTEXT ? length : end + CONTEXT);
    text_format(&line, "\n  %*s^", (int)before, "");
    while (width-- > 1)
        text_add(&line, "~");
    problem_set(problem, "column %zu: %s\n  %s", column, error->message, line.bytes);
    text_free(&line);
}

static struct dice_table simulate(const struct dice_roll *roll, uint64_t seed)
{
    struct dice_table table = {.totals = memory_zeroed(DICE_SIMULATED_ROLLS, sizeof(int64_t)),
                               .counts = memory_zeroed(DICE_SIMULATED_ROLLS, sizeof(mpz_t))};
    dice_simulate(table.totals, roll, seed);
    for (size_t i = 0; i < DICE_SIMULATED_ROLLS; i++) {
        if (i == 0 || table.totals[i] != table.totals[table.length - 1]) {
            table.totals[table.length] = table.totals[i];
            mpz_init(&table.counts[table.length++]);
        }
        mpz_add_ui(&table.counts[table.length - 1], &table.counts[table.length - 1], 1);
    }
    return table;
}

static void find_chance(struct answer *answer, enum dice_question question)
{
    struct answer_chance *chance = &answer->chances[question];
    mpq_inits(chance->once, chance->over_tries, NULL);
    if (!answer->request.asks[question])
        return;
    dice_ways(mpq_numref(chance->once), &answer->table, question,
              answer->request.targets[question]);
    mpq_set_den(chance->once, answer->figures.ways);
    mpq_canonicalize(chance->once);
    chance->is_fraction =
        dice_at_least_once(chance->over_tries, chance->once, (unsigned long)answer->request.tries);
}

struct answer *answer_new(const struct answer_request *request, struct problem *problem)
{
    struct answer *answer = memory_zeroed(1, sizeof *answer);
    struct dice_roll *roll = &answer->roll;
    struct dice_error error;
    if (!dice_read(roll, request->text, strlen(request->text), request->depth, &error)) {
        point_at(request->text, &error, problem);
        free(answer);
        return NULL;
    }
    answer->request = *request;
    if (roll->method == DICE_EXACT) {
        answer->table = dice_count(roll, &dice_fast_methods, 0);
        answer->range = (struct dice_span){answer->table.axis.low, answer->table.axis.high};
    } else {
        answer->table = simulate(roll, DICE_SIMULATION_SEED);
        answer->range = roll->nodes[roll->count - 1].range;
    }
    dice_figures_init(&answer->figures, &answer->table);
    for (enum dice_question question = 0; question < ANSWER_QUESTIONS; question++)
        find_chance(answer, question);
    mpq_init(answer->beyond.over_tries);
    answer->beyond.is_fraction = dice_chance_beyond(answer->beyond.over_tries, roll);
    uint64_t state = request->seed;
    if (request->throws)
        dice_throw(&answer->thrown, roll, &(struct dice_source){dice_seeded_word, &state});
    return answer;
}

void answer_free(struct answer *answer)
{
    for (size_t i = 0; i < ANSWER_QUESTIONS; i++)
        mpq_clears(answer->chances[i].once, answer->chances[i].over_tries, NULL);
    mpq_clear(answer->beyond.over_tries);
    dice_figures_clear(&answer->figures);
    dice_table_free(&answer->table);
    free(answer);
}

bool answer_next_row(struct answer_row *row, const struct answer *answer)
{
    const struct dice_table *table = &answer->table;
    if (row->next == 0)
        mpz_inits(row->ways[DICE_EXACTLY], row->ways[DICE_AT_LEAST], row->ways[DICE_AT_MOST], NULL);
    while (row->next < table->length && mpz_sgn(&table->counts[row->next]) == 0)
        row->next++;
    if (row->next == table->length) {
        mpz_clears(row->ways[DICE_EXACTLY], row->ways[DICE_AT_LEAST], row->ways[DICE_AT_MOST],
                   NULL);
        return false;
    }
    row->total = dice_table_total(table, row->next);
    mpz_set(row->ways[DICE_EXACTLY], &table->counts[row->next++]);
    mpz_sub(row->ways[DICE_AT_LEAST], answer->figures.ways, row->ways[DICE_AT_MOST]);
    mpz_add(row->ways[DICE_AT_MOST], row->ways[DICE_AT_MOST], row->ways[DICE_EXACTLY]);
    return true;
}

void text_add_hundredths(struct text *text, int64_t hundredths)
{
    int64_t size = llabs(hundredths);
    text_format(text, "%s%" PRId64, hundredths < 0 ? "-" : "", size / HUNDRED);
    if (size % 10 != 0)
        text_format(text, ".%02" PRId64, size % HUNDRED);
    else if (size % HUNDRED != 0)
        text_format(text, ".%" PRId64, size % HUNDRED / 10);
}

void text_add_dice_chance(struct text *text, const struct answer *answer, mpz_srcptr ways,
                          mpz_srcptr all, enum dice_question question, int64_t total)
{
    struct dice_percent shown = dice_chance_shown(ways, all);
    struct dice_span open = {answer->range.low + (question == DICE_AT_LEAST),
                             answer->range.high - (question == DICE_AT_MOST)};
    if (answer->roll.method == DICE_SIMULATED && dice_span_holds(open, total))
        shown = dice_percent_within(shown);
    if (shown.is_bound)
        text_add(text, shown.hundredths == 1 ? "<" : ">");
    text_add_hundredths(text, shown.hundredths);
    text_add(text, "%");
}

void text_add_dice_decimal(struct text *text, mpz_srcptr ways, mpz_srcptr all)
{
    char digits[DECIMAL_BITS];
    mpf_t ratio;
    mpf_t whole;
    mpf_init2(ratio, DECIMAL_BITS);
    mpf_init2(whole, DECIMAL_BITS);
    mpf_set_z(ratio, ways);
    mpf_set_z(whole, all);
    mpf_div(ratio, ratio, whole);
    gmp_snprintf(digits, sizeof digits, "%.15Fg", ratio);
    text_add(text, digits);
    mpf_clears(ratio, whole, NULL);
}
