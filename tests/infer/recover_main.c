/* recover COUNT SEED: how many generated 5x5 rule sets infer recovers from their payouts alone. */
#include "tests/infer/secrets.h"

#include <stdlib.h>

int main(int count, char **words)
{
    if (count != 3)
        return 2;
    unsigned long sets = strtoul(words[1], NULL, 10);
    struct random random = {strtoull(words[2], NULL, 10)};
    unsigned long recovered = 0;
    for (unsigned long i = 0; i < sets; i++) {
        struct secret secret = secret_generate(&random, 25);
        recovered += secret_is_recovered(&secret);
        secret_free(&secret);
    }
    printf("%lu of %lu recovered\n", recovered, sets);
    return recovered * 100 >= sets * 99 ? 0 : 1;
}
