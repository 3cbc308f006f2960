#include "lib/report/junit.h"

#include "spec/version.h"

static void add_attribute(struct text *xml, const char *name, const char *value)
{
    if (!value)
        return;
    text_format(xml, " %s=\"", name);
    text_add_markup(xml, value);
    text_add(xml, "\"");
}

void junit_property(struct junit *suite, const char *name, const char *value)
{
    text_add(&suite->properties, "      <property");
    add_attribute(&suite->properties, "name", name);
    add_attribute(&suite->properties, "value", value);
    text_add(&suite->properties, "/>\n");
}

static void add_name(struct junit *suite, const char *name)
{
    suite->names.value_size = sizeof(size_t);
    size_t *uses = hashmap_find(&suite->names, name);
    if (!uses)
        uses = hashmap_add(&suite->names, name);
    text_add(&suite->cases, " name=\"");
    text_add_markup(&suite->cases, name);
    if (++*uses > 1)
        text_format(&suite->cases, " #%zu", *uses);
    text_add(&suite->cases, "\"");
}

void junit_add(struct junit *suite, struct junit_case test)
{
    static const char *const tags[JUNIT_RESULTS] = {"system-out", "failure", "skipped"};
    struct text *xml = &suite->cases;
    suite->counts[test.result]++;
    text_add(xml, "    <testcase");
    add_attribute(xml, "classname", suite->class_name);
    add_name(suite, test.name);
    text_add(xml, ">");
    if (test.result != JUNIT_PASSED || test.details) {
        text_format(xml, "<%s", tags[test.result]);
        add_attribute(xml, "type", test.result == JUNIT_FAILED ? test.type : NULL);
        add_attribute(xml, "message", test.result != JUNIT_PASSED ? test.message : NULL);
        text_add(xml, test.details ? ">" : "/>");
    }
    if (test.details) {
        text_add_markup(xml, test.details);
        text_format(xml, "</%s>", tags[test.result]);
    }
    text_add(xml, "</testcase>\n");
}

void text_add_junit(struct text *xml, struct junit *suite, const char *output)
{
    const size_t *counts = suite->counts;
    junit_property(suite, "version", ASSAY_VERSION);
    text_add(xml, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n  <testsuite");
    add_attribute(xml, "name", suite->name);
    text_format(xml, " tests=\"%zu\" failures=\"%zu\" errors=\"0\" skipped=\"%zu\">\n",
                counts[JUNIT_PASSED] + counts[JUNIT_FAILED] + counts[JUNIT_SKIPPED],
                counts[JUNIT_FAILED], counts[JUNIT_SKIPPED]);
    text_format(xml, "    <properties>\n%s    </properties>\n%s    <system-out>",
                text_string(&suite->properties), text_string(&suite->cases));
    text_add_markup(xml, output);
    text_add(xml, "</system-out>\n  </testsuite>\n</testsuites>\n");
    text_free(&suite->properties);
    text_free(&suite->cases);
    hashmap_free(&suite->names);
}
