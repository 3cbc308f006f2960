#include "lib/games/mines/display.h"

unsigned mines_columns(const struct mines_rules *rules)
{
    unsigned columns = rules->columns;
    while (!rules->columns && columns * columns < rules->cells)
        columns++;
    return columns;
}

void mines_add_offer(struct text *text, const struct mines_rules *rules, const char *key)
{
    json_object *written = mines_rules_write(rules);
    json_object *offer = json_member(written, key);
    if (json_object_is_type(offer, json_type_array)) {
        size_t count = json_object_array_length(offer);
        for (size_t i = 0; i < count; i++) {
            if (i > 0)
                text_add(text, i + 1 < count ? ", " : " or ");
            text_add(text, json_object_get_string(json_object_array_get_idx(offer, i)));
        }
    } else {
        const char *max = json_object_get_string(json_member(offer, "max"));
        const char *step = json_object_get_string(json_member(offer, "step"));
        text_add(text, json_object_get_string(json_member(offer, "min")));
        text_format(text, "%s%s", max ? " to " : " or more", max ? max : "");
        if (step)
            text_format(text, " in steps of %s", step);
    }
    json_object_put(written);
}

json_object *mines_json_labels(const struct mines_rules *rules, uint64_t mask)
{
    json_object *labels = json_object_new_array();
    for (unsigned cell = 0; cell < rules->cells; cell++)
        if (mask >> cell & 1)
            json_object_array_add(labels, json_object_new_int64(cell + rules->first_label));
    return labels;
}
