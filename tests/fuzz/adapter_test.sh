#!/bin/sh
# `make fuzz-adapter` on the sample C builds.
# needs: fuzz-adapter-parts build/samples/doubles.so
. tests/support/tap.sh
sample='fuzz/samples/c/adapter.c fuzz/samples/c/game.c'

fuzz_adapter() {
    rm -rf "$scratch/work" "$scratch/findings"
    run make -s fuzz-adapter ADAPTER_WORK="$scratch/work" FINDINGS="$scratch/findings" SEED=1 "$@"
}

cat >"$scratch/names.c" <<'END'
#include <stdlib.h>
int games, effort, differential, fuzz_limits;
void play(void) { abort(); }
void serve(void) { abort(); }
void match_play(void) { abort(); }
void json_object_put(void) { abort(); }
END
fuzz_adapter RUNS=300 ADAPTER="$sample fuzz/samples/c/money_exact.c $scratch/names.c"
expect "an exact build passes, though it uses names of ours" status 0 out "agrees with the reference"
run env RULES="$scratch/none.json" python3 -m tools.campaign.adapter "$scratch/work"
expect "a missing rules file is bad input" status 2 err none.json

fuzz_adapter RUNS=100000 ADAPTER="$sample fuzz/samples/c/money_doubles.c"
expect "a build on doubles is caught" status 2 out DIVERGENCE out "Saved as"
run assay replay "$scratch"/findings/*.json --lib build/samples/doubles.so
expect "its finding replays" status 1

cat >"$scratch/fussy.c" <<'END'
#include <assay/adapter.h>
static void *open_game(const struct assay_mines_rules *rules)
{
    return rules->cells == 25 && rules->rtp.num == 99 && rules->cap_payout.num == 1000000 ? "" : 0;
}
static void step(void *game, struct assay_mines_state *state, const struct assay_mines_command *command)
{
    *(volatile char *)game = 1;
}
static void close_game(void *game) {}
const struct assay_mines_adapter assay_mines_adapter = {ASSAY_ADAPTER_VERSION, open_game, step, close_game};
END
fuzz_adapter RUNS=100 ADAPTER="$scratch/fussy.c"
expect "a build that plays nothing does not pass" status 2 err "Nothing was compared"
run env RULES=spec/rules/classic-99.json FINDINGS="$scratch/findings" RUNS=100000 \
    python3 -m tools.campaign.adapter "$scratch/work"
expect "RULES names its rules, and a crash is a finding" status 1 out SEGV out "Saved as"

done_testing
