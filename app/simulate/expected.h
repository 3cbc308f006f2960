/* The exact RTP that a simulation is held to. It comes from the reference, not from the engine. */
#ifndef APP_SIMULATE_EXPECTED_H
#define APP_SIMULATE_EXPECTED_H

#include "engine/simulate/simulate.h"
#include "ref/mines/mines.h"

/* For a request whose round can start. False when rounding or a clamp makes the RTP depend on a
 * random policy's states, and there are too many of them to add up. */
bool simulate_expected_rtp(mpq_ptr rtp, const struct mines_ref *ref,
                           const struct simulate_request *request);

#endif
