#include "lib/audit/hash_chain.h"

#include <stdlib.h>
#include <string.h>

enum { OF_BYTES = 1, NEWEST_FIRST = 2, WAYS = 4 };

/* A log with no link among its first changes of seed has no chain. */
#define TRIED_CHANGES 32
/* A player may sit out so many rounds of a chain that others share. The search has a budget. */
#define LONGEST_ABSENCE 1000
#define HASHES_A_CHANGE 20
#define SPARE_HASHES 200000

static struct sha256 hash_of(const struct sha256 *seed, unsigned way)
{
    char bytes[crypto_hash_sha256_BYTES];
    struct sha256 copy = *seed;
    if (!(way & OF_BYTES))
        return sha256_of(&(struct text){.bytes = copy.hex, .length = sizeof copy.hex - 1});
    sodium_hex2bin((unsigned char *)bytes, sizeof bytes, seed->hex, sizeof seed->hex - 1, NULL,
                   NULL, NULL);
    return sha256_of(&(struct text){.bytes = bytes, .length = sizeof bytes});
}

static bool leads_to(struct hash_chain *chain, const struct sha256 *above,
                     const struct sha256 *below, unsigned most_steps)
{
    bool is_upwards = chain->way & NEWEST_FIRST;
    struct sha256 hash = is_upwards ? *above : *below;
    for (unsigned step = 0; above->hex[0] && step < most_steps; step++) {
        chain->hashed++;
        hash = hash_of(&hash, chain->way);
        if (strcmp(hash.hex, (is_upwards ? below : above)->hex) == 0)
            return true;
    }
    return false;
}

/* The chain may be the player's own, or one for all. */
static bool is_linked(struct hash_chain *chain, const struct sha256 *own, const struct sha256 *seed)
{
    return leads_to(chain, own, seed, 1) || leads_to(chain, &chain->last, seed, 1);
}

static void judge_change(struct hash_chain *chain, const struct sha256 *own,
                         const struct sha256 *seed, uint64_t line)
{
    bool is_link = chain->links > 0 && is_linked(chain, own, seed);
    for (unsigned way = 0; chain->links == 0 && !is_link && way < WAYS; way++) {
        chain->way = way;
        is_link = is_linked(chain, own, seed);
    }
    chain->links += is_link;
    if (is_link || !own->hex[0] || chain->links == 0 ||
        chain->hashed > SPARE_HASHES + HASHES_A_CHANGE * chain->changes)
        return;
    if (!leads_to(chain, own, seed, LONGEST_ABSENCE))
        occurrences_add(&chain->breaks, line);
}

void hash_chain_follow(struct hash_chain *chain, const struct audit_context *context)
{
    const struct log_entry *entry = context->entry;
    if (chain->links == 0 && chain->changes >= TRIED_CHANGES)
        return;
    chain->by_player = memory_extend(chain->by_player, &chain->room, context->player + 1,
                                     sizeof *chain->by_player);
    struct sha256 *own = &chain->by_player[context->player];
    struct sha256 seed;
    struct problem problem;
    chain->changes += own->hex[0] != '\0';
    if (!entry->has[LOG_SERVER_SEED] ||
        !seed_commitment_read(&seed, entry->text[LOG_SERVER_SEED], &problem)) {
        chain->last.hex[0] = own->hex[0] = '\0';
        return;
    }
    if (strcmp(seed.hex, chain->last.hex) != 0)
        judge_change(chain, own, &seed, entry->line);
    chain->last = *own = seed;
}

void hash_chain_clear(struct hash_chain *chain)
{
    free(chain->by_player);
}
