#include "lib/games/mines/closure.h"

struct model_closure mines_closure(const struct mines_ref *ref, unsigned hazards, uint64_t revealed,
                                   unsigned cell)
{
    unsigned picks = (unsigned)__builtin_popcountll(revealed);
    if (mines_ref_weight(ref, hazards, revealed | UINT64_C(1) << cell) == 0)
        return (struct model_closure){"hazard", "it is a certain hazard", "D1"};
    if (mines_ref_allows_pick(ref, hazards, picks))
        return (struct model_closure){"cap", "it would pass the cap", "M7"};
    if (picks == ref->max_picks[hazards])
        return (struct model_closure){"limit", "the round has had its max_picks", "D23"};
    return (struct model_closure){"limit", "the pay table ends here", "D22"};
}
