#ifndef LIB_IO_SHA256_H
#define LIB_IO_SHA256_H

#include "lib/io/text.h"

struct sha256 {
    char hex[64 + 1];
};

struct sha256 sha256_of(const struct text *text);

#endif
