/* The best or worst of several rolls. */
#include "lib/games/dice/roll/count.h"

struct dice_axis dice_members_axis(const struct dice_node *group, const struct dice_table *members)
{
    struct dice_axis axis = {INT64_MAX, INT64_MIN, 1};
    for (unsigned i = 0; i < group->count; i++) {
        axis.low = members[i].axis.low < axis.low ? members[i].axis.low : axis.low;
        axis.high = members[i].axis.high > axis.high ? members[i].axis.high : axis.high;
    }
    return axis;
}

/* Puts one total of a member next in order, after each set of the others. */
static void place(mpz_ptr sets, size_t width, const struct dice_node *group, unsigned member,
                  size_t score, mpz_srcptr ways)
{
    size_t bit = (size_t)1 << member;
    for (size_t set = 0; set < (size_t)1 << group->count; set++) {
        unsigned rank = (unsigned)__builtin_popcountll(set);
        size_t gain = rank >= group->drop_low && rank < group->count - group->drop_high ? score : 0;
        for (size_t total = 0; !(set & bit) && total + gain < width; total++)
            if (mpz_sgn(&sets[set * width + total]) != 0)
                mpz_addmul(&sets[(set | bit) * width + total + gain], &sets[set * width + total],
                           ways);
    }
}

struct dice_table dice_keep_members(const struct dice_node *group, const struct dice_table *members)
{
    struct dice_axis all = dice_members_axis(group, members);
    int64_t kept = dice_kept(group);
    struct dice_table table =
        dice_table_new((struct dice_axis){kept * all.low, kept * all.high, 1});
    size_t size = table.length << group->count;
    mpz_ptr sets = dice_counts_new(size);
    mpz_set_ui(sets, 1);
    for (int64_t total = all.low; total <= all.high; total++) {
        for (unsigned i = 0; i < group->count; i++) {
            struct dice_axis axis = members[i].axis;
            if (total >= axis.low && total <= axis.high && (total - axis.low) % axis.step == 0)
                place(sets, table.length, group, i, (size_t)(total - all.low),
                      dice_table_at(&members[i], total));
        }
    }
    for (size_t i = 0; i < table.length; i++)
        mpz_swap(&table.counts[i], &sets[size - table.length + i]);
    dice_counts_free(sets, size);
    dice_table_trim(&table);
    return table;
}
