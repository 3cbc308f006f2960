/* Plinko and Chicken in plain doubles, as a shared library on the line protocol. It plays rules whose
 * stakes are a range of cents and whose wins are rounded down, with a clamp on the payout or no cap.
 * It loses coins. */
#include <assay/adapter.h>

#include <json-c/json.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static json_object *rules;
static double cents;
static struct {
    json_object *mode; /* NULL when idle */
    double stake;
    double multiplier;
    int fall;
    int climbed;
} climb;

static json_object *at(json_object *object, const char *key)
{
    return json_object_object_get(object, key);
}

static bool is(json_object *value, const char *word)
{
    return value && strcmp(json_object_get_string(value), word) == 0;
}

/* An amount is a number, "0.97" or "2/3". */
static double number(json_object *value)
{
    char *end;
    double top = strtod(value ? json_object_get_string(value) : "nan", &end);
    return *end == '/' ? top / strtod(end + 1, NULL) : top;
}

static bool load(json_object *given)
{
    json_object *cap = at(given, "cap");
    json_object *modes = at(given, "modes");
    bool fits = number(at(given, "unit")) == 0.01 && is(at(given, "settlement"), "floor") &&
                at(at(given, "stakes"), "max") && !at(at(given, "stakes"), "step") &&
                !at(given, "multiplier_rounding") && !at(given, "min_multiplier") &&
                (!cap || (at(cap, "payout") && is(at(cap, "mode"), "clamp")));
    for (size_t i = 0; i < json_object_array_length(modes); i++) {
        json_object *mode = json_object_array_get_idx(modes, i);
        fits &= is(at(at(mode, "draw"), "kind"), "binomial") || at(mode, "step_rtp");
    }
    if (!fits)
        return false;
    json_object_put(rules);
    rules = json_object_get(given);
    cents = round(100 * number(at(at(rules, "wallet"), "start")));
    climb.mode = NULL;
    return true;
}

/* Deducts the stake, and returns the mode; or returns NULL. */
static json_object *open_round(json_object *request)
{
    json_object *modes = at(rules, "modes");
    double stake = number(at(request, "stake"));
    if (climb.mode || fabs(stake * 100 - round(stake * 100)) > 1e-6 || round(stake * 100) > cents ||
        !(stake >= number(at(at(rules, "stakes"), "min"))) ||
        stake > number(at(at(rules, "stakes"), "max")))
        return NULL;
    for (size_t i = 0; i < json_object_array_length(modes); i++) {
        json_object *mode = json_object_array_get_idx(modes, i);
        if (is(at(request, "mode"), json_object_get_string(at(mode, "name")))) {
            cents -= round(stake * 100);
            climb.stake = stake;
            return mode;
        }
    }
    return NULL;
}

static bool bank(double multiplier)
{
    /* fmin takes a missing cap, which is NaN, for none. */
    cents += floor(100 * fmin(climb.stake * multiplier, number(at(at(rules, "cap"), "payout"))));
    climb.mode = NULL;
    return true;
}

static bool step(void)
{
    json_object *safe = json_object_array_get_idx(at(climb.mode, "safe"), (size_t)climb.climbed);
    climb.multiplier *= number(at(climb.mode, "step_rtp")) / number(safe);
    if (++climb.climbed == climb.fall)
        return bank(0);
    return climb.climbed < json_object_get_int(at(climb.mode, "steps")) || bank(climb.multiplier);
}

static bool play(json_object *request)
{
    json_object *op = at(request, "op");
    json_object *wallet = at(rules, "wallet");
    if (is(op, "step"))
        return climb.mode && step();
    if (is(op, "collect"))
        return climb.mode && climb.climbed > 0 && bank(climb.multiplier);
    if (is(op, "restore") && (climb.mode || cents >= 100 * number(at(wallet, "restore_below"))))
        return false;
    if (is(op, "reset") || is(op, "restore")) {
        json_object *balance = is(op, "reset") ? at(request, "balance") : at(wallet, "restore_to");
        cents = round(100 * number(balance));
        climb.mode = NULL;
        return true;
    }
    json_object *mode = open_round(request);
    if (mode && at(mode, "draw")) {
        size_t slot = (size_t)json_object_get_int(at(request, "draw"));
        return bank(number(json_object_array_get_idx(at(mode, "pays"), slot)));
    }
    if (mode) {
        climb.mode = mode;
        climb.multiplier = number(at(mode, "rtp"));
        climb.fall = json_object_get_int(at(request, "fall"));
        climb.climbed = 0;
    }
    return mode;
}

static const char *answer(const char *line)
{
    static char reply[400];
    json_object *request = json_tokener_parse(line);
    bool ok = is(at(request, "op"), "load") ? load(at(request, "rules")) : rules && play(request);
    json_object_put(request);
    snprintf(reply, sizeof reply, "{\"ok\":%s,\"balance\":\"%.0f/100\",\"phase\":\"%s\"}",
             ok ? "true" : "false", cents, climb.mode ? "active" : "idle");
    return reply;
}

const struct assay_line_adapter assay_line_adapter = {ASSAY_ADAPTER_VERSION, answer};
