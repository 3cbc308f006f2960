#include "app/cli/traps/report.h"
#include "lib/games/traps/rules_file.h"
#include "lib/report/figure.h"
#include "ref/traps/damage.h"

#define PLACES 4

static const char *reading_of(const struct traps_rules *rules, size_t index)
{
    return traps_readings[index].words[traps_attribute_get(rules, &traps_readings[index])];
}

void text_add_traps_assumptions(struct text *text, const struct traps_rules *rules, size_t count)
{
    struct text words = {0};
    text_add(&words, "Assumed, and not known of the real game:");
    for (size_t i = 0; i < count; i++)
        text_format(&words, "%s %s=%s (%s)", i ? "," : "", traps_readings[i].key,
                    reading_of(rules, i), traps_reading_rules[i]);
    text_add(&words, count == TRAPS_READING_COUNT ? ", and the other defaults from T37 on." : ".");
    text_add(text, "\n");
    text_add_wrapped(text, "", "  ", words.bytes);
    text_free(&words);
}

void json_add_traps_assumptions(json_object *root, const struct traps_rules *rules, size_t count)
{
    json_object *list = json_add_list(root, "assumptions");
    for (size_t i = 0; i < count; i++) {
        json_object *item = json_add_item(list);
        json_add_text(item, "rule", traps_reading_rules[i]);
        json_add_text(item, "key", traps_readings[i].key);
        json_add_text(item, "assumed", reading_of(rules, i));
    }
    json_add_text(root, "rules_sha256", game_hash_rules(&traps_game, rules).hex);
}

static void add_tenths(struct text *text, int tenths)
{
    text_format(text, tenths % 10 ? " x %d.%d" : " x %d", tenths / 10, tenths % 10);
}

void text_add_traps_product(struct text *text, const struct traps_rules *rules,
                            struct traps_hit hit)
{
    mpq_t number;
    mpq_init(number);
    traps_ref_power(number, *rules, hit);
    text_add_rounded(text, number, PLACES);
    add_tenths(text, 10 + 5 * hit.bonus);
    add_tenths(text, traps_ref_combo_tenths(*rules, hit.combo, hit.armour));
    add_tenths(text, traps_ref_chain_tenths(hit.chain));
    text_add(text, " = ");
    traps_ref_exact(number, *rules, hit);
    text_add_rounded(text, number, PLACES);
    mpq_clear(number);
}
