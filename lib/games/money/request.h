/* An amount in a request of the protocol. */
#ifndef LIB_GAMES_MONEY_REQUEST_H
#define LIB_GAMES_MONEY_REQUEST_H

#include "lib/io/json.h"
#include "spec/amount.h"

/* A negative number is an error where `negative` is NULL. */
bool money_read_request(struct amount *out, bool *negative, json_object *request, const char *key,
                        struct problem *problem);

#endif
