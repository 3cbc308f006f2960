#!/bin/sh
# Every target's committed corpus, under the sanitizers.
# needs: fuzz-programs
. tests/support/tap.sh
. tools/campaign/targets.sh
unset ASAN_OPTIONS

replay() {
    inputs=$(find "$(target_corpus "$1")" -type f | wc -l)
    [ "$inputs" -gt 0 ] || { echo "put an input in $(target_corpus "$1")"; return 1; }
    find "$(target_corpus "$1")" -type f -exec "build/fuzz/bin/$1" {} + 2>"$scratch/log" ||
        { grep -vE '^(Running|Executed|INFO)' "$scratch/log"; return 1; }
    [ "$(grep -c '^Executed ' "$scratch/log")" -eq "$inputs" ]
}

for target in $(target_names); do
    check "the corpus of $target replays cleanly" replay "$target"
done

# So `make verify` owes none of them to luck.
run env ASSAY_FUZZ_COUNTS="$scratch/counts" build/fuzz/bin/mines_generated -runs=0 "$(target_corpus mines_generated)"
run awk '$1 == "event" { print ($4 > 0 ? "reached" : "missed"), $2 }' "$scratch/counts"
expect "the corpus of mines_generated reaches every boundary event" out reached no-out missed

done_testing
