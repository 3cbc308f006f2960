#!/bin/sh
# `make fuzzers`, and the repeatability that `make verify` and the fault bank rest on.
# needs: fuzz-programs
. tests/support/tap.sh
. tools/campaign/targets.sh
unset CC CXX CFLAGS CXXFLAGS LIB_FUZZING_ENGINE

run make -s fuzzers OUT="$scratch/out"
expect "make fuzzers fills OUT" status 0
is_packaged() {
    for target in $(target_names); do
        [ -x "$scratch/out/$target" ] && [ -s "$scratch/out/${target}_seed_corpus.zip" ] &&
            grep -q '^max_len = [0-9]*$' "$scratch/out/$target.options" || return 1
    done
}
check "each target has its program, seeds and options" is_packaged
check "dictionaries are copied" test -s "$scratch/out/mines_rules.dict"

env CC=their-cc CXX=their-c++ CFLAGS=-their-flag CXXFLAGS=-their-link-flag \
    LIB_FUZZING_ENGINE=/their/engine.a make -n fuzzers >"$scratch/commands" 2>/dev/null
check "CC and CFLAGS compile" grep -q '^their-cc .* -their-flag .* engine/mines/game.c' "$scratch/commands"
check "CXX links LIB_FUZZING_ENGINE" grep -q '^their-c++ -their-link-flag .*/their/engine.a' "$scratch/commands"
run cat "$scratch/commands"
expect "no instrumentation of ours is added" no-out -fsanitize

counts_for_seed() {
    # shellcheck disable=SC2046 # a list of flags
    ASSAY_FUZZ_COUNTS=$scratch/counts build/fuzz/bin/mines_generated $(target_flags mines_generated) \
        -seed="$1" -runs=200 -artifact_prefix="$scratch/" 2>/dev/null && cksum <"$scratch/counts"
}
first=$(counts_for_seed 5)
check "a seed repeats a run" test "$first" = "$(counts_for_seed 5)"
check "another seed does not" test "$first" != "$(counts_for_seed 6)"

done_testing
