/* The names of policies. */
#include "fuzz/driver/libfuzzer.h"
#include "fuzz/driver/match.h"
#include "lib/games/mines/model/model.h"
#include "lib/model/policy.h"

const struct fuzz_limits fuzz_limits = {.max_length = 40, .verify_runs = 1000};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const struct model model = {.words = &mines_model_words};
    struct text name = {0};
    struct problem problem;
    struct model_policy policy;
    struct model_policy again;
    text_add_bytes(&name, (const char *)data, size);
    if (model_policy_read(&model, &policy, text_string(&name), &problem)) {
        match_require(policy.steps >= 1 && policy.steps <= MODEL_MAX_ACTIONS, "steps are in range");
        text_clear(&name);
        model_add_policy(&name, &model, &policy);
        match_require(model_policy_read(&model, &again, name.bytes, &problem) &&
                          again.choice == policy.choice && again.steps == policy.steps,
                      "a policy's general name reads back as that policy");
    }
    text_free(&name);
    return 0;
}
