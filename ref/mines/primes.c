#include "ref/mines/primes.h"

#include "ref/mines/cells.h"

struct search {
    struct mines_layout *out;
    size_t room;
    unsigned cells;
    unsigned prime_count;
    uint64_t factors[MINES_MAX_CELLS]; /* the cells whose labels are prime and divide this one's */
};

static bool is_prime(unsigned n)
{
    for (unsigned d = 2; d < n; d++)
        if (n % d == 0)
            return false;
    return n >= 2;
}

static size_t gather(const struct search *search, size_t count, uint64_t chosen, uint64_t primes,
                     unsigned below, unsigned left)
{
    unsigned found = mines_ref_size(primes, search->cells);
    if (count > search->room || left > below || found > search->prime_count)
        return count;
    if (left == 0) {
        if (found != search->prime_count)
            return count;
        if (count < search->room)
            search->out[count] = (struct mines_layout){chosen, 1};
        return count + 1;
    }
    unsigned cell = below - 1;
    count = gather(search, count, chosen, primes, cell, left);
    return gather(search, count, mines_ref_with(chosen, cell), primes | search->factors[cell], cell,
                  left - 1);
}

size_t mines_ref_prime_layouts(struct mines_layout *out, size_t room, unsigned cells,
                               unsigned hazards, unsigned prime_count)
{
    struct search search = {out, room, cells, prime_count, {0}};
    for (unsigned cell = 0; cell < cells; cell++)
        for (unsigned p = 0; p <= cell; p++)
            if ((cell + 1) % (p + 1) == 0 && is_prime(p + 1))
                search.factors[cell] = mines_ref_with(search.factors[cell], p);
    return gather(&search, 0, 0, 0, cells, hazards);
}
