/* The frame of a self-contained HTML page: no script, nothing fetched, light and dark.
 *
 * It styles the tables of table.h (see page_table), the charts of chart.h (put
 * them in a <div class="panels">), and the classes "quiet", "good" and "bad". A page's own style
 * may use the colours --ink, --quiet, --line, --panel, --good, --bad and --s0 to --s5. */
#ifndef LIB_REPORT_PAGE_H
#define LIB_REPORT_PAGE_H

#include "lib/report/table.h"

/* `title` is anyone's text. `style` is more CSS, and may be "". */
void page_open(struct text *html, const char *title, const char *style);
void page_close(struct text *html);
/* <tag class="...">text</tag>, with the text escaped. `classes` may be "". */
void page_element(struct text *html, const char *tag, const char *classes, const char *text);
/* In its scrolling frame. Frees the table. */
void page_table(struct text *html, struct report_table *table);

#endif
