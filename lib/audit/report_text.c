/* An audit, for a person. */
#include "lib/audit/state.h"

#include <inttypes.h>

#define LABEL "%-12s"
#define INDENT "            "
#define PERCENT 100

static void add_place(struct text *text, uint64_t line, const struct text *round)
{
    text_format(text, "line %" PRIu64 "%s", line, round->length ? ", round " : "");
    text_add_line(text, text_string(round));
}

static void add_findings(struct text *text, const struct findings *findings)
{
    for (size_t i = 0; i < findings->count; i++) {
        const struct audit_finding *finding = &findings->items[i];
        add_place(text, finding->line, &finding->round);
        text_format(text, ": %s: ", audit_check_words[finding->check]);
        text_add_line(text, text_string(&finding->message));
        if (finding->rule)
            text_format(text, " (%s)", finding->rule);
        text_add(text, "\n");
    }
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
    text_add_count(text, audit->rounds);
    const char *separator = ": ";
    for (size_t ending = 0; ending < END_COUNT; ending++) {
        if (audit->endings[ending] == 0)
            continue;
        text_add(text, separator);
        text_add_count(text, audit->endings[ending]);
        text_format(text, " %s", words[ending]);
        separator = ", ";
    }
    if (audit->restores > 0) {
        text_add(text, "; ");
        text_add_count(text, audit->restores);
        text_add(text, audit->restores == 1 ? " restore" : " restores");
    }
    text_add(text, "\n");
}

static void add_check_detail(struct text *text, const struct audit *audit, enum audit_check check)
{
    enum seed_scheme scheme = fairness_scheme(&audit->fairness);
    if (check == CHECK_LAYOUT && scheme != SCHEME_UNKNOWN)
        text_format(text, ", under %s", seed_scheme_words[scheme]);
    if (check == CHECK_LEGALITY && audit->without_layout > 0) {
        text_add(text, "; ");
        text_add_count(text, audit->without_layout);
        text_add(text, " had no layout, so hits are taken on trust");
    }
}

static void add_check(struct text *text, const struct audit *audit, enum audit_check check)
{
    uint64_t checked = audit->findings.checked[check];
    uint64_t failed = audit->findings.failed[check];
    bool keeps_carry = check == CHECK_CARRY && audit->ref->money.settlement == MONEY_CARRY;
    if (checked + failed == 0 && check > CHECK_PAYOUT && check != CHECK_BALANCE && !keeps_carry)
        return;
    text_format(text, LABEL, audit_check_words[check]);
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

static void add_deviation(struct text *text, const char *lead, const struct deviation *deviation)
{
    text_format(text, "%s%.3g at ", lead, mpq_get_d(deviation->size));
    add_place(text, deviation->line, &deviation->round);
}

static void add_deviations(struct text *text, const struct audit *audit)
{
    text_format(text, LABEL "largest ", "deviation");
    if (mpq_sgn(audit->payout_deviation.size))
        add_deviation(text, "", &audit->payout_deviation);
    else
        text_add(text, "0");
    text_format(text, "; tolerance %g\n", mpq_get_d(audit->settings->tolerance));
    if (mpq_sgn(audit->balance_deviation.size)) {
        add_deviation(text, INDENT "in a balance, ", &audit->balance_deviation);
        text_add(text, "\n");
    }
}

static void add_return(struct text *text, const struct audit *audit)
{
    const struct band *band = &audit->band;
    if (!band->known)
        return;
    text_format(text, LABEL "%.2f%%: paid ", "RTP", band->observed * PERCENT);
    text_add_exact(text, audit->paid);
    text_add(text, " on stakes of ");
    text_add_exact(text, audit->staked);
    text_format(text, "\n" INDENT "expected %.2f%%, with a 95%% band of %.2f%% to %.2f%%\n",
                band->expected * PERCENT, band->low * PERCENT, band->high * PERCENT);
}

static void add_verdict(struct text *text, const struct audit *audit)
{
    text_add(text, audit_passed(audit) ? "\nPASS: " : "\nFAIL: ");
    text_add_count(text, audit->failed_rounds);
    text_add(text, " of ");
    text_add_count(text, audit->rounds);
    text_format(text, " round%s failed\n", audit->rounds == 1 ? "" : "s");
}

void text_add_audit(struct text *text, const struct audit *audit, const char *log_name)
{
    const struct mines_rules *rules = audit->table->rules;
    add_findings(text, &audit->findings);
    text_format(text, LABEL, "log");
    text_add_line(text, log_name);
    text_format(text, "\n" LABEL, "rules");
    text_add_line(text, rules->name);
    text_format(text, "%sSHA-256 %s\n", *rules->name ? "\n" INDENT : "",
                game_hash_rules(&mines_game, rules).hex);
    add_endings(text, audit);
    for (enum audit_check check = 0; check < CHECK_COUNT; check++)
        add_check(text, audit, check);
    add_deviations(text, audit);
    add_return(text, audit);
    for (size_t i = 0; i < audit->warning_count; i++) {
        struct text warning = {0};
        text_add_line(&warning, audit->warnings[i].message.bytes);
        text_add_wrapped(text, "warning     ", INDENT, warning.bytes);
        text_free(&warning);
    }
    add_verdict(text, audit);
}
