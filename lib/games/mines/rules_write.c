#include "lib/games/mines/request.h"
#include "lib/games/mines/rules_file.h"
#include "lib/io/members.h"

/* More neighbouring hazard counts than this are written as a range. */
#define LISTED_HAZARDS 8

static void add_false(struct text *out, const char *key)
{
    text_add_key(out, key);
    text_add(out, "false");
}

/* Adds an object unless it is empty. `members` is the opening brace and what follows it. */
static void add_if_any(struct text *out, const char *key, struct text *members)
{
    if (members->length > 1) {
        text_add_key(out, key);
        text_format(out, "%s}", members->bytes);
    }
    text_free(members);
}

static void add_hazards(struct text *out, const struct mines_rules *rules)
{
    unsigned offered[MINES_MAX_CELLS];
    unsigned count = 0;
    for (unsigned hazards = 1; hazards < rules->cells; hazards++)
        if (rules->hazards_offered[hazards])
            offered[count++] = hazards;
    text_add_key(out, "hazards");
    if (count > LISTED_HAZARDS && offered[count - 1] - offered[0] == count - 1) {
        text_format(out, "{\"min\":%u,\"max\":%u}", offered[0], offered[count - 1]);
        return;
    }
    text_add(out, "[");
    for (unsigned i = 0; i < count; i++)
        text_format(out, "%s%u", i ? "," : "", offered[i]);
    text_add(out, "]");
}

static void add_support(struct text *out, const struct mines_rules *rules)
{
    text_format(out, ",\"support\":{\"kind\":\"%s\"", mines_support_words[rules->support]);
    if (rules->support == MINES_SUPPORT_DISTINCT_PRIMES)
        text_format(out, ",\"count\":%u", rules->prime_count);
    if (rules->support == MINES_SUPPORT_LISTED) {
        text_add(out, ",\"layouts\":[");
        for (size_t i = 0; i < rules->layout_count; i++) {
            text_format(out, "%s{\"cells\":[", i ? "," : "");
            text_add_labels(out, rules, rules->layouts[i].cells);
            text_add(out, "],\"weight\":");
            text_add_integer(out, (int64_t)rules->layouts[i].weight);
            text_add(out, "}");
        }
        text_add(out, "]");
    }
    text_add(out, "}");
}

static void add_pays(struct text *out, const struct mines_rules *rules)
{
    const char *separator = ",\"pays\":{";
    for (unsigned hazards = 1; hazards < rules->cells; hazards++) {
        if (!rules->hazards_offered[hazards])
            continue;
        text_format(out, "%s\"%u\":[", separator, hazards);
        for (unsigned picks = 1; picks <= rules->paid_picks[hazards]; picks++) {
            text_add(out, picks > 1 ? ",\"" : "\"");
            text_add_amount(out, &rules->pays[MINES_PAY_AT(hazards, picks)]);
            text_add(out, "\"");
        }
        text_add(out, "]");
        separator = ",";
    }
    text_add(out, "}");
}

static void add_max_picks(struct text *out, const struct mines_rules *rules)
{
    struct text limits = {0};
    text_add(&limits, "{");
    for (unsigned hazards = 1; hazards < rules->cells; hazards++)
        if (rules->hazards_offered[hazards] && rules->max_picks[hazards])
            text_format(&limits, "%s\"%u\":%u", limits.length > 1 ? "," : "", hazards,
                        rules->max_picks[hazards]);
    add_if_any(out, "max_picks", &limits);
}

static void add_round(struct text *out, const struct mines_rules *rules)
{
    struct text round = {0};
    text_add(&round, "{");
    if (rules->opening_value != (rules->pays ? MINES_OPENING_STAKE : MINES_OPENING_RTP))
        text_add_word_member(&round, "opening_value", mines_opening_words[rules->opening_value]);
    if (rules->collect_unplayed != MINES_UNPLAYED_REFUSE)
        text_add_word_member(&round, "collect_unplayed",
                             mines_unplayed_words[rules->collect_unplayed]);
    if (rules->reload_resumes)
        text_add_word_member(&round, "reload", mines_reload_words[true]);
    if (rules->waits_for_collect)
        add_false(&round, "auto_bank");
    if (rules->second_start_forfeits)
        text_add_word_member(&round, "second_start", mines_second_start_words[true]);
    if (rules->trusts_layout)
        add_false(&round, "checks_layout");
    add_if_any(out, "round", &round);
}

json_object *mines_rules_write(const struct mines_rules *rules)
{
    struct text out = {0};
    text_format(&out, "{\"format\":%d,\"game\":\"mines\",\"name\":", MINES_RULES_FORMAT);
    text_add_json(&out, rules->name);
    text_format(&out, ",\"cells\":%u", rules->cells);
    if (rules->columns)
        text_format(&out, ",\"columns\":%u", rules->columns);
    if (rules->first_label != 1)
        text_format(&out, ",\"first_label\":%u", rules->first_label);
    add_hazards(&out, rules);
    add_support(&out, rules);
    if (rules->pays)
        add_pays(&out, rules);
    else
        text_add_quoted_member(&out, "rtp", &rules->rtp);
    add_max_picks(&out, rules);
    money_write_rules(&out, &rules->money);
    add_round(&out, rules);
    text_add(&out, "}");
    json_object *root = json_tokener_parse(out.bytes);
    text_free(&out);
    return root;
}
