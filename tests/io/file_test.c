#include "lib/io/file.h"
#include "tests/support/unit.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

TEST(an_output_path_is_checked_without_a_trace)
{
    char folder[] = "/tmp/assay-file-test-XXXXXX";
    struct problem problem;
    struct text text = {0};
    assert_int_equal(chdir(mkdtemp(folder)), 0);
    text_add(&text, "kept");
    assert_true(file_write("old", &text, &problem));
    assert_int_equal(mkfifo("pipe", 0600), 0);

    assert_true(file_check_writable("old", &problem));
    assert_true(file_check_writable("new", &problem));
    assert_true(file_check_writable("pipe", &problem));
    assert_true(file_check_writable("-", &problem));
    assert_false(file_check_writable("no/folder", &problem));
    assert_contains(problem.message, "no/folder: cannot write it: No such file");
    assert_false(file_check_writable("old/below", &problem));
    assert_false(file_check_writable("", &problem));
    assert_false(file_check_writable(".", &problem));
    assert_contains(problem.message, "it is a folder");

    text_clear(&text);
    assert_true(file_read(&text, "old", 100, &problem));
    assert_string_equal(text.bytes, "kept");
    text_free(&text);
    assert_int_equal(unlink("old") | unlink("pipe") | chdir("/") | rmdir(folder), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_output_path_is_checked_without_a_trace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
