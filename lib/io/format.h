/* Numbers with a decimal point, whatever locale a host program or a loaded build has set. Their own
 * code keeps that locale, so a fault of theirs that depends on it still shows. */
#ifndef LIB_IO_FORMAT_H
#define LIB_IO_FORMAT_H

#include "lib/io/problem.h"

#include <stdarg.h>
#include <stddef.h>

/* vsnprintf, snprintf and strtod, in the C locale. */
int format_list(char *out, size_t size, const char *format, va_list arguments);
PRINTF_LIKE(3) int format_into(char *out, size_t size, const char *format, ...);
double format_read_double(const char *string, char **end);

#endif
