/* Any bytes as a roll. What is accepted must count, within the range that the reader gave. */
#include "fuzz/dice/agree.h"
#include "fuzz/driver/libfuzzer.h"

const struct fuzz_limits fuzz_limits = {.max_length = 120, .verify_runs = 20000};

#define MOST_STEPS 5e4
#define DEPTH 2

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct dice_roll roll;
    struct dice_error error = {0};
    if (!dice_read(&roll, (const char *)data, size, DEPTH, &error)) {
        match_require(error.message && error.start <= error.end && error.end <= size,
                      "a refusal has a reason, and a place in the text");
        return 0;
    }
    if (roll.method != DICE_EXACT || roll.steps > MOST_STEPS)
        return 0;
    struct dice_span range = roll.nodes[roll.count - 1].range;
    struct dice_table table = dice_count(&roll, &dice_fast_methods, 0);
    match_require(table.axis.low >= range.low && table.axis.high <= range.high,
                  "totals are in range");
    match_require(dice_engine_agrees(&roll, &table), "each chance is within the engine's bound");
    dice_table_free(&table);
    return 0;
}
