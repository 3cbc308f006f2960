#include "lib/audit/log/seed_book.h"

#include "lib/io/memory.h"

#include <stdlib.h>

void seed_book_free(struct seed_book *book)
{
    hashmap_free(&book->seeds);
    hashmap_free(&book->by_commitment);
    seeds_clear(&book->hashing);
    free(book->gaps);
}

bool seed_book_add(struct seed_book *book, const char *seed, struct problem *problem)
{
    if (book->seeds.count == 0) {
        book->seeds = (struct hashmap){.value_size = sizeof(bool), .seed = randombytes_random()};
        book->by_commitment =
            (struct hashmap){.key_size = sizeof(struct sha256), .value_size = sizeof(uint32_t)};
    }
    if (!hashmap_add_if_new(&book->seeds, seed))
        return true;
    seeds_set_server(&book->hashing, seed);
    for (size_t kind = 0; kind < SEED_KEY_KINDS; kind++) {
        const struct text *key = &book->hashing.keys[kind].bytes;
        struct sha256 hash = key->length > 0 ? sha256_of(key) : (struct sha256){""};
        if (*hash.hex && !hashmap_find(&book->by_commitment, &hash))
            *(uint32_t *)hashmap_add(&book->by_commitment, &hash) = (uint32_t)book->seeds.count - 1;
    }
    return book->seeds.count <= SEED_BOOK_MAX_SEEDS ||
           problem_set(problem, "past the limit of %d revealed seeds; split the log",
                       SEED_BOOK_MAX_SEEDS);
}

const char *seed_book_find(struct seed_book *book, const struct sha256 *commitment, uint64_t line)
{
    const uint32_t *number =
        book->seeds.count > 0 ? hashmap_find(&book->by_commitment, commitment) : NULL;
    struct seed_gap *gap = &book->open_gap;
    if (!number) {
        occurrences_add(&book->unrevealed, line);
        gap->line = gap->line ? gap->line : line;
        return NULL;
    }
    bool *is_used = hashmap_value(&book->seeds, *number);
    gap->next = *number;
    if (gap->line && !*is_used && gap->first_between < gap->next) {
        book->gaps =
            memory_reserve(book->gaps, &book->gap_capacity, book->gap_count + 1, sizeof *gap);
        book->gaps[book->gap_count++] = *gap;
    }
    *is_used = true;
    *gap = (struct seed_gap){.first_between = *number + 1};
    return hashmap_key(&book->seeds, *number);
}

/* Seeds that other rounds use show that the log is not one chain, and then nothing can be told. */
const char *seed_book_impostor(const struct seed_book *book, const struct seed_gap *gap)
{
    for (size_t number = gap->first_between; number < gap->next; number++)
        if (*(const bool *)hashmap_value(&book->seeds, number))
            return NULL;
    return hashmap_key(&book->seeds, gap->next - 1);
}

size_t seed_book_unused(const struct seed_book *book)
{
    size_t unused = 0;
    for (size_t number = 0; number < book->seeds.count; number++)
        unused += !*(const bool *)hashmap_value(&book->seeds, number);
    return unused;
}
