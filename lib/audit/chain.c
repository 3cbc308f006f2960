#include "lib/audit/chain.h"

#include <stdlib.h>

#define MOST_RETIRED 65536

enum mention { PLAYED = 1, ANNOUNCED = 2 };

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
    chain->mentioned =
        (struct hashmap){.key_size = sizeof(uint64_t), .value_size = 1, .limit = MOST_RETIRED};
}

void chain_clear(struct chain *chain)
{
    free(chain->players);
    text_free(&chain->client.text);
    hashmap_free(&chain->retired);
    hashmap_free(&chain->mentioned);
    hash_chain_clear(&chain->hashes);
}

static uint64_t name_in(struct fingerprint print)
{
    return print.words[0] | 1;
}

static uint64_t name_of(const struct audit_context *context, const char *text)
{
    return name_in(fingerprint_text((struct fingerprint){{context->settings->hash_seed}}, text));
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

static void mention(struct chain *chain, uint64_t name, enum mention way)
{
    uint8_t *ways = hashmap_find(&chain->mentioned, &name);
    if (!ways)
        ways = hashmap_add(&chain->mentioned, &name);
    chain->links += *ways == (PLAYED + ANNOUNCED) - way;
    *ways |= (uint8_t)way;
}

static void hold_to_announcement(struct chain *chain, uint64_t line, const struct player_seed *old,
                                 const struct player_seed *new)
{
    if (new->announced && old->name != new->name) {
        mention(chain, new->name, PLAYED);
        if (new->other_name)
            mention(chain, new->other_name, PLAYED);
    }
    if (new->announced &&new->announced != old->announced && !is_named(new, new->announced))
        mention(chain, new->announced, ANNOUNCED);
    for (size_t way = 0; old->name && way < DIRECTIONS; way++) {
        const struct player_seed *earlier = way == DOWN_THE_LOG ? old : new;
        if (!keeps_word(earlier, way == DOWN_THE_LOG ? new : old))
            occurrences_add(&chain->unannounced[way], line);
        else
            chain->kept[way] += earlier->announced && old->name != new->name;
    }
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
    chain->changes++;
    const uint64_t *left_at =
        hashmap_find(&chain->retired, &(struct retired_key){context->player, new->name});
    if (left_at) {
        bool lent_its_nonce = entry->has[LOG_NONCE] &&
                              new->client == old->client &&are_adjacent(old->nonce, new->nonce) &&
                              !are_adjacent(*left_at, new->nonce);
        chain->displaced[DOWN_THE_LOG] += new->nonce < *left_at;
        chain->displaced[UP_THE_LOG] += new->nonce > *left_at;
        occurrences_add(&chain->returns, entry->line);
        if (chain->names_players || lent_its_nonce || context->settings->in_order)
            occurrences_add(&chain->swaps, entry->line);
    }
    struct retired_key key = {context->player, old->name};
    uint64_t *nonce = hashmap_find(&chain->retired, &key);
    *(nonce ? nonce : (uint64_t *)hashmap_add(&chain->retired, &key)) = old->nonce;
}

void chain_expect(const struct chain *chain, const struct audit_context *context)
{
    struct retired_key key = {context->player, name_in(*context->server_seed)};
    hashmap_expect(&chain->retired, &key, sizeof key);
}

void chain_follow(struct chain *chain, const struct audit_context *context,
                  const struct seeds *seeds)
{
    const struct log_entry *entry = context->entry;
    chain->players =
        memory_extend(chain->players, &chain->room, context->player + 1, sizeof *chain->players);
    struct player_seed *old = &chain->players[context->player];
    struct fingerprint start = {{context->settings->hash_seed}};
    struct player_seed new = {
        .name = name_in(*context->server_seed),
        .client = name_in(fingerprint_again(&chain->client, start, entry->text[LOG_CLIENT_SEED])),
        .nonce = entry->has[LOG_NONCE] ? entry->nonce : 0};
    if (entry->has[LOG_NEXT_COMMITMENT])
        new.announced = name_of(context, entry->next_commitment.hex);
    if ((new.announced || old->announced) && !entry->has[LOG_COMMITMENT])
        new.other_name = name_of(context, sha256_of(&seeds->keys[SEED_HEX].bytes).hex);
    chain->names_players |= entry->has[LOG_PLAYER] || entry->has[LOG_BALANCE];
    hold_to_announcement(chain, entry->line, old, &new);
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

static const char mixed[] = "the rows are of several players; if so, map \"player\"";

/* Why a link that seems broken may only have been cut out of the log, or NULL. */
static const char *doubt_links(const struct chain *chain, const struct audit_settings *settings,
                               const struct nonces *nonces, uint64_t breaks, bool has_only_wins)
{
    bool has_runs = nonces_order(nonces) != ORDER_UNKNOWN;
    if (chain->returns.count > chain->swaps.count ||
        (!chain->names_players && !has_runs && breaks > 1 && 2 * breaks > chain->changes))
        return mixed;
    bool seems_chosen = settings->coverage == COVERAGE_UNSTATED && has_only_wins &&
                        (!has_runs || nonces_gaps(nonces).missing > 0);
    return seems_chosen || settings->coverage == COVERAGE_EXTRACT
               ? "the log leaves out the rounds between"
               : NULL;
}

void chain_finish(const struct chain *chain, const struct audit_context *context,
                  const struct nonces *nonces, bool has_only_wins)
{
    bool is_live = context->settings->in_order;
    enum row_order order = is_live ? ORDER_OLDEST_FIRST : nonces_order(nonces);
    const struct occurrences *broken = chain->unannounced;
    bool is_upwards =
        order == ORDER_NEWEST_FIRST ||
        (order != ORDER_OLDEST_FIRST && broken[UP_THE_LOG].count < broken[DOWN_THE_LOG].count);
    const char *doubt = NULL;
    if (!is_live && (order == ORDER_SHUFFLED || chain->displaced[is_upwards] > 0 ||
                     chain->links > chain->kept[is_upwards]))
        doubt = "the rows are out of order or of several players, as they seem";
    bool has_swaps = chain->swaps.count > 0;
    report(context, has_swaps ? &chain->swaps : &chain->returns,
           "went back to a server seed that had been given up, which leaves the house a choice of "
           "draws",
           doubt || has_swaps ? doubt : mixed);
    if (!doubt && !is_live)
        doubt =
            doubt_links(chain, context->settings, nonces, broken[is_upwards].count, has_only_wins);
    report(context, &broken[is_upwards],
           chain->names_players
               ? "did not keep to the commitment that was announced for the next server seed"
               : "did not keep to the commitment that was announced for the next server seed, "
                 "taking all rows as one player's",
           doubt);
    if (chain->hashes.links > chain->hashes.breaks.count)
        report(context, &chain->hashes.breaks,
               "had a server seed off the hash chain that the others lie on; if a new chain was "
               "published there, audit each apart",
               doubt);
}
