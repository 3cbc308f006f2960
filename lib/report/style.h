/* Colour in a terminal. */
#ifndef LIB_REPORT_STYLE_H
#define LIB_REPORT_STYLE_H

#include <stdbool.h>

enum report_style {
    STYLE_PLAIN,
    STYLE_BOLD,
    STYLE_DIM,
    STYLE_RED,
    STYLE_GREEN,
    STYLE_YELLOW,
    STYLE_CYAN
};

/* An escape sequence if standard output is a terminal and NO_COLOR is not set; otherwise "". */
const char *report_style(enum report_style style);
/* Whether it is a terminal that takes escape sequences. */
bool report_is_terminal(int descriptor);

#endif
