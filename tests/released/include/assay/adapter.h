/* The adapter between a C build and Assay. Define one of the two structs at the end, then:
 *
 *     cc -shared -fPIC adapter.c game.c -o game.so
 *     assay compare mines --lib game.so
 *
 * The library runs in a process of its own, and what it prints goes to standard error. It needs
 * no Assay code to link. Everything passed to it lasts only for the call, except the rules, which
 * last until `close`. */
#ifndef ASSAY_ADAPTER_H
#define ASSAY_ADAPTER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define ASSAY_ADAPTER_VERSION 1
#define ASSAY_ADAPTER_EXPORT __attribute__((visibility("default")))

/* num / den, with den above 0. Assay sends lowest terms, and takes any. */
struct assay_ratio {
    int64_t num;
    int64_t den;
};

/* In a mask, bit c stands for the cell labelled first_label + c. */
struct assay_mines_layout {
    uint64_t mask;
    uint64_t weight;
};

/* A rules file, read. Words are as the file has them. An absent ratio is 0, and an absent word "". */
struct assay_mines_rules {
    const char *json; /* the whole file, for a build that would rather parse it */
    int cells;
    int first_label;
    uint64_t hazard_counts; /* bit k is set when k hazards are on offer */
    const char *support;
    int prime_count;
    const struct assay_mines_layout *layouts;
    size_t layout_count;
    struct assay_ratio rtp;
    const char *cap_mode;
    struct assay_ratio cap_multiple;
    struct assay_ratio cap_payout;
    struct assay_ratio unit;
    bool stakes_are_range; /* then there are two: the least and the most */
    const struct assay_ratio *stakes;
    size_t stake_count;
    const char *settlement;
    const char *multiplier_mode;
    struct assay_ratio multiplier_step;
    struct assay_ratio wallet_start;
    struct assay_ratio restore_below;
    struct assay_ratio restore_to;
};

enum assay_mines_op {
    ASSAY_MINES_RESET,
    ASSAY_MINES_START,
    ASSAY_MINES_REVEAL,
    ASSAY_MINES_COLLECT,
    ASSAY_MINES_RESTORE,
    ASSAY_MINES_RELOAD
};

/* Any field may be outside the rules: refusing it is part of the test. */
struct assay_mines_command {
    enum assay_mines_op op;
    struct assay_ratio amount; /* the balance of a reset, or the stake of a start */
    int hazards;               /* start */
    const int *layout;         /* start: labels */
    size_t layout_size;
    int cell; /* reveal: a label */
};

/* The state after a command. It arrives zeroed. What is not reported goes unchecked. */
struct assay_mines_state {
    bool ok;
    bool active;
    struct assay_ratio balance;
    bool has_carry;
    double carry;
    bool has_value;
    double value;
    bool has_open;
    uint64_t open; /* a mask */
};

struct assay_mines_adapter {
    uint32_t version; /* ASSAY_ADAPTER_VERSION */
    /* A game with a new wallet, or NULL if the build cannot play these rules. It may be called
     * while an earlier game is still open. */
    void *(*open)(const struct assay_mines_rules *rules);
    void (*step)(void *game, struct assay_mines_state *state,
                 const struct assay_mines_command *command);
    void (*close)(void *game);
};

/* For any game: answers one line of the line protocol, neither with its newline. */
struct assay_line_adapter {
    uint32_t version; /* ASSAY_ADAPTER_VERSION */
    const char *(*answer)(const char *request);
};

ASSAY_ADAPTER_EXPORT extern const struct assay_mines_adapter assay_mines_adapter;
ASSAY_ADAPTER_EXPORT extern const struct assay_line_adapter assay_line_adapter;

#ifdef __cplusplus
}
#endif

#endif
