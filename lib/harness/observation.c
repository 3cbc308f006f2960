#include "lib/harness/observation.h"

#include "lib/io/memory.h"

#include <math.h>
#include <stdlib.h>

#define LISTED_ITEMS 64
#define MOST_LIMBS_IN_DOUBLE 15

static void value_reset(struct value *value)
{
    value->present = value->from_double = value->not_finite = false;
    value->slack.absolute = value->slack.relative = 0;
    value->packed = value->count = 0;
}

void observation_reset_first(struct observation *observation, size_t fields)
{
    for (size_t i = 0; i < fields; i++)
        value_reset(&observation->values[i]);
}

void observation_reset(struct observation *observation)
{
    observation_reset_first(observation, MAX_FIELDS);
}

void observation_retire(struct observation *older, struct observation *observation, size_t fields)
{
    /* This runs at every step. Under ASan, copying members is far quicker than copying structs. */
    for (size_t i = 0; i < fields; i++) {
        struct value *to = &older->values[i];
        struct value *from = &observation->values[i];
        mpq_t *items = to->items;
        size_t capacity = to->capacity;
        to->present = from->present;
        to->from_double = from->from_double;
        to->not_finite = from->not_finite;
        to->slack.absolute = from->slack.absolute;
        to->slack.relative = from->slack.relative;
        to->packed_offset = from->packed_offset;
        to->packed = from->packed;
        to->count = from->count;
        to->capacity = from->capacity;
        to->items = from->items;
        from->items = items;
        from->capacity = capacity;
        value_reset(from);
    }
}

void observation_free(struct observation *observation)
{
    for (size_t i = 0; i < MAX_FIELDS; i++) {
        struct value *value = &observation->values[i];
        for (size_t j = 0; j < value->capacity; j++)
            mpq_clear(value->items[j]);
        free(value->items);
        *value = (struct value){0};
    }
}

void observation_copy(struct observation *out, const struct observation *observation)
{
    observation_reset(out);
    for (size_t i = 0; i < MAX_FIELDS; i++) {
        const struct value *value = &observation->values[i];
        for (size_t j = 0; j < value->count; j++)
            observe_exact(out, i, value->items[j]);
        if (value->packed)
            observe_members(out, i, value->packed, value->packed_offset);
        out->values[i].present = value->present;
        out->values[i].from_double = value->from_double;
        out->values[i].not_finite = value->not_finite;
        out->values[i].slack = value->slack;
    }
}

void observe_list(struct observation *observation, size_t field)
{
    observation->values[field].present = true;
}

__attribute__((noinline)) static void make_room(struct value *value, size_t needed)
{
    size_t ready = value->capacity;
    value->items = memory_reserve(value->items, &value->capacity, needed, sizeof(mpq_t));
    for (size_t i = ready; i < value->capacity; i++)
        mpq_init(value->items[i]);
}

static inline mpq_t *add_items(struct value *value, size_t count)
{
    size_t first = value->count;
    if (first + count > value->capacity)
        make_room(value, first + count);
    value->present = true;
    value->count = first + count;
    return value->items + first;
}

mpq_ptr observe_item(struct observation *observation, size_t field)
{
    return *add_items(&observation->values[field], 1);
}

static void add_members(struct value *value, uint64_t set, int8_t offset)
{
    if (!set)
        return;
    mpq_t *item = add_items(value, (size_t)__builtin_popcountll(set));
    for (; set; set &= set - 1)
        mpq_set_si(*item++, offset + __builtin_ctzll(set), 1);
}

void observe_members(struct observation *observation, size_t field, uint64_t set, int8_t offset)
{
    struct value *value = &observation->values[field];
    value->present = true;
    value->packed_offset = offset;
    if (observation->packs)
        value->packed = set;
    else
        add_members(value, set, offset);
}

void observation_unpack(struct observation *observation)
{
    for (struct value *value = observation->values; value < observation->values + MAX_FIELDS;
         value++) {
        add_members(value, value->packed, value->packed_offset);
        value->packed = 0;
    }
}

void observe_ints(struct observation *observation, size_t field, const int *numbers, size_t count)
{
    observe_list(observation, field);
    if (!count)
        return;
    mpq_t *items = add_items(&observation->values[field], count);
    for (size_t i = 0; i < count; i++)
        mpq_set_si(items[i], numbers[i], 1);
}

void observe_integer(struct observation *observation, size_t field, int64_t number)
{
    mpq_set_si(*add_items(&observation->values[field], 1), number, 1);
}

void observe_exact(struct observation *observation, size_t field, mpq_srcptr number)
{
    mpq_set(observe_item(observation, field), number);
}

void observe_double(struct observation *observation, size_t field, double number)
{
    mpq_set_d(observe_item(observation, field), isfinite(number) ? number : 0);
    observation->values[field].from_double = true;
    observation->values[field].not_finite |= !isfinite(number);
}

int64_t observed_integer(const struct observation *observation, size_t field)
{
    const struct value *value = &observation->values[field];
    return value->count ? mpz_get_si(mpq_numref(value->items[0])) : 0;
}

static bool within_exactly(struct slack slack, mpq_srcptr exact, mpq_srcptr seen)
{
    mpq_t error;
    mpq_t allowed;
    mpq_inits(error, allowed, NULL);
    mpq_sub(error, seen, exact);
    mpq_abs(error, error);
    mpq_set_d(allowed, slack.absolute);
    bool within = mpq_cmp(error, allowed) <= 0;
    mpq_set_d(allowed, slack.relative);
    mpq_mul(allowed, allowed, exact);
    mpq_abs(allowed, allowed);
    within = within || mpq_cmp(error, allowed) <= 0;
    mpq_clears(error, allowed, NULL);
    return within;
}

/* Out by less than 2^-50 of the number. It spares mpq_get_d's long division. */
static double nearly(mpq_srcptr number)
{
    if (mpz_size(mpq_numref(number)) > MOST_LIMBS_IN_DOUBLE ||
        mpz_size(mpq_denref(number)) > MOST_LIMBS_IN_DOUBLE)
        return mpq_get_d(number);
    return mpz_get_d(mpq_numref(number)) / mpz_get_d(mpq_denref(number));
}

/* Doubles only pass what is well inside the tolerance. Everything else is decided exactly. */
static bool within_tolerance(struct slack slack, mpq_srcptr exact, mpq_srcptr seen)
{
    double near_exact = nearly(exact);
    double size = fabs(near_exact);
    double error = fabs(nearly(seen) - near_exact) + size * 0x1p-49;
    return error < fmax(slack.absolute, slack.relative * size) / 2 ||
           within_exactly(slack, exact, seen);
}

__attribute__((noinline)) static bool is_tolerated(const struct field *field,
                                                   const struct value *value, mpq_srcptr exact,
                                                   mpq_srcptr seen)
{
    struct slack slack =
        field->kind == FIELD_REAL ? (struct slack){field->absolute, field->relative} : value->slack;
    return (slack.absolute > 0 || slack.relative > 0) && within_tolerance(slack, exact, seen);
}

bool value_agrees(const struct field *field, const struct value *exact, const struct value *seen)
{
    if (!exact->present || !seen->present)
        return !exact->present || field->optional;
    if (seen->not_finite || exact->count != seen->count || exact->packed != seen->packed ||
        (exact->packed && exact->packed_offset != seen->packed_offset))
        return false;
    mpq_t *exact_items = exact->items;
    mpq_t *seen_items = seen->items;
    for (size_t i = 0, count = exact->count; i < count; i++)
        if (!mpq_equal(exact_items[i], seen_items[i]) &&
            !is_tolerated(field, exact, exact_items[i], seen_items[i]))
            return false;
    return true;
}

int value_direction(const struct value *exact, const struct value *seen)
{
    if (!exact->count || !seen->count || seen->not_finite)
        return 0;
    int order = mpq_cmp(seen->items[0], exact->items[0]);
    return (order > 0) - (order < 0);
}

size_t observation_difference(const struct field *fields, size_t count,
                              const struct observation *exact, const struct observation *seen)
{
    size_t i = 0;
    while (i < count && value_agrees(&fields[i], &exact->values[i], &seen->values[i]))
        i++;
    return i;
}

static void add_item(struct text *text, const struct field *field, const struct value *value,
                     mpq_srcptr item)
{
    if (field->kind == FIELD_FLAG)
        text_add(text, mpq_sgn(item) ? "true" : "false");
    else if (field->kind == FIELD_WORD)
        text_add(text, field->words[mpz_get_ui(mpq_numref(item))]);
    else if (value->from_double)
        text_add_double(text, mpq_get_d(item));
    else
        text_add_readable(text, item);
}

void text_add_value(struct text *text, const struct field *field, const struct value *value)
{
    if (!value->present || value->not_finite) {
        text_add(text, value->present ? "not a finite number" : "left out");
        return;
    }
    text_add(text, field->list ? "[" : "");
    for (size_t i = 0; i < value->count && i < LISTED_ITEMS; i++) {
        text_add(text, i ? ", " : "");
        add_item(text, field, value, value->items[i]);
    }
    if (value->count > LISTED_ITEMS)
        text_format(text, ", and %zu more", value->count - LISTED_ITEMS);
    text_add(text, field->list ? "]" : "");
}
