/* An audit, for a person. */
#include "lib/audit/account.h"
#include "lib/audit/report.h"
#include "lib/report/figure.h"

#include <inttypes.h>

#define LABEL "%-12s"
#define INDENT "            "
#define PERCENT 100

void text_add_audit_place(struct text *text, uint64_t line, const struct text *round)
{
    if (line == 0)
        text_add(text, "the whole log");
    else
        text_format(text, "line %" PRIu64 "%s", line, round->length ? ", round " : "");
    text_add_line(text, text_string(round));
}

void text_add_audit_finding(struct text *text, const struct audit *audit,
                            const struct audit_finding *finding)
{
    text_add_audit_place(text, finding->line, &finding->round);
    text_format(text, ": %s: ", audit_check_word(audit->model, finding->check));
    text_add_line(text, text_string(&finding->message));
    if (finding->rule)
        text_format(text, " (%s)", finding->rule);
    text_add(text, "\n");
}

static void add_findings(struct text *text, const struct audit *audit)
{
    const struct findings *findings = &audit->findings;
    for (size_t i = 0; i < findings->count; i++)
        text_add_audit_finding(text, audit, &findings->items[i]);
    if (findings->total > findings->count) {
        text_add(text, "... and ");
        text_add_count(text, findings->total - findings->count);
        text_add(text, " more; --max-findings shows them\n");
    }
    text_add(text, findings->count ? "\n" : "");
}

static void add_endings(struct text *text, const struct audit *audit)
{
    static const char *const words[END_COUNT] = {"collected", "auto-banked", "lost", "forfeited",
                                                 "illegal"};
    text_format(text, LABEL, "rounds");
    text_add_count(text, audit->totals.rounds);
    const char *separator = ": ";
    for (size_t ending = 0; ending < END_COUNT; ending++) {
        if (audit->totals.endings[ending] == 0)
            continue;
        text_add(text, separator);
        text_add_count(text, audit->totals.endings[ending]);
        bool is_prize = ending == END_AUTO_BANKED && audit->model->form == MODEL_ONE_DRAW;
        text_format(text, " %s", is_prize ? "paid" : words[ending]);
        separator = ", ";
    }
    if (audit->wallets.restores > 0) {
        text_add(text, "; ");
        text_add_counted(text, audit->wallets.restores, "restore");
    }
    text_add(text, "\n");
}

static void add_check_detail(struct text *text, const struct audit *audit, enum audit_check check)
{
    const struct fitting *fitting = &audit->seeded.fitting;
    if (check == CHECK_DRAW && fitting_scheme(fitting) != SEED_NO_SCHEME) {
        text_add(text, ", under ");
        text_add_scheme(text, fitting_scheme(fitting), fitting->has_order);
    }
    if (check == CHECK_LEGALITY && audit->totals.without_draw > 0) {
        text_add(text, "; ");
        text_add_count(text, audit->totals.without_draw);
        text_format(text, " had no %s, so %s are taken on trust", audit->model->words->draw.one,
                    audit->model->form == MODEL_BOARD ? "hits" : "outcomes");
    }
}

static void add_check(struct text *text, const struct audit *audit, enum audit_check check)
{
    uint64_t checked = audit->findings.checked[check];
    uint64_t failed = audit->findings.failed[check];
    bool keeps_carry = check == CHECK_CARRY && model_keeps_carry(audit->model->money);
    if (checked + failed == 0 && check > CHECK_PAYOUT && check != CHECK_BALANCE && !keeps_carry)
        return;
    text_format(text, LABEL, audit_check_word(audit->model, check));
    if (checked + failed == 0) {
        text_add(text, keeps_carry ? "followed through the payouts\n" : "not checked\n");
        return;
    }
    text_add_count(text, checked > failed ? checked : failed);
    text_add(text, " checked, ");
    text_add_count(text, failed);
    text_add(text, " failed");
    add_check_detail(text, audit, check);
    text_add(text, "\n");
}

static void add_luck(struct text *text, const struct audit *audit)
{
    const struct luck_verdict *verdict = &audit->chances.verdict;
    size_t tests = 0;
    size_t failed = 0;
    for (enum luck_test test = 0; test < LUCK_TESTS; test++) {
        tests += verdict->results[test].has_run;
        failed += luck_result_fails(&verdict->results[test]);
    }
    struct text words = {0};
    if (tests > 0 && !luck_is_silent(verdict)) {
        text_add_counted(&words, tests, "test");
        text_format(&words, ", %zu failed%s", failed, failed ? "" : "; ");
    }
    if (failed == 0)
        text_add_luck_power(&words, verdict);
    text_add_wrapped(text, "luck        ", INDENT, words.bytes);
    text_free(&words);
}

static void add_deviation(struct text *text, const char *lead, const struct deviation *deviation)
{
    text_format(text, "%s%.3g at ", lead, mpq_get_d(deviation->size));
    text_add_audit_place(text, deviation->line, &deviation->round);
}

static void add_deviations(struct text *text, const struct audit *audit)
{
    text_format(text, LABEL "largest ", "deviation");
    if (mpq_sgn(audit->payouts.deviation.size))
        add_deviation(text, "", &audit->payouts.deviation);
    else
        text_add(text, "0");
    text_format(text, "; tolerance %g\n", mpq_get_d(audit->settings->tolerance));
    if (mpq_sgn(audit->wallets.deviation.size)) {
        add_deviation(text, INDENT "in a balance, ", &audit->wallets.deviation);
        text_add(text, "\n");
    }
    if (audit->model->money->balance_shows_carry)
        text_format(text,
                    INDENT "unrounded amounts are held to %g of a unit, or %g of themselves\n",
                    MODEL_UNROUNDED_UNITS, MODEL_UNROUNDED_SHARE);
}

static void add_return(struct text *text, const struct audit *audit)
{
    struct band band = totals_band(&audit->totals);
    if (!band.known)
        return;
    text_format(text, LABEL "%.2f%%: paid ", "RTP", band.observed * PERCENT);
    text_add_exact(text, audit->totals.paid);
    text_add(text, " on stakes of ");
    text_add_exact(text, audit->totals.staked);
    text_format(text, "\n" INDENT "expected %.2f%%, with a 95%% band of %.2f%% to %.2f%%\n",
                band.expected * PERCENT, band.low * PERCENT, band.high * PERCENT);
}

void text_add_audit_verdict(struct text *text, const struct audit *audit)
{
    const struct findings *findings = &audit->findings;
    text_add(text, audit_passed(audit) ? "PASS: " : "FAIL: ");
    text_add_count(text, audit->findings.failed_entries);
    text_add(text, " of ");
    text_add_counted(text, audit->totals.rounds, "round");
    text_add(text, " failed");
    bool is_named[CHECK_COUNT] = {0};
    const char *lead = findings->failed_entries ? ", and the whole log fails on "
                                                : ", but the whole log fails on ";
    for (size_t i = 0; i < findings->count; i++) {
        enum audit_check check = findings->items[i].check;
        if (findings->items[i].line > 0 || is_named[check])
            continue;
        is_named[check] = true;
        text_format(text, "%s%s", lead, audit_check_word(audit->model, check));
        lead = " and ";
    }
}

void text_add_audit_summary(struct text *text, const struct audit *audit, const char *log_name)
{
    const struct model *model = audit->model;
    text_format(text, LABEL, "log");
    text_add_line(text, log_name);
    text_format(text, "\n" LABEL, "rules");
    text_add_line(text, model->name);
    text_format(text, "%sSHA-256 %s\n", *model->name ? "\n" INDENT : "", model->rules_sha256);
    text_add_account(text, audit->log, INDENT);
    add_endings(text, audit);
    for (enum audit_check check = 0; check < CHECK_COUNT; check++)
        if (check != CHECK_LUCK)
            add_check(text, audit, check);
    add_luck(text, audit);
    add_deviations(text, audit);
    add_return(text, audit);
}

void text_add_audit(struct text *text, const struct audit *audit, const char *log_name)
{
    add_findings(text, audit);
    text_add_audit_summary(text, audit, log_name);
    for (size_t i = 0; i < audit->findings.warning_count; i++) {
        struct text warning = {0};
        text_add_line(&warning, audit->findings.warnings[i].message.bytes);
        text_add_wrapped(text, "warning     ", INDENT, warning.bytes);
        text_free(&warning);
    }
    text_add(text, "\n");
    text_add_audit_verdict(text, audit);
    text_add(text, "\n");
}
