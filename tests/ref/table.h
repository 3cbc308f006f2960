/* Loading rules into the reference, for tests. */
#ifndef TESTS_REF_TABLE_H
#define TESTS_REF_TABLE_H

#include "ref/mines/mines.h"
#include "tests/engine/support.h"

/* Takes the rules, and frees them. */
static inline struct mines_ref *table_of(struct mines_rules *rules)
{
    struct mines_ref *ref = memory_zeroed(1, sizeof *ref);
    assert_int_equal(mines_ref_load(ref, NULL, rules), MINES_REF_OK);
    mines_rules_free(rules);
    return ref;
}

static inline void drop_table(struct mines_ref *ref)
{
    mines_ref_free(ref);
    free(ref);
}

#endif
