/* A broken size bound stops the program in every build: a wrong amount would be worse. */
#ifndef ENGINE_WIDE_REQUIRE_H
#define ENGINE_WIDE_REQUIRE_H

#include <stdlib.h>

#define WIDE_REQUIRE(condition)                                                                    \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            abort();                                                                               \
        }                                                                                          \
    } while (0)

#endif
