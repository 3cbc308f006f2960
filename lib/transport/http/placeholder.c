#include "lib/transport/http/placeholder.h"

#include <string.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_"
#define AS_TEXT ":text"

static size_t name_length(const char *string)
{
    size_t length = strspn(string, LETTERS) ? strspn(string, LETTERS "0123456789.-") : 0;
    return length <= HTTP_MAX_NAME ? length : 0;
}

bool placeholder_name_is_valid(const char *name)
{
    return *name && !name[name_length(name)];
}

bool placeholder_find(struct placeholder *found, const char *string)
{
    *found = (struct placeholder){.start = strstr(string, "${")};
    if (!found->start)
        return false;
    const char *name = found->start + strlen("${");
    size_t length = name_length(name);
    found->as_text = strncmp(name + length, AS_TEXT, strlen(AS_TEXT)) == 0;
    found->end = name + length + (found->as_text ? strlen(AS_TEXT) : 0);
    if (*found->end == '}') {
        memcpy(found->name, name, length);
        found->end++;
    }
    return true;
}
