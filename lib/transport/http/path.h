/* A value in a reply, by its path. Paths match as those of log maps do: "a.b", "$.a[*].b" and
 * "/a/b" are one, and a list adds nothing. "a[0].b" also picks one item. */
#ifndef LIB_TRANSPORT_HTTP_PATH_H
#define LIB_TRANSPORT_HTTP_PATH_H

#include "lib/io/json.h"

/* Returns whether the reply has the path, and then a reference of its own to the value, which is
 * NULL for null. What lies in each item of a list is gathered into a list. `filter` may be NULL;
 * otherwise it gets the path as jq writes it. */
bool http_path_find(json_object **value, struct text *filter, json_object *reply, const char *path);
/* Whether each path of the condition has its value. A NULL condition never holds. */
bool http_condition_holds(json_object *condition, json_object *reply);

#endif
