/* The heat maps and charts of the page. Each is a <figure>, or nothing when it has no data. */
#ifndef LIB_PAR_PICTURES_H
#define LIB_PAR_PICTURES_H

#include "lib/par/sheet.h"

extern const char par_picture_style[];

/* The best or the worst RTP, by mode and stake. */
void par_draw_overview(struct text *html, const struct par_sheet *sheet, bool best);
/* The board, and the charts for one mode. */
void par_draw_mode(struct text *html, const struct par_sheet *sheet, const struct par_mode *mode);

#endif
