/* The lines that people put around their data: comments, and Markdown's fences. */
#ifndef LIB_IO_PREAMBLE_H
#define LIB_IO_PREAMBLE_H

#include "lib/io/intake.h"
#include "lib/io/scanner.h"

bool line_is_fence(const char *line);

/* Whether the file is JSON, perhaps after comments or a title, or inside a fence. */
bool source_holds_json(const struct source *source);
/* In such a file, moves past what stands between two values, and returns whether another follows.
 * It lists the lines in `intake`, which may be NULL. `is_inside` begins as false, and lets any words
 * pass before the first value and after a closing fence. */
bool scanner_skip_remarks(struct scanner *scanner, bool *is_inside, struct intake *intake);

#endif
