/* A build's answers, kept so that they can be judged later, or under several rules. */
#ifndef LIB_HARNESS_COMPARE_TAPE_H
#define LIB_HARNESS_COMPARE_TAPE_H

#include "lib/harness/subject.h"

/* Start from {0}. */
struct tape {
    struct observation *answers;
    size_t count;
    size_t capacity;
    size_t next;            /* the answer that the tape's subject gives next */
    struct problem problem; /* why the build broke, if it did */
};

/* Has the build play a command. The answer lasts until the next call; NULL if the build broke. */
const struct observation *tape_record(struct tape *tape, const struct subject *build, void *session,
                                      const void *command);
/* Gives the answers in order, and breaks where they end. */
struct subject tape_subject(struct tape *tape);
void tape_free(struct tape *tape);

#endif
