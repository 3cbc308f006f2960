/* The names of policies. */
/* max-length: 40 */
/* verify-runs: 1000 */
#include "fuzz/driver/libfuzzer.h"
#include "fuzz/driver/match.h"
#include "lib/simulate/policy.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct text name = {0};
    struct problem problem;
    struct simulate_policy policy;
    struct simulate_policy again;
    text_add_bytes(&name, (const char *)data, size);
    if (simulate_policy_read(&policy, text_string(&name), &problem)) {
        match_require(policy.picks >= 1 && policy.picks <= MINES_MAX_CELLS, "picks are in range");
        text_clear(&name);
        text_add_simulate_policy(&name, policy);
        match_require(simulate_policy_read(&again, name.bytes, &problem) &&
                          again.choice == policy.choice && again.picks == policy.picks,
                      "a policy's general name reads back as that policy");
    }
    text_free(&name);
    return 0;
}
