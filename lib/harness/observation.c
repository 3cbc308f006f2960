#include "lib/harness/observation.h"

#include "lib/io/memory.h"

#include <math.h>
#include <stdlib.h>

#define LISTED_ITEMS 64

void observation_reset(struct observation *observation)
{
    for (size_t i = 0; i < MAX_FIELDS; i++) {
        struct value *value = &observation->values[i];
        value->present = value->from_double = value->not_finite = false;
        value->slack = (struct slack){0};
        value->count = 0;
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

mpq_ptr observe_item(struct observation *observation, size_t field)
{
    struct value *value = &observation->values[field];
    if (value->count == value->capacity) {
        value->items =
            memory_reserve(value->items, &value->capacity, value->count + 1, sizeof(mpq_t));
        for (size_t i = value->count; i < value->capacity; i++)
            mpq_init(value->items[i]);
    }
    value->present = true;
    return value->items[value->count++];
}

void observe_integer(struct observation *observation, size_t field, int64_t number)
{
    mpq_set_si(observe_item(observation, field), number, 1);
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

/* Doubles only pass what is well inside the tolerance. Everything else is decided exactly. */
static bool within_tolerance(struct slack slack, mpq_srcptr exact, mpq_srcptr seen)
{
    double near_exact = mpq_get_d(exact);
    double size = fabs(near_exact);
    double error = fabs(mpq_get_d(seen) - near_exact) + size * 0x1p-50;
    return error < fmax(slack.absolute, slack.relative * size) / 2 ||
           within_exactly(slack, exact, seen);
}

bool value_agrees(const struct field *field, const struct value *exact, const struct value *seen)
{
    if (!exact->present || !seen->present)
        return !exact->present || field->optional;
    if (seen->not_finite || exact->count != seen->count)
        return false;
    struct slack slack =
        field->kind == FIELD_REAL ? (struct slack){field->absolute, field->relative} : exact->slack;
    bool tolerant = slack.absolute > 0 || slack.relative > 0;
    for (size_t i = 0; i < exact->count; i++) {
        bool agrees = mpq_equal(exact->items[i], seen->items[i]) ||
                      (tolerant && within_tolerance(slack, exact->items[i], seen->items[i]));
        if (!agrees)
            return false;
    }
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
