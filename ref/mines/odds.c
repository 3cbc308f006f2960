#include "ref/mines/odds.h"

#include "ref/exact/exact.h"
#include "ref/mines/cells.h"
#include "ref/mines/support.h"

void mines_ref_cap(const struct mines_ref *ref, mpq_ptr out, mpq_srcptr stake)
{
    if (ref->cap_basis == MINES_CAP_MULTIPLE)
        mpq_mul(out, ref->cap, stake);
    else
        mpq_set(out, ref->cap);
}

void mines_ref_chance(const struct mines_ref *ref, mpq_ptr out, unsigned hazards, uint64_t revealed,
                      unsigned cell)
{
    uint64_t consistent = mines_ref_weight(ref, hazards, revealed);
    uint64_t safe = mines_ref_weight(ref, hazards, mines_ref_with(revealed, cell));
    exact_ratio(out, safe, consistent);
}

void mines_ref_value_after(const struct mines_ref *ref, mpq_ptr out, unsigned hazards,
                           uint64_t revealed, mpq_srcptr value, unsigned cell)
{
    mpq_t p;
    mpq_init(p);
    mines_ref_chance(ref, p, hazards, revealed, cell);
    mpq_div(out, value, p);
    mpq_clear(p);
}

bool mines_ref_uncertain_at(const struct mines_ref *ref, unsigned hazards, uint64_t revealed,
                            unsigned cell)
{
    if (cell >= ref->cells)
        return false;
    uint64_t safe = mines_ref_weight(ref, hazards, mines_ref_with(revealed, cell));
    return 0 < safe && safe < mines_ref_weight(ref, hazards, revealed);
}

static void least_safe_weight(const struct mines_ref *ref, mpq_ptr out, uint64_t consistent,
                              mpq_srcptr stake, mpq_srcptr value)
{
    mpq_t cap;
    mpq_init(cap);
    mines_ref_cap(ref, cap, stake);
    mpq_set_ui(out, ref->cap_mode == MINES_CAP_CLOSE ? consistent : 0, 1);
    mpq_mul(out, out, value);
    if (ref->cap_mode == MINES_CAP_CLOSE)
        mpq_div(out, out, cap);
    mpq_clear(cap);
}

static bool is_open(const struct mines_ref *ref, unsigned hazards, uint64_t revealed,
                    mpq_srcptr least, unsigned cell)
{
    if (cell >= ref->cells || mines_ref_has(revealed, cell))
        return false;
    uint64_t safe = mines_ref_weight(ref, hazards, mines_ref_with(revealed, cell));
    return safe > 0 && mpq_cmp_ui(least, safe, 1) <= 0;
}

bool mines_ref_open_at(const struct mines_ref *ref, unsigned hazards, uint64_t revealed,
                       mpq_srcptr stake, mpq_srcptr value, unsigned cell)
{
    mpq_t least;
    mpq_init(least);
    least_safe_weight(ref, least, mines_ref_weight(ref, hazards, revealed), stake, value);
    bool open = is_open(ref, hazards, revealed, least, cell);
    mpq_clear(least);
    return open;
}

uint64_t mines_ref_open_cells_at(const struct mines_ref *ref, unsigned hazards, uint64_t revealed,
                                 mpq_srcptr stake, mpq_srcptr value)
{
    mpq_t least;
    mpq_init(least);
    least_safe_weight(ref, least, mines_ref_weight(ref, hazards, revealed), stake, value);
    uint64_t open = 0;
    for (unsigned cell = 0; cell < ref->cells; cell++)
        if (is_open(ref, hazards, revealed, least, cell))
            open = mines_ref_with(open, cell);
    mpq_clear(least);
    return open;
}

bool mines_ref_must_bank_at(const struct mines_ref *ref, unsigned hazards, uint64_t revealed,
                            mpq_srcptr stake, mpq_srcptr value)
{
    for (unsigned cell = 0; cell < ref->cells; cell++)
        if (!mines_ref_has(revealed, cell) &&
            mines_ref_uncertain_at(ref, hazards, revealed, cell) &&
            mines_ref_open_at(ref, hazards, revealed, stake, value, cell))
            return false;
    return true;
}
