/* Every play in fuzz/regressions, where campaigns keep their findings, under the sanitizers. */
#include "lib/harness/finding.h"
#include "tests/support/unit.h"

#include <glob.h>

static enum outcome replay(const char *path)
{
    struct problem problem;
    struct script script = {0};
    struct duel duel = {0};
    json_object *root = json_read_file(path, &problem);
    if (!root || !stored_script_read(&script, root, &problem)) {
        json_object_put(root);
        print_message("# %s\n", problem.message);
        return OUTCOME_BROKEN;
    }
    enum outcome outcome = duel_play(&duel, script.game->engine, &script);
    duel_free(&duel);
    stored_script_free(&script);
    json_object_put(root);
    return outcome;
}

TEST(the_engine_agrees_on_every_saved_play)
{
    glob_t found;
    assert_int_equal(glob("fuzz/regressions/*.json", 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++)
        if (replay(found.gl_pathv[i]) != OUTCOME_AGREED)
            fail_msg("assay replay %s --engine", found.gl_pathv[i]);
    globfree(&found);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_engine_agrees_on_every_saved_play)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
