#include "lib/games/family/modes.h"

#include "lib/io/memory.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool read_name(char *out, json_object *value, struct problem *problem)
{
    if (!json_object_is_type(value, json_type_string))
        return problem_set(problem, "name: expected text in quotes, found %s",
                           json_describe(value));
    struct text name = {0};
    text_add_line(&name, json_object_get_string(value));
    bool fits = name.length < MODES_NAME_SIZE;
    if (fits)
        memcpy(out, text_string(&name), name.length);
    text_free(&name);
    return fits || problem_set(problem, "name: past the limit of %d bytes; shorten it",
                               MODES_NAME_SIZE - 1);
}

static bool read_mode_name(const struct modes_family *family, char *modes, size_t index,
                           json_object *object, struct problem *problem)
{
    char *name = modes + index * family->mode_size;
    if (!json_object_is_type(object, json_type_object))
        return problem_set(problem, "found %s; give an object such as %s", json_describe(object),
                           family->example);
    if (!json_member(object, "name"))
        return json_refuse_missing("name", "\"easy\"", problem);
    if (!read_name(name, json_member(object, "name"), problem))
        return false;
    /* A table trims its fields, so no log could give such a name. */
    if (!*name || *name == ' ' || name[strlen(name) - 1] == ' ')
        return problem_set(problem, "name: is empty, or has a space at one end; change it");
    for (size_t other = 0; other < index; other++)
        if (strcasecmp(name, modes + other * family->mode_size) == 0)
            return problem_set(problem, "name: entry %zu is also \"%s\"; give each its own",
                               other + 1, name);
    return true;
}

static bool read_modes(const struct modes_family *family, char *modes, json_object *list,
                       struct problem *problem)
{
    for (size_t i = 0; i < json_object_array_length(list); i++) {
        json_object *object = json_object_array_get_idx(list, i);
        char *mode = modes + i * family->mode_size;
        if (!read_mode_name(family, modes, i, object, problem))
            return problem_at(problem, "modes: entry %zu", i + 1);
        if (!family->read_mode(mode, object, problem))
            return problem_at(problem, "mode \"%s\"", mode);
    }
    return true;
}

static bool check_frame(const struct modes_family *family, json_object *root,
                        struct problem *problem)
{
    const char *keys[MONEY_TERM_COUNT + 6] = {"format", "game", "name", "modes", "wallet"};
    money_list_terms(keys + 5);
    json_object *list = json_member(root, "modes");
    if (!json_check_header(root, family->game, MODES_FORMAT, problem) ||
        !json_check_keys(root, keys, problem))
        return false;
    if (!json_object_is_type(list, json_type_array) || json_object_array_length(list) == 0)
        return problem_set(problem, "modes: give a list of one or more, such as [%s]",
                           family->example);
    return json_object_array_length(list) <= MODES_MAX ||
           problem_set(problem, "modes: past the limit of %d; split the file", MODES_MAX);
}

void *modes_read(const struct modes_family *family, char *name, struct money_rules *money,
                 size_t *count, json_object *root, struct problem *problem)
{
    json_object *given_name = json_member(root, "name");
    if (!check_frame(family, root, problem) ||
        (given_name && !read_name(name, given_name, problem)) ||
        !money_read_terms(money, root, problem) || !money_read_wallet(money, root, problem))
        return NULL;
    json_object *list = json_member(root, "modes");
    *count = json_object_array_length(list);
    void *modes = memory_zeroed(*count, family->mode_size);
    if (read_modes(family, modes, list, problem))
        return modes;
    free(modes);
    return NULL;
}

json_object *modes_write(const struct modes_family *family, const char *name,
                         const struct money_rules *money, const void *modes, size_t count)
{
    struct text out = {0};
    text_format(&out, "{\"format\":%d,\"game\":\"%s\",\"name\":", MODES_FORMAT, family->game);
    text_add_json(&out, name);
    money_write_rules(&out, money);
    text_add(&out, ",\"modes\":[");
    for (size_t i = 0; i < count; i++) {
        const char *mode = (const char *)modes + i * family->mode_size;
        text_add(&out, i ? ",{\"name\":" : "{\"name\":");
        text_add_json(&out, mode);
        family->write_mode(&out, mode);
        text_add(&out, "}");
    }
    text_add(&out, "]}");
    json_object *root = json_tokener_parse(out.bytes);
    text_free(&out);
    return root;
}

bool modes_read_count(uint64_t *out, json_object *object, const char *key, uint64_t least,
                      uint64_t most, const char *example, struct problem *problem)
{
    int64_t count = (int64_t)*out;
    if (example && !json_member(object, key))
        return json_refuse_missing(key, example, problem);
    bool is_read = json_read_member(&count, object, key, (int64_t)least, (int64_t)most, problem);
    *out = (uint64_t)count;
    return is_read;
}

bool modes_read_amount(struct amount *out, json_object *object, const char *key,
                       const char *example, struct problem *problem)
{
    if (!json_member(object, key))
        return !example || json_refuse_missing(key, example, problem);
    return money_read_amount_at(NULL, out, object, key, ABOVE_ZERO, problem);
}

bool modes_read_list(struct amount *out, json_object *object, const char *key, size_t count,
                     const char *each, unsigned demands, struct problem *problem)
{
    json_object *list = json_member(object, key);
    if (!json_object_is_type(list, json_type_array))
        return problem_set(problem, "%s: %s%s; give a list of %zu, one for each %s", key,
                           list ? "found " : "is missing", list ? json_describe(list) : "", count,
                           each);
    size_t length = json_object_array_length(list);
    if (length != count)
        return problem_set(problem, "%s: the list has %zu %s; give %zu, one for each %s", key,
                           length, length == 1 ? "entry" : "entries", count, each);
    for (size_t i = 0; i < count; i++)
        if (!money_read_amount(NULL, &out[i], json_object_array_get_idx(list, i), demands, problem))
            return problem_at(problem, "%s: entry %zu", key, i + 1);
    return true;
}

void modes_write_list(struct text *out, const char *key, const struct amount *list, size_t count)
{
    text_add_key(out, key);
    for (size_t i = 0; i < count; i++) {
        text_add(out, i ? ",\"" : "[\"");
        text_add_amount(out, &list[i]);
        text_add(out, "\"");
    }
    text_add(out, "]");
}

static uint64_t choose(const struct model_round *round, model_state state, unsigned choice)
{
    (void)round, (void)state, (void)choice;
    return 1;
}

static uint64_t worth_key(const struct model_round *round, model_state state)
{
    (void)round;
    return state;
}

/* A round opens at the stake, and shows that. */
static void show_opening(const struct model *model, mpq_ptr multiplier)
{
    (void)model;
    mpq_set_ui(multiplier, 1, 1);
}

struct seeded_chance {
    struct model_chance chance;
    struct seed_stream *stream;
};

static uint64_t seeded_below(struct model_chance *chance, uint64_t range)
{
    chance->is_spoilt |= range > UINT64_C(1) << 32;
    return chance->is_spoilt ? 0 : seed_choose(((struct seeded_chance *)chance)->stream, range);
}

static void seeded_subset(struct model_chance *chance, unsigned *out, unsigned count,
                          unsigned range)
{
    uint8_t items[SEED_MAX_ITEMS];
    chance->is_spoilt |= range > SEED_MAX_ITEMS;
    if (!chance->is_spoilt)
        seed_sample(((struct seeded_chance *)chance)->stream, items, range, count);
    for (unsigned i = 0; i < count; i++)
        out[i] = chance->is_spoilt ? i : items[i];
}

static model_draw draw_from_seeds(const struct model_round *round, struct seed_stream *stream)
{
    struct seeded_chance seeded = {
        {.is_real = true, .below = seeded_below, .subset = seeded_subset}, stream};
    model_draw draw = round->model->deal(round, &seeded.chance);
    return seeded.chance.is_spoilt ? 0 : draw;
}

struct model *modes_model_init(struct modes_model *base, const struct modes_family *family,
                               const char *name, const struct money_rules *money, const void *modes,
                               size_t count)
{
    struct text spelled = {0};
    json_object *root = modes_write(family, name, money, modes, count);
    text_add_document(&spelled, root, false);
    base->hash = sha256_of(&spelled);
    json_object_put(root);
    text_free(&spelled);
    money_ref_load(&base->money, money);
    for (unsigned i = 0; i < count; i++) {
        base->settings[i] = i;
        base->names[i] = (const char *)modes + i * family->mode_size;
    }
    struct model *model = &base->model;
    model->game = base;
    model->name = name;
    model->rules_sha256 = base->hash.hex;
    model->money = &base->money;
    model->settlement = money_settlement_word(money);
    model->multiplier_mode = money_rounding_words[money->multiplier_mode];
    model->settings = base->settings;
    model->setting_count = count;
    model->setting_names = base->names;
    model->actions = (struct labelling){1, 0};
    model->banks_itself = true;
    model->choose = choose;
    model->draw_from_seeds = draw_from_seeds;
    model->worth_key = worth_key;
    model->show_opening = show_opening;
    return model;
}

void modes_model_close(struct model *model)
{
    struct modes_model *base = model->game;
    money_ref_free(&base->money);
    free(base);
}
