/* The host guard. Nothing here looks a name up or opens a connection. */
#include "lib/io/memory.h"
#include "lib/transport/http/guard.h"
#include "tests/support/unit.h"

#include <arpa/inet.h>
#include <string.h>

static struct problem problem;

static bool admits(const char *url, const char *allowed, const char *base)
{
    struct http_origin origin = {0};
    bool is_read = http_origin_read(&origin, url, allowed, &problem);
    if (is_read && base)
        assert_string_equal(origin.base.bytes, base);
    text_free(&origin.base);
    return is_read;
}

static void loopback_is_admitted(void **state)
{
    (void)state;
    assert_true(admits("http://127.0.0.1:3000/", NULL, "http://127.0.0.1:3000"));
    assert_true(admits("http://localhost/api/", NULL, "http://localhost/api"));
    assert_true(admits("https://[::1]:8443", NULL, "https://[::1]:8443"));
    assert_true(admits("http://127.9.9.9", NULL, "http://127.9.9.9"));
    assert_true(admits("http://0x7f.1:1", NULL, "http://127.0.0.1:1"));
}

static void other_hosts_are_refused(void **state)
{
    (void)state;
    static const char *const urls[] = {"http://casino.example",
                                       "http://192.0.2.1",
                                       "http://127.0.0.1.casino.example",
                                       "http://localhost.example",
                                       "http://0.0.0.0",
                                       "http://[2001:db8::1]",
                                       "http://3221225985",
                                       "http://[::ffff:192.0.2.1]",
                                       "http://casino.example/127.0.0.1"};
    for (size_t i = 0; i < COUNT_OF(urls); i++) {
        assert_false(admits(urls[i], NULL, NULL));
        assert_non_null(strstr(problem.message, "--allow-host"));
        assert_false(admits(urls[i], "other.example,example", NULL));
    }
}

static void a_url_has_only_what_it_needs(void **state)
{
    (void)state;
    static const char *const urls[] = {"http://127.0.0.1@casino.example",
                                       "http://me:hunter2@127.0.0.1",
                                       "http://casino.example#@127.0.0.1",
                                       "http://127.0.0.1/?key=hunter2",
                                       "file:///tmp/x",
                                       "ftp://127.0.0.1",
                                       "127.0.0.1:3000",
                                       ""};
    for (size_t i = 0; i < COUNT_OF(urls); i++) {
        assert_false(admits(urls[i], NULL, NULL));
        assert_null(strstr(problem.message, "hunter2"));
    }
}

static void a_named_host_is_admitted_alone(void **state)
{
    (void)state;
    assert_true(admits("https://Casino.example/x", "a.example,casino.example", NULL));
    assert_true(admits("http://[2001:db8::1]", "2001:db8::1", NULL));
    assert_false(admits("https://www.casino.example", "casino.example", NULL));
    assert_false(admits("https://casino.example", "*", NULL));
    assert_false(http_check_host("casino.example", NULL, &problem));
    assert_true(http_check_host("localhost:3000", NULL, &problem));
}

/* As when "localhost" resolves to somewhere else. */
static void each_address_is_checked_again(void **state)
{
    (void)state;
    struct sockaddr_in four = {.sin_family = AF_INET};
    struct sockaddr_in6 six = {.sin6_family = AF_INET6};
    const struct http_origin unnamed = {0};
    inet_pton(AF_INET, "192.0.2.1", &four.sin_addr);
    inet_pton(AF_INET6, "2001:db8::1", &six.sin6_addr);
    assert_false(http_may_connect(&unnamed, (struct sockaddr *)&four));
    assert_false(http_may_connect(&unnamed, (struct sockaddr *)&six));
    assert_true(
        http_may_connect(&(struct http_origin){.is_named = true}, (struct sockaddr *)&four));
    inet_pton(AF_INET, "127.0.0.2", &four.sin_addr);
    six.sin6_addr = in6addr_loopback;
    assert_true(http_may_connect(&unnamed, (struct sockaddr *)&four));
    assert_true(http_may_connect(&unnamed, (struct sockaddr *)&six));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(loopback_is_admitted),
        cmocka_unit_test(other_hosts_are_refused),
        cmocka_unit_test(a_url_has_only_what_it_needs),
        cmocka_unit_test(a_named_host_is_admitted_alone),
        cmocka_unit_test(each_address_is_checked_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
