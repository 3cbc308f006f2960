/* The dice engine for a page: one roll at a time. Totals cross as doubles, which hold them exactly. */
#include "app/web/wasm/module.h"
#include "engine/dice/engine.h"

#include <string.h>

static struct dice_roll roll;
static struct dice_error error;
static struct dice_engine *engine;
static struct dice_figure figure;
static struct dice_throw thrown;

/* Returns why the roll is refused, or NULL. It counts nothing yet. */
EXPORT const char *dice_page_read(const char *text)
{
    dice_engine_close(engine);
    engine = NULL;
    return dice_read(&roll, text, strlen(text), DICE_DEFAULT_DEPTH, &error) ? NULL : error.message;
}

/* The first byte at fault, or the one after the last. */
EXPORT unsigned dice_page_fault(bool end)
{
    return end ? error.end : error.start;
}

EXPORT unsigned dice_page_simulated_rolls(void)
{
    return roll.method == DICE_SIMULATED ? DICE_SIMULATED_ROLLS : 0;
}

/* 0 when no die explodes. */
EXPORT unsigned dice_page_depth(void)
{
    return roll.explodes ? roll.depth : 0;
}

EXPORT unsigned dice_page_most_tries(void)
{
    return DICE_MAX_TRIES;
}

/* Returns how many totals are possible. The functions below need this first. */
EXPORT size_t dice_page_count(void)
{
    engine = dice_engine_open(&roll);
    return dice_engine_chart(engine)->count;
}

EXPORT double dice_page_total(size_t index)
{
    return (double)dice_engine_chart(engine)->totals[index];
}

EXPORT double dice_page_height(size_t index)
{
    return dice_engine_chart(engine)->chances[index];
}

EXPORT double dice_page_range(bool high)
{
    struct dice_span range = dice_engine_chart(engine)->range;
    return (double)(high ? range.high : range.low);
}

EXPORT size_t dice_page_mode_count(void)
{
    return dice_engine_modes(engine).count;
}

EXPORT double dice_page_mode(size_t index)
{
    return (double)dice_engine_modes(engine).totals[index];
}

static const char *show(struct dice_figure latest)
{
    figure = latest;
    return figure.text;
}

/* Of the figure last returned. */
EXPORT bool dice_page_doubtful(void)
{
    return figure.doubtful;
}

EXPORT const char *dice_page_mean(void)
{
    return show(dice_engine_mean(engine));
}

EXPORT const char *dice_page_deviation(void)
{
    return show(dice_engine_deviation(engine));
}

EXPORT const char *dice_page_beyond(void)
{
    return show(dice_engine_beyond(engine));
}

EXPORT const char *dice_page_chance(enum dice_question question, double total, unsigned tries)
{
    return show(dice_engine_chance(engine, question, (int64_t)total, tries));
}

/* Returns the total. The dice that are shown follow from dice_page_die. */
EXPORT double dice_page_throw(uint64_t seed)
{
    dice_throw(&thrown, &roll, &(struct dice_source){dice_seeded_word, &seed});
    return (double)thrown.total;
}

EXPORT double dice_page_dice(bool only_shown)
{
    return (double)(only_shown && thrown.dice > DICE_MAX_SHOWN ? DICE_MAX_SHOWN : thrown.dice);
}

EXPORT double dice_page_die(size_t index)
{
    return (double)thrown.shown[index].value;
}

EXPORT bool dice_page_die_is_kept(size_t index)
{
    return thrown.shown[index].kept;
}
