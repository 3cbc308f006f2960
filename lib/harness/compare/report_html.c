/* A self-contained page, with no script in it. */
#include "lib/harness/compare/report.h"
#include "lib/report/page.h"
#include "spec/version.h"

#include <inttypes.h>

#define DRAWN_STEPS 60

static const char style[] =
    "code,pre{white-space:pre-wrap}pre{font:.85em/1.4 ui-monospace,monospace;margin:.4rem 0}\n"
    "th,td{vertical-align:top}td{white-space:normal}.r{white-space:nowrap}\n"
    ".steps{display:grid;grid-template-columns:repeat(auto-fill,minmax(12rem,1fr));gap:.75rem;"
    "padding:0;list-style:none}\n"
    ".steps li{border:1px solid var(--line);border-radius:.5rem;padding:.6rem;font-size:13px;"
    "overflow-wrap:anywhere}\n"
    ".steps li:last-child{border:2px solid var(--bad)}.steps p{margin:0 0 .4rem;min-height:3em}\n"
    ".board{display:grid;gap:2px;margin-bottom:.4rem}\n"
    ".board b{font-weight:400;text-align:center;padding:.2rem 0;border-radius:.2rem;"
    "border:1px solid var(--line);white-space:nowrap}\n"
    ".board .closed{opacity:.45;text-decoration:line-through}.board .safe{background:#2e9e5b55}\n"
    ".board .hazard{background:#e5484d44}.board .chosen{outline:2px solid;font-weight:700}\n"
    ".heat th,.heat td{font-size:11px;line-height:1.2;text-align:center;"
    "vertical-align:middle;padding:.25rem 0;min-width:2.6rem;border:1px solid #8882}\n"
    ".heat td[class]{background:color-mix(in srgb,var(--tone) var(--heat),transparent)}\n"
    ".right{--tone:#8886}.low{--tone:#2f7de1}.high{--tone:#e5484d}.both{--tone:#a855f7}\n";

static void add_value(struct text *out, const char *tag, const struct field *field,
                      const struct value *value)
{
    struct text shown = {0};
    text_add_value(&shown, field, value);
    page_element(out, tag, "", text_string(&shown));
    text_free(&shown);
}

/* A request with its JSON punctuation left out, so that it wraps between words. */
static void add_request(struct text *out, const struct script *script, size_t step)
{
    struct text line = {0};
    struct text words = {0};
    script->game->command_write(&line, script_at(script, step));
    json_object *request = json_tokener_parse(line.bytes);
    json_object_iter member;
    json_object_object_foreachC(request, member)
    {
        if (words.length)
            text_format(&words, ", %s ", member.key);
        text_add(&words, member.val ? json_object_get_string(member.val) : "null");
    }
    text_add_markup(out, text_string(&words));
    json_object_put(request);
    text_free(&line);
    text_free(&words);
}

static void add_step(struct text *out, const struct script *script, size_t step,
                     const struct observation *exact)
{
    const struct game *game = script->game;
    text_format(out, "<li><p><b>%zu.</b> ", step + 1);
    add_request(out, script, step);
    text_add(out, "</p>");
    if (game->draw)
        game->draw(out, script, step, exact);
    for (size_t i = 0; i < game->field_count; i++) {
        if (!exact->values[i].present || (game->draw && game->fields[i].list))
            continue;
        text_format(out, "<div>%s ", game->fields[i].name);
        add_value(out, "code", &game->fields[i], &exact->values[i]);
        text_add(out, "</div>");
    }
    text_add(out, "</li>\n");
}

static void add_steps(struct text *out, const struct script *script)
{
    const struct subject *reference = script->game->reference;
    struct problem problem;
    void *session;
    if (script->count == 0 ||
        reference->open(reference->context, &session, script->rules, &problem) != SUBJECT_READY)
        return;
    size_t first = script->count > DRAWN_STEPS ? script->count - DRAWN_STEPS : 0;
    text_format(out, "<p>The reference after each command%s:</p><ol class=\"steps\">\n",
                first ? ", leaving out the earliest" : "");
    struct observation exact = {0};
    for (size_t step = 0; step < script->count; step++) {
        observation_reset(&exact);
        reference->step(session, &exact, script_at(script, step), &problem);
        if (step >= first)
            add_step(out, script, step, &exact);
    }
    text_add(out, "</ol>\n");
    observation_free(&exact);
    reference->close(session);
}

static void add_differences(struct text *out, const struct game *game,
                            const struct divergence *divergence)
{
    text_add(out, "<table><tr><th>Field</th><th>Exact</th><th>Observed</th></tr>\n");
    for (size_t i = 0; i < game->field_count; i++) {
        const struct field *field = &game->fields[i];
        if (value_agrees(field, &divergence->exact.values[i], &divergence->seen.values[i]))
            continue;
        text_format(out, "<tr><th>%s</th>", field->name);
        add_value(out, "td", field, &divergence->exact.values[i]);
        add_value(out, "td", field, &divergence->seen.values[i]);
        text_add(out, "</tr>\n");
    }
    text_add(out, "</table>\n");
}

/* Releases the words. */
static void add_paragraph(struct text *out, const char *label, struct text *words)
{
    text_format(out, "<p><b>%s:</b> ", label);
    text_add_markup(out, text_string(words));
    text_add(out, "</p>\n");
    text_free(words);
}

static void add_keys(struct text *out, const char *lead, json_object *keys)
{
    if (!keys)
        return;
    struct text json = {0};
    text_add_document(&json, keys, false);
    text_format(out, "<p>%s ", lead);
    page_element(out, "code", "", json.bytes);
    text_add(out, "</p>\n");
    text_free(&json);
}

static void add_explanation(struct text *out, const struct comparison *comparison,
                            const struct reported_finding *reported)
{
    const struct finding *finding = &reported->finding;
    struct text words = {0};
    if (finding->payment) {
        text_add_payment(&words, finding->payment);
        add_paragraph(out, "Payout", &words);
    }
    text_add_cause(&words, finding);
    add_paragraph(out, finding->suggested_rules ? "House rule" : "Likely cause", &words);
    if (reported->reach) {
        report_reach_text(&words, comparison, reported);
        add_paragraph(out, "Reach", &words);
    }
    add_keys(out, "<b>Suggested rules:</b>", finding->suggested_rules);
}

static void add_section(struct text *out, const char *heading, const struct comparison *comparison,
                        void (*report)(struct text *, const struct comparison *))
{
    struct text lines = {0};
    report(&lines, comparison);
    if (lines.length) {
        text_format(out, "<h2>%s</h2>\n", heading);
        page_element(out, "pre", "", lines.bytes);
    }
    text_free(&lines);
}

static void add_finding(struct text *out, const struct comparison *comparison, size_t index)
{
    const struct reported_finding *reported = &comparison->findings[index];
    const struct finding *finding = &reported->finding;
    text_format(out, "<h2>Finding %zu: %s (rule %s), %s</h2>\n", index + 1, finding->diagnosis.kind,
                finding->diagnosis.rule, severity_words[finding->severity]);
    add_explanation(out, comparison, reported);
    if (finding->outcome == OUTCOME_BROKEN)
        page_element(out, "pre", "", finding->divergence.problem.message);
    else
        add_differences(out, comparison->game, &finding->divergence);
    add_steps(out, &finding->script);
    text_add(out, "<p>Rules: ");
    text_add_markup(out, text_string(&comparison->results[reported->rules_index].name));
    text_add(out, reported->path.length ? ". Saved as " : "");
    page_element(out, "code", "", text_string(&reported->path));
    text_add(out, "</p>\n");
}

static void add_results(struct text *out, const struct comparison *comparison)
{
    text_add(out, "<h2>Rules played</h2>\n<table><tr><th>Rules</th><th class=\"r\">Steps</th>"
                  "<th>SHA-256</th></tr>\n");
    for (size_t i = 0; i < comparison->result_count; i++) {
        const struct rules_result *result = &comparison->results[i];
        text_add(out, "<tr><td>");
        text_add_markup(out, text_string(&result->name));
        if (!result->generated)
            page_element(out, "pre", "",
                         text_string(result->refused ? &result->refusal : &result->notes));
        text_add(out, "</td><td class=\"r\">");
        if (result->refused)
            text_add(out, "refused");
        else
            text_add_count(out, result->steps);
        text_format(out, "</td><td><code>%s</code></td></tr>\n", result->hash.hex);
    }
    text_add(out, "</table>\n");
}

void report_html(struct text *out, const struct comparison *comparison)
{
    struct text part = {0};
    report_verdict(&part, comparison);
    page_open(out, "Assay comparison", style);
    page_element(out, "h1", comparison_verdict(comparison) == VERDICT_PASS ? "good" : "bad",
                 part.bytes);
    text_add(out, "<p>Build: ");
    page_element(out, "code", "", comparison->subject->name);
    text_format(out, "<br>Assay %s, %s, seed %" PRIu64 "%s</p>\n", ASSAY_VERSION,
                comparison->game->name, comparison->seed, comparison->quick ? ", quick" : "");
    for (size_t i = 0; i < comparison->finding_count; i++)
        add_finding(out, comparison, i);
    add_keys(out,
             "The run adopted these house rules. If they are meant, add them to the rules file:",
             comparison->results[0].house_rules);
    report_payouts_html(out, comparison);
    add_section(out, "Tolerances", comparison, report_tolerances);
    add_section(out, "Not covered", comparison, report_gaps);
    text_free(&part);
    add_results(out, comparison);
    page_close(out);
}
