/* Under ASSAY_FUZZ_DESCRIBE=1 a target or a sweep says what it is, and exits. The tools learn of
 * them in no other way. docs/fuzzing.md lists the lines. */
#ifndef FUZZ_DRIVER_DESCRIBE_H
#define FUZZ_DRIVER_DESCRIBE_H

/* A target may define `const struct fuzz_limits fuzz_limits`. A zero takes the default. */
struct fuzz_limits {
    unsigned max_length;   /* of a parser's input */
    unsigned verify_runs;  /* in `make verify` */
    unsigned control_runs; /* there, against the control */
};

struct differential;
/* A sweep calls this first. For a target, describe_fuzz.c does. `target` may be NULL. */
void describe_if_asked(const char *kind, const struct differential *target);

#endif
