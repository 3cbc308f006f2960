// proves: money_engine_set_carry from_units is_one money_engine_amount carry_in_units money_engine_carry
// proves: money_engine_shown_balance to_units read_balance read_carry money_engine_import
// wp: -wp-prover z3-doubles
#include "engine/money/wallet.c"
