/* Linked into every target. It runs before other constructors, and any fuzzing engine's main. */
#include "fuzz/driver/match.h"

#pragma weak differential

__attribute__((constructor(101))) static void describe_target(void)
{
    describe_if_asked(&differential ? "differential" : "parser", &differential);
}
