#include "lib/io/hashmap.h"
#include "tests/support/unit.h"

#include <stdio.h>

#define ENTRIES 5000

TEST(entries_keep_their_numbers_as_it_grows)
{
    struct hashmap map = {.key_size = sizeof(uint64_t), .value_size = sizeof(uint64_t)};
    for (uint64_t i = 0, key = 0; i < ENTRIES; key = ++i << 40) {
        assert_null(hashmap_find(&map, &key));
        uint64_t *value = hashmap_add(&map, &key);
        assert_int_equal(*value, 0);
        *value = i;
    }
    for (uint64_t i = 0, key = 0; i < ENTRIES; key = ++i << 40) {
        assert_memory_equal(hashmap_key(&map, i), &key, sizeof key);
        assert_ptr_equal(hashmap_find(&map, &key), hashmap_value(&map, i));
        assert_int_equal(*(uint64_t *)hashmap_value(&map, i), i);
    }
    hashmap_free(&map);
}

TEST(strings_are_copied_and_a_cache_keeps_to_its_limit)
{
    struct hashmap set = {.limit = 300};
    char name[32];
    for (int i = 0; i < ENTRIES; i++) {
        snprintf(name, sizeof name, "player %d", i);
        assert_true(hashmap_add_if_new(&set, name));
        assert_false(hashmap_add_if_new(&set, name));
        assert_int_equal(set.count, i % 300 + 1);
    }
    assert_string_equal(hashmap_key(&set, 0), "player 4800");
    assert_null(hashmap_find(&set, "player 4799"));
    hashmap_free(&set);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(entries_keep_their_numbers_as_it_grows),
        cmocka_unit_test(strings_are_copied_and_a_cache_keeps_to_its_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
