/* A ${name} in one of a map's strings. */
#ifndef LIB_TRANSPORT_HTTP_PLACEHOLDER_H
#define LIB_TRANSPORT_HTTP_PLACEHOLDER_H

#include "lib/transport/http/map.h"

struct placeholder {
    const char *start;
    const char *end;              /* just past it */
    char name[HTTP_MAX_NAME + 1]; /* empty if it is malformed */
    bool as_text;                 /* ${name:text} */
};

/* The first one in the string, if there is one. */
bool placeholder_find(struct placeholder *found, const char *string);
bool placeholder_name_is_valid(const char *name);

#endif
