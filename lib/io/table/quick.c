#include "lib/io/table/quick.h"

#include <string.h>

#define GROUP 3

bool number_read_quickly(mpq_ptr out, struct number_style *style, const char *string)
{
    const char *point = quick_read(out, string, true);
    if (!point)
        return false;
    int decimals = *point ? (int)strlen(point + 1) : 0;
    bool may_group = !*point || (decimals == GROUP && point - string <= GROUP && *string != '0');
    *style = (struct number_style){
        .mark = may_group ? MARK_UNKNOWN : MARK_POINT,
        .decimals = decimals,
    };
    return true;
}
