#include "lib/audit/chain.h"

#include <stdlib.h>

#define MOST_RETIRED 65536

/* Each name is part of a fingerprint, and 0 for none. */
struct player_seed {
    uint64_t name;
    uint64_t
        other_name; /* the hash of a seed's bytes, where no commitment says which form counts */
    uint64_t announced;
    uint64_t client;
    uint64_t nonce;
};

struct retired_key {
    uint64_t player;
    uint64_t name;
};

void chain_init(struct chain *chain)
{
    chain->retired = (struct hashmap){.key_size = sizeof(struct retired_key),
                                      .value_size = sizeof(uint64_t),
                                      .limit = MOST_RETIRED};
}

void chain_clear(struct chain *chain)
{
    free(chain->players);
    hashmap_free(&chain->retired);
    hash_chain_clear(&chain->hashes);
}

static uint64_t name_of(const struct audit_context *context, const char *text)
{
    return fingerprint_text((struct fingerprint){{context->settings->hash_seed}}, text).words[0] |
           1;
}

static bool is_named(const struct player_seed *seed, uint64_t name)
{
    return name == seed->name || name == seed->other_name;
}

/* An announcement may name the seed in use, which says only that there is no change yet. Once it
 * names another, it must stand until that one comes. */
static bool keeps_word(const struct player_seed *earlier, const struct player_seed *later)
{
    if (earlier->name != later->name)
        return !earlier->announced || is_named(later, earlier->announced);
    return !earlier->announced || !later->announced || earlier->announced == later->announced ||
           is_named(earlier, earlier->announced);
}

static bool are_adjacent(uint64_t nonce, uint64_t other)
{
    return nonce + 1 == other || other + 1 == nonce;
}

static void change_seed(struct chain *chain, const struct audit_context *context,
                        const struct player_seed *old, const struct player_seed *new)
{
    const struct log_entry *entry = context->entry;
    if (old->announced || new->announced || chain->hashes.links > 0)
        findings_count_check(context->findings, CHECK_CHAIN);
    const uint64_t *left_at =
        hashmap_find(&chain->retired, &(struct retired_key){context->player, new->name});
    if (left_at) {
        bool lent_its_nonce = entry->has[LOG_NONCE] &&
                              new->client == old->client &&are_adjacent(old->nonce, new->nonce) &&
                              !are_adjacent(*left_at, new->nonce);
        occurrences_add(&chain->returns, entry->line);
        if (entry->has[LOG_PLAYER] || entry->has[LOG_BALANCE] || lent_its_nonce ||
            context->settings->in_order)
            occurrences_add(&chain->swaps, entry->line);
    }
    struct retired_key key = {context->player, old->name};
    uint64_t *nonce = hashmap_find(&chain->retired, &key);
    *(nonce ? nonce : (uint64_t *)hashmap_add(&chain->retired, &key)) = old->nonce;
}

void chain_follow(struct chain *chain, const struct audit_context *context,
                  const struct sha256 *commitment, const struct seeds *seeds)
{
    const struct log_entry *entry = context->entry;
    if (!commitment)
        return;
    chain->players =
        memory_extend(chain->players, &chain->room, context->player + 1, sizeof *chain->players);
    struct player_seed *old = &chain->players[context->player];
    struct player_seed new = {.name = name_of(context, commitment->hex),
                              .client = name_of(context, entry->text[LOG_CLIENT_SEED]),
                              .nonce = entry->has[LOG_NONCE] ? entry->nonce : 0};
    if (entry->has[LOG_NEXT_COMMITMENT])
        new.announced = name_of(context, entry->next_commitment.hex);
    if ((new.announced || old->announced) && !entry->has[LOG_COMMITMENT])
        new.other_name = name_of(context, sha256_of(&seeds->keys[SEED_HEX].bytes).hex);
    if (old->name && !keeps_word(old, &new))
        occurrences_add(&chain->unannounced[DOWN_THE_LOG], entry->line);
    if (old->name && !keeps_word(&new, old))
        occurrences_add(&chain->unannounced[UP_THE_LOG], entry->line);
    if (old->name != new.name)
        hash_chain_follow(&chain->hashes, context);
    if (old->name && old->name != new.name)
        change_seed(chain, context, old, &new);
    if (old->name == new.name && !new.announced)
        new.announced = old->announced;
    *old = new;
}

/* It is only a warning where the rows may not be one player's rounds, all of them, in order. */
static void report(const struct audit_context *context, const struct occurrences *rounds,
                   const char *predicate, const char *doubt)
{
    if (rounds->count == 0)
        return;
    struct text *message =
        doubt ? findings_warn(context->findings, "chain")
              : findings_add(context->findings, NULL, (struct breach){.check = CHECK_CHAIN});
    text_add_occurrences(message, rounds);
    text_format(message, " %s", predicate);
    if (doubt)
        text_format(message, ". That is a fault, unless %s.", doubt);
}

void chain_finish(const struct chain *chain, const struct audit_context *context,
                  enum row_order order)
{
    static const char mixed[] = "the rows are of several players; if so, map \"player\"";
    const struct audit_settings *settings = context->settings;
    const char *doubt = order == ORDER_SHUFFLED ? "the rows are out of order, as they seem" : NULL;
    bool has_swaps = chain->swaps.count > 0;
    report(context, has_swaps ? &chain->swaps : &chain->returns,
           "went back to a server seed that had been given up, which leaves the house a choice of "
           "draws",
           doubt || has_swaps ? doubt : mixed);
    if (!doubt && chain->returns.count > chain->swaps.count)
        doubt = mixed;
    if (!doubt && settings->coverage == COVERAGE_EXTRACT)
        doubt = "the extract leaves out the seeds between";
    const struct occurrences *broken = chain->unannounced;
    bool is_upwards =
        order == ORDER_NEWEST_FIRST || (order != ORDER_OLDEST_FIRST && !settings->in_order &&
                                        broken[UP_THE_LOG].count < broken[DOWN_THE_LOG].count);
    report(context, &broken[is_upwards],
           "did not keep to the commitment that was announced for the next server seed", doubt);
    if (chain->hashes.links > chain->hashes.breaks.count)
        report(context, &chain->hashes.breaks,
               "had a server seed off the hash chain that the others lie on; if a new chain was "
               "published there, audit each apart",
               doubt);
}
