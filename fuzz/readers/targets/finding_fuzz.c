/* Stored findings. One that can be read is also played, and the engine must agree on it. */
#include "fuzz/driver/libfuzzer.h"
#include "fuzz/driver/match.h"
#include "lib/harness/finding.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct problem problem = {""};
    struct stored_finding stored;
    struct script *script = &stored.script;
    json_object *root = json_parse((const char *)data, size, JSON_REFUSE_BIG_INTEGERS, &problem);
    if (root && stored_finding_read(&stored, root, &problem)) {
        struct duel duel = {0};
        enum outcome outcome = duel_play(&duel, script->game->engine, script);
        match_require(outcome == OUTCOME_AGREED || outcome == OUTCOME_REFUSED,
                      "the engine agrees with the reference");
        duel_free(&duel);
        stored_script_free(script);
    } else {
        match_require(problem.message[0], "a refusal gives its reason");
    }
    json_object_put(root);
    return 0;
}
