/* An audit, for a program: docs/audit.md lists the fields. */
#include "lib/audit/state.h"
#include "lib/report/figure.h"

static void add_text_or_null(json_object *object, const char *key, const char *string)
{
    json_object_object_add(object, key, string && *string ? json_new_text(string) : NULL);
}

static json_object *describe_findings(const struct findings *findings)
{
    json_object *list = json_object_new_array();
    for (size_t i = 0; i < findings->count; i++) {
        const struct audit_finding *finding = &findings->items[i];
        json_object *item = json_object_new_object();
        json_add_count(item, "line", finding->line);
        add_text_or_null(item, "round", finding->round.bytes);
        json_add_text(item, "check", audit_check_words[finding->check]);
        add_text_or_null(item, "rule", finding->rule);
        add_text_or_null(item, "logged", finding->logged.bytes);
        add_text_or_null(item, "expected", finding->expected.bytes);
        json_add_text(item, "message", text_string(&finding->message));
        json_object_array_add(list, item);
    }
    return list;
}

static json_object *describe_checks(const struct findings *findings)
{
    json_object *checks = json_object_new_object();
    for (size_t check = 0; check < CHECK_COUNT; check++) {
        json_object *item = json_object_new_object();
        json_add_count(item, "checked", findings->checked[check]);
        json_add_count(item, "failed", findings->failed[check]);
        json_object_object_add(checks, audit_check_words[check], item);
    }
    return checks;
}

static json_object *describe_endings(const struct audit *audit)
{
    static const char *const keys[END_COUNT] = {"collected", "auto_banked", "lost", "forfeited",
                                                "illegal"};
    json_object *endings = json_object_new_object();
    for (size_t ending = 0; ending < END_COUNT; ending++)
        json_add_count(endings, keys[ending], audit->endings[ending]);
    return endings;
}

static json_object *describe_deviation(const struct deviation *deviation)
{
    json_object *object = json_object_new_object();
    json_add_real(object, "relative", mpq_get_d(deviation->size));
    json_object_object_add(object, "exact", json_new_fraction(deviation->size));
    json_object_object_add(object, "line",
                           deviation->line ? json_object_new_uint64(deviation->line) : NULL);
    add_text_or_null(object, "round", deviation->round.bytes);
    return object;
}

static json_object *describe_band(const struct band *band)
{
    if (!band->known)
        return NULL;
    json_object *object = json_object_new_object();
    json_add_real(object, "observed", band->observed);
    json_add_real(object, "expected", band->expected);
    json_add_real(object, "std_error", band->std_error);
    json_add_real(object, "low", band->low);
    json_add_real(object, "high", band->high);
    return object;
}

static json_object *describe_warnings(const struct audit *audit)
{
    json_object *list = json_object_new_array();
    for (size_t i = 0; i < audit->warning_count; i++) {
        json_object *item = json_object_new_object();
        json_add_text(item, "kind", audit->warnings[i].kind);
        json_add_text(item, "message", audit->warnings[i].message.bytes);
        json_object_array_add(list, item);
    }
    return list;
}

json_object *audit_to_json(const struct audit *audit, const char *log_name)
{
    json_object *root = json_object_new_object();
    json_object_object_add(root, "ok", json_object_new_boolean(audit_passed(audit)));
    json_add_text(root, "log", log_name);
    json_add_text(root, "rules_sha256", game_hash_rules(&mines_game, audit->table->rules).hex);
    json_add_count(root, "rounds", audit->rounds);
    json_add_count(root, "failed_rounds", audit->failed_rounds);
    json_object_object_add(root, "endings", describe_endings(audit));
    json_add_count(root, "restores", audit->restores);
    json_add_count(root, "without_layout", audit->without_layout);
    json_object_object_add(root, "checks", describe_checks(&audit->findings));
    add_text_or_null(root, "scheme", seed_scheme_words[fairness_scheme(&audit->fairness)]);
    json_object_object_add(root, "staked", json_new_fraction(audit->staked));
    json_object_object_add(root, "paid", json_new_fraction(audit->paid));
    json_object_object_add(root, "rtp", describe_band(&audit->band));
    json_object_object_add(root, "tolerance", json_new_fraction(audit->settings->tolerance));
    json_object_object_add(root, "largest_deviation", describe_deviation(&audit->payout_deviation));
    json_object_object_add(root, "largest_balance_deviation",
                           describe_deviation(&audit->balance_deviation));
    json_object_object_add(root, "findings", describe_findings(&audit->findings));
    json_add_count(root, "findings_left_out", audit->findings.total - audit->findings.count);
    json_object_object_add(root, "warnings", describe_warnings(audit));
    return root;
}
