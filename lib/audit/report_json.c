/* An audit, for a program: docs/audit.md lists the fields. */
#include "lib/audit/account.h"
#include "lib/audit/audit.h"
#include "lib/report/figure.h"

#include <math.h>

static void add_text_or_null(json_object *object, const char *key, const char *string)
{
    json_object_object_add(object, key, string && *string ? json_new_text(string) : NULL);
}

static void add_line(json_object *object, uint64_t line)
{
    json_object_object_add(object, "line", line ? json_object_new_uint64(line) : NULL);
}

static void add_seeds(json_object *root, const struct seeded *seeded)
{
    const struct fitting *fitting = &seeded->fitting;
    struct text name = {0};
    if (fitting_scheme(fitting) != SEED_NO_SCHEME)
        text_add_scheme(&name, fitting_scheme(fitting), fitting->has_order || fitting->is_named);
    add_text_or_null(root, "scheme", name.bytes);
    text_free(&name);
    json_add_count(root, "unverified_rounds", seeded_unverified(seeded));
}

static void add_luck(json_object *object, const struct audit *audit)
{
    const struct luck_verdict *verdict = &audit->chances.verdict;
    json_add_real(object, "hidden_share", verdict->hidden_share);
    json_object *tests = json_add_object(object, "tests");
    for (enum luck_test test = 0; test < LUCK_TESTS; test++) {
        const struct luck_result *result = &verdict->results[test];
        json_object *item = json_add_object(tests, luck_test_names[test]);
        struct text words = {0};
        if (result->evidence > 0)
            text_add_luck_result(&words, audit->model, test, result);
        json_add_text(item, "result", luck_result_word(result));
        json_add_real(item, "evidence", result->evidence / M_LN10);
        add_text_or_null(item, "case", words.bytes);
        text_free(&words);
    }
}

static void add_findings(json_object *list, const struct audit *audit)
{
    for (size_t i = 0; i < audit->findings.count; i++) {
        const struct audit_finding *finding = &audit->findings.items[i];
        json_object *item = json_add_item(list);
        add_line(item, finding->line);
        add_text_or_null(item, "round", finding->round.bytes);
        json_add_text(item, "check", audit_check_word(audit->model, finding->check));
        add_text_or_null(item, "rule", finding->rule);
        add_text_or_null(item, "logged", finding->logged.bytes);
        add_text_or_null(item, "expected", finding->expected.bytes);
        json_add_text(item, "message", text_string(&finding->message));
    }
}

static void add_counts(json_object *root, const struct audit *audit)
{
    static const char *const keys[END_COUNT] = {"collected", "auto_banked", "lost", "forfeited",
                                                "illegal"};
    json_add_count(root, "rounds", audit->totals.rounds);
    json_add_count(root, "failed_rounds", audit->findings.failed_entries);
    json_object *endings = json_add_object(root, "endings");
    for (size_t ending = 0; ending < END_COUNT; ending++)
        json_add_count(endings, keys[ending], audit->totals.endings[ending]);
    json_add_count(root, "restores", audit->wallets.restores);
    struct text key = {0};
    text_format(&key, "without_%s", audit->model->words->draw.one);
    json_add_count(root, key.bytes, audit->totals.without_draw);
    text_free(&key);
    json_object *checks = json_add_object(root, "checks");
    for (enum audit_check check = 0; check < CHECK_COUNT; check++) {
        json_object *item = json_add_object(checks, audit_check_word(audit->model, check));
        json_add_count(item, "checked", audit->findings.checked[check]);
        json_add_count(item, "failed", audit->findings.failed[check]);
    }
}

static void add_deviation(json_object *object, const struct deviation *deviation)
{
    json_add_real(object, "relative", mpq_get_d(deviation->size));
    json_object_object_add(object, "exact", json_new_fraction(deviation->size));
    add_line(object, deviation->line);
    add_text_or_null(object, "round", deviation->round.bytes);
}

static json_object *describe_band(struct band band)
{
    if (!band.known)
        return NULL;
    json_object *object = json_object_new_object();
    json_add_real(object, "observed", band.observed);
    json_add_real(object, "expected", band.expected);
    json_add_real(object, "std_error", band.std_error);
    json_add_real(object, "low", band.low);
    json_add_real(object, "high", band.high);
    return object;
}

json_object *audit_to_json(const struct audit *audit, const char *log_name)
{
    const struct model *model = audit->model;
    const struct findings *findings = &audit->findings;
    json_object *root = json_object_new_object();
    json_add_flag(root, "ok", audit_passed(audit));
    json_add_text(root, "log", log_name);
    json_add_text(root, "rules_sha256", model->rules_sha256);
    add_counts(root, audit);
    json_add_account(root, audit->log);
    add_seeds(root, &audit->seeded);
    json_add_count(root, "missing_nonces", nonces_gaps(&audit->nonces).missing);
    add_luck(json_add_object(root, "luck"), audit);
    json_object_object_add(root, "staked", json_new_fraction(audit->totals.staked));
    json_object_object_add(root, "paid", json_new_fraction(audit->totals.paid));
    json_object_object_add(root, "rtp", describe_band(totals_band(&audit->totals)));
    json_object_object_add(root, "tolerance", json_new_fraction(audit->settings->tolerance));
    if (model->money->balance_shows_carry) {
        json_object *slack = json_add_object(root, "unrounded_tolerance");
        json_add_real(slack, "units", MODEL_UNROUNDED_UNITS);
        json_add_real(slack, "relative", MODEL_UNROUNDED_SHARE);
    }
    add_deviation(json_add_object(root, "largest_deviation"), &audit->payouts.deviation);
    add_deviation(json_add_object(root, "largest_balance_deviation"), &audit->wallets.deviation);
    add_findings(json_add_list(root, "findings"), audit);
    json_add_count(root, "findings_left_out", findings->total - findings->count);
    json_object *warnings = json_add_list(root, "warnings");
    for (size_t i = 0; i < findings->warning_count; i++) {
        json_object *item = json_add_item(warnings);
        json_add_text(item, "kind", findings->warnings[i].kind);
        json_add_text(item, "message", findings->warnings[i].message.bytes);
    }
    return root;
}
