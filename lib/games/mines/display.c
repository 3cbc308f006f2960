#include "lib/games/mines/display.h"

#include "lib/io/members.h"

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
    text_add_offer(text, json_member(written, key));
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
