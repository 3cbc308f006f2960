/* Keeping some of a group's rolls, which may all differ. */
#include "engine/dice/spread.h"

#include <stdlib.h>

/* The chances of the better of two rolls, into the first. Both have the same totals. */
static void keep_better(arithmetic *field, struct spread *a, const struct spread *b, bool highest)
{
    double a_worse = 0;
    double b_no_better = 0;
    for (size_t rank = 0; rank < a->length; rank++) {
        size_t i = highest ? rank : a->length - 1 - rank;
        double own = a->chances[i];
        b_no_better = field_add(field, b_no_better, b->chances[i]);
        a->chances[i] = field_add(field, field_times(field, own, b_no_better),
                                  field_times(field, a_worse, b->chances[i]));
        a_worse = field_add(field, a_worse, own);
    }
}

/* How many of the lowest `placed` members are kept. */
static int64_t kept_of_lowest(const struct dice_node *group, unsigned placed)
{
    unsigned past = placed > group->drop_low ? placed - group->drop_low : 0;
    return past < dice_kept(group) ? past : dice_kept(group);
}

static int64_t kept_of_set(const struct dice_node *group, size_t set)
{
    return kept_of_lowest(group, (unsigned)__builtin_popcountll(set));
}

/* sets[s] holds the kept total of the members in s, given that they are the lowest so far. */
static void place_member(arithmetic *field, const struct dice_node *group, struct spread *sets,
                         unsigned member, size_t index, double chance)
{
    size_t bit = (size_t)1 << member;
    for (size_t set = 0; set < (size_t)1 << group->count; set++) {
        if (set & bit)
            continue;
        bool counts = kept_of_set(group, set | bit) > kept_of_set(group, set);
        dice_spread_lift(&sets[set]);
        dice_field_add_scaled(field, sets[set | bit].chances + (counts ? index : 0),
                              sets[set].chances, sets[set].length, chance);
    }
}

static struct spread keep_by_sets(arithmetic *field, const struct dice_node *group,
                                  const struct spread *members)
{
    struct dice_span all = spread_range(&members[0]);
    size_t everyone = ((size_t)1 << group->count) - 1;
    struct spread *sets = dice_engine_allocate(everyone + 1, sizeof *sets);
    for (size_t set = 0; set <= everyone; set++) {
        int64_t kept = kept_of_set(group, set);
        sets[set] = dice_spread_new((struct dice_span){kept * all.low, kept * all.high}, 1);
    }
    sets[0].chances[0] = 1;
    for (size_t index = 0; index < members[0].length; index++)
        for (unsigned member = 0; member < group->count; member++)
            if (members[member].chances[index] != 0)
                place_member(field, group, sets, member, index, members[member].chances[index]);
    struct spread out = sets[everyone];
    dice_spread_lift(&out);
    for (size_t set = 0; set < everyone; set++)
        dice_spread_free(&sets[set]);
    free(sets);
    return out;
}

static struct spread keep_one(arithmetic *field, const struct dice_node *group,
                              struct spread *members)
{
    struct spread best = members[0];
    members[0].chances = NULL;
    for (unsigned i = 1; i < group->count; i++)
        keep_better(field, &best, &members[i], group->drop_low > 0);
    return best;
}

struct spread dice_spread_keep_members(arithmetic *field, const struct dice_node *group,
                                       struct spread *members)
{
    struct dice_span all = span_of_none();
    for (unsigned i = 0; i < group->count; i++) {
        span_include(&all, members[i].low);
        span_include(&all, spread_range(&members[i]).high);
    }
    /* Either way, a member brings a sum for each total, and one product. */
    double roundings = 0;
    for (unsigned i = 0; i < group->count; i++) {
        members[i] = dice_spread_move(field, &members[i], all, 1);
        roundings += members[i].roundings + (double)members[i].length + 1;
    }
    bool is_end = dice_kept(group) == 1 && !(group->drop_low && group->drop_high);
    struct spread out =
        is_end ? keep_one(field, group, members) : keep_by_sets(field, group, members);
    out.roundings = roundings;
    return out;
}
