/* A server's JSON as a report may show it. */
#ifndef LIB_TRANSPORT_HTTP_SHOWN_H
#define LIB_TRANSPORT_HTTP_SHOWN_H

#include "lib/io/json.h"
#include "lib/transport/http/secrets.h"

/* One line, cut short if it is long. `hidden` has values of the same tree, each under the name to
 * show in its place, and may be NULL. */
void text_add_shown_json(struct text *out, json_object *value, const struct secrets *secrets,
                         json_object *hidden);

#endif
