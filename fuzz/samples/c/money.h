/* The sample game's arithmetic. money_exact.c is right, and money_doubles.c loses coins. */
#ifndef MONEY_H
#define MONEY_H

#include "assay/adapter.h"

/* A round's value and the wallet's carry, both 0 at first. */
struct money;

struct money *money_new(struct assay_ratio rtp, struct assay_ratio cap_multiple);
void money_free(struct money *money);

void money_start(struct money *money, int64_t stake);
/* Both take a cell's safe probability as safe / total. */
bool money_within_cap(const struct money *money, uint64_t safe, uint64_t total);
void money_grow(struct money *money, uint64_t safe, uint64_t total);
/* Adds the value to the carry, and takes the whole coins out of it. */
int64_t money_settle(struct money *money);
void money_drop_carry(struct money *money);

double money_value(const struct money *money);
double money_carry(const struct money *money);

#endif
