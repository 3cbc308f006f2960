/* For map.c: the names that a map's calls use and keep. */
#ifndef LIB_TRANSPORT_HTTP_NAMES_H
#define LIB_TRANSPORT_HTTP_NAMES_H

#include "lib/transport/http/map.h"

/* Each notes the names, and puts a name in the place of each secret that is spelled out. */
bool names_take_headers(struct http_map *map, json_object *headers, struct problem *problem);
bool names_take_call(struct http_map *map, struct http_call *call, struct problem *problem);
/* Whether each name that is used can get a value. */
bool names_check(const struct http_map *map, struct problem *problem);

#endif
