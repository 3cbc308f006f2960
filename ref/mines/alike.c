#include "ref/mines/alike.h"

bool mines_ref_stakes_choose_alike(const struct mines_ref *ref)
{
    return ref->money.cap_mode != MONEY_CAP_CLOSE || ref->money.cap_basis == MONEY_CAP_MULTIPLE;
}
