#include "fuzz/dice/recall.h"

#include "fuzz/driver/match.h"

#include <string.h>
#include <sys/mman.h>

#define ROLLS (1 << 20)
#define ANSWERS (1 << 16)
#define ROOM (8 << 20) /* in words */
/* No answer takes more. Its longest numbers are four chances of DICE_MAX_CHANCE_BITS. */
#define LARGEST_ANSWER (ROOM / 8)

/* It is not malloc's, since libFuzzer plays an input twice if it frees less than it takes. */
static struct memory {
    uint64_t rolls[ROLLS];
    struct answer {
        uint64_t key;
        const struct observation *observation;
    } answers[ANSWERS];
    size_t used;
    uint64_t room[ROOM];
} * memory;

static void open_memory(void)
{
    if (!memory)
        memory =
            mmap(NULL, sizeof *memory, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    match_require(memory != MAP_FAILED, "there is memory for the reference's answers");
}

static uint64_t mix(uint64_t hash, uint64_t word)
{
    return random_next(&(struct random){hash ^ word});
}

static uint64_t key_of(const char *text, unsigned depth)
{
    uint64_t hash = mix(0, depth);
    for (; *text; text++)
        hash = mix(hash, (uint8_t)*text);
    return hash;
}

bool dice_is_new(const char *text, unsigned depth)
{
    open_memory();
    uint64_t key = key_of(text, depth);
    bool is_new = memory->rolls[key % ROLLS] != key;
    memory->rolls[key % ROLLS] = key;
    return is_new;
}

static void *keep(const void *bytes, size_t size)
{
    void *place = &memory->room[memory->used];
    memory->used += (size + sizeof *memory->room - 1) / sizeof *memory->room;
    match_require(memory->used < ROOM, "an answer fits");
    return size ? memcpy(place, bytes, size) : place;
}

static void keep_limbs(mpz_ptr number)
{
    mp_size_t size = (mp_size_t)mpz_size(number);
    mpz_roinit_n(number, keep(mpz_limbs_read(number), (size_t)size * sizeof(mp_limb_t)),
                 mpz_sgn(number) * size);
}

static const struct observation *keep_observation(const struct observation *observation)
{
    if (memory->used > ROOM - LARGEST_ANSWER) {
        memset(memory->answers, 0, sizeof memory->answers);
        memory->used = 0;
    }
    struct observation *kept = keep(observation, sizeof *observation);
    for (struct value *value = kept->values; value < kept->values + DICE_FIELD_COUNT; value++) {
        value->items = keep(value->items, value->count * sizeof *value->items);
        for (size_t i = 0; i < value->count; i++) {
            keep_limbs(mpq_numref(value->items[i]));
            keep_limbs(mpq_denref(value->items[i]));
        }
    }
    return kept;
}

bool dice_recall_step(void *session, struct observation *observation, const void *command,
                      struct problem *problem)
{
    const struct dice_command *asked = command;
    if (!asked || asked->times)
        return dice_reference_subject.step(session, observation, command, problem);
    open_memory();
    uint64_t key = key_of(asked->roll, ((const struct dice_session *)session)->depth);
    key = mix(mix(key, (uint64_t)asked->target), (uint64_t)asked->tries);
    struct answer *answer = &memory->answers[key % ANSWERS];
    if (answer->observation && answer->key == key) {
        observation_copy(observation, answer->observation);
        return true;
    }
    if (!dice_reference_subject.step(session, observation, command, problem))
        return false;
    const struct observation *kept = keep_observation(observation);
    *answer = (struct answer){key, kept};
    return true;
}
